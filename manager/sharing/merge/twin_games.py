"""One game that was recorded in both copies, and would count twice."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from manager.fields.field import sound
from manager.fields.prose import Prose
from manager.holdings.events import LEGS, legs_in, stored_legs
from manager.journal.entries import (
    Data,
    Entry,
    EventChanged,
    EventRecorded,
    EventWithdrawn,
    GameDeleted,
    GameMoved,
)
from manager.rules.career import Event, Game
from manager.rules.state import State
from manager.rules.things import Leg
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep
from manager.sharing.merge.likeness import Pair, Pairing, titles_differ
from manager.sharing.merge.places import game_after
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.subject import differing
from manager.sharing.merge.subjects import OneGame

_Loot = Sequence[EventRecorded]


def settle_twin_games(settlement: Settlement, hearing: Hearing) -> dict[str, Pair]:
    """Makes one game of two wherever the user says so. By the id of each such game, it gives the two."""
    sides = settlement.sides
    pairing = Pairing(_new_in(sides.ours, sides.theirs, sides), _new_in(sides.theirs, sides.ours, sides))
    twins, halves = pairing.twins(), pairing.of_one_day()
    if not (twins or halves):
        return {}
    our_loot, their_loot = _loot_shown(sides.ours.state), _loot_shown(sides.theirs.state)
    loot: dict[str, list[EventRecorded]] = defaultdict(list)
    for event in settlement.ledger.events.values():
        loot[str(event.values.get("game"))].append(event)
    made_one = {}
    for pairs, optional in ((twins, False), (halves, True)):
        for ours, theirs in pairs:
            conflict = Conflict(
                f"twins/{ours.id}/{theirs.id}",
                "Two games on one day, which may be one"
                if optional
                else "Two records of what looks like one game",
                wording.game_version(ours, our_loot[ours.id], sides.ours.state),
                wording.game_version(theirs, their_loot[theirs.id], sides.theirs.state),
                both="They are two games",
                joined="Join them, with the results of both",
                optional=optional,
            )
            keep = hearing.ask(conflict)
            if keep is not Keep.BOTH:
                made_one[_make_one((ours, theirs), keep, loot, settlement, hearing)] = ours, theirs
    return made_one


def _new_in(side: Side, other: Side, sides: Sides) -> list[Game]:
    known = {*sides.base.state.ledger.games, *other.state.ledger.games}
    return [game for game in side.state.games if game.id not in known]


def _loot_shown(state: State) -> Mapping[str, list[Event]]:
    loot = defaultdict(list)
    for transfer in state.holdings.transfers:
        loot[transfer.game].append(transfer.event)
    return loot


def _make_one(
    pair: Pair, keep: Keep, loot: Mapping[str, _Loot], settlement: Settlement, hearing: Hearing
) -> str:
    """Keeps one of the two records, gives it the chosen one's results or those of both, and gives its id.

    The choice does not decide which id lives on, so opposite choices in two copies never delete both. The
    one that was played at the table lives on, to keep its moves, or else the one that was entered first.
    """
    sides, entered = settlement.sides, settlement.ledger.order

    def precedence(game: Game) -> tuple[bool, int]:
        return game.id not in sides.ours.runs and game.id not in sides.theirs.runs, entered[game.id]

    kept, spare = sorted(pair, key=precedence)
    if keep is Keep.JOINED:
        values = _joined(pair, kept, sides, hearing)
        settlement.add(_loot_joined(loot[kept.id], loot[spare.id], kept))
    else:
        chosen, other = pair if keep is Keep.OURS else reversed(pair)
        values = OneGame.values_of(chosen)
        settlement.add(_loot_as_chosen(loot[chosen.id], loot[other.id], kept))
    if changed := differing(OneGame.values_of(kept), values):
        settlement.add([OneGame(kept.id).amendment(changed)])
    # The spare goes just after the kept one, so that what followed it falls back to the kept one.
    following = game_after(kept.id, settlement.ledger)
    move = [] if following == spare.id else [GameMoved(id=spare.id, before=following)]
    settlement.add([*move, GameDeleted(id=spare.id)])
    return kept.id


def _joined(pair: Pair, kept: Game, sides: Sides, hearing: Hearing) -> Data:
    """All that either record says. Where they contradict each other, the user is asked."""
    ours, theirs = map(OneGame.values_of, pair)
    subject, joined = OneGame(pair[0].id), OneGame.values_of(kept)
    for key in differing(ours, theirs):
        our, their, field = ours.get(key), theirs.get(key), subject.field(key, sides.ours.state)
        first, second = (our, their) if kept is pair[0] else (their, our)
        if not (our and their):
            joined[key] = our or their
        elif key == "title" and not titles_differ(our, their):
            joined[key] = first
        elif isinstance(field, Prose):
            joined[key] = f"{first}\n\n{second}"
        elif field and (combined := field.combined(None, our, their)) is not None:
            joined[key] = combined
        else:
            versions = (
                subject.version(key, our, sides.ours.state),
                subject.version(key, their, sides.theirs.state),
            )
            conflict = Conflict(f"joined/{subject}/{key}", subject.conflict_title(key, sides), *versions)
            joined[key] = our if hearing.ask(conflict) is Keep.OURS else their
    return joined


def _loot_as_chosen(chosen: _Loot, other: _Loot, kept: Game) -> Iterator[Entry]:
    """Withdraws the other record's loot, and gives the chosen record's to the one that is kept."""
    yield from (EventWithdrawn(id=event.id) for event in other)
    moving = (event for event in chosen if event.values["game"] != kept.id)
    yield from (EventChanged(id=event.id, values={"game": kept.id}) for event in moving)


def _loot_joined(own: _Loot, spare: _Loot, kept: Game) -> Iterator[Entry]:
    """Gives the kept record what only the spare has. Where both have one holder's find, the larger counts."""
    counted: Counter[tuple[str, str, str]] = Counter()
    for leg in (leg for event in own for leg in _legs(event)):
        counted[leg.item, leg.giver, leg.taker] += leg.amount
    for event in spare:
        legs = []
        for leg in _legs(event):
            repeated = min(leg.amount, counted[leg.item, leg.giver, leg.taker])
            counted[leg.item, leg.giver, leg.taker] -= repeated
            if repeated < leg.amount:
                legs.append(leg._replace(amount=leg.amount - repeated))
        if legs:
            yield EventChanged(id=event.id, values={"game": kept.id, "legs": stored_legs(legs)})
        else:
            yield EventWithdrawn(id=event.id)


def _legs(event: EventRecorded) -> tuple[Leg, ...]:
    """None, if it cannot be read."""
    values, _ = sound((LEGS,), event.values)
    return legs_in(values)
