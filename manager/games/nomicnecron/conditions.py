"""Why an action cannot be taken on a given day. Each gives a sentence, or nothing when it can."""

from datetime import date

from manager.basics.english import capital
from manager.fields.field import Values
from manager.games.nomicnecron.editions import BATTLEFIELD, GRAVEYARD, LIBRARY, TOWER
from manager.games.nomicnecron.events import FIGURES, Move
from manager.games.nomicnecron.figures import days_in_words
from manager.games.nomicnecron.locations import Place
from manager.games.nomicnecron.moments import next_day, next_monday, show_day
from manager.games.nomicnecron.realm import Realm, Standing
from manager.rules.career import Status


def is_near(here: Place, there: Place) -> bool:
    """Whether travel joins them. A Location with no Area is joined to no other."""
    return here.key == there.key or (bool(here.area) and here.area == there.area)


def why_not_move(realm: Realm, who: Standing, move: Move, day: date) -> str:
    here, there = realm.place_of(who, day), realm.place(move.location)
    if barred := idle(who) or _closed(realm, there, day):
        return barred
    if move.way == "possess":
        return "" if realm.corpses[there.key].value else f"There is no Corpse {there.within} to possess."
    if there.key == TOWER or is_near(here, there):
        return ""
    if not here.area:
        return (
            f"{who.name} is {here.within}, which has no Area to travel within. Possess a Corpse to leave it."
        )
    return f"{capital(there.the)} is outside {who.name}’s Area ({here.area}), and is not the Tower."


def why_not_reanimate(realm: Realm, who: Standing, day: date) -> str:
    if who.active and realm.has_reanimated(who, day):
        return (
            f"{who.name} can reanimate only {realm.figures.how_often}, and next on {show_day(next_day(day))}."
        )
    return idle(who) or _too_little_mana(who, realm.figures.reanimate.mana, "Reanimate")


def why_not_nudge(realm: Realm, who: Standing, day: date) -> str:
    here = realm.place_of(who, day)
    if here.key == GRAVEYARD:
        return ""
    return f"Only the Graveyard allows a nudge, and {who.name} is {here.within}."


def why_not_ghoul(realm: Realm, who: Standing, day: date) -> str:
    here, count = realm.place_of(who, day), realm.battlefield_day(day)
    if here.key != BATTLEFIELD:
        return f"A Ghoul can be paid for only on the Battlefield, and {who.name} is {here.within}."
    # On a Skeleton day nothing is paid, and the Shambler is a Skeleton whatever its owner wants.
    if count not in (*realm.figures.battlefield.ghoul_days, *realm.figures.battlefield.skeleton_days):
        days = days_in_words(realm.figures.battlefield.ghoul_days)
        return f"A Ghoul can be paid for only on the Battlefield’s {days}, and this is day {count}."
    return ""


def affords_ghoul(realm: Realm, who: Standing) -> bool:
    """Whether they have the Mana for both a Reanimate and a Ghoul. Ask before either is paid for."""
    return who.mana.value >= realm.figures.reanimate.mana + realm.figures.battlefield.ghoul_mana


def why_not_study(realm: Realm, who: Standing, day: date) -> str:
    here = realm.place_of(who, day)
    away = "" if here.key == LIBRARY else f"Study needs the Library, and {who.name} is {here.within}."
    return idle(who) or away or _too_little_mana(who, realm.figures.study_mana, "Study")


def why_not_restock(realm: Realm, who: Standing, place: Place, day: date) -> str:
    barren = "" if place.restock else f"{capital(place.the)} cannot be restocked."
    if barred := idle(who) or why_not_there(place) or barren or _closed(realm, place, day):
        return barred
    if again := next_restock(realm, place, day):
        return (
            f"{capital(place.the)} has already been restocked that week. "
            f"It is {realm.figures.how_often_restocked}: next on Monday {show_day(again)}."
        )
    if realm.rulings["restock"] == "present" and realm.place_of(who, day).key != place.key:
        return f"Only somebody present may restock in this campaign, and {who.name} is not {place.within}."
    return ""


def next_restock(realm: Realm, place: Place, day: date | None) -> date | None:
    """The Monday to wait for, if the Location has had all its Restocks in this day's week."""
    if day is None:
        return None
    monday = next_monday(day)
    return monday if realm.restocks[place.key, monday] >= realm.figures.restocks else None


def why_not_adjust(realm: Realm, values: Values, day: date | None) -> str:
    if all(values[field.key] is None for field in FIGURES):
        return "Give at least one figure to set."
    return _closed(realm, realm.place(values["location"]), day) if values["location"] else ""


def why_not_there(place: Place) -> str:
    return "" if place.exists else f"{capital(place.the)} is not on the map at that time."


def idle(who: Standing) -> str:
    """Why somebody who is not active can take no action."""
    return "" if who.active else gone(who) or f"{who.name} is idle, and takes no action until they return."


def gone(who: Standing) -> str:
    """Why somebody takes no action, if they are dead or retired.

    They neither go idle nor return: the rulebook would not know of it.
    """
    if who.status in (Status.ACTIVE, Status.IDLE):
        return ""
    return f"{who.name} is {who.status.value}, and takes no action unless the Roster brings them back."


def _closed(realm: Realm, place: Place, day: date | None) -> str:
    if not realm.is_closed(place, day):
        return ""
    if place.closed or not place.exists:
        return why_not_there(place) or f"{capital(place.the)} is closed."
    return f"The Battlefield is closed from its day {realm.figures.battlefield.closes}."


def _too_little_mana(who: Standing, cost: int, action: str) -> str:
    mana = who.mana.value
    return "" if mana >= cost else f"{action} costs {cost} Mana, and {who.name} has {mana}."
