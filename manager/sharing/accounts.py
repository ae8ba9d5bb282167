"""What a character takes to another campaign of all that a rulebook has made of them."""

from collections.abc import Mapping
from dataclasses import replace

from manager.basics import limits
from manager.rules.career import Event, adjustments
from manager.rules.character import Character
from manager.rules.events import GAMES_SURVIVED
from manager.rules.rulebook.opening import Opening
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK
from manager.rules.state import State
from manager.rules.things import ARMOURY
from manager.sheet.explained import explain

_COUNTED_ALREADY = "Counted in the last season"


def without_the_rulebook(character: Character, home: State) -> Character:
    """The character without what traits and things do to the base game, since they will do it again."""
    career, ruled = character.career, _from_the_rulebook(character)
    if not ruled:
        return character
    own = tuple(each for each in career.timeline if each not in ruled)
    given = adjustments(ruled, GAMES_SURVIVED.key)
    kept = (part for part in career.survived.parts if not (part.bound or part in given))
    survived = explain(*kept).within(0, limits.COUNT)
    return home.system.character(replace(career, timeline=own, survived=survived), home.book)


def into_next_season(character: Character, home: State) -> tuple[Character, list[Event]]:
    """Whose columns a veteran joins with, and the grants and adjustments that must go with those.

    Where a pick rests on what the rulebook gives, such as XP, the columns have to keep that. An adjustment
    then offsets it, since the rulebook will give it again.
    """
    bare = without_the_rulebook(character, home)
    if len(bare.held) <= len(character.held):
        return bare, list(home.system.favours_kept(bare))
    favours = home.system.favours_kept(character)
    offsets = (
        replace(each, values={**each.values, "amount": -each.values["amount"], "note": _COUNTED_ALREADY})
        for each in _from_the_rulebook(character)
        if each not in favours
    )
    return character, [*(each for each in favours if each.id != FROM_THE_RULEBOOK), *offsets]


def _from_the_rulebook(character: Character) -> list[Event]:
    return [each for each in character.career.events("adjust") if each.id == FROM_THE_RULEBOOK]


def opening_abroad(character: Character, home: State, state: State) -> Opening | None:
    """Their account, for a campaign whose rulebook may be another, or none.

    What it has no part for is kept, and counts if it gains one. What it has another kind of part for is not.
    """
    if character.statement is None:
        return None
    opening, theirs = character.statement.opening(), character.statement.rulebook.by_key
    ours = state.book.rulebook.by_key if state.book.rulebook else {}

    def alike(amounts: Mapping[str, int]) -> dict[str, int]:
        return {k: n for k, n in amounts.items() if k not in ours or type(ours[k]) is type(theirs.get(k))}

    names = ((home.book.name_in(ARMOURY, item), paid) for item, paid in opening.paid_for.items())
    paid_for = {state.book.id_for(ARMOURY, name): paid for name, paid in names if name}
    keys = "values", "traits", "tallies", "joined", "made", "due"
    kept = {key: alike(getattr(opening, key)) for key in keys}
    return opening.model_copy(update={**kept, "paid_for": paid_for})


def without_a_part(character: Character, state: State) -> list[str]:
    """The labels of their kind, values, traits and tallies that this campaign's rulebook lacks."""
    if character.statement is None:
        return []
    opening, theirs = character.statement.opening(), character.statement.rulebook.by_key
    ours = state.book.rulebook.by_key if state.book.rulebook else {}
    keys = (
        key for key in (opening.kind, *opening.values, *opening.traits, *opening.tallies) if key in theirs
    )
    return [theirs[key].label for key in keys if type(ours.get(key)) is not type(theirs[key])]
