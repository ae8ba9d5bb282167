"""What a formula can name in each place in a rulebook, and what no part may be called."""

import re
from dataclasses import replace
from functools import cached_property

from manager.dice.formulas.parsing import FUNCTIONS
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.words import LOGIC
from manager.rulebooks import parts
from manager.rulebooks.base import BaseGame
from manager.rulebooks.parts import Of, RulebookPart
from manager.rulebooks.rulebook import Rulebook

OF_A_CHARACTER = {
    "games_played": "The games that they have played",
    "games_survived": "The games that they have survived",
    "worth": "The prices paid for them and what they carry",
}
OF_A_CREW = {
    "members": "Its active members",
    "played": "The games that it has played",
    "won": "The games that it has won",
    "drawn": "The games that it has drawn",
    "lost": "The games that it has lost",
    "worth": "The prices paid for its members and its things",
}
OF_A_GAME = {
    "survived": "1 for surviving this game; for a crew, how many did",
    "won": "1 if this game was won",
    "drawn": "1 if this game was drawn",
    "lost": "1 if this game was lost",
}
_IN_FORMULAS = {
    *FUNCTIONS,
    *LOGIC,
    *OF_A_CHARACTER,
    *OF_A_CREW,
    *OF_A_GAME,
    "crew",
    "joined",
    "game",
    "opponent",
}
_COLUMNS_BESIDE_VALUES = ("traits", "tallies", "due", "misses", "picture", "fate")
_DIE = re.compile(r"\d*d\d+")


def why_reserved(key: str, section: str, base: BaseGame) -> str:
    """Why this key is not free for a part, if it is not."""
    if key in _IN_FORMULAS:
        return f"{key} already has a meaning in formulas."
    if _DIE.fullmatch(key):
        return f"{key} would read as dice."
    if key in base.numbers | base.adjustable:
        return f"{key} is already a figure of {base.name}."
    is_beside_values = section == parts.Value.SECTION and key in _COLUMNS_BESIDE_VALUES
    if key in base.columns or key == "kind" or is_beside_values:
        return f"{key} is already a column of the roster."
    return ""


def belongs_to(part: RulebookPart, of: Of) -> bool:
    """Whether a character, or a crew, has a number under this part's key."""
    counts_for_both = isinstance(part, parts.Item) or (isinstance(part, parts.Tally) and of is Of.CREW)
    return not isinstance(part, parts.List) and (counts_for_both or part.of is of)


class Vocabularies:
    """The vocabulary of each place in one rulebook."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._made: dict[tuple[Of, bool, bool], Vocabulary] = {}

    def for_key(self, section: str, key: str, of: Of) -> Vocabulary:
        """What can be named under one key of a part. For anything in a table's rows, the key is "rows"."""
        if section == parts.List.SECTION:
            return Vocabulary()
        if section == parts.Kind.SECTION and key == "price":
            return self._plain(Of.CREW)
        vocabulary = self._vocabulary(
            of,
            in_award=section == parts.Award.SECTION,
            with_base=section in (parts.Figure.SECTION, parts.Limit.SECTION),
        )
        rolls_dice = section == parts.Table.SECTION and key in ("dice", "rows")
        return replace(vocabulary, dice=True) if rolls_dice else vocabulary

    def _plain(self, of: Of) -> Vocabulary:
        return self._vocabulary(of, in_award=False, with_base=False)

    def _vocabulary(self, of: Of, *, in_award: bool, with_base: bool) -> Vocabulary:
        if (of, in_award, with_base) in self._made:
            return self._made[of, in_award, with_base]
        numbers = self._own(of) | _prefixed("crew", self._own(Of.CREW))
        if of is Of.CHARACTER:
            numbers |= _prefixed("joined", self._own(of))
        if of is Of.CHARACTER and with_base:
            numbers |= dict.fromkeys(sorted(self._rulebook.base.numbers), f"From {self._rulebook.base.name}")
        if in_award:
            numbers |= self._of_awards
        lists = {part.key: part.depth for part in self._rulebook.all(parts.List)}
        member = (
            self._vocabulary(Of.CHARACTER, in_award=in_award, with_base=with_base) if of is Of.CREW else None
        )
        made = Vocabulary(numbers, lists, member=member, elsewhere=self._elsewhere(of))
        self._made[of, in_award, with_base] = made
        return made

    def _own(self, of: Of) -> dict[str, str]:
        named = {key: part.label for key, part in self._rulebook.by_key.items() if belongs_to(part, of)}
        return named | (OF_A_CREW if of is Of.CREW else OF_A_CHARACTER)

    @cached_property
    def _of_awards(self) -> dict[str, str]:
        tallies = {tally.key: f"{tally.label} in this game" for tally in self._rulebook.all(parts.Tally)}
        return _prefixed("game", tallies | OF_A_GAME) | _prefixed("opponent", self._own(Of.CREW))

    def _elsewhere(self, of: Of) -> dict[str, str]:
        """Advice for the names that are right in another place. It is looked at only for unknown names."""
        base = self._rulebook.base
        advice = {name: f"{name} has a meaning only in an award." for name in self._of_awards}
        if of is Of.CREW:
            own = (*self._own(Of.CHARACTER), *base.numbers)
            return advice | {
                name: f"{name} is a character’s. Write sum({name}) or count({name})." for name in own
            }
        advice |= {name: f"{name} is the crew’s. Write crew.{name}." for name in self._own(Of.CREW)}
        return advice | {name: from_the_base_game(name, base) for name in base.numbers}


def from_the_base_game(name: str, base: BaseGame) -> str:
    return (
        f"{base.name} works {name} out after the rulebook has run, so only a figure or a limit can read it."
    )


def _prefixed(prefix: str, names: dict[str, str]) -> dict[str, str]:
    return {f"{prefix}.{name}": about for name, about in names.items()}
