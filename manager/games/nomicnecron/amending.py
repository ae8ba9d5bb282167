"""Changes of rule meet the realm at their own times, so that none reaches back to an earlier action."""

from copy import copy
from datetime import datetime, timedelta

from manager.games.nomicnecron.realm import Realm, Remark, RunningTotal
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Start

_DAWN_OF_TIME = "0001-01-02T00:00:00Z"
"""Stands in for the time of a change that has none, which only a damaged file can hold."""


def amend_until(realm: Realm, at: str) -> None:
    """Makes every change of rule that starts at or before this stamp."""
    while _is_due(realm, at):
        _amend(realm, realm.latest_book.eras[len(realm.book.changes) + 1])


def looking_ahead(realm: Realm, at: str) -> Realm:
    """The realm under the rules of a time that replay has not reached. It is only to be read."""
    if not _is_due(realm, at):
        return realm
    ahead = copy(realm)
    ahead.everyone = {who: copy(standing) for who, standing in realm.everyone.items()}
    ahead.corpses = {key: total.copy() for key, total in realm.corpses.items()}
    ahead.notes = []
    amend_until(ahead, at)
    return ahead


def still_to_come(realm: Realm) -> tuple[Book, ...]:
    """The rules after each change that no public action has yet reached."""
    return realm.latest_book.eras[len(realm.book.changes) + 1 :]


def _is_due(realm: Realm, at: str) -> bool:
    changes, made = realm.latest_book.changes, len(realm.book.changes)
    return made < len(changes) and changes[made].start.at <= at


def _amend(realm: Realm, book: Book) -> None:
    change, before = book.changes[-1], realm.places
    at = datetime.fromisoformat(max(change.start.at, _DAWN_OF_TIME))
    report = realm.reach((at - timedelta(seconds=1)).date())
    realm.follow(book)
    # A later closing day opens the Battlefield again.
    realm.closed = realm.closed and realm.is_past_closing(at.date())
    _set_corpses(realm, {key: place.corpses for key, place in before.items()}, change.start)
    for standing in realm.everyone.values():
        standing.location = realm.place(standing.location.key)
    report += realm.reach(at.date()) + realm.clear_out(at.date())
    realm.notes.append(Remark(change.id, len(realm.log), " ".join(report)))


def _set_corpses(realm: Realm, before: dict[str, int], start: Start) -> None:
    """A Location whose first Corpses are changed from a time on has that many at that time."""
    for key, place in realm.places.items():
        total = realm.corpses.setdefault(key, RunningTotal(0, "at first"))
        if place.corpses != before.get(key):
            total.set(place.corpses, f"by the change of rule {start.words}")
