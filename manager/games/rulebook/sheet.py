"""How a character in a game of one's own is shown. `sheet_for` adds the statement's blocks, in every game."""

from collections.abc import Mapping

from manager.basics.english import dotted
from manager.games.rulebook.character import RulebookCharacter
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import award_in_words, in_labels
from manager.rules.sheets.character import CharacterSheet
from manager.rules.sheets.statement import trait_list
from manager.sheet.blocks import Block, Item, On, Scale

_MOST_FACES, _MOST_AWARDS = 6, 3
_LONGEST_AWARD = 160


class RulebookSheet(CharacterSheet[RulebookCharacter]):
    def blocks(self) -> tuple[Block, ...]:
        return ()

    def facts(self) -> Mapping[str, str]:
        return {}

    @property
    def summary(self) -> str:
        account = self.character.account
        return dotted(account.rulebook.label(account.kind), trait_list(account))

    @property
    def roster_note(self) -> str:
        climb = self.character.climb
        if climb is None:
            return ""
        to_go = climb.to_go(self.character.account)
        return "no more" if to_go is None else f"in {to_go:,} {climb.label}"


def reminders(rulebook: Rulebook) -> tuple[Block, ...]:
    """What every sheet reminds of: what a game brings, and the first short table that they may roll on."""
    awards = rulebook.all(parts.Award, Of.CHARACTER)
    told = (Item(award.label, _in_a_line(award, rulebook)) for award in awards)
    lines = tuple(item for item in told if item.text) if len(awards) <= _MOST_AWARDS else ()
    for table in rulebook.all(parts.Table, Of.CHARACTER):
        if len(table.rows) <= _MOST_FACES:
            faces = tuple(Item(row.totals, row.label) for row in table.rows)
            dice = in_labels(table.dice, rulebook)
            title = f"{table.label}, and awards" if lines else table.label
            return (Scale(faces, lines, title=title, hint=dice, half=True, on=On.SHEET),)
    return (Scale((), lines, title="After each game", half=True, on=On.SHEET),) if lines else ()


def _in_a_line(award: parts.Award, rulebook: Rulebook) -> str:
    """Its own text, or else its one sum. Anything longer is left to the quick reference."""
    words = award.text or (award_in_words(award, rulebook) if len(award.add) == 1 else "")
    return words if len(words) <= _LONGEST_AWARD else ""
