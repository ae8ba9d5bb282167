"""Events that each copy has added on one matter, such as one pick that was spent in both."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from manager.basics.names import quoted
from manager.journal.entries import EventRecorded, EventWithdrawn
from manager.journal.named import CREWS
from manager.replay.replay import advance
from manager.rules.events import EventKind, Merging
from manager.rules.state import State
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import Side

_Events = Sequence[EventRecorded]


class _Matter(NamedTuple):
    """What some events are about. Only events on the same matter can clash."""

    character: str
    kind: str
    detail: str
    """See `EventKind.matter_of`."""


def settle_events(settlement: Settlement, hearing: Hearing) -> None:
    """Finds each matter on which both copies have added events, and settles which of them stay."""
    sides = settlement.sides
    only_ours, only_theirs = _only_in(sides.ours, sides.theirs), _only_in(sides.theirs, sides.ours)
    base = sides.base.state
    for matter in sorted(only_ours.keys() & only_theirs.keys()):
        if matter.character and matter.character not in settlement.state.characters:
            continue
        ours = [event for event in only_ours[matter] if event.id not in base.ledger.events]
        theirs = [event for event in only_theirs[matter] if event.id not in base.ledger.events]
        if not (ours and theirs):
            # The copies may have met this clash before, and settled it in opposite ways. Each has then
            # taken back the other's event, and neither would be left. So both come back, to be asked again.
            ours = [event for event in only_ours[matter] if event.id in base.ledger.events]
            theirs = [event for event in only_theirs[matter] if event.id in base.ledger.events]
            clashed_before = bool(ours and theirs and _held(base, [*ours, *theirs]))
            if not clashed_before:
                continue
            settlement.add(sorted([*ours, *theirs], key=lambda event: base.ledger.order[event.id]))
        _settle(matter, ours, theirs, settlement, hearing)


def _only_in(side: Side, other: Side) -> dict[_Matter, list[EventRecorded]]:
    """The events that `side` has and `other` lacks, by matter."""
    kinds = {kind.key: kind for kind in side.state.system.event_kinds}
    matters = defaultdict(list)
    for event in side.state.ledger.events.values():
        if event.id not in other.state.ledger.events and event.kind in kinds:
            detail = kinds[event.kind].matter_of(event.values)
            matters[_Matter(event.character or "", event.kind, detail)].append(event)
    return matters


def _settle(
    matter: _Matter, ours: _Events, theirs: _Events, settlement: Settlement, hearing: Hearing
) -> None:
    """Settles one matter. Events that agree count once, and those that clash are put to the user."""
    sides, state = settlement.sides, settlement.state
    kind = state.system.event_kind(matter.kind)
    if kind.merging is Merging.ADDS_UP:
        return
    held_anyway = _held(sides.ours.state, ours) | _held(sides.theirs.state, theirs)
    both_are_legal = not _held(state, [*ours, *theirs]) - held_anyway
    if both_are_legal and _can_both_stand(kind, ours, theirs, state):
        return

    our_version = wording.first_few(wording.event(event, sides.ours.state) for event in ours)
    their_version = wording.first_few(wording.event(event, sides.theirs.state) for event in theirs)
    if _are_the_same(kind, ours, theirs):
        hearing.notes += [f"Both copies have {quoted(line)}. It counts once." for line in our_version.lines]
        later = max(ours, theirs, key=lambda events: state.ledger.order[events[0].id])
        settlement.add(_withdrawals(later))
        return

    crew = sides.ours.state.book.name_in(CREWS, str(ours[0].values.get("crew", "")))
    name, title = sides.name_of(matter.character) or crew or "The campaign", kind.title.lower()
    what = (
        f"one {title}, spent in both copies" if kind.merging is Merging.SPENDS else f"{title}, in both copies"
    )
    both = "Both happened" if both_are_legal else ""
    keep = hearing.ask(Conflict("/".join(matter), f"{name}: {what}", our_version, their_version, both))
    if keep is Keep.BOTH:
        return
    winners, losers = (ours, theirs) if keep is Keep.OURS else (theirs, ours)
    if kind.merging is Merging.SPENDS:
        losers = _without_room(winners, losers, state, held_anyway)
    settlement.add(_withdrawals(losers))


def _can_both_stand(kind: EventKind, ours: _Events, theirs: _Events, state: State) -> bool:
    """Whether both copies' events can stay unasked: they spend, or set different parts of one form."""
    if kind.merging is Merging.SPENDS:
        return True
    optional = [field.key for field in kind.fields(state.book) if not field.required]

    def filled_in(events: _Events) -> set[str]:
        return {key for key in optional for event in events if event.values.get(key) is not None}

    our_parts, their_parts = filled_in(ours), filled_in(theirs)
    return bool(our_parts and their_parts) and our_parts.isdisjoint(their_parts)


def _are_the_same(kind: EventKind, ours: _Events, theirs: _Events) -> bool:
    """Whether both copies recorded one thing. Unless it is spent, it must also follow the same game."""
    if [event.values for event in ours] != [event.values for event in theirs]:
        return False
    follow_the_same_games = [event.after for event in ours] == [event.after for event in theirs]
    return kind.merging is Merging.SPENDS or follow_the_same_games


def _without_room(winners: _Events, losers: _Events, state: State, held_anyway: set[str]) -> _Events:
    """The losing events that must go: those that repeat a winner, or that would leave something held."""
    going = list(losers)
    unmatched = [event.values for event in winners]
    for event in losers:
        if event.values in unmatched:
            unmatched.remove(event.values)
            continue
        if_it_stays = [other for other in going if other is not event]
        held = _held(advance(state, _withdrawals(if_it_stays)), [*winners, *losers])
        if held <= held_anyway:
            going = if_it_stays
    return going


def _withdrawals(events: _Events) -> list[EventWithdrawn]:
    return [EventWithdrawn(id=event.id, secret=event.secret) for event in events]


def _held(state: State, events: _Events) -> set[str]:
    """The ids of those of these events that are held."""
    return {event.id for event in events} & {held.event for held in state.held if held.event}
