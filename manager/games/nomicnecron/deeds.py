"""One action by itself: whether it is legal, and what it does to the realm."""

from collections.abc import Callable, Mapping
from datetime import date

from manager.basics.english import plural
from manager.fields.field import Values
from manager.games.nomicnecron import conditions, hourglass
from manager.games.nomicnecron.events import Move
from manager.games.nomicnecron.figures import STUDY_KNOWLEDGE, STUDY_MANA
from manager.games.nomicnecron.moments import next_monday
from manager.games.nomicnecron.realm import Deed, Realm, Standing
from manager.games.nomicnecron.reanimation import reanimate
from manager.rules.career import Event, Status

MovesFor = Callable[[Realm, Event], Mapping[str, Move]]
"""The moves for an Hourglass to try, given the realm just before it."""

_DONE_BY_NOBODY = ("hourglass", "corpses", "day")


def why_not(realm: Realm, deed: Deed) -> str:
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


def take(realm: Realm, deed: Deed, moves_for: MovesFor) -> None:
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
    totals = {"mana": who.mana, "knowledge": who.knowledge}
    totals |= {f"{kind}s": count for kind, count in who.shamblers.items()}
    for key, total in totals.items():
        if values[key] is not None:
            total.set(values[key], values["reason"])
    if values["location"]:
        who.location = realm.places[values["location"]]
    if values["stunned"]:
        who.stunned = values["stunned"] == "yes"
