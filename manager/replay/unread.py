"""What a campaign holds that this release cannot read.

A newer Gravebook may store a kind of entry, a ruling, a catalogue, a field or a move that this one has never
heard of. The rest can still be shown. Nothing may be written, because a change would be judged without the
part that is not understood, and could contradict it.
"""

from collections.abc import Iterable

from manager.basics.english import listed, plural
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.fields.field import unknown_keys
from manager.journal import entries as e
from manager.play.system import knows_move
from manager.rules.forms import Forms, rules_changed_by
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.state import State
from manager.rules.system import GameSystem

_MOST_NAMED = 3


@immutable
class Unread:
    """What could not be read: things from a newer release, and moves that are damaged."""

    newer: tuple[str, ...] = ()
    """A few words on each thing that comes from a newer release: "the ruling “fog”"."""
    damaged_moves: int = 0
    """How many moves are damaged. Replay holds any other damaged entry, but it never sees the moves."""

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
    """What in these entries is from a newer release. Give it undone ones too, since they can be redone."""
    forms = Forms(state)
    unknown = (words for entry in entries for words in _unknown_in(entry, forms, state.system))
    return Unread(tuple(dict.fromkeys(unknown)))


def unread_moves(moves: Iterable[e.Entry], state: State) -> Unread:
    """Like `unread_in`, for the entries that are kept apart with a game at the table or a hunt."""
    system = state.system
    in_doubt = [move for move in moves if not (isinstance(move, e.MoveMade) and knows_move(system, move))]
    damaged = sum(isinstance(move, e.Unreadable) and not move.from_the_future for move in in_doubt)
    return unread_in(in_doubt, state) + Unread(damaged_moves=damaged)


def _unknown_in(entry: e.Entry, forms: Forms, system: GameSystem) -> list[str]:
    found = _unknown_kinds(entry, forms, system)
    for form, values in forms.filled_in(entry):
        for key in unknown_keys(form, values):
            if key in form:
                found.append(f"a value for {form[key].label}")
            elif not (form is forms.result and key.startswith(TALLY_PREFIX)):
                found.append(f"the field {quoted(key)}")
    return found


def _unknown_kinds(entry: e.Entry, forms: Forms, system: GameSystem) -> list[str]:
    match entry:
        case e.EventRecorded(kind=e.RULE_CHANGED):
            return [
                words for each in rules_changed_by(entry) for words in _unknown_kinds(each, forms, system)
            ]
        case e.EventRecorded(kind=kind):
            return [] if kind in forms.events else [f"the event {quoted(kind)}"]
        case e.MoveMade() if not knows_move(system, entry):
            return [f"the move {quoted(entry.kind)}"]
        case e.Unreadable() if entry.from_the_future:
            return [f"an entry of the kind {quoted(entry.kind)}"]
        case e.RulingSet() if not system.knows_ruling(entry.key, entry.value):
            return [f"the ruling {quoted(f'{entry.key}={entry.value}')}"]
        case e.ItemSaved() | e.ItemRemoved() if entry.catalogue not in forms.catalogues:
            return [f"the catalogue {quoted(entry.catalogue)}"]
    return []
