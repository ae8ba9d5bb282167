"""The form's draft of a game's loot: the lists as typed, and what becomes of the things of the dead."""

from collections import Counter
from contextlib import suppress

from manager.basics.english import counted
from manager.basics.errors import Refusal
from manager.basics.names import name_key, sort_key
from manager.changes.holdings.legs import read_things
from manager.changes.holdings.loot import Loot
from manager.rules import common
from manager.rules.things import ARMOURY
from ui.desktop.dialogs.game.line_up import DIED, LineUp
from ui.desktop.dialogs.game.rows import LISTS, Kind, Row


class Spoils:
    """The loot in the game form. It starts from what the game has, and gives back only what differs."""

    def __init__(self, line_up: LineUp, recorded: Loot) -> None:
        self._line_up = line_up
        self._recorded_heirs = recorded.heirs
        self._recorded_lists = {
            Row(kind, holder): common.CARRIES.format(things)
            for kind, lists in ((Kind.FOUND, recorded.found), (Kind.LOST, recorded.lost))
            for holder, things in lists.items()
        }
        self.lists = dict(self._recorded_lists)
        self.heirs = dict(recorded.heirs)
        """As in `Loot`. A choice outlives a slip of the finger that brings its character back to life."""

    def changed_rows(self) -> list[Row]:
        """The edited rows, in the order of effect: what is found can be lost, and the dead leave the rest."""
        typed = dict.fromkeys([*self._recorded_lists, *self.lists])
        edited = [row for row in typed if self.lists.get(row, "") != self._recorded_lists.get(row, "")]
        restocked = {row.who for row in edited}
        bequests = [
            Row(Kind.LEAVES, who)
            for who in self.heirs
            if self.heir(who) != self._recorded_heirs.get(who, who) or who in restocked
        ]
        return [row for kind in LISTS for row in edited if row.kind is kind] + bequests

    def loot(self, rows: list[Row]) -> Loot:
        """The loot that these rows say. It raises `Refusal` for a list that cannot be read."""
        found, lost = ({row.who: self._read(row) for row in rows if row.kind is kind} for kind in LISTS)
        return Loot(found, lost, {row.who: self.heir(row.who) for row in rows if row.kind is Kind.LEAVES})

    def heir(self, who: str) -> str | None:
        """The living keep their things, and so do the dead until somebody says otherwise."""
        return self.heirs.get(who, who) if self._died(who) else who

    def is_asked(self, who: str) -> bool:
        return self._died(who) and bool(self.carried(who) or self.heir(who) != who)

    def carried(self, who: str) -> list[str]:
        """What they had as the game ended, in words."""
        counts: Counter[str] = Counter()
        names: dict[str, str] = {}
        lost = [(name, -count) for name, count in self._readable(Row(Kind.LOST, who))]
        for name, count in (*self._brought(who), *self._readable(Row(Kind.FOUND, who)), *lost):
            counts[names.setdefault(name_key(name), name)] += count
        return [counted(name, count) for name, count in counts.items() if count > 0]

    def suggestions(self, row: Row) -> list[str]:
        """The names to offer: anything in the armoury for a find, and only what somebody has for a loss."""
        if row.kind is Kind.FOUND:
            names = {item["name"] for item in self._line_up.state.book.items[ARMOURY].values()}
        else:
            names = {name for name, _ in (*self._brought(row.who), *self._readable(Row(Kind.FOUND, row.who)))}
        return sorted(names, key=sort_key)

    def label(self, row: Row) -> str:
        """Such as "Found by Marta"."""
        state = self._line_up.state
        name = state.holder_name(row.who)
        if row.who in state.characters:
            return f"{row.kind.title()} by {name}"
        return f"{'Found for' if row.kind is Kind.FOUND else 'Lost from'} the stash of {name}"

    def _died(self, who: str) -> bool:
        return who in self._line_up and self._line_up.outcome(who) == DIED

    def _brought(self, holder: str) -> list[tuple[str, int]]:
        then, now = self._line_up.then, self._line_up.state
        joined_later = holder in now.characters and holder not in then.characters
        return [(thing.name, thing.count) for thing in (now if joined_later else then).things(holder)]

    def _read(self, row: Row) -> dict[str, int]:
        return read_things(self.lists.get(row, ""), self._line_up.state, self.label(row))

    def _readable(self, row: Row) -> list[tuple[str, int]]:
        with suppress(Refusal):
            return list(self._read(row).items())
        return []
