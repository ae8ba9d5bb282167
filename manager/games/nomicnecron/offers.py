"""What a Necromancer could do on a given day. Each option has a few words, and the reason if it is barred."""

from datetime import date

from manager.basics.english import plural
from manager.fields.field import Option
from manager.games.nomicnecron import conditions
from manager.games.nomicnecron.editions import LIBRARY, TOWER
from manager.games.nomicnecron.events import Move
from manager.games.nomicnecron.locations import Place
from manager.games.nomicnecron.moments import next_day, show_day
from manager.games.nomicnecron.public import forecast
from manager.games.nomicnecron.realm import Realm, Standing

WITH_LOCATION = ("travel", "possess", "restock")
REAPERS = (Option("hourglass", "Hourglass"), Option("corpses", "Set Corpses"))
"""The Reaper's own actions, which no Necromancer takes."""


def actions_for(realm: Realm, who: Standing, day: date) -> tuple[Option, ...]:
    here = realm.place_of(who, day)
    raising = (
        f"from {show_day(next_day(day))}"
        if realm.has_reanimated(who, day)
        else f"{realm.figures.reanimate.mana} Mana"
    )
    studying = f"{realm.figures.study_mana} Mana" if here.key == LIBRARY else "in the Library"
    return (
        Option("reanimate", "Reanimate", raising, barred=conditions.why_not_reanimate(realm, who, day)),
        Option("travel", "Travel", here.area or "no Area", barred=conditions.idle(who)),
        Option("possess", "Possess", "any Corpse", barred=conditions.idle(who)),
        Option("study", "Study", studying, barred=conditions.why_not_study(realm, who, day)),
        Option("restock", "Restock", realm.figures.how_often_restocked, barred=conditions.idle(who)),
        Option("stun", "Stun", barred=f"{who.name} is already Stunned." if who.stunned else ""),
        Option("idle", "Go idle") if who.active else Option("return", "Return", barred=conditions.gone(who)),
        Option("adjust", "Set figures"),
    )


def locations_for(realm: Realm, action: str, who: Standing, day: date) -> tuple[Option, ...]:
    places = [place for place in realm.places.values() if place.exists]
    places = [place for place in places if place.restock or action != "restock"]
    return tuple(_offer(realm, action, who, place, day) for place in places)


def suggestion(realm: Realm, who: str, location: str) -> str:
    """The likeliest way for them to get there."""
    standing, place = realm.everyone.get(who), realm.place(location)
    near = place.key == TOWER or (standing is not None and conditions.is_near(standing.location, place))
    return "travel" if near else "possess"


def _offer(realm: Realm, action: str, who: Standing, place: Place, day: date) -> Option:
    if action == "restock":
        barred = conditions.why_not_restock(realm, who, place, day)
        return Option(place.key, place.name, forecast(realm, place, day), barred=barred)
    if realm.is_closed(place, day):
        note = "closed"
    elif realm.place_of(who, day).key == place.key:
        note = "already there"
    else:
        note = place.area if action == "travel" else plural(realm.corpses[place.key].value, "Corpse")
    barred = conditions.why_not_move(realm, who, Move(way=action, location=place.key), day)
    return Option(place.key, place.name, note, barred=barred)
