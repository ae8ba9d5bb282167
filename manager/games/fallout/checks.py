"""The rolls and sums of the game, each for rolling, for real dice and for exact odds."""

from manager.basics import limits
from manager.basics.english import plural, signed
from manager.basics.errors import Refusal
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.fallout import formulas
from manager.games.fallout.editions import EDITIONS, STANDING
from manager.games.fallout.lists import MOST_SKILL, Rating
from manager.games.fallout.rulings import tables_of
from manager.games.fallout.sums import total_of
from manager.rules.in_force.rulings import Rulings

STANCE_OPTIONS = tuple(
    Option(stance.key, stance.name, aliases=stance.aliases) for stance in EDITIONS.first.stances
)
LIGHT = Choice(
    "light",
    "Light",
    options=tuple(Option(light.key, light.name) for light in EDITIONS.first.lights),
    required=True,
)
HEALING_BONUS = Whole("bonus", "Bonus", default=0, maximum=999, help="From items and perks.")
CRITICAL = Flag("critical", "Critical")
CRITICAL_CHANCE = Whole(
    "critical-chance",
    "Critical chance",
    default=0,
    maximum=100,
    help="Assumed: a roll at or under it is critical.",
)
TRAP_NAME = Text("name", "Trap", default="Trap")
MINUTES_DEAD = Whole("minutes-dead", "Minutes dead", help="Empty for the living.")


def _skill(name: str) -> Whole:
    return Rating("skill", name, required=True)


def _move(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    stance, running, bonus = edition.stances_by_key[inputs["stance"]], inputs["running"], inputs["bonus-move"]
    if running and stance.key != STANDING:
        raise Refusal(formulas.ONLY_STANDING_RUN, field="running")
    hexes = formulas.hexes_covered(edition, inputs["ap"] + bonus, stance, running=running)
    spent = f"{inputs['ap']} AP" + (f" and {bonus} of Bonus Move" if bonus else "")
    pace = f"Running, at {edition.run.pace}" if running else f"{stance.name}, at {stance.ap_a_hex} AP a hex"
    after = ("A run rules out ranged attacks this turn.",) if running else ()
    return Outcome(hexes, (f"{pace}: {plural(hexes, 'hex', 'hexes')} for {spent}.", *after))


def _change_stance(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    was, wanted = edition.stances_by_key[inputs["from"]], edition.stances_by_key[inputs["to"]]
    cost = formulas.stance_cost(edition, was, wanted)
    why = f"{was.name} to {wanted.key} costs {cost} AP, at {edition.costs.stance_step} a step."
    if inputs["knocked-down"]:
        return Outcome(
            edition.costs.get_up + cost,
            (f"Getting up, to be {was.key} again, costs {edition.costs.get_up} AP.", why),
        )
    return Outcome(cost, (why,))


def _set_trap(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    skill, roll = inputs["skill"], dice.roll(100, "Traps")
    dc = formulas.margin(skill, roll)
    if dc is None:
        return Outcome("triggered", (f"{roll} is over Traps {skill}: the trap goes off.",))
    critical = inputs["critical"] or formulas.is_critical(roll, inputs["critical-chance"])
    label = formulas.trap_label(inputs["name"], dc, critical=critical)
    doubled = ("A critical doubles its damage.",) if critical else ()
    return Outcome(dc, (f"Traps {skill} − {roll} gives DC {dc}.", f"Label it “{label}”.", *doubled))


def _spot_trap(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    skill, dc = inputs["skill"], inputs["dc"]
    hexes = formulas.notice_distance(edition, skill, dc)
    if not hexes:
        return Outcome(0, (f"Traps {skill} is under DC {dc}: the trap is never noticed.",))
    why = f"Traps {skill} is {skill - dc} over DC {dc}: one hex, and one for every full {edition.traps.step}."
    return Outcome(hexes, (why,))


def _sneak(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    penalty = (
        formulas.sneak_penalty(edition, inputs["shots"], silenced=inputs["silenced"]) + inputs["penalty"]
    )
    roll = dice.roll(100, "Sneak")
    field = inputs["skill"] - penalty - roll
    shots = f" − {penalty} in penalties" if penalty else ""
    return Outcome(field, (f"Sneak {inputs['skill']}{shots} − {roll} gives a Stealth Field of {field}.",))


def _detect(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    detection = max(
        0, total_of(edition.figures.detection, {"perception": inputs["perception"]}) + inputs["bonus"]
    )
    sighting = formulas.Sighting(detection, inputs["field"], edition.lights_by_key[inputs["light"]])
    roll = dice.roll(100, "Detect")
    total = (
        f"Light {sighting.light.value} and Stealth Field {signed(sighting.field)} make {sighting.concealment}"
    )
    if sighting.target is None:
        return Outcome("spotted", (f"{total}: detection is certain.",))
    spotted = roll <= sighting.target
    return Outcome(
        "spotted" if spotted else "hidden",
        (
            f"{total}, so the multiplier is {sighting.multiplier}%.",
            f"Detection {detection} × {sighting.multiplier}% gives a target of {sighting.target}.",
            f"{roll} is {'at or under' if spotted else 'over'} the target.",
        ),
    )


def _first_aid(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    roll, bonus = dice.roll(10, "First Aid"), inputs["bonus"]
    total = f"{roll} + {bonus}" if bonus else str(roll)
    return Outcome(roll + bonus, (f"It heals {total}, never past the maximum.",))


def _doctor(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    edition = tables_of(rulings)
    if problem := formulas.too_late(edition, inputs["minutes-dead"] or 0):
        raise Refusal(problem, field="minutes-dead")
    skill, bonus, roll = inputs["skill"], inputs["bonus"], dice.roll(100, "Doctor")
    healed = formulas.doctor_heals(edition, skill, roll, bonus)
    if not healed:
        return Outcome(0, (f"{roll} is over Doctor {skill}: nothing is healed.",))
    extra = f", plus a bonus of {bonus}" if bonus else ""
    why = (
        f"{roll} is {skill - roll} under Doctor {skill}: "
        f"one Hit Point, and one for every full {edition.doctor.step}{extra}."
    )
    return Outcome(healed, (why, *(() if inputs["minutes-dead"] is None else ("The patient is revived.",))))


def _doctor_text(rulings: Rulings) -> str:
    minutes = tables_of(rulings).doctor.minutes
    care = "an hour’s" if minutes == 60 else f"{minutes} minutes’"
    return f"The Hit Points that {care} care heals. It can revive the newly dead."


CHECKS = (
    Check(
        "move",
        "Move",
        "How many hexes some Action Points cover.",
        (
            Whole("ap", "Action Points", maximum=999, required=True),
            Choice("stance", "Stance", options=STANCE_OPTIONS, default=STANDING),
            Flag("running", "Running"),
            Whole("bonus-move", "Bonus Move", default=0, maximum=999, help="Extra AP, for movement alone."),
        ),
        _move,
        unit="hexes",
        group="Movement",
    ),
    Check(
        "change-stance",
        "Change stance",
        "What it costs to go from one stance to another.",
        (
            Choice("from", "From", options=STANCE_OPTIONS, required=True),
            Choice("to", "To", options=STANCE_OPTIONS, required=True),
            Flag("knocked-down", "Knocked down"),
        ),
        _change_stance,
        unit="AP",
        group="Movement",
    ),
    Check(
        "set-trap",
        "Set a trap",
        "The trap’s DC, unless the roll fails and sets it off.",
        (_skill("Traps"), TRAP_NAME, CRITICAL, CRITICAL_CHANCE),
        _set_trap,
        words=("triggered",),
        unit="DC",
        group="Traps",
    ),
    Check(
        "spot-trap",
        "Notice a trap",
        "From how many hexes a trap is noticed. 0 is never.",
        (_skill("Traps"), Whole("dc", "DC", maximum=MOST_SKILL, required=True)),
        _spot_trap,
        unit="hexes",
        group="Traps",
    ),
    Check(
        "sneak",
        "Sneak",
        "The Stealth Field, after this round’s attacks.",
        (
            _skill("Sneak"),
            Whole("shots", "Shots", default=0, maximum=999, help="Attacks and burst bullets this round."),
            Flag("silenced", "Silenced"),
            Whole("penalty", "Other penalty", default=0, maximum=limits.POINTS),
        ),
        _sneak,
        unit="Stealth Field",
        group="Stealth",
    ),
    Check(
        "detect",
        "Detect",
        "Whether a watcher spots one sneaking enemy.",
        (
            Whole("perception", "Perception", minimum=1, maximum=10, required=True),
            Whole("field", "Stealth Field", minimum=-limits.POINTS, maximum=limits.COUNT, required=True),
            LIGHT,
            Whole("bonus", "Detection bonus", default=0, minimum=-limits.COUNT),
        ),
        _detect,
        words=("spotted", "hidden"),
        group="Stealth",
    ),
    Check(
        "first-aid",
        "First Aid",
        "The Hit Points that First Aid heals.",
        (HEALING_BONUS,),
        _first_aid,
        unit="HP",
        group="Healing",
    ),
    Check(
        "doctor",
        "Doctor",
        _doctor_text,
        (_skill("Doctor"), HEALING_BONUS, MINUTES_DEAD),
        _doctor,
        unit="HP",
        group="Healing",
    ),
)
CHECKS_BY_KEY = {check.key: check for check in CHECKS}
