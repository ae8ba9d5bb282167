"""The entries that take a plain replay of both copies' steps to what was decided."""

from collections.abc import Iterable, Sequence

from manager.journal import entries as e
from manager.journal.fold import fold
from manager.journal.journal import Journal
from manager.journal.ledger import Ledger
from manager.replay.replay import advance
from manager.rules.in_force.editions import EDITION
from manager.rules.state import State
from manager.sharing.merge.contents import Contents, contents_of
from manager.sharing.merge.edits import Comparison
from manager.sharing.merge.places import place_for
from manager.sharing.merge.sides import Sides
from manager.sharing.merge.subject import differing
from manager.sharing.merge.subjects import CampaignRulings


class Settlement:
    """The merged campaign as it is put right, with the entries that have done so.

    It starts from both copies' steps replayed together, where the later of two edits simply wins.
    """

    def __init__(self, sides: Sides, state: State) -> None:
        self.sides = sides
        self.entries: list[e.Entry] = []
        self.ledger = state.ledger.copy()
        """Always up to date, and far cheaper to ask than `state`."""
        self._state = state
        self._waiting: list[e.Entry] = []

    @property
    def state(self) -> State:
        """Worked out only when it is asked for, so that settling a thousand games costs one replay."""
        self._state, self._waiting = advance(self._state, self._waiting), []
        return self._state

    def add(self, entries: Iterable[e.Entry]) -> None:
        entries = list(entries)
        fold(self.ledger, entries)
        self._waiting += entries
        self.entries += entries

    def reach(self, wanted: Contents, comparison: Comparison) -> None:
        """Removes, restores and edits subjects until the campaign holds just these."""
        # The edition goes first. It brings published items, which would otherwise be stored as edits.
        edition = wanted[CampaignRulings()][EDITION]
        if edition != self.state.book.rulings[EDITION]:
            self.add([e.RulingSet(key=EDITION, value=edition)])

        present = contents_of(self.state)
        self.add(subject.removal(self.state) for subject in sorted(present.keys() - wanted.keys()))
        for subject in sorted(wanted.keys() - present.keys()):
            holder = self.sides.ours if subject in comparison.ours else self.sides.theirs
            self.add(subject.restoration(holder.state, self.state))

        present = contents_of(self.state)
        edits: list[e.Entry] = []
        for subject in sorted(each for each in present if present[each] != wanted.get(each, present[each])):
            if changed := differing(present[subject], wanted[subject]):
                edits += subject.edits(changed, self.state)
        self.add(edits)

    def keep_anchors(self, joined: Journal) -> None:
        """Gives a place in the order of play to each undone or declined game that something still follows.

        One copy may undo a game while the other adds a pick after it. An undone game has no place, and
        the pick would fall back to the very start. A deleted game has one, so it is recorded and deleted.
        """
        ledger = self.ledger
        edits = (edit for edits in ledger.edits.values() for edit in edits)
        followed = {entry.after for entry in ledger.events.values()} | {edit.after for edit in edits}
        followed |= {recruit.after for recruit in ledger.recruits.values()}
        missing = {game for game in followed if game and game not in ledger.order}
        if not missing:
            return
        for holder in (self.sides.ours.state.ledger, self.sides.theirs.state.ledger, _with(missing, joined)):
            for game in holder.sequence:
                if game in missing and game not in ledger.order:
                    before = place_for(game, holder, ledger)
                    stand_in = e.GameRecorded(id=game, values={}, results={}, before=before)
                    self.add([stand_in, e.GameDeleted(id=game)])

    def arrange(self, order: Sequence[str]) -> None:
        """Puts these games in this order, in the places that they hold among the rest."""
        now = [game for game in self.ledger.sequence if game in self.ledger.games]
        to_arrange, next_in_order = set(order), iter(order)
        wanted = [next(next_in_order) if game in to_arrange else game for game in now]
        moves = []
        # From the last game backwards, so that each is moved before one that is already in its place.
        for place in reversed(range(len(wanted))):
            game = wanted[place]
            if now[place] != game:
                now.remove(game)
                now.insert(place, game)
                moves.append(e.GameMoved(id=game, before=now[place + 1] if place + 1 < len(now) else None))
        self.add(moves)


def _with(games: set[str], journal: Journal) -> Ledger:
    """The order of play as it would be, had these games not been undone."""
    ledger = Ledger()
    for step in journal.steps:
        placing = (entry for entry in step.entries if isinstance(entry, e.GameRecorded | e.GameMoved))
        fold(ledger, (entry for entry in placing if entry.id in games or journal.in_force(step.id)))
    return ledger
