"""How a character is shown. Each game subclasses this in its `sheet.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from manager.rules.character import Character
from manager.sheet.blocks import Block

C = TypeVar("C", bound=Character, covariant=True)


class CharacterSheet(ABC, Generic[C]):
    """A character's figures as words and blocks. It does no work until asked, so it is cheap to make."""

    def __init__(self, character: C) -> None:
        self.character = character

    @abstractmethod
    def blocks(self) -> tuple[Block, ...]:
        """The game's part of the sheet, starting with a `Figures`."""

    @abstractmethod
    def facts(self) -> Mapping[str, str]:
        """The game's figures in words, by label. A preview names those that a change moves."""

    def outlook(self) -> Mapping[str, str]:
        """As `facts`, for how far off their next reward is. Every game moves that, so only a change to the
        rulings tells of it.
        """
        return {}

    @property
    @abstractmethod
    def summary(self) -> str:
        """The line under the name in the roster."""

    @property
    def subtitle(self) -> str:
        """What they are, in the game's terms: "Chosen, level 4"."""
        return ""

    @property
    def roster_note(self) -> str:
        """The roster's last column: "in 2 games"."""
        return ""

    @property
    def prompt(self) -> str:
        """Why there is something to choose."""
        return ""

    def earned(self) -> Mapping[str, str]:
        """By game id, all that it brought, with the rulebook's awards: "earned a skill, +2 Glory"."""
        rewards, statement = self.rewards(), self.character.statement
        if statement is None:
            return rewards
        from manager.rules.sheets.statement import gains_by_game

        gains = gains_by_game(statement).items()
        return {
            **rewards,
            **{
                game: f"{rewards[game]}, {words}" if game in rewards else f"got {words}"
                for game, words in gains
            },
        }

    def rewards(self) -> Mapping[str, str]:
        """By game id, what that game brought by the game's own rules: "earned a skill"."""
        return {}
