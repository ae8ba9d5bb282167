"""Letting something that is held stand: the GM rules that it happened, though the rules do not allow it."""

from collections import Counter

from manager.basics.errors import Refusal
from manager.changes.events import coming_back
from manager.changes.intents import intent
from manager.fields.field import Values
from manager.fields.simple import Choice
from manager.journal.entries import CharacterEdited, Entry, EventRecorded, EventWithdrawn, new_id
from manager.journal.steps import Change
from manager.rules.held import PLAYING, Held, result_subject
from manager.rules.state import State

_REASON = "Let stand by the GM"


def can_stand(held: Held, state: State) -> bool:
    """Whether the GM can let this stand: a pick, or a game played after a death or a retirement."""
    return held.part == PLAYING or _gift_for(held.pick, state) is not None


@intent
def let_stand(state: State, held: Held) -> Change:
    """Makes something held take effect.

    A pick is replaced by the GM's grant or adjustment. Somebody who played while dead or retired comes back
    just before that game.
    """
    if held not in state.held:
        raise Refusal("That is no longer held.")
    label = f"Let {held.what} stand"
    if held.part == PLAYING and held.game and held.character:
        number = state.game(held.game).number
        entry = coming_back(held.character, after=state.game(number - 1).id if number > 1 else None)
        return Change(label, (entry,), frozenset({result_subject(held.game, held.character)}))
    gift = _gift_for(held.pick, state)
    if gift is None or held.character is None:
        raise Refusal(f"{held.what} cannot stand. {held.reason}")
    taking_back, after = _taking_back(held, held.character, state)
    kind, values = gift
    given = EventRecorded(id=new_id(), kind=kind, character=held.character, values=dict(values), after=after)
    return Change(label, (taking_back, given), frozenset({given.id}))


def _taking_back(held: Held, who: str, state: State) -> tuple[Entry, str | None]:
    """The entry that removes a held pick, and the game that the pick followed."""
    if held.event:
        return EventWithdrawn(id=held.event), state.ledger.events[held.event].after
    # A veteran joined with it, so it is one of their stored skills and no event.
    brought: Counter[str] = Counter(state.characters[who].values["skills"])
    skills = brought - Counter([held.pick])
    joined = state.ledger.recruits[who].after
    return CharacterEdited(id=who, values={"skills": dict(skills)}, after=joined), joined


def _gift_for(choice: str, state: State) -> tuple[str, Values] | None:
    """The GM's event that gives what this pick would: a grant of the skill, or one more of the figure."""
    gifts: dict[str, tuple[str, Values]] = {
        "grant": ("choice", {"choice": choice, "note": _REASON}),
        "adjust": ("figure", {"figure": choice, "amount": 1, "note": _REASON}),
    }
    for kind in state.system.event_kinds:
        if kind.key in gifts:
            key, values = gifts[kind.key]
            chooser = next(field for field in kind.fields(state.book) if field.key == key)
            if isinstance(chooser, Choice) and any(option.key == choice for option in chooser.options):
                return kind.key, values
    return None
