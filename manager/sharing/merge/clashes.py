"""Things that are sound in each copy and clash when together: twin games, one pick spent twice, one name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from manager.basics.english import dotted
from manager.basics.names import name_key, quoted, successor
from manager.changes.events import event_sentence
from manager.journal.entries import EventRecorded, EventWithdrawn, GameDeleted, GameMoved
from manager.replay.replay import advance
from manager.rules.career import Game
from manager.rules.state import State
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep, Version
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import MOVES, Key, Kind, Side, Sides, differing, game_fields, things_in

_Events = Sequence[EventRecorded]


def settle_twin_games(settlement: Settlement, hearing: Hearing) -> None:
    sides = settlement.sides
    for ours, theirs in _twins(sides):
        conflict = Conflict(
            f"twins/{ours.id}/{theirs.id}",
            "Two records of what looks like one game",
            wording.game_version(ours, sides.ours.state),
            wording.game_version(theirs, sides.theirs.state),
            both="They are two games",
        )
        if (keep := hearing.ask(conflict)) is not Keep.BOTH:
            _unite(ours, theirs, ours if keep is Keep.OURS else theirs, settlement)


def _twins(sides: Sides) -> Iterator[tuple[Game, Game]]:
    def new(side: Side, other: Side) -> list[Game]:
        known = {*sides.base.state.ledger.games, *other.state.ledger.games}
        return [game for game in side.state.games if game.id not in known]

    theirs = new(sides.theirs, sides.ours)
    pairs = [
        (score, a, b) for a in new(sides.ours, sides.theirs) for b in theirs if (score := _likeness(a, b))
    ]
    pairs.sort(key=lambda p: (-p[0], p[1].number + p[2].number, sorted((p[1].id, p[2].id))))
    paired: set[str] = set()
    for _, a, b in pairs:
        if paired.isdisjoint((a.id, b.id)):
            paired |= {a.id, b.id}
            yield a, b


def _likeness(a: Game, b: Game) -> float:
    """Nothing for two games that are plainly different."""
    title, date = _agreement(a.title, b.title), _agreement(a.date, b.date)
    overlap = len(a.results.keys() & b.results.keys()) / max(1, len(a.results.keys() | b.results.keys()))
    alike = title + date > 0 or (title + date == 0 and overlap >= 0.5)
    return 3 + title + date + overlap + (a.results == b.results) if alike and (overlap or title > 0) else 0


def _agreement(a: str, b: str) -> int:
    return 0 if not (a and b) else 1 if name_key(a) == name_key(b) else -1


def _unite(a: Game, b: Game, winner: Game, settlement: Settlement) -> None:
    """The choice does not decide which id lives on, so opposite choices in two copies never delete both."""
    played = {*settlement.sides.ours.things[MOVES], *settlement.sides.theirs.things[MOVES]}
    kept, spare = sorted((a, b), key=lambda g: (g.id not in played, settlement.state.ledger.order[g.id]))
    settlement.add(
        settlement.edits(Key(Kind.GAME, kept.id), differing(game_fields(kept), game_fields(winner)))
    )
    # What followed the spare record comes to follow the kept one.
    following = settlement.following(kept.id)
    move = [] if following == spare.id else [GameMoved(id=spare.id, before=following)]
    settlement.add([*move, GameDeleted(id=spare.id)])


class _Topic(NamedTuple):
    character: str
    kind: str
    detail: str


def settle_events(settlement: Settlement, hearing: Hearing) -> None:
    sides = settlement.sides
    ours, theirs = _own_events(sides.ours, sides.theirs), _own_events(sides.theirs, sides.ours)
    known = sides.base.state.ledger.events
    for topic in sorted(ours.keys() & theirs.keys()):
        if topic.character and topic.character not in settlement.state.characters:
            continue
        a, b = ([event for event in side[topic] if event.id not in known] for side in (ours, theirs))
        if not (a and b):
            # Two copies that settled one clash in opposite ways have each taken back the other's.
            a, b = ([event for event in side[topic] if event.id in known] for side in (ours, theirs))
            if not (a and b and _held(sides.base.state, [*a, *b])):
                continue
            settlement.add(event for event in _in_order([*a, *b], sides.base.state))
        _settle_topic(topic, a, b, settlement, hearing)


def _own_events(side: Side, other: Side) -> dict[_Topic, list[EventRecorded]]:
    topics = defaultdict(list)
    for event in side.state.ledger.events.values():
        if event.id not in other.state.ledger.events:
            detail = event.values.get({"adjust": "figure", "grant": "choice"}.get(event.kind, ""), "")
            topics[_Topic(event.character or "", event.kind, str(detail))].append(event)
    return topics


def _settle_topic(topic: _Topic, a: _Events, b: _Events, settlement: Settlement, hearing: Hearing) -> None:
    sides, state = settlement.sides, settlement.state
    excused = _held(sides.ours.state, a) | _held(sides.theirs.state, b)
    crowded = bool(_held(state, [*a, *b]) - excused)
    if not crowded and _independent(topic, a, b, state):
        return
    ours = wording.some(event_sentence(sides.ours.state, event) for event in a)
    theirs = wording.some(event_sentence(sides.theirs.state, event) for event in b)
    if _same(a, b, anchored=topic.kind != "pick"):
        hearing.notes += [f"Both copies have {quoted(line)}. It counts once." for line in ours.lines]
        winners, losers = sorted((a, b), key=lambda events: state.ledger.order[events[0].id])
    else:
        title = _topic_title(topic, sides)
        keep = hearing.ask(Conflict("/".join(topic), title, ours, theirs, "" if crowded else "Both happened"))
        if keep is Keep.BOTH:
            return
        winners, losers = (a, b) if keep is Keep.OURS else (b, a)
        if topic.kind == "pick":
            losers = _without_room(winners, losers, state, excused)
    settlement.add(_withdrawals(losers))


def _independent(topic: _Topic, a: _Events, b: _Events, state: State) -> bool:
    """Picks that each have room, or events that fill in different parts of one form."""
    kind = next((kind for kind in state.system.event_kinds if kind.key == topic.kind), None)
    if kind is None or kind.bookkeeping or kind.key == "pick":
        return True
    optional = [field.key for field in kind.fields(state.book) if not field.required]
    ours, theirs = ({k for k in optional for e in events if e.values.get(k) is not None} for events in (a, b))
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def _same(a: _Events, b: _Events, *, anchored: bool) -> bool:
    ours, theirs = ([(event.values, anchored and event.after) for event in events] for events in (a, b))
    return ours == theirs


def _without_room(winners: _Events, losers: _Events, state: State, excused: set[str]) -> _Events:
    """The losing picks that cannot stay. One that has a pick of its own to spend is not lost."""
    out = list(losers)
    unmatched = [event.values for event in winners]
    for event in losers:
        if event.values in unmatched:
            unmatched.remove(event.values)
            continue
        rest = [other for other in out if other is not event]
        if not _held(advance(state, _withdrawals(rest)), [*winners, *losers]) - excused:
            out = rest
    return out


def _topic_title(topic: _Topic, sides: Sides) -> str:
    name = sides.name_of(topic.character) or "The campaign"
    if topic.kind == "pick":
        return f"{name}: one pick, spent in both copies"
    kinds = sides.ours.state.system.event_kinds
    title = next((kind.title for kind in kinds if kind.key == topic.kind), "An event")
    return f"{name}: {title.lower()}, in both copies"


def _withdrawals(events: _Events) -> list[EventWithdrawn]:
    return [EventWithdrawn(id=event.id, secret=event.secret) for event in events]


def _held(state: State, events: _Events) -> set[str]:
    return {event.id for event in events} & {held.event for held in state.held if held.event}


def _in_order(events: _Events, state: State) -> _Events:
    return sorted(events, key=lambda event: state.ledger.order[event.id])


def settle_names(settlement: Settlement, hearing: Hearing) -> None:
    """Both are kept, and the one that does not keep the name gets a successor's."""
    sides = settlement.sides
    unique = {catalogue.key for catalogue in settlement.state.system.catalogues if catalogue.unique}
    names: dict[str, dict[Key, str]] = defaultdict(dict)
    for key, fields in sorted(things_in(settlement.state).items()):
        if key.kind is Kind.CHARACTER or key.catalogue in unique:
            names[key.catalogue][key] = fields["name"]
    for named in names.values():
        bearers: dict[str, list[Key]] = defaultdict(list)
        for key, name in named.items():
            bearers[name_key(name)].append(key)
        for name, keys in sorted(bearers.items()):
            ours, theirs = (_bearers(name, keys, side) for side in (sides.ours, sides.theirs))
            if len(ours) == len(theirs) == 1 and ours != theirs:
                loser = _ask_name(ours[0], theirs[0], named, sides, hearing)
                named[loser] = successor(named[loser], named.values())
                settlement.add(settlement.edits(loser, {"name": named[loser]}))


def _bearers(name: str, keys: list[Key], side: Side) -> list[Key]:
    return [key for key in keys if key in side.things and name_key(side.things[key]["name"]) == name]


def _ask_name(ours: Key, theirs: Key, named: dict[Key, str], sides: Sides, hearing: Hearing) -> Key:
    def version(key: Key, other: Key, side: Side) -> Version:
        heir = quoted(successor(named[other], named.values()))
        return Version((dotted(named[key], _about(key, side)), f"Keeps the name. The other becomes {heir}."))

    title = f"The name {quoted(named[ours])} is taken in both copies"
    versions = version(ours, theirs, sides.ours), version(theirs, ours, sides.theirs)
    return theirs if hearing.ask(Conflict(f"name/{ours}/{theirs}", title, *versions)) is Keep.OURS else ours


def _about(key: Key, side: Side) -> str:
    fields, state = side.things[key], side.state
    if key.kind is Kind.CHARACTER:
        return dotted(fields["role"], fields["player"], state.characters[key.id].summary)
    return state.system.catalogue(key.catalogue).summary(fields, state.book)
