"""An attack, from the attacker's card. The roll to hit is in the main rule book, so the players make it."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import plural
from manager.dice.any_dice import DAMAGE, DAMAGE_ROLL
from manager.fields.field import Option
from manager.fields.simple import Choice
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.hits import lose_host, set_hits
from manager.games.wdf.play.tallies import credit
from manager.games.wdf.play.tokens import Harm
from manager.play.tracker import Action, Done, Given


def attack_actions(cast: Cast, attacker: Model) -> Iterator[Action]:
    """The attacks that a model can make. A Visitation in a host is no target, and neither is its own host."""
    host = cast.host_of(attacker)
    in_the_open = (each for each in cast.models.values() if each.standing and not cast.host_of(each))
    others = (each for each in in_the_open if each is not attacker and each is not host)
    wants_monsters = _is_on_the_heroes_side(cast, attacker)
    targets = sorted(others, key=lambda each: bool(each.monster) != wants_monsters)
    if not targets or not attacker.standing:
        return
    options = tuple(Option(each.id, each.name) for each in targets)
    yield Action(
        "attack",
        "Attack",
        lambda given: _attacked(cast, attacker, cast.models[given["target"]], given),
        text="Roll to hit by your rule book, and enter the Hits that the target loses.",
        fields=(
            Choice("target", "Target", options=options, default=options[0].key),
            replace(DAMAGE, label="Hits lost", default="1"),
        ),
        check=DAMAGE_ROLL,
        inputs=lambda values: {DAMAGE.key: values[DAMAGE.key]},
    )


def _is_on_the_heroes_side(cast: Cast, model: Model) -> bool:
    return bool(model.hero) and not cast.guest_of(model)


def _attacked(cast: Cast, attacker: Model, target: Model, given: Given) -> Done:
    """What an attack does. A possessed character's kill is the Visitation's doing, so it earns no XP."""
    said, left = f"{attacker.name} attacked {target.name}", target.hits - given.number
    if not given.number:
        return Done(f"{said}, to no effect")
    if left > 0 or target.monster is None:
        harmed = set_hits(cast, target, left)
        return Done(f"{said} for {plural(given.number, 'Hit')}: {harmed.said}", harmed.put)
    harm = Harm(id=target.id, lost=target.scores["hits"])
    if _is_on_the_heroes_side(cast, attacker):
        killed = credit(cast, attacker, "kills", target.monster.entry, target)
        return replace(killed, put=(harm, *killed.put))
    cast_out = lose_host(cast, target)
    fallen = target.monster.but(fate="killed", last_turn=0)
    return Done(f"{attacker.name} killed {target.name}{cast_out.said}", (harm, fallen, *cast_out.put))
