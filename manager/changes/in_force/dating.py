"""Making a change of rule apply from a game on, and moving or taking back one that does."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from manager.basics.dates import read_moment, stamp
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.basics.numbers import NotWhole, read_whole
from manager.changes.in_force.vetting import clash_in, vet_eras
from manager.changes.intents import NOTHING, intent
from manager.fields.field import Values
from manager.holdings.events import EVENT_KEYS
from manager.journal.entries import (
    RULE_CHANGED,
    Entry,
    EventRecorded,
    EventWithdrawn,
    ItemRemoved,
    ItemSaved,
    RulingSet,
    new_id,
)
from manager.journal.steps import Change
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Edit, ItemEdit, RuleChange, Start
from manager.rules.in_force.rulings import Rulings
from manager.rules.playing import PlayedInActions
from manager.rules.state import State

NEXT = "next"
"""In place of a game's number or a time: from the next game on, or from now."""

When = int | str | None
"""From when a rule is to hold, as the user gave it. None is a correction: it was always so."""


def read_start(when: int | str, state: State) -> Start:
    """Reads a game's number or `next`, or in a game of dated actions, a time."""
    is_next = _means_next(when)
    if isinstance(state.system, PlayedInActions):
        return Start(0, stamp(_now(state.system, state) if is_next else read_moment(str(when))))
    played = len(state.games)
    try:
        number = played + 1 if is_next else read_whole(when)
    except NotWhole:
        raise Refusal(f"{quoted(str(when))} is neither a game’s number nor “next”.", field="from") from None
    if not 1 <= number <= played + 1:
        limit = f"The campaign has {plural(played, 'game')}, so a rule can start from game 1 to {played + 1}."
        raise Refusal(f"There is no game {number}. {limit}", field="from")
    return Start(number - 1)


def _means_next(when: int | str) -> bool:
    return str(when).strip().lower() in (NEXT, "now")


def _now(system: PlayedInActions, state: State) -> datetime:
    """The present time, or else just after the latest action, since a game can be ahead of the calendar."""
    now, latest = datetime.now(UTC), system.latest_action(state)
    return max(now, latest + timedelta(seconds=1)) if latest else now


def _doubts(when: int | str, state: State) -> tuple[str, ...]:
    """A warning about a time that may be mistyped. The present time never is."""
    if _means_next(when) or not isinstance(state.system, PlayedInActions):
        return ()
    doubt = state.system.doubt_about(state, read_moment(str(when)))
    return (doubt,) if doubt else ()


def has_a_past(state: State) -> bool:
    """Whether a change from now on would differ from a correction, so that the user should choose."""
    if state.games or state.book.changes:
        return True
    if not isinstance(state.system, PlayedInActions):
        return False
    actions = {kind.key for kind in state.system.event_kinds if not kind.bookkeeping} - EVENT_KEYS
    return any(event.kind in actions for event in state.ledger.events.values())


def book_to_change(when: When, state: State) -> Book:
    """The rules that a change would be laid over: the earliest for a correction, or else those of its day."""
    return state.book.original if when is None else state.book.at_start(read_start(when, state))


def vet_with_later_changes(rulings: Rulings, when: When, state: State) -> None:
    """Refuses new rulings that would make no sense beside a change of rule that starts after them."""
    standing = dict(rulings)
    for era in state.book.eras[len(book_to_change(when, state).eras) :]:
        change = era.changes[-1]
        standing = {key: value for key, value in standing.items() if key not in change.rulings}
        problem = clash_in({**era.rulings, **standing}, state)
        if problem and not clash_in(era.rulings, state):
            raise Refusal(f"That does not fit the change {change.start.words}. {problem}")


def dated(correction: Change, when: When, state: State, undated: Collection[str] = ()) -> Change:
    """Turns a correction into a change of rule that starts `when`. Without a start, it stays a correction.

    An edit to one of an item's `undated` fields stays a correction either way.
    """
    if not correction:
        return correction
    if when is None:
        return replace(correction, warnings=(*correction.warnings, *_still_standing(correction, state.book)))
    start = read_start(when, state)
    then = state.book.at_start(start)
    rulings: dict[str, str] = {}
    edits: list[ItemEdit] = []
    others: list[Entry] = []
    for entry in correction.entries:
        if isinstance(entry, RulingSet):
            rulings[entry.key] = entry.value
        elif isinstance(entry, ItemSaved | ItemRemoved) and state.system.catalogue(entry.catalogue).dated:
            for piece in _as_edits(entry, then, state.book.original, undated):
                if isinstance(piece, ItemEdit):
                    edits.append(piece)
                else:
                    others.append(piece)
        else:
            others.append(entry)
    if not (rulings or edits):
        return correction
    rows = [edit._asdict() | {"edit": edit.edit.value} for edit in edits]
    event = _event({"rulings": rulings, "items": rows}, start, state)
    label, warnings = f"{correction.label}, {start.words}", (*correction.warnings, *_doubts(when, state))
    return replace(correction, label=label, entries=(*others, event), warnings=warnings)


def _as_edits(
    entry: ItemSaved | ItemRemoved, then: Book, original: Book, undated: Collection[str]
) -> Iterator[ItemEdit | Entry]:
    """An entry about an item as an edit from a game on, and as an entry for whatever of it has no date."""
    if isinstance(entry, ItemRemoved):
        yield ItemEdit(entry.catalogue, entry.id, Edit.REMOVE, {})
    elif entry.id in then.items[entry.catalogue]:
        if corrected := {key: value for key, value in entry.values.items() if key in undated}:
            yield entry.model_copy(update={"values": corrected})
        if changed := {key: value for key, value in entry.values.items() if key not in undated}:
            yield ItemEdit(entry.catalogue, entry.id, Edit.CHANGE, changed)
    elif entry.id in original.items[entry.catalogue]:
        # It is stored already, but is not in the rules at that point.
        yield ItemEdit(entry.catalogue, entry.id, Edit.ADD, entry.values)
    else:
        # A new item is stored as any other is. The edit only says when it comes in.
        yield entry
        yield ItemEdit(entry.catalogue, entry.id, Edit.ADD, {})


@intent
def move_rule_change(state: State, event_id: str, when: int | str) -> Change:
    """Makes a change of rule start at another game or time. It comes after all that is entered there."""
    change, start = _rule_change(event_id, state), read_start(when, state)
    if start == change.start:
        return NOTHING
    moved = _event(state.ledger.events[change.id].values, start, state)
    entries = EventWithdrawn(id=change.id), moved
    moving = Change(f"Moved a change of rule to hold {start.words}", entries, warnings=_doubts(when, state))
    vet_eras(moving, state)
    return moving


@intent
def move_item_start(state: State, key: str, which: str, when: When) -> Change:
    """Makes an item come into the rules at another game or time. Without one, it was always there."""
    item, values = state.item(key, which)
    began = state.book.last_change(key, item, Edit.ADD)
    what = f"Made the {state.system.catalogue(key).noun} {values['name']} hold"
    if when is None:
        return Change(f"{what} from the start", (EventWithdrawn(id=began.id),)) if began else NOTHING
    if began:
        return move_rule_change(began.id, when)(state)
    start = read_start(when, state)
    added = {"catalogue": key, "item": item, "edit": Edit.ADD.value, "values": {}}
    event = _event({"items": [added]}, start, state)
    return Change(f"{what} {start.words}", (event,), warnings=_doubts(when, state))


def added_only_by(event_id: str, state: State) -> list[ItemRemoved]:
    """Removes the items that this change of rule brought in, or they would always have been there."""
    book = state.book
    change = next((change for change in book.changes if change.id == event_id), None)
    others = [edit for other in book.changes if other is not change for edit in other.items]
    added_elsewhere = {(edit.catalogue, edit.item) for edit in others if edit.edit is Edit.ADD}
    earliest = book.eras[0].items

    def is_brought_in_here(edit: ItemEdit) -> bool:
        came_later = edit.catalogue in earliest and edit.item not in earliest[edit.catalogue]
        return came_later and (edit.catalogue, edit.item) not in added_elsewhere

    added = [edit for edit in change.items if edit.edit is Edit.ADD] if change else []
    return [ItemRemoved(catalogue=edit.catalogue, id=edit.item) for edit in added if is_brought_in_here(edit)]


def changes_only_of(catalogue: str, item: str, book: Book) -> list[EventWithdrawn]:
    """Takes back the changes of rule that are about this item alone, so that they go when it is removed."""
    alone = (change for change in book.changes if len(change.items) == 1 and not change.rulings)
    return [EventWithdrawn(id=change.id) for change in alone if change.edit_of(catalogue, item)]


def _rule_change(event_id: str, state: State) -> RuleChange:
    change = next((change for change in state.book.changes if change.id == event_id), None)
    if change is None:
        raise Refusal("That change of rule has been taken back.")
    return change


def _event(values: Values, start: Start, state: State) -> EventRecorded:
    given = {key: value for key, value in {**values, "at": start.at}.items() if value}
    after = state.games[start.after - 1].id if start.after else None
    return EventRecorded(id=new_id(), kind=RULE_CHANGED, values=given, after=after)


def _still_standing(correction: Change, book: Book) -> Iterable[str]:
    """Says where a correction stops, because a later change of the same rule takes over."""
    for change in book.changes:
        if any(_overrides(change, entry) for entry in correction.entries):
            return (f"This corrects the earliest rule. The change {change.start.words} still stands.",)
    return ()


def _overrides(change: RuleChange, entry: Entry) -> bool:
    if isinstance(entry, RulingSet):
        return entry.key in change.rulings
    if isinstance(entry, ItemSaved) and (edit := change.edit_of(entry.catalogue, entry.id)):
        return not edit.values.keys().isdisjoint(entry.values)
    return False
