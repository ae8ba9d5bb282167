"""From joinings and actions to the realm. An illegal action is held."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime

from manager.basics.english import plural
from manager.fields.field import Values
from manager.games.nomicnecron import conditions, hourglass
from manager.games.nomicnecron.amending import amend_until, looking_ahead
from manager.games.nomicnecron.events import KINDS, Move, moves_of
from manager.games.nomicnecron.figures import STUDY_KNOWLEDGE, STUDY_MANA
from manager.games.nomicnecron.joining import welcome
from manager.games.nomicnecron.moments import next_monday
from manager.games.nomicnecron.realm import Deed, Realm, Standing
from manager.games.nomicnecron.reanimation import reanimate
from manager.games.nomicnecron.sequence import in_sequence, moment_of, up_to
from manager.rules.career import Career, Event, Status
from manager.rules.in_force.book import Book

MovesFor = Callable[[Realm, Event], Mapping[str, Move]]
"""The moves for an Hourglass to try, given the realm just before it."""

_KINDS = {kind.key: kind for kind in KINDS}
_DONE_BY_NOBODY = ("hourglass", "corpses", "day")


def _as_stored(realm: Realm, event: Event) -> Mapping[str, Move]:
    return moves_of(event.values)


def replay_realm(
    careers: Sequence[Career],
    events: Sequence[Event],
    book: Book,
    moves_for: MovesFor = _as_stored,
    until: str = "",
) -> Realm:
    """Everything, or with the stamp `until`, what an action at that time would meet."""
    return with_days_reached(after_actions(careers, events, book, moves_for, until))


def after_actions(
    careers: Sequence[Career],
    events: Sequence[Event],
    book: Book,
    moves_for: MovesFor = _as_stored,
    until: str = "",
) -> Realm:
    """The realm as the last action left it, and as a further one would meet it."""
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
    """Goes on from `after_actions` with events that were entered since, or is None if one belongs earlier."""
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
    deed.held = _why_not(then, deed)
    realm.record(deed)
    if not deed.held:
        _take(realm, deed, moves_for)


def _first_day(events: Sequence[Event]) -> date | None:
    public = (event for event in events if not event.secret and event.kind not in ("order", "status"))
    first = min(filter(None, (event.values["at"] for event in public)), default="")
    return datetime.fromisoformat(first).date() if first else None


def _why_not(realm: Realm, deed: Deed) -> str:
    """Why a deed is held, or nothing if it is legal."""
    event = deed.event
    who = realm.everyone.get(event.character or "")
    wrong_doer = who is not None if event.kind in _DONE_BY_NOBODY else who is None
    wrongly_secret = event.secret and event.kind != "order"
    if wrong_doer or wrongly_secret:
        return "It is not recorded as an action of its kind must be."
    day = deed.at.date() if deed.at else realm.today
    if event.kind == "figures":
        return conditions.why_not_adjust(realm, event.values, day)
    if event.kind == "corpses":
        return conditions.why_not_there(realm.place(event.values["location"]))
    return _why_not_by(realm, who, deed, day) if who and day else ""


def _why_not_by(realm: Realm, who: Standing, deed: Deed, day: date) -> str:
    values = deed.event.values
    match deed.event.kind:
        case "order" | "move":
            return conditions.why_not_move(realm, who, hourglass.ordered(deed), day)
        case "reanimate":
            return (
                conditions.why_not_reanimate(realm, who, day)
                or (conditions.why_not_nudge(realm, who, day) if values["nudge"] else "")
                or (conditions.why_not_ghoul(realm, who, day) if values["ghoul"] else "")
            )
        case "study":
            return conditions.why_not_study(realm, who, day)
        case "idle" | "return":
            return conditions.gone(who)
        case "restock":
            return conditions.why_not_restock(realm, who, realm.place(values["location"]), day)
    return ""


def _take(realm: Realm, deed: Deed, moves_for: MovesFor) -> None:
    """Applies a legal deed to the realm."""
    event, values = deed.event, deed.event.values
    if deed.at and event.kind not in ("order", "day"):
        realm.clock = deed.at
        deed.report += realm.reach(deed.at.date())
    if event.character:
        _take_by(realm, realm.everyone[event.character], deed)
    elif event.kind == "corpses":
        realm.corpses[values["location"]].set(values["corpses"], values["reason"])
    elif event.kind == "hourglass" and deed.at:
        hourglass.turn(realm, deed, deed.at.date(), moves_for(realm, event))


def _take_by(realm: Realm, who: Standing, deed: Deed) -> None:
    kind, values = deed.event.kind, deed.event.values
    if kind in ("order", "move") and (earlier := realm.orders.pop(who.id, None)):
        # After a merge, the order that is replayed second can be the older one.
        if kind == "order" and earlier.event.values["at"] > values["at"]:
            earlier, deed = deed, earlier
        earlier.report = ["A later order replaced it."]
    match kind:
        case "order":
            realm.orders[who.id] = deed
            deed.report = ["It waits for the Hourglass."]
        case "move":
            who.location = realm.places[values["location"]]
        case "reanimate" if deed.at:
            deed.text = reanimate(realm, who, deed.at.date(), values)
        case "study":
            who.mana.add(-realm.figures.study_mana, realm.reason("spent on study", STUDY_MANA.key))
            studied = realm.reason("studied in the Library", STUDY_KNOWLEDGE.key)
            who.knowledge.add(realm.figures.study_knowledge, studied)
        case "restock" if deed.at:
            place = realm.places[values["location"]]
            realm.corpses[place.key].add(place.restock, "restocked")
            realm.restocks[place.key, next_monday(deed.at.date())] += 1
            deed.text += f" with {plural(place.restock, 'Corpse')}"
        case "stun":
            who.stunned = True
        case "idle" | "return":
            who.status = Status.IDLE if kind == "idle" else Status.ACTIVE
        case "status":
            who.status = Status(values["status"])
        case "figures":
            _adjust(realm, who, values)


def _adjust(realm: Realm, who: Standing, values: Values) -> None:
    totals = {"mana": who.mana, "knowledge": who.knowledge} | {f"{k}s": t for k, t in who.shamblers.items()}
    for key, total in totals.items():
        if values[key] is not None:
            total.set(values[key], values["reason"])
    if values["location"]:
        who.location = realm.places[values["location"]]
    if values["stunned"]:
        who.stunned = values["stunned"] == "yes"
