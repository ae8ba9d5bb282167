"""Setting, noticing, disarming and springing traps."""

from dataclasses import replace

from manager.basics.english import dotted, plural
from manager.dice.any_dice import DAMAGE, DAMAGE_ROLL
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Whole
from manager.games.fallout import formulas
from manager.games.fallout.checks import CHECKS_BY_KEY, CRITICAL, CRITICAL_CHANCE, TRAP_NAME
from manager.games.fallout.lists import MOST_SKILL
from manager.games.fallout.play import harm
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.fight import Fight
from manager.games.fallout.play.tokens import Trap
from manager.journal.entries import new_id
from manager.play.tracker import Action, Done, Given, Group, Piece, Reminder, removal
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Column, Table

_WAYS = (
    Option("north", "North"),
    Option("north-east", "North-east"),
    Option("south-east", "South-east"),
    Option("south", "South"),
    Option("south-west", "South-west"),
    Option("north-west", "North-west"),
)
_FACING = Choice(
    "facing",
    "Facing",
    options=(Option("none", "Not a motion trap"), *_WAYS),
    default="none",
)
_DESCRIPTION = (TRAP_NAME, Whole("dc", "DC", maximum=MOST_SKILL, required=True), CRITICAL, _FACING, DAMAGE)


def _disarm_roll(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
    skill, roll = inputs["skill"], dice.roll(100, "Traps")
    if formulas.margin(skill, roll) is None:
        return Outcome("triggered", (f"{roll} is over Traps {skill}.",))
    return Outcome("disarmed", (f"{roll} is at or under Traps {skill}.",))


_DISARM = Check(
    "disarm-trap",
    "Disarm a trap",
    "A failed roll sets it off.",
    (Whole("skill", "Traps", maximum=MOST_SKILL, required=True),),
    _disarm_roll,
    words=("disarmed", "triggered"),
)


def actions(who: Combatant, fight: Fight) -> tuple[Action, ...]:
    costs = who.edition.costs
    return (
        _set(who, costs.trap),
        _disarm(who, fight, costs.trap),
        _from_the_pack(_set(who, costs.trap_from_pack)),
        _from_the_pack(_disarm(who, fight, costs.trap_from_pack)),
    )


def group(fight: Fight) -> Group:
    def place(given: Given) -> Done:
        trap = Trap(id=new_id(), **given.values)
        return Done(f"Placed {_label(trap)}", (trap,))

    add = Action(
        "add-trap", "Place a trap", place, fields=_DESCRIPTION, text="One that was here before the fight."
    )
    pieces = tuple(_piece(trap, fight) for trap in fight.traps)
    return Group("Traps", pieces, actions=(add,), empty="No trap is set.")


def due(fight: Fight) -> list[Reminder]:
    caught = ((trap, who) for trap in fight.traps for who in fight.living if who.id == trap.caught)
    return [
        Reminder(
            f"{trap.name} went off on {who.name}: roll its damage.",
            trap.id,
            "set-off",
            as_usual=bool(trap.damage),
        )
        for trap, who in caught
    ]


def _label(trap: Trap) -> str:
    return formulas.trap_label(trap.name, trap.dc, critical=trap.critical)


def _harm(trap: Trap) -> str:
    return "it always hits" + (", for double damage" if trap.critical else "")


def _from_the_pack(action: Action) -> Action:
    return replace(action, key=f"{action.key}-from-pack", label=f"{action.label} from the pack", minor=True)


def _set(who: Combatant, cost: int) -> Action:
    def set_trap(given: Given) -> Done:
        trap = Trap(id=new_id(), name=given["name"], facing=given["facing"], damage=given["damage"])
        if given.word:
            sprung = [trap.but(caught=who.id)] if trap.damage else []
            said = f"{who.name} set off {trap.name} while setting it: it always hits"
            return Done(said, (who.pay(cost), *sprung))
        critical = formulas.is_critical(given.faces[0], given["critical-chance"])
        trap = trap.but(dc=given.number, critical=critical, set_by=who.id)
        return Done(f"{who.name} set {_label(trap)}", (who.pay(cost), trap))

    skill = who.columns["traps"]
    return Action(
        "set-trap",
        "Set trap",
        set_trap,
        cost=f"{cost} AP",
        barred=who.cannot_pay(cost),
        text=f"Traps {skill}. It lies within one hex, and a failed roll sets it off.",
        fields=(
            TRAP_NAME,
            DAMAGE,
            _FACING,
            replace(CRITICAL_CHANCE, default=who.derived.critical_chance.value),
        ),
        check=CHECKS_BY_KEY["set-trap"],
        inputs=lambda values: {
            "skill": skill,
            "name": values["name"],
            "critical-chance": values["critical-chance"],
        },
    )


def _disarm(who: Combatant, fight: Fight, cost: int) -> Action:
    traps = {trap.id: trap for trap in fight.traps if not trap.caught}

    def disarm(given: Given) -> Done:
        trap = traps[given["trap"]]
        if given.word == "disarmed":
            return Done(f"{who.name} disarmed {_label(trap)}", (who.pay(cost),), drop=(trap,))
        said = f"{who.name} set off {trap.name}: {_harm(trap)}"
        if trap.damage:
            return Done(said, (who.pay(cost), trap.but(caught=who.id)))
        return Done(said, (who.pay(cost),), drop=(trap,))

    options = tuple(Option(key, _label(trap)) for key, trap in traps.items())
    return Action(
        "disarm-trap",
        "Disarm",
        disarm,
        cost=f"{cost} AP",
        barred=who.cannot_pay(cost) if traps else "There is no trap to disarm.",
        text=f"Traps {who.columns['traps']}. A failed roll sets it off.",
        fields=(
            Choice("trap", "Trap", options=options, default=next(iter(traps), None), required=not traps),
        ),
        check=_DISARM,
        inputs=lambda values: {"skill": who.columns["traps"]},
    )


def _piece(trap: Trap, fight: Fight) -> Piece:
    def distance(who: Combatant) -> str:
        hexes = formulas.notice_distance(who.edition, who.columns["traps"], trap.dc)
        return plural(hexes, "hex", "hexes") if hexes else "never"

    columns = Column("Who", 3), Column("Traps", 1, muted=True), Column("Notices from", 2, strong=True)
    rows = tuple((who.name, str(who.columns["traps"]), distance(who)) for who in fight.living)
    facing = () if trap.facing == "none" else (f"Faces {_FACING.format(trap.facing).lower()}",)
    return Piece(
        trap.id,
        _label(trap),
        note=dotted(f"DC {trap.dc}", f"damage {trap.damage}" if trap.damage else ""),
        tags=(
            *(["Gone off"] if trap.caught else []),
            *facing,
            *(("Critical: double damage",) if trap.critical else ()),
        ),
        blocks=(Table(columns, rows),),
        actions=(_set_off(trap, fight), *_upkeep(trap)),
    )


def _set_off(trap: Trap, fight: Fight) -> Action:
    def spring(given: Given) -> Done:
        said = f"{trap.name} went off"
        if (target := harm.target_of(given, fight)) is None:
            return Done(f"{said}: {_harm(trap)}", drop=(trap,))
        doubled = ", for double damage" if trap.critical else ""
        hit = harm.hurt(target, given.number, fight, by=trap.set_by if trap.set_by != target.id else "")
        return replace(hit, said=f"{said}{doubled}: {hit.said}", drop=(trap,))

    def inputs(values: Values) -> Values:
        damage = harm.damage_to_target(values)[DAMAGE.key]
        return {DAMAGE.key: f"2 × ({damage})" if damage and trap.critical else damage}

    caught = next((who.id for who in fight.living if who.id == trap.caught), None)
    target = replace(harm.target_field("Who is caught", fight.living, "Nobody"), default=caught)
    return Action(
        "set-off",
        "Roll damage" if trap.caught else "Set off",
        spring,
        text=f"Somebody sprang it, or shot it: {_harm(trap)}.",
        fields=(target, harm.damage_field(trap.damage)),
        check=DAMAGE_ROLL,
        inputs=inputs,
    )


def _upkeep(trap: Trap) -> tuple[Action, ...]:
    fields = tuple(replace(field, default=getattr(trap, field.key), required=False) for field in _DESCRIPTION)
    return (
        Action(
            "edit",
            "Edit",
            lambda given: Done(f"Edited {trap.name}", (trap.but(**given.values),)),
            fields=fields,
            minor=True,
        ),
        removal(f"Removed {trap.name}", trap),
    )
