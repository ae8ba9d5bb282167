"""Attacks. The rules give their cost and modifiers; the players roll to hit, and say who was hit."""

from dataclasses import replace

from manager.basics.english import signed
from manager.dice.any_dice import DAMAGE_ROLL
from manager.fields.field import Values
from manager.games.fallout.formulas import sneak_penalty
from manager.games.fallout.lists import with_punch
from manager.games.fallout.play import harm
from manager.games.fallout.play.combatant import Combatant, shortened
from manager.games.fallout.play.fight import Fight
from manager.play.tracker import Action, Done, Given


def actions(who: Combatant, fight: Fight) -> tuple[Action, ...]:
    weapons = with_punch(who.edition, who.columns["weapons"])
    return tuple(_attack(who, fight, weapon, number) for number, weapon in enumerate(weapons, 1))


def _attack(who: Combatant, fight: Fight, weapon: Values, number: int) -> Action:
    name, kind, cost = weapon["name"], weapon["kind"], weapon["ap"]
    odds = f"{signed(who.to_hit(kind).value)} to hit, critical chance {who.critical_chance}%"

    def attack(given: Given) -> Done:
        penalty = sneak_penalty(who.edition, weapon["burst"] or 1, silenced=weapon["silenced"])
        turn = who.pay(cost or 0).but(
            fired=who.turn.fired or kind == "ranged", sneak_penalty=who.turn.sneak_penalty + penalty
        )
        revealed = ", and was revealed" if who.sneaking else ""
        said = f"{who.name} attacked with {name} ({odds}){revealed}"
        spent = turn, who.token.but(stealth_field=None)
        if (target := harm.target_of(given, fight)) is None:
            return Done(said, spent)
        hit = harm.hurt(target, given.number, fight, by=who.id)
        return replace(hit, said=f"{said}: {hit.said}", put=(*spent, *hit.put))

    unpriced = f"Nobody has entered the AP cost of {name}." if cost is None else ""
    damage = f", damage {weapon['damage']}" if weapon["damage"] else ""
    others = (each for each in fight.living if each is not who)
    opponents_first = sorted(others, key=lambda each: each.enemy == who.enemy)
    return Action(
        f"attack-{number}",
        f"Attack ({shortened(name)})",
        attack,
        cost="? AP" if cost is None else f"{cost} AP",
        barred=who.cannot_act() or who.cannot_attack(kind) or unpriced or who.cannot_afford(cost),
        text=f"{odds}{damage}.",
        fields=(
            harm.target_field("Target hit", opponents_first, "Nobody: a miss"),
            harm.damage_field(weapon["damage"]),
        ),
        check=DAMAGE_ROLL,
        inputs=harm.damage_to_target,
        weapon=lambda values: (who.id, name),
    )
