"""Correcting or removing a past action, with the public entries that follow from private orders."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from manager.basics.errors import Refusal
from manager.changes.events import change_event, withdraw_event
from manager.changes.intents import intent
from manager.fields.field import Values
from manager.games.nomicnecron.days import day_entries
from manager.games.nomicnecron.events import Move, moves_of, stored_moves
from manager.games.nomicnecron.hourglass import ordered
from manager.games.nomicnecron.moments import far_from
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.replaying import after_actions
from manager.games.nomicnecron.world import deed_of, history_of, name_of, realm_of
from manager.journal.entries import Entry, EventChanged, EventWithdrawn
from manager.journal.steps import Change
from manager.replay.replay import advance
from manager.rules.career import Event
from manager.rules.state import State


@intent
def correct_action(state: State, event_id: str, values: Values, who: str | None = None) -> Change:
    change = change_event(event_id, values, who)(state)
    doubt = _doubt_about(_new_time(change), deed_of(state, event_id), realm_of(state))
    return followed_through(state, event_id, replace(change, warnings=(doubt,) if doubt else ()))


@intent
def remove_action(state: State, event_id: str) -> Change:
    return followed_through(state, event_id, withdraw_event(event_id)(state))


def _new_time(change: Change) -> datetime | None:
    stamps = (entry.values.get("at") for entry in change.entries if isinstance(entry, EventChanged))
    return next((datetime.fromisoformat(at) for at in stamps if at), None)


def _doubt_about(at: datetime | None, deed: Deed | None, realm: Realm) -> str:
    """A sentence, if a deed's new time is so far from every other action that it may be mistyped."""
    if at is None:
        return ""
    others = (each.at for each in realm.log if each.at and each is not deed and not each.new_day)
    nearest = min(others, key=lambda other: abs(other - at), default=None)
    return far_from(at, nearest, "the nearest action")


def followed_through(before: State, event_id: str, change: Change) -> Change:
    """The change, with the entries that bring the public days and the Hourglasses' moves into line."""
    if not change:
        return change
    entries = list(change.entries)
    after = advance(before, entries)
    for mend in (partial(_stale_days, before), day_entries, partial(_new_moves, before)):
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
    return replace(change, label=label, entries=tuple(entries), warnings=(*change.warnings, *warnings))


def _stale_days(before: State, after: State) -> Iterator[Entry]:
    """Withdraws the public entry for each day that no longer has a private order."""

    def order_days(state: State) -> set[object]:
        return {deed.at.date() for deed in realm_of(state).log if deed.at and deed.event.secret}

    gone = order_days(before) - order_days(after)
    for deed in realm_of(after).log:
        if deed.new_day in gone:
            yield EventWithdrawn(id=deed.event.id)


def _new_moves(before: State, after: State) -> Iterator[Entry]:
    """Changes the stored moves of each Hourglass that would now carry out different ones."""
    had_orders = _orders_met(realm_of(before))
    was = {deed.event.id: deed.moves for deed in _as_ordered(before, had_orders)}
    for deed in _as_ordered(after, had_orders):
        old, stored = was.get(deed.event.id, {}), moves_of(deed.event.values)
        changed = {who for who in {*old, *deed.moves} if old.get(who) != deed.moves.get(who)}
        moves = {who: move for who, move in stored.items() if who not in changed}
        moves |= {who: move for who, move in deed.moves.items() if who in changed}
        if moves != stored:
            yield EventChanged(id=deed.event.id, values={"moves": stored_moves(moves)})


def _as_ordered(state: State, had_orders: Mapping[str, set[str | None]]) -> list[Deed]:
    """The Hourglasses as they would have gone, had each followed the orders.

    A move whose order this copy never had, as in a players' copy, stays as it is stored.
    """

    def moves_for(realm: Realm, hourglass: Event) -> dict[str, Move]:
        ordering = had_orders.get(hourglass.id, set())
        kept = {who: move for who, move in moves_of(hourglass.values).items() if who not in ordering}
        return kept | {who: ordered(order) for who, order in realm.orders.items()}

    log = after_actions(*history_of(state), state.book, moves_for).log
    return [deed for deed in log if deed.event.kind == "hourglass" and not deed.held]


def _orders_met(realm: Realm) -> dict[str, set[str | None]]:
    """By the id of each Hourglass, who gave an order since the one before."""
    met: dict[str, set[str | None]] = {}
    waiting: set[str | None] = set()
    for deed in realm.log:
        if deed.event.kind == "order":
            waiting.add(deed.event.character)
        elif deed.event.kind == "hourglass":
            met[deed.event.id] = set(waiting)
            if not deed.held:
                waiting = set()
    return met
