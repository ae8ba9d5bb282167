"""Damage, from whatever deals it, and who is credited with a kill."""

from collections.abc import Iterable
from dataclasses import replace

from manager.dice.any_dice import DAMAGE, DAMAGE_ROLL, DiceField
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.fight import Fight
from manager.games.fallout.play.tokens import Fighter
from manager.play.tracker import Action, Done, Given


def with_hit_points(who: Combatant, hit_points: int, fight: Fight, by: str = "") -> Fighter:
    """Their token with this many Hit Points. At 0 they are dead, and lose their stance, cover and stealth."""
    if hit_points:
        return who.token.but(hit_points=hit_points, died_at=None, killed_by="")
    if who.dead:
        return who.token
    died_at, free_at = fight.setting.minutes, who.token.free_at
    return Fighter(id=who.id, hit_points=0, died_at=died_at, free_at=free_at, killed_by=by)


def hurt(who: Combatant, damage: int, fight: Fight, by: str = "") -> Done:
    """`by` is the id of whoever dealt it."""
    left = max(0, who.hit_points - damage)
    said = f"{who.name} took {damage:,} damage{'' if left else ' and died'}"
    return Done(said, (with_hit_points(who, left, fight, by),), killers=() if left else (by,))


def take_damage(who: Combatant, fight: Fight) -> Action:
    help_text = f"{DAMAGE.help} They have {who.hit_points}, and 0 is death (assumed)."
    others = (each for each in fight.everybody if each is not who)
    return Action(
        "damage",
        "Take damage",
        lambda given: hurt(who, given.number, fight, given["by"] or ""),
        fields=(
            replace(DAMAGE, least=1, required=True, help=help_text),
            Choice("by", "Dealt by", options=_options(others), unset="Nobody"),
        ),
        check=DAMAGE_ROLL,
        inputs=lambda values: {DAMAGE.key: values[DAMAGE.key]},
    )


def target_field(label: str, targets: Iterable[Combatant], unset: str) -> Choice:
    return Choice("target", label, options=_options(targets), unset=unset)


def damage_field(written: str) -> DiceField:
    """The field for the damage of a weapon or a trap. Damage that was written in words is only quoted."""
    if not written or DAMAGE.reads(written):
        return replace(DAMAGE, default=written)
    return replace(DAMAGE, help=f"It does {written}. {DAMAGE.help}")


def damage_to_target(values: Values) -> Values:
    """The inputs of `DAMAGE_ROLL`: nothing without a target, and with one the damage is needed."""
    needed = replace(DAMAGE, required=True)
    return {DAMAGE.key: needed.parse(values[DAMAGE.key]) if values["target"] else ""}


def target_of(given: Given, fight: Fight) -> Combatant | None:
    return next((who for who in fight.living if who.id == given.values.get("target")), None)


def _options(fighters: Iterable[Combatant]) -> tuple[Option, ...]:
    return tuple(Option(who.id, who.name) for who in fighters)
