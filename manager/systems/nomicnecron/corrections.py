"""Correcting or removing a past action, with the public entries that follow from private orders."""

from collections.abc import Iterator
from dataclasses import replace

from manager.changes.events import change_event, withdraw_event
from manager.changes.intents import intent
from manager.core.entries import Entry, EventChanged, EventWithdrawn
from manager.core.errors import Refusal
from manager.core.fields import Values
from manager.core.records import Event
from manager.core.state import State
from manager.core.steps import Change
from manager.journal.replay import advance, all_events
from manager.systems.nomicnecron.days import day_entries
from manager.systems.nomicnecron.fold import fold
from manager.systems.nomicnecron.hourglass import ordered
from manager.systems.nomicnecron.kinds import Move, moves_of, stored_moves
from manager.systems.nomicnecron.realm import Realm
from manager.systems.nomicnecron.world import name_of, realm_of


@intent
def correct_action(state: State, event_id: str, values: Values) -> Change:
    return _followed_through(state, event_id, change_event(event_id, values)(state))


@intent
def remove_action(state: State, event_id: str) -> Change:
    return _followed_through(state, event_id, withdraw_event(event_id)(state))


def _followed_through(before: State, event_id: str, change: Change) -> Change:
    if not change:
        return change
    entries = list(change.entries)
    after = advance(before, entries)
    for mend in (lambda s: _stale_days(before, s), day_entries, lambda s: _new_moves(before, s)):
        more = list(mend(after))
        entries += more
        after = advance(after, more)
    realm = realm_of(after)
    was_held = {deed.event.id for deed in realm_of(before).log if deed.held}
    # A held order is the Reaper's secret too, so the state does not list it, and this must.
    orders = [deed for deed in realm.log if deed.held and deed.event.secret]
    if own := next((deed for deed in orders if deed.event.id == event_id), None):
        raise Refusal(own.held)
    warnings = (f"{name_of(realm, d)} is held. {d.held}" for d in orders if d.event.id not in was_held)
    label = "Corrected the private orders" if change.entries[0].secret else change.label
    return replace(change, label=label, entries=tuple(entries), warnings=tuple(warnings))


def _stale_days(before: State, after: State) -> Iterator[Entry]:
    def order_days(state: State) -> set[object]:
        return {deed.at.date() for deed in realm_of(state).log if deed.at and deed.event.secret}

    gone = order_days(before) - order_days(after)
    for deed in realm_of(after).log:
        if deed.event.kind == "day" and deed.at and deed.at.date() in gone:
            yield EventWithdrawn(id=deed.event.id)


def _new_moves(before: State, after: State) -> Iterator[Entry]:
    """Each Hourglass carries out the orders as they now are. A move whose order this copy lacks stays."""
    had_orders = _orders_met(realm_of(before))

    def moves_for(realm: Realm, hourglass: Event) -> dict[str, Move]:
        ordering = had_orders.get(hourglass.id, set())
        kept = {who: move for who, move in moves_of(hourglass.values).items() if who not in ordering}
        return kept | {who: ordered(order) for who, order in realm.orders.items()}

    careers = [character.career for character in after.characters.values()]
    for deed in fold(careers, all_events(after), after.book, moves_for).log:
        if deed.event.kind == "hourglass" and not deed.held:
            stored, ordering = moves_of(deed.event.values), had_orders.get(deed.event.id, set())
            moves = {who: move for who, move in stored.items() if who not in ordering} | deed.moves
            if moves != stored:
                yield EventChanged(id=deed.event.id, values={"moves": stored_moves(moves)})


def _orders_met(realm: Realm) -> dict[str, set[str | None]]:
    """By Hourglass, who gave an order since the one before."""
    met: dict[str, set[str | None]] = {}
    waiting: set[str | None] = set()
    for deed in realm.log:
        if deed.event.kind == "order":
            waiting.add(deed.event.character)
        elif deed.event.kind == "hourglass":
            met[deed.event.id] = set(waiting)
            waiting = waiting if deed.held else set()
    return met
