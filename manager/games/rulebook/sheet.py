"""How a character in a game of one's own is shown. `sheet_for` adds the statement's blocks, in every game."""

from collections.abc import Mapping

from manager.basics.english import dotted
from manager.games.rulebook.character import RulebookCharacter
from manager.rules.character_sheet import CharacterSheet
from manager.rules.statement_sheet import trait_list
from manager.sheet.blocks import Block


class RulebookSheet(CharacterSheet[RulebookCharacter]):
    def blocks(self) -> tuple[Block, ...]:
        return ()

    def facts(self) -> Mapping[str, str]:
        return {}

    @property
    def summary(self) -> str:
        account = self.character.account
        return dotted(account.rulebook.label(account.kind), trait_list(account))
