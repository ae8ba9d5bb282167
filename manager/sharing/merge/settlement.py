"""The entries that take a plain replay of both copies' steps to what was decided."""

from collections.abc import Iterable, Iterator, Sequence

from manager.journal import entries as e
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.replay.replay import advance
from manager.rules.editions import EDITION
from manager.rules.state import State
from manager.sharing.merge.sides import MOVES, RESULT, Key, Kind, Side, Sides, Things, differing, things_in

_CLASHED = "Moves that clashed in a merge"


class Settlement:
    """Things are taken in the order of their ids, so that either copy would write the same entries."""

    def __init__(self, sides: Sides, state: State) -> None:
        self.sides = sides
        self.state = state
        self.entries: list[e.Entry] = []

    def add(self, entries: Iterable[e.Entry]) -> None:
        entries = list(entries)
        self.state = advance(self.state, entries)
        self.entries += entries

    def reach(self, wanted: Things) -> None:
        # The edition goes first. It brings published items, which would otherwise be stored as edits.
        if (edition := wanted[Key(Kind.RULINGS)][EDITION]) != self.state.book.rulings[EDITION]:
            self.add([e.RulingSet(key=EDITION, value=edition)])
        present = things_in(self.state)
        self.add(self.removal(key) for key in sorted(present.keys() - wanted.keys()))
        for key in sorted(wanted.keys() - present.keys() - {MOVES}):
            self.add([self._restoration(key)])
        present = things_in(self.state)
        changed = sorted(key for key, fields in present.items() if fields != wanted.get(key, fields))
        self.add(entry for key in changed for entry in self.edits(key, differing(present[key], wanted[key])))

    def keep_anchors(self) -> None:
        """A game that was undone has no place for the other copy's events to follow. A deleted one has."""
        ledger = self.state.ledger
        edits = (edit for edits in ledger.edits.values() for edit in edits)
        anchors = {entry.after for entry in ledger.events.values()} | {edit.after for edit in edits}
        anchors |= {recruit.after for recruit in ledger.recruits.values()}
        for side in (self.sides.ours, self.sides.theirs):
            for game in side.state.ledger.sequence:
                if game in anchors and game not in self.state.ledger.order:
                    stand_in = e.GameRecorded(id=game, values={}, results={}, before=self._place(game, side))
                    self.add([stand_in, e.GameDeleted(id=game)])

    def arrange(self, order: Sequence[str]) -> None:
        """Puts these games in this order, in the places that they hold among the rest."""
        now, listed, queue = [game.id for game in self.state.games], set(order), iter(order)
        wanted = [next(queue) if game in listed else game for game in now]
        moves = []
        for place in reversed(range(len(wanted))):
            if now[place] != (game := wanted[place]):
                now.remove(game)
                now.insert(place, game)
                moves.append(e.GameMoved(id=game, before=now[place + 1] if place + 1 < len(now) else None))
        self.add(moves)

    def following(self, game: str) -> str | None:
        sequence = self.state.ledger.sequence
        return next(iter(sequence[sequence.index(game) + 1 :]), None)

    def removal(self, key: Key) -> e.Entry:
        match key.kind:
            case Kind.CHARACTER:
                return e.CharacterRemoved(id=key.id)
            case Kind.GAME:
                return e.GameDeleted(id=key.id)
            case Kind.EVENT:
                return e.EventWithdrawn(id=key.id, secret=self._secret(key))
        return e.ItemRemoved(catalogue=key.catalogue, id=key.id, secret=self._secret(key))

    def edits(self, key: Key, fields: e.Data) -> Iterator[e.Entry]:
        if not fields:
            return
        match key.kind:
            case Kind.CAMPAIGN:
                yield e.CampaignRenamed(name=fields["name"])
            case Kind.RULINGS:
                yield from (e.RulingSet(key=ruling, value=value) for ruling, value in fields.items())
            case Kind.CHARACTER:
                yield e.CharacterEdited(id=key.id, values=fields, after=self.state.last_game)
            case Kind.GAME:
                results = {k.removeprefix(RESULT): v for k, v in fields.items() if k.startswith(RESULT)}
                values = {name: value for name, value in fields.items() if not name.startswith(RESULT)}
                yield e.GameAmended(id=key.id, values=values, results=results)
            case Kind.EVENT:
                event = self.state.ledger.events[key.id]
                values = differing(event.values, fields.get("values", event.values))
                owner = fields.get("character")
                yield e.EventChanged(id=key.id, values=values, character=owner, secret=event.secret)
            case Kind.ITEM:
                yield e.ItemSaved(catalogue=key.catalogue, id=key.id, values=fields, secret=self._secret(key))

    def _restoration(self, key: Key) -> e.Entry:
        side = self.sides.holder(key)
        ledger = side.state.ledger
        match key.kind:
            case Kind.CHARACTER:
                return ledger.recruits[key.id]
            case Kind.GAME:
                return ledger.games[key.id].model_copy(update={"before": self._place(key.id, side)})
            case Kind.EVENT:
                return ledger.events[key.id]
        return e.ItemSaved(
            catalogue=key.catalogue, id=key.id, values=side.things[key], secret=self._secret(key)
        )

    def _place(self, game: str, side: Side) -> str | None:
        """The game to go before, so as to follow what it followed in that copy."""
        sequence, own = self.state.ledger.sequence, side.state.ledger.sequence
        earlier = next((other for other in own[own.index(game) :: -1] if other in sequence), None)
        return self.following(earlier) if earlier else next(iter(sequence), None)

    def _secret(self, key: Key) -> bool:
        if key.kind is Kind.EVENT:
            return self.state.ledger.events[key.id].secret
        return self.state.system.catalogue(key.catalogue).secret


def turns_for_moves(joined: Journal, wanted: Things) -> list[Step]:
    """No entry can take a move back, so the run that lost is undone, and the one that won is redone."""
    kept = {step for steps in wanted[MOVES].values() for step in steps or ()}
    moves = sorted(step.id for step in joined.steps if step.scope and step.action is StepAction.DO)
    at = max(step.at for step in joined.steps)
    journal, turns = joined, list[Step]()
    # A redo cancels one undo, and several copies may each have undone one move.
    while wrong := [step for step in moves if journal.in_force(step) != (step in kept)]:
        for action in (StepAction.UNDO, StepAction.REDO):
            if targets := tuple(step for step in wrong if (step in kept) == (action is StepAction.REDO)):
                turns.append(Step(journal.counter + 1, e.new_id(), at, action, _CLASHED, targets))
        journal = Journal([*joined.steps, *turns])
    return turns
