"""The realm, as the rest of Gravebook sees it. Nothing here but `realm` knows of a private order."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import field
from datetime import datetime

from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.games.nomicnecron.amending import looking_ahead
from manager.games.nomicnecron.character import Necromancer
from manager.games.nomicnecron.conditions import gone
from manager.games.nomicnecron.events import KINDS
from manager.games.nomicnecron.hourglass import NOT_CARRIED_OUT
from manager.games.nomicnecron.moments import show_day, stamp
from manager.games.nomicnecron.public import public_blocks
from manager.games.nomicnecron.realm import Deed, Realm, Remark
from manager.games.nomicnecron.replaying import after_actions, after_more_actions, with_days_reached
from manager.rules.career import Career, Event
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.state import State
from manager.rules.system import World

_TITLES = {kind.key: kind.title for kind in KINDS} | {"figures": "adjustment", "status": "change of status"}


@immutable(kw_only=True)
class _World(World):
    """The shared `World`, with the realm that it was worked out from."""

    realm: Realm = field(compare=False, repr=False)
    so_far: Realm = field(compare=False, repr=False)
    """The realm as a further action would meet it."""

    def going_on(self, careers: Sequence[Career], events: Sequence[Event], book: Book) -> World | None:
        so_far = after_more_actions(self.so_far, events)
        return _world(careers, so_far, book, self) if so_far else None


def world_of(careers: Sequence[Career], events: Sequence[Event], book: Book) -> World:
    return _world(careers, after_actions(careers, events, book), book, None)


def _world(careers: Sequence[Career], so_far: Realm, book: Book, earlier: _World | None) -> World:
    """The world of a realm. What an `earlier` one holds and tells stands, so only later deeds are worded."""
    realm = with_days_reached(so_far)
    places = [place for place in realm.places.values() if place.exists]
    corpses = {place.name: realm.corpses[place.key].value for place in places}
    held, told = (earlier.held, earlier.told) if earlier else ((), {})
    known = len(earlier.realm.log) if earlier else 0
    public = [deed for deed in realm.log[known:] if not deed.event.secret]
    newly_held = (
        Held(name_of(realm, d), d.held, d.event.character, event=d.event.id) for d in public if d.held
    )
    joinings = {note.subject: note.text for note in realm.notes if note.subject in realm.everyone}
    return _World(
        {career.id: Necromancer(career, book, realm) for career in careers},
        (*held, *newly_held),
        report={"corpses": corpses},
        facts={f"Corpses {place.within}": f"{corpses[place.name]:,}" for place in places},
        blocks=public_blocks(realm),
        told={**told, **{deed.event.id: _told(deed) for deed in public}, **joinings},
        realm=realm,
        so_far=so_far,
    )


def _told(deed: Deed) -> str:
    """What a deed did. An Hourglass tells its whole report."""
    turned = deed.event.kind == "hourglass" and deed.report
    return f"{deed.text}. {' '.join(deed.report)}".removesuffix(".") if turned else deed.text


def realm_of(state: State) -> Realm:
    assert isinstance(state.world, _World)
    return state.world.realm


def realm_at(state: State, at: datetime) -> Realm:
    """What an action at this time would meet, under that time's rules. It is only to be read."""
    realm, until = realm_of(state), stamp(at)
    if is_late(realm, at):
        realm = with_days_reached(after_actions(*history_of(state), state.book, until=until))
    return looking_ahead(realm, until)


def history_of(state: State) -> tuple[list[Career], list[Event]]:
    """The joinings and the actions that its realm was worked out from."""
    return [each.career for each in state.characters.values()], [deed.event for deed in realm_of(state).log]


def is_late(realm: Realm, at: datetime) -> bool:
    """Whether an action at this time would go in before another."""
    return realm.latest is not None and at < realm.latest


def deed_of(state: State, event_id: str) -> Deed | None:
    return next((deed for deed in reversed(realm_of(state).log) if deed.event.id == event_id), None)


def name_of(realm: Realm, deed: Deed) -> str:
    """What a deed is called: "Morwen’s Reanimate of 2 Jan 2024"."""
    who = realm.everyone.get(deed.event.character or "")
    dated = f" of {show_day(deed.at.date())}" if deed.at else ""
    whose = f"{who.name}’s" if who else "The"
    return f"{whose} {_TITLES[deed.event.kind]}{dated}"


def sentence_of(realm: Realm, deed: Deed) -> str:
    who = realm.everyone.get(deed.event.character or "")
    return f"{who.name} {deed.text}" if who else capital(deed.text)


def lost_orders(before: Realm, after: Realm) -> Iterator[str]:
    """A sentence on each private order that a merge has left held, lapsed, or bound to lapse."""
    known = {deed.event.id for deed in before.log if _fate(before, deed)}
    for deed in after.log:
        if deed.event.id not in known and (fate := _fate(after, deed)):
            yield f"{name_of(after, deed)} {fate}"


def _fate(realm: Realm, deed: Deed) -> str:
    """How an order has come to nothing, to follow its name. It is empty for any other deed."""
    if deed.event.kind != "order":
        return ""
    if deed.held:
        return f"is held. {deed.held}"
    if deed.lapse == NOT_CARRIED_OUT:
        return "lapsed. The Hourglass was turned in a copy that lacked it. Give it again if it still stands."
    if deed.lapse:
        return f"lapsed. {deed.lapse}"
    who = realm.everyone.get(deed.event.character or "")
    if who is None or realm.orders.get(who.id) is not deed:
        return ""
    if gone(who):
        return f"will lapse at the next Hourglass, since {who.name} is {who.status.value}."
    if not who.active:
        return f"will lapse at the next Hourglass, unless {who.name} returns from being idle."
    return ""


def log_in_order(state: State, since: int = 0) -> Iterator[Deed | Remark | RuleChange]:
    """The deeds from the place `since` on, with the changes of rule and newcomers' aid in their places."""
    realm, changes = realm_of(state), deque(state.book.changes)
    aid = defaultdict(list)
    for remark in realm.notes:
        if remark.subject in realm.everyone:
            aid[remark.place].append(remark)

    def changes_before(deed: Deed) -> list[RuleChange]:
        taken = []
        while changes and deed.at and changes[0].start.at <= deed.event.values["at"]:
            taken.append(changes.popleft())
        return taken

    earlier = next((realm.log[place] for place in reversed(range(since)) if realm.log[place].at), None)
    if earlier:
        # These stand before the place `since`, and are passed over.
        changes_before(earlier)
    for place, deed in enumerate(realm.log[since:], since):
        yield from aid[place]
        yield from changes_before(deed)
        yield deed
    yield from aid[len(realm.log)]
    yield from changes


def what_it_did(change: RuleChange, state: State) -> str:
    """What a change of rule did to the realm as it came in, if anything."""
    return next((remark.text for remark in realm_of(state).notes if remark.subject == change.id), "")
