"""What a campaign holds that this release cannot read.

A newer Gravebook may store a kind of entry, a ruling, a catalogue, a field or a move that this one has never
heard of. The rest can still be shown. Nothing may be written, because a change would be judged without the
part that is not understood, and could contradict it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from manager.basics.english import listed, plural
from manager.basics.names import quoted
from manager.fields.field import Field, Values
from manager.journal import entries as e
from manager.rules import common
from manager.rules.state import State

_MOST_NAMED = 3


@dataclass(frozen=True)
class Unread:
    newer: tuple[str, ...] = ()
    """A few words on each thing that comes from a newer release: "the ruling “fog”"."""
    damaged_moves: int = 0
    """Other damaged entries are held by replay, which never sees the moves."""

    def __add__(self, other: "Unread") -> "Unread":
        newer = tuple(dict.fromkeys(self.newer + other.newer))
        return Unread(newer, self.damaged_moves + other.damaged_moves)

    @property
    def about_newer(self) -> str:
        """Completes "The file …", or is empty."""
        if not self.newer:
            return ""
        named, more = self.newer[:_MOST_NAMED], len(self.newer) - _MOST_NAMED
        things = listed((*named, f"{more} more") if more > 0 else named)
        return f"holds things from a newer version of Gravebook, which this one cannot read: {things}."

    @property
    def about_damage(self) -> str:
        if not self.damaged_moves:
            return ""
        return f"Gravebook cannot read {plural(self.damaged_moves, 'move')} made at the table or in a hunt."

    @property
    def sentences(self) -> list[str]:
        newer = (
            f"This campaign {self.about_newer} It cannot be changed until you update." if self.newer else ""
        )
        return [sentence for sentence in (newer, self.about_damage) if sentence]


def unread_in(entries: Iterable[e.Entry], state: State) -> Unread:
    """Goes through entries of a campaign in this state. Undone ones count too, since they can be redone."""
    reader = _Reader(state)
    return Unread(tuple(dict.fromkeys(words for entry in entries for words in reader.unknown_in(entry))))


def unread_moves(moves: Iterable[e.Entry], state: State) -> Unread:
    """Like `unread_in`, for the entries that are kept apart with a game at the table or a hunt."""
    moves = list(moves)
    damaged = sum(isinstance(move, e.Unreadable) and not move.from_the_future for move in moves)
    return unread_in(moves, state) + Unread(damaged_moves=damaged)


_Fields = dict[str, Field]


def _by_key(fields: Iterable[Field]) -> _Fields:
    return {field.key: field for field in fields}


class _Reader:
    """Compares entries with all that one game declares."""

    def __init__(self, state: State) -> None:
        self._system = system = state.system
        self._character = _by_key(state.character_fields)
        self._game = _by_key(common.GAME)
        self._result = _by_key((common.OUTCOME, *state.result_fields))
        self._events = {kind.key: _by_key(kind.fields(state.book)) for kind in system.event_kinds}
        self._catalogues = {catalogue.key: _by_key(catalogue.fields) for catalogue in system.catalogues}
        self._kind_of_event: dict[str, str] = {}

    def unknown_in(self, entry: e.Entry) -> Iterator[str]:
        match entry:
            case e.MoveMade() if not self._system.knows_move(entry):
                yield f"the move {quoted(entry.kind)}"
            case e.Unreadable() if entry.from_the_future:
                yield f"an entry of the kind {quoted(entry.kind)}"
            case e.RulingSet() if not self._system.knows_ruling(entry.key, entry.value):
                yield f"the ruling {quoted(f'{entry.key}={entry.value}')}"
            case e.CharacterJoined() | e.CharacterEdited():
                yield from _unknown_values(entry.values, self._character)
            case e.GameRecorded() | e.GameAmended():
                yield from _unknown_values(entry.values, self._game)
                for result in entry.results.values():
                    yield from _unknown_values(result or {}, self._result)
            case e.EventRecorded() if entry.kind not in self._events:
                yield f"the event {quoted(entry.kind)}"
            case e.EventRecorded():
                self._kind_of_event[entry.id] = entry.kind
                yield from _unknown_values(entry.values, self._events[entry.kind])
            case e.EventChanged() if entry.id in self._kind_of_event:
                yield from _unknown_values(entry.values, self._events[self._kind_of_event[entry.id]])
            case e.ItemSaved() | e.ItemRemoved() if entry.catalogue not in self._catalogues:
                yield f"the catalogue {quoted(entry.catalogue)}"
            case e.ItemSaved():
                yield from _unknown_values(entry.values, self._catalogues[entry.catalogue])


def _unknown_values(values: Values, fields: _Fields) -> Iterator[str]:
    for key, value in values.items():
        if key not in fields:
            yield f"the field {quoted(key)}"
        elif fields[key].unknown(value):
            yield f"a value for {fields[key].label}"
