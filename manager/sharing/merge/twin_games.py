"""One game that was recorded in both copies, and would count twice."""

from collections.abc import Iterator

from manager.basics.names import name_key
from manager.journal.entries import Entry, EventChanged, EventWithdrawn, GameDeleted, GameMoved
from manager.rules.career import Game
from manager.rules.state import State
from manager.sharing.merge import moves, wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep
from manager.sharing.merge.settlement import Settlement
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.subject import differing
from manager.sharing.merge.subjects import OneGame, game_after

_AGREE, _SILENT, _DIFFER = 1, 0, -1
"""What two games' titles, or their dates, add to their likeness. A blank one says nothing either way."""
_ALIKE = 3
"""Added to the likeness of any two games that are alike, since 0 means that they are not."""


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
        keep = hearing.ask(conflict)
        if keep is not Keep.BOTH:
            _make_one(ours, theirs, ours if keep is Keep.OURS else theirs, settlement)


def _twins(sides: Sides) -> Iterator[tuple[Game, Game]]:
    """Pairs the games that are new in each copy, the most alike first. No game is in two pairs."""

    def new_in(side: Side, other: Side) -> list[Game]:
        known = {*sides.base.state.ledger.games, *other.state.ledger.games}
        return [game for game in side.state.games if game.id not in known]

    def best_first(pair: tuple[Game, Game]) -> tuple[float, int, list[str]]:
        ours, theirs = pair
        return -_likeness(ours, theirs), ours.number + theirs.number, sorted((ours.id, theirs.id))

    our_games, their_games = new_in(sides.ours, sides.theirs), new_in(sides.theirs, sides.ours)
    pairs = [(ours, theirs) for ours in our_games for theirs in their_games if _likeness(ours, theirs)]
    paired: set[str] = set()
    for ours, theirs in sorted(pairs, key=best_first):
        if paired.isdisjoint((ours.id, theirs.id)):
            paired |= {ours.id, theirs.id}
            yield ours, theirs


def _likeness(one: Game, other: Game) -> float:
    """A score of how surely two records are of one game. It is 0 for two that are plainly different."""
    title, date = _agreement(one.title, other.title), _agreement(one.date, other.date)
    in_both, in_either = one.results.keys() & other.results.keys(), one.results.keys() | other.results.keys()
    overlap = len(in_both) / max(1, len(in_either))
    labels = title + date
    related = overlap > 0 or title == _AGREE
    alike = labels > _SILENT or (labels == _SILENT and overlap >= 0.5)
    if not (related and alike):
        return 0
    same_results = 1 if one.results == other.results else 0
    return _ALIKE + labels + overlap + same_results


def _agreement(one: str, other: str) -> int:
    if not (one and other):
        return _SILENT
    return _AGREE if name_key(one) == name_key(other) else _DIFFER


def _loot_as_chosen(chosen: Game, other: Game, kept: Game, state: State) -> Iterator[Entry]:
    """Entries that withdraw the `other` record's loot, and give the chosen record's to the one kept."""
    for event in state.ledger.events.values():
        if event.values.get("game") == other.id:
            yield EventWithdrawn(id=event.id)
        elif event.values.get("game") == chosen.id != kept.id:
            yield EventChanged(id=event.id, values={"game": kept.id})


def _make_one(ours: Game, theirs: Game, chosen: Game, settlement: Settlement) -> None:
    """Keeps one of the two records, and gives it the chosen one's results.

    The choice does not decide which id lives on, so opposite choices in two copies never delete both. The
    one that was played at the table lives on, to keep its moves, or else the one that was entered first.
    """
    sides = settlement.sides
    played = moves.runs_in(sides.ours).keys() | moves.runs_in(sides.theirs).keys()
    entered = settlement.state.ledger.order
    kept, spare = sorted((ours, theirs), key=lambda game: (game.id not in played, entered[game.id]))
    if changed := differing(OneGame.values_of(kept), OneGame.values_of(chosen)):
        settlement.add(OneGame(kept.id).edits(changed, settlement.state))
    settlement.add(_loot_as_chosen(chosen, theirs if chosen is ours else ours, kept, settlement.state))
    # The spare goes just after the kept one, so that what followed it falls back to the kept one.
    following = game_after(kept.id, settlement.state)
    move = [] if following == spare.id else [GameMoved(id=spare.id, before=following)]
    settlement.add([*move, GameDeleted(id=spare.id)])
