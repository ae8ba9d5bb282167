"""From joinings and actions to the realm. An illegal action is held."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime

from manager.games.nomicnecron.amending import amend_until, looking_ahead
from manager.games.nomicnecron.deeds import MovesFor, take, why_not
from manager.games.nomicnecron.events import KINDS, Move, moves_of
from manager.games.nomicnecron.joining import welcome
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.sequence import in_sequence, moment_of, up_to
from manager.rules.career import Career, Event
from manager.rules.in_force.book import Book

_KINDS = {kind.key: kind for kind in KINDS}


def _as_stored(realm: Realm, event: Event) -> Mapping[str, Move]:
    return moves_of(event.values)


def after_actions(
    careers: Sequence[Career],
    events: Sequence[Event],
    book: Book,
    moves_for: MovesFor = _as_stored,
    until: str = "",
) -> Realm:
    """The realm as the last action left it, and as a further one would meet it.

    With the stamp `until`, it stops at what an action at that time would meet.
    """
    known = {career.id for career in careers}
    events = [event for event in events if event.character is None or event.character in known]
    realm = Realm(book, _first_day(events))
    happenings = in_sequence(careers, events)
    joining: list[Career] = []
    for happening in up_to(happenings, until) if until else happenings:
        if isinstance(happening, Career):
            joining.append(happening)
            continue
        if joining:
            welcome(realm, joining)
            joining = []
        _meet(realm, happening, moves_for)
    welcome(realm, joining)
    return realm


def after_more_actions(realm: Realm, events: Sequence[Event]) -> Realm | None:
    """Goes on from `after_actions` with the events entered since. It gives None if one belongs earlier."""
    realm = realm.fork()
    for event in events:
        if not _comes_last(realm, event):
            return None
        _meet(realm, event, _as_stored)
    return realm


def with_days_reached(realm: Realm) -> Realm:
    """The same realm, once the days that were recorded for private orders have come."""
    realm = realm.fork()
    for place in realm.day_records:
        deed = realm.log[place]
        if deed.new_day and not deed.held:
            amend_until(realm, deed.event.values["at"])
            realm.log[place] = replace(deed, report=[*deed.report, *realm.reach(deed.new_day)])
    return realm


def _comes_last(realm: Realm, event: Event) -> bool:
    """Whether the newest event has the last place in the sequence, and changes nothing that came before."""
    at, day = moment_of(event), _first_day([event])
    is_known = event.character is None or event.character in realm.everyone
    moves_the_first_day = day is not None and day < (realm.first_day or date.max)
    is_late = at is not None and event.kind != "day" and at < (realm.latest or at)
    return is_known and not (moves_the_first_day or is_late)


def _meet(realm: Realm, event: Event, moves_for: MovesFor) -> None:
    """Judges one action by the rules of its time, logs it, and takes it if it is legal."""
    at, then = moment_of(event), realm
    if at and event.kind == "order":
        # Nothing public may depend on an order, so it only looks at rules that no other action has reached.
        then = looking_ahead(realm, event.values["at"])
    elif at and event.kind != "day" and not event.secret:
        amend_until(realm, event.values["at"])
    deed = Deed(event, at, _KINDS[event.kind].describe(event.values, then.book))
    deed.held = why_not(then, deed)
    realm.record(deed)
    if not deed.held:
        take(realm, deed, moves_for)


def _first_day(events: Sequence[Event]) -> date | None:
    public = (event for event in events if not event.secret and event.kind not in ("order", "status"))
    first = min(filter(None, (event.values["at"] for event in public)), default="")
    return datetime.fromisoformat(first).date() if first else None
