"""Merging two rulebooks: two awards or limits that were added at one position, and what no longer fits."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count

from manager.journal.entries import RULE_CHANGED, Data, Entry, EventRecorded, ItemSaved
from manager.rulebooks.documents import section_of
from manager.rulebooks.problems import Problem
from manager.rulebooks.reading import usual_label
from manager.rules.in_force.rule_changes import Edit
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep
from manager.sharing.merge.parts import WHOLE, OnePart
from manager.sharing.merge.settlement import Settlement


def settle_twin_parts(settlement: Settlement, hearing: Hearing) -> None:
    """Asks which of the two stays. If both do, one of them moves to the end."""
    sides = settlement.sides
    ours, theirs = sides.ours.state, sides.theirs.state
    for part in sorted(part for part, _ in OnePart.all_in(ours) if part.has_a_twin(sides)):
        if _has_its_like(part, theirs, ours):
            keep = Keep.OURS
        elif _has_its_like(part, ours, theirs):
            keep = Keep.THEIRS
        else:
            versions = (part.version(WHOLE, part.keys(state), state) for state in (ours, theirs))
            title = f"{usual_label(part.id)} of the rulebook: each copy has added another"
            keep = hearing.ask(Conflict(f"twins/{part}", title, next(versions), next(versions), "Keep both"))
        staying, other = (theirs, ours) if keep is Keep.THEIRS else (ours, theirs)
        if keep is Keep.BOTH:
            # Either copy must choose alike. One that starts in mid-season stays, since its start names it.
            staying, other = sorted((ours, theirs), key=lambda s: (not _start(part, s), str(_says(part, s))))
            settlement.add(_moved(part, other, settlement))
        settlement.add(part.edits({WHOLE: part.keys(staying)}, settlement.state))


def new_problems(settlement: Settlement) -> list[str]:
    """The rulebook's problems that a merge would bring.

    Two sound rulebooks can make an unsound one: one copy changes a table's dice, and one its rows.
    """

    def problems(state: State) -> tuple[Problem, ...]:
        return state.book.rulebook.problems if state.book.rulebook else ()

    known = problems(settlement.sides.ours.state)
    fresh = (problem for problem in problems(settlement.state) if problem not in known)
    return [f"After the merge, a part of the rulebook is held until you mend it. {each}" for each in fresh]


def _says(part: OnePart, state: State) -> Data:
    """Its keys, without a label that only gives its position."""
    return {k: v for k, v in sorted(part.keys(state).items()) if (k, v) != ("name", usual_label(part.id))}


def _has_its_like(part: OnePart, source: State, state: State) -> bool:
    others = (other for other, _ in OnePart.all_in(state) if section_of(other.id) == section_of(part.id))
    return any(_says(other, state) == _says(part, source) for other in others)


def _start(part: OnePart, state: State) -> EventRecorded | None:
    change = state.book.last_change(RULEBOOK.key, part.id, Edit.ADD)
    return state.ledger.events[change.id] if change else None


def _moved(part: OnePart, source: State, settlement: Settlement) -> Iterator[Entry]:
    """The entries that add the part anew at the first free position after its own, from the same game on."""
    states = (settlement.state, *settlement.sides.states)
    positions = (
        OnePart(f"{section_of(part.id)}.{number}") for number in count(int(part.id.partition(".")[2]))
    )
    free = next(each for each in positions if not any(map(each.keys, states))).id
    yield ItemSaved(
        catalogue=RULEBOOK.key, id=free, values={"name": usual_label(free), **_says(part, source)}
    )
    if start := _start(part, source):
        added = {"catalogue": RULEBOOK.key, "item": free, "edit": Edit.ADD.value, "values": {}}
        values = {key: value for key, value in start.values.items() if key == "at"} | {"items": [added]}
        event = sha256(f"{start.id} {free}".encode()).hexdigest()[: len(start.id)]
        yield EventRecorded(id=event, kind=RULE_CHANGED, values=values, after=start.after)
