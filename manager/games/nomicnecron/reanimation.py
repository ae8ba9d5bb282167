"""What a Reanimate raises, where and when it is done."""

from datetime import date

from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.nomicnecron.conditions import affords_ghoul, why_not_ghoul, why_not_nudge
from manager.games.nomicnecron.editions import BATTLEFIELD
from manager.games.nomicnecron.figures import GHOUL_MANA, REANIMATE_MANA
from manager.games.nomicnecron.raising import NUDGE, dice_in_words, is_ancient, shambler
from manager.games.nomicnecron.realm import Realm, Standing


@immutable
class Rising:
    """One way for a roll to end."""

    shambler: str
    nudge: str | None = None
    ghoul: bool = False
    """Whether a Ghoul is paid for."""
    note: str = ""


def rising(realm: Realm, who: Standing, day: date, roll: Values) -> Rising:
    """How a roll would end for this Necromancer on this day. Ask before anything is paid."""
    nudge = roll.get("nudge")
    rolled = shambler(realm.figures.reanimate, roll["age"], roll["malevolence"], nudge)
    count = realm.battlefield_day(day)
    if realm.place_of(who, day).key == BATTLEFIELD and count in realm.figures.battlefield.skeleton_days:
        return Rising("skeleton", note=f"day {count} gives only Skeletons")
    if roll.get("ghoul") and rolled != "ghoul":
        if affords_ghoul(realm, who):
            return Rising(
                "ghoul", ghoul=True, note=f"{realm.figures.battlefield.ghoul_mana} more Mana for a Ghoul"
            )
        return Rising(rolled, note="too little Mana to pay for a Ghoul")
    return Rising(rolled, nudge)


def choices(realm: Realm, who: Standing, day: date, dice: Values) -> list[Rising]:
    """The roll as it fell, then each nudge or payment that would change it."""
    ways: list[Values] = []
    if not why_not_nudge(realm, who, day):
        ways += [{"nudge": option.key} for option in NUDGE.options]
    if not why_not_ghoul(realm, who, day):
        ways.append({"ghoul": True})
    plain, *others = (rising(realm, who, day, {**dice, **way}) for way in ({}, *ways))
    return [plain, *(other for other in others if other.shambler != plain.shambler)]


def turns_on_the_d8(realm: Realm, age: int, way: Rising) -> bool:
    """Whether this way makes a Skeleton's age young enough that the d8 must now be rolled."""
    rules = realm.figures.reanimate
    return is_ancient(rules, age) and not is_ancient(rules, age, way.nudge)


def reanimate(realm: Realm, who: Standing, day: date, roll: Values) -> str:
    """Carries out a Reanimate, and gives the words that follow the Necromancer's name."""
    risen, corpses = rising(realm, who, day, roll), realm.corpses[who.location.key]
    who.reanimates = who.reanimates + 1 if who.reanimated == day else 1
    who.reanimated = day
    who.mana.add(-realm.figures.reanimate.mana, realm.reason("spent on Reanimates", REANIMATE_MANA.key))
    if not corpses.value:
        return f"reanimated for nothing: there was no Corpse {who.location.within}"
    corpses.add(-1, "reanimated")
    who.shamblers[risen.shambler].add(1, "raised")
    if risen.ghoul:
        who.mana.add(-realm.figures.battlefield.ghoul_mana, realm.reason("paid for Ghouls", GHOUL_MANA.key))
    dice = dice_in_words(realm.figures.reanimate, roll["age"], roll["malevolence"], roll["nudge"])
    why = "; ".join(filter(None, (dice, risen.note)))
    return f"raised a {risen.shambler.title()} {who.location.within} ({why})"
