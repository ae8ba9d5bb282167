"""What characters and antagonists roll for as the turns go by."""

from manager.basics import limits
from manager.basics.english import plural
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.rulings import BAND_KEYS, BANDS
from manager.rules.in_force.rulings import Rulings

EDGES = ("far", "right", "near", "left")
"""By the face of a d4, clockwise as the GM sits."""
PER_ARMED, PER_OTHER = 3, 2
"""The zombies that are set out for each human with a gun, and for each other human."""

_HELP = {"none": 0, "assisted": 1, "first-aid": 2}
_PREY = {"okay": 0, "impaired": 2, "devils-door": 5}


def must_walk(clusters: int) -> int:
    """How many unaware clusters must walk toward a gunshot: half, rounded up."""
    return (clusters + 1) // 2


def _call_out(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    if not dice.total(1, 6, "Call", lambda face: (1, "overheard") if face >= 5 else (0, "not overheard")):
        return Outcome(0, ("Nothing comes.",))
    count = dice.roll(3, "Number")
    side = dice.total(1, 4, "Edge", lambda face: (face, f"the {EDGES[face - 1]} edge"))
    edge = EDGES[side - 1]
    who = plural(count, "lesser antagonist")
    return Outcome(
        count, (f"{who} will arrive Aware on the {edge} edge, as the next antagonist turn starts.",)
    )


def _heal(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    rolled = dice.total(
        1, 6, "Heal", lambda face: (face, f"heals {face}") if face <= 3 else (0, "heals none")
    )
    healed, why = rolled, []
    if helped := _HELP[values["help"]]:
        healed += helped
        why.append(f"A helper adds {helped}.")
    if values["first-aid"]:
        healed += 1
        why.append("Their own First Aid adds 1.")
    return Outcome(healed, (*why, f"{plural(healed, 'slot')} healed."))


def _advance(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    bonuses = {
        "for outnumbering": 2 if values["outnumber"] else 0,
        "for injured prey": _PREY[values["opponents"]],
    }
    face = dice.roll(10, "Advance")
    total = face + sum(bonuses.values())
    working = "".join(f" + {bonus} {reason}" for reason, bonus in bonuses.items() if bonus)
    why = f"{face}{working} makes {total}" if working else f"The die shows {face}"
    return Outcome("advances" if total >= 8 else "holds", (f"{why}, and they advance on 8 or more.",))


def _deploy(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    armed, other = values["armed"], values["unarmed"]
    count = PER_ARMED * armed + PER_OTHER * other
    why = f"{PER_ARMED} × {armed} with guns + {PER_OTHER} × {other} without makes {plural(count, 'zombie')}."
    return Outcome(count, (why,))


def _wander(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    if dice.total(1, 6, "Scatter", lambda face: (1, "on target") if face >= 5 else (0, "an arrow")):
        return Outcome("choose", ("Their player chooses the heading.",))
    bearing = dice.roll(12, "Bearing")
    return Outcome(bearing, (f"They wander toward {bearing} o’clock.",))


def _rise(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    risen = dice.total(
        values["down"], 6, "Rise", lambda face: (1, "rises") if face >= 5 else (0, "stays down")
    )
    rest = "stay down for good" if rulings["zombies-rise"] == "once" else "roll again next turn"
    return Outcome(
        risen, (f"{risen} of {values['down']} up again, with no charge this turn. Any others {rest}.",)
    )


def _gunshot(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    count = must_walk(values["clusters"])
    return Outcome(
        count, (f"Half of {values['clusters']}, rounded up, is {count}. The others may walk too.",)
    )


def _look(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
    if dice.roll(10, "Look") >= 8:
        return Outcome("found", ("8 or more finds one Stalker, if any is on a point in sight.",))
    return Outcome("nothing", ("It takes 8 or more. The players hear only that nothing is there.",))


CALL_OUT = Check(
    "call-out",
    "Call out",
    'Free. The unaware within 18" become Aware, and on 5+ (d6) d3 lesser antagonists arrive.',
    (),
    _call_out,
    unit="arriving",
    group="Characters",
)
HEAL = Check(
    "heal",
    "Heal",
    "Roll a d6 as a turn ends, unless hurt in it: 1, 2 or 3 heals that many slots.",
    (
        Choice(
            "help",
            "Help",
            default="none",
            options=(
                Option("none", "None", aliases=("no",)),
                Option("assisted", "Assisted", "+1", ("yes",)),
                Option("first-aid", "By somebody with First Aid", "+2"),
            ),
        ),
        Flag("first-aid", "Has First Aid"),
    ),
    _heal,
    unit="slots healed",
    group="Characters",
)
LOOK = Check(
    "look",
    "Look for a Stalker",
    "One action. On a secret d10, 8+ finds one Stalker on a point in sight.",
    (),
    _look,
    ("nothing", "found"),
    group="Characters",
    secret=True,
)
ADVANCE = Check(
    "ghoul-advance",
    "Ghouls advance",
    "They need 8 on a d10. Add 2 for outnumbering, and 2 for Impaired prey or 5 at Devil’s Door.",
    (
        Flag("outnumber", "They outnumber"),
        Choice("opponents", "Opponents are", default="okay", options=tuple(map(Option, BAND_KEYS, BANDS))),
    ),
    _advance,
    ("holds", "advances"),
    group="Antagonists",
)
DEPLOY = Check(
    "zombie-deploy",
    "Set out zombies",
    'Three for each human with a gun and two for each other, in those groups, 12" or more apart.',
    (Whole("armed", "Humans with guns", required=True), Whole("unarmed", "Other humans", required=True)),
    _deploy,
    unit="zombies",
    group="Antagonists",
)
WANDER = Check(
    "zombie-wander",
    "Zombies wander",
    "A scatter die: on a d6, 5–6 lets their player choose, and 1–4 takes a clock bearing from a d12.",
    (),
    _wander,
    ("choose",),
    unit="clock bearing",
    group="Antagonists",
)
RISE = Check(
    "zombie-rise",
    "Zombies rise",
    "As a zombie turn starts, each one that was KO’d or killed rises on 5+ (d6).",
    (Whole("down", "Zombies down", maximum=limits.POOL, required=True),),
    _rise,
    unit="rising",
    group="Antagonists",
)
GUNSHOT = Check(
    "gunshot",
    "A gunshot",
    "Half of the unaware clusters, rounded up, must walk toward the latest gunshot.",
    (Whole("clusters", "Unaware clusters", required=True),),
    _gunshot,
    unit="must walk",
    group="Antagonists",
)
