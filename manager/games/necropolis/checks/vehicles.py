"""Starting cars, keeping them on the road, and what happens when that fails."""

from dataclasses import replace

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice, Reading
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.checks.pools import BASH_UNKNOWN, LETHAL, wounds_on_human
from manager.games.necropolis.creatures import COLOURS
from manager.games.necropolis.editions import BRACKETS, EDITIONS
from manager.rules.in_force.rulings import Rulings

SUCCESS = 6
SUCCESSES_TO_START = 3
DAMAGE = {
    "none": "no effect",
    "control-2": "a control roll on two dice",
    "control-1": "a control roll on one die",
    "out-of-control": "out of control",
    "wrecked": "out of control, and never drives again",
}
"""What an attack does to a car: for one Hit or none, then for two, three, four, and five or more."""
MECHANIC = Flag("mechanic", "Mechanic")
SPEED = Choice("speed", "Speed", options=COLOURS, required=True)

_GROUP = "Vehicles"
_VEERS = ("left", "ahead", "right")
_TOWARD = {"same": -1, "head-on": 1, "side": 0}
"""How the target's speed counts toward a ram's, by the direction that it goes in."""
_AT_REST = ("on foot", "none", "standing", "parked", "stopped", "creature")
_PACES = (Option("foot", "On foot, or standing", aliases=_AT_REST), *COLOURS)


def damage_from(hits: int) -> str:
    """The key in `DAMAGE` for this many Hits."""
    return list(DAMAGE)[min(max(hits - 1, 0), len(DAMAGE) - 1)]


def _hits(rulings: Rulings) -> Reading:
    return lambda face: (1, "a Hit") if face >= int(rulings["car-hit"]) else (0, "no Hit")


def _success(face: int) -> tuple[int, str]:
    return (1, "a success") if face >= SUCCESS else (0, "a failure")


def _hotwire(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    needed = SUCCESSES_TO_START - 1 if values["mechanic"] else SUCCESSES_TO_START
    kept = values["successes"] if rulings["hotwire"] == "running-total" else 0
    total = kept + dice.total(3, 10, "Hotwire", _success)
    earlier = f", {kept} from before" if kept else ""
    why = [f"{plural(total, 'success', 'successes')}{earlier}, of {needed} needed."]
    if values["mechanic"]:
        why.append("A Mechanic needs one fewer.")
    if kept != values["successes"]:
        why.append("In this campaign, earlier successes do not count.")
    return Outcome("started" if total >= needed else "not-yet", tuple(why))


def _control(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    count, why = values["dice"], []
    if values["expert"]:
        count += 1
        why.append("Expert Driver adds a die.")
    kept = dice.best(count, 10, "Control", _hits(rulings))
    return Outcome("kept" if kept else "lost", (*why, f"Any Hit ({rulings['car-hit']}+) keeps control."))


def _veer(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    way = _VEERS[(dice.roll(6, "Veer") - 1) // 2]
    heading = way if way == "ahead" else f"{way} by 45°"
    return Outcome(way, (f"It holds its speed and goes {heading}.",))


def _ram(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = EDITIONS.of(rulings)
    other = BRACKETS.get(values["other"], 0) * _TOWARD[values["direction"]]
    bracket = min(BRACKETS[values["speed"]] + other, len(BRACKETS))
    if bracket <= 0:
        return Outcome(0, ("The car is no faster than its target, so there is no impact.",))
    colour = edition.colours[bracket - 1]
    count = edition.impacts[colour.key].ram
    hits = dice.total(count, 10, "Lethal", _hits(rulings))
    why = f"The relative speed is {colour.name}, which rolls {count} Lethal dice."
    return Outcome(hits, (why, f"{plural(hits, 'Hit')} on the target, and as many on the car."))


def _crash(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = EDITIONS.of(rulings)
    impact = edition.impacts[values["speed"]]
    wounds = wounds_on_human(dice, impact.lethal, impact.bash, rulings)
    why = f"{impact.lethal} Lethal and {impact.bash} Bash at this speed: {plural(wounds, 'wound')}."
    return Outcome(wounds, (why, BASH_UNKNOWN))


def _damage(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    result = damage_from(values["hits"])
    return Outcome(result, (f"{plural(values['hits'], 'Hit')} in one attack: {DAMAGE[result]}.",))


def _attack(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    hits = dice.total(values["lethal"], 10, "Lethal", _hits(rulings))
    return _damage({"hits": hits}, rulings, dice)


def _jump(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    apart = abs(BRACKETS.get(values["from"], 0) - BRACKETS.get(values["to"], 0))
    if apart > 1:
        raise Refusal(f"Those speeds are {apart} brackets apart, and a jump can cross only one.", field="to")
    landed = dice.best(2, 10, "Jump", _success)
    wounds_on_human(dice, 0, 2, rulings)
    why = f"It takes one {SUCCESS}+ on two dice, and costs two Bash dice either way."
    return Outcome("made-it" if landed else "fell", (why, BASH_UNKNOWN))


HOTWIRE = Check(
    "hotwire",
    "Hotwire",
    "Two actions roll 3d10. It takes three successes (6+), or two for a Mechanic.",
    (Whole("successes", "Successes so far", default=0, maximum=SUCCESSES_TO_START), MECHANIC),
    _hotwire,
    ("not-yet", "started"),
    group=_GROUP,
)
CONTROL = Check(
    "control",
    "Control roll",
    "Two Lethal dice, and any Hit keeps control.",
    (Whole("dice", "Dice", default=2, maximum=limits.POOL), Flag("expert", "Expert Driver")),
    _control,
    ("lost", "kept"),
    group=_GROUP,
)
VEER = Check(
    "veer",
    "Veer",
    "Out of control, on a d6: 1–2 left 45°, 3–4 ahead, 5–6 right 45°.",
    (),
    _veer,
    _VEERS,
    group=_GROUP,
)
RAM = Check(
    "ram",
    "Ram",
    "Lethal dice by relative speed. The car takes every Hit that it deals.",
    (
        SPEED,
        Choice("other", "Target’s speed", options=_PACES, default="foot"),
        Choice(
            "direction",
            "Direction",
            default="side",
            options=(
                Option("side", "From the side"),
                Option("same", "Same way"),
                Option("head-on", "Head-on"),
            ),
        ),
    ),
    _ram,
    unit="Hits",
    group=_GROUP,
)
CRASH = Check(
    "crash",
    "Crash",
    "Each occupant takes Lethal and Bash dice by the car’s speed.",
    (SPEED,),
    _crash,
    unit="wounds",
    group=_GROUP,
)
CAR_DAMAGE = Check(
    "car-damage",
    "Damage to a car",
    "The Hits of one attack: 2 or 3 force a control roll, 4 loses control, and 5 ends its driving.",
    (Whole("hits", "Hits", required=True),),
    _damage,
    tuple(DAMAGE),
    group=_GROUP,
    labels={"none": "No effect", "control-2": "Control, 2 dice", "control-1": "Control, 1 die"},
)
ATTACK_CAR = replace(CAR_DAMAGE, key="attack-car", inputs=(LETHAL,), resolve=_attack)
"""`CAR_DAMAGE` with the dice that find its Hits, for the table."""
JUMP = Check(
    "jump",
    "Jump on or off",
    "The speeds can be one bracket apart at most. Roll a 6+ on 2d10, and take two Bash dice.",
    (
        Choice("from", "From", options=_PACES, required=True),
        Choice("to", "To", options=_PACES, required=True),
    ),
    _jump,
    ("fell", "made-it"),
    group=_GROUP,
)
