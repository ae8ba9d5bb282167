"""Why an action cannot be taken on a given day. Each gives a sentence, or nothing when it can."""

from datetime import date, datetime

from manager.basics.english import capital, listed
from manager.fields.field import Values
from manager.games.nomicnecron.editions import BATTLEFIELD, GRAVEYARD, LIBRARY, TOWER, Location
from manager.games.nomicnecron.events import FIGURES, Move
from manager.games.nomicnecron.moments import next_day, next_monday, show_day, show_moment
from manager.games.nomicnecron.realm import Realm, Standing


def why_not_then(at: datetime, before: datetime | None) -> str:
    if before is None or at >= before:
        return ""
    return f"An action cannot be dated before the one before it, which was on {show_moment(before)} UTC."


def why_not_move(realm: Realm, who: Standing, move: Move, day: date) -> str:
    here, there = realm.place_of(who, day), realm.places[move.location]
    if barred := idle(who) or _closed(realm, there, day):
        return barred
    if move.way == "possess":
        return "" if realm.corpses[there.key].value else f"There is no Corpse {there.within} to possess."
    if there.key == TOWER or there.area == here.area:
        return ""
    if here.key == TOWER:
        return (
            f"{who.name} is in the Tower, which has no Area to travel within. Possess a Corpse to leave it."
        )
    return f"{capital(there.the)} is outside {who.name}’s Area ({here.area}), and is not the Tower."


def why_not_reanimate(realm: Realm, who: Standing, day: date) -> str:
    if who.active and who.reanimated == day:
        return f"{who.name} can reanimate only once a day, and next on {show_day(next_day(day))}."
    return idle(who) or _too_little_mana(who, realm.edition.reanimate.mana, "Reanimate")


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
    if count not in (*realm.edition.battlefield.ghoul_days, *realm.edition.battlefield.skeleton_days):
        days = listed(map(str, realm.edition.battlefield.ghoul_days))
        return f"A Ghoul can be paid for only on the Battlefield’s days {days}, and this is day {count}."
    return ""


def affords_ghoul(realm: Realm, who: Standing) -> bool:
    """Whether they have the Mana for both a Reanimate and a Ghoul. Ask before either is paid for."""
    return who.mana.value >= realm.edition.reanimate.mana + realm.edition.battlefield.ghoul_mana


def why_not_study(realm: Realm, who: Standing, day: date) -> str:
    here = realm.place_of(who, day)
    away = "" if here.key == LIBRARY else f"Study needs the Library, and {who.name} is {here.within}."
    return idle(who) or away or _too_little_mana(who, realm.edition.study_mana, "Study")


def why_not_restock(realm: Realm, who: Standing, place: Location, day: date) -> str:
    if barred := idle(who) or ("" if place.restock else f"{capital(place.the)} cannot be restocked."):
        return barred
    if again := next_restock(realm, place, day):
        return (
            f"{capital(place.the)} has already been restocked that week. "
            f"It is once a week: next on Monday {show_day(again)}."
        )
    if realm.rulings["restock"] == "present" and realm.place_of(who, day) is not place:
        return f"Only somebody present may restock in this campaign, and {who.name} is not {place.within}."
    return ""


def next_restock(realm: Realm, place: Location, day: date | None) -> date | None:
    """The Monday to wait for, if the Location has been restocked in this day's week."""
    last = realm.restocked.get(place.key)
    if last is None or day is None:
        return None
    return next_monday(last) if day < next_monday(last) else None


def why_not_adjust(realm: Realm, values: Values, day: date | None) -> str:
    if all(values[field.key] is None for field in FIGURES):
        return "Give at least one figure to set."
    return _closed(realm, realm.places[values["location"]], day) if values["location"] else ""


def idle(who: Standing) -> str:
    return "" if who.active else f"{who.name} is idle, and takes no action until they return."


def _closed(realm: Realm, place: Location, day: date | None) -> str:
    if not realm.is_closed(place, day):
        return ""
    return f"The Battlefield is closed from its day {realm.edition.battlefield.closes}."


def _too_little_mana(who: Standing, cost: int, action: str) -> str:
    mana = who.mana.value
    return "" if mana >= cost else f"{action} costs {cost} Mana, and {who.name} has {mana}."
