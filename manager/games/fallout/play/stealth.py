"""Sneaking, Detect, and the light that they depend on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from manager.basics.english import listed, signed
from manager.dice.checks import Check, Outcome
from manager.dice.rolling import Dice
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.games.fallout.checks import CHECKS_BY_KEY, LIGHT
from manager.games.fallout.editions import Light
from manager.games.fallout.formulas import Sighting
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.fight import Fight
from manager.play.board import Token
from manager.play.tracker import Action, Done, Given, Group, Reminder
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Column, Table

_MOST_CHARTED = 8
"""The most sneakers whose odds are worked out. Each one doubles the work."""
_AS_THE_FIGHT = Option("fight", "The same as the whole fight")


def actions(who: Combatant, fight: Fight) -> tuple[Action, ...]:
    return _sneak(who), _detect(who, fight), _reveal(who), _own_light(who)


def due(fight: Fight) -> list[Reminder]:
    watchers = (who for who in fight.living if fight.hidden_from(who) and not who.turn.acted)
    return [
        Reminder(f"{who.name} has a free Detect.", who.id, "detect", as_usual=True)
        for who in watchers
        if not who.cannot_act()
    ]


def group(fight: Fight) -> Group:
    def change(given: Given) -> Done:
        said = f"The light became {fight.edition.lights_by_key[given['light']].name.lower()}"
        return Done(said, (fight.setting.but(light=given["light"]),))

    field = replace(LIGHT, default=fight.light.key, required=False)
    sides = ([who for who in side if not who.dead] for side in (fight.party, fight.enemies))
    return Group(
        "Chance to detect",
        actions=(Action("light", f"Light: {fight.light.name.lower()}", change, fields=(field,)),),
        blocks=tuple(_chances(side, fight) for side in sides if side and fight.hidden_from(side[0])),
        empty="Nobody is sneaking past an opponent.",
    )


def _sighting(watcher: Combatant, sneaker: Combatant, light: Light) -> Sighting:
    return Sighting(watcher.derived.detection.value, sneaker.token.stealth_field or 0, light)


def _chances(watchers: Sequence[Combatant], fight: Fight) -> Table:
    """A table of each watcher's chance to detect each sneaking opponent."""
    sneakers = fight.hidden_from(watchers[0])
    heads = (
        Column(f"{each.name} (light: {fight.light_on(each).name.lower()})", 2, strong=True)
        for each in sneakers
    )
    rows = tuple(
        (
            who.name,
            str(who.derived.detection.value),
            *(f"{_sighting(who, each, fight.light_on(each)).chance}%" for each in sneakers),
        )
        for who in watchers
    )
    return Table((Column("Watcher", 2), Column("Detection", 1, muted=True), *heads), rows)


def _sneak(who: Combatant) -> Action:
    def sneak(given: Given) -> Done:
        tokens = who.pay(0).but(sneaked=True), who.token.but(stealth_field=given.number)
        return Done(f"{who.name} sneaked, with a Stealth Field of {signed(given.number)}", tokens)

    skill, penalty = who.columns["sneak"], who.turn.sneak_penalty
    known = (
        f"{who.name} was spotted this round, so an opponent knows where they are." if who.turn.spotted else ""
    )
    less = f", less {penalty} for this round’s attacks" if penalty else ""
    return Action(
        "sneak",
        "Sneak",
        sneak,
        cost="free",
        barred=who.cannot_act() or known,
        text=f"Sneak {skill}{less}. It ends the turn, and no opponent may know roughly where they are.",
        check=CHECKS_BY_KEY["sneak"],
        inputs=lambda values: {"skill": skill, "penalty": penalty},
    )


def _detect(who: Combatant, fight: Fight) -> Action:
    sneakers = {f"light-{number}": each for number, each in enumerate(fight.hidden_from(who), 1)}
    lights = tuple(
        Choice(key, f"Light on {each.name}", options=LIGHT.options, default=fight.light_on(each).key)
        for key, each in sneakers.items()
    )
    cost = who.edition.costs.detect if who.turn.acted else 0

    def chances(values: Values) -> list[tuple[Combatant, int]]:
        return [
            (each, _sighting(who, each, who.edition.lights_by_key[values[key]]).chance)
            for key, each in sneakers.items()
        ]

    def look(inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
        if len(sneakers) > _MOST_CHARTED:
            dice.total(len(sneakers), 100, "Detect", lambda face: (0, ""))
            return Outcome("not charted")
        return Outcome(
            sum(dice.total(1, 100, each.name, partial(_read, chance)) for each, chance in chances(inputs))
        )

    def detect(given: Given) -> Done:
        rolls = zip(chances(given.values), given.faces, strict=True)
        spotted = [each for (each, chance), face in rolls if face <= chance]
        revealed: list[Token] = []
        for each in spotted:
            revealed += each.token.but(stealth_field=None), each.turn.but(spotted=True)
        return Done(
            f"{who.name} spotted {listed(each.name for each in spotted) or 'nobody'}",
            (who.pay(cost), *revealed),
        )

    text = "One d100 for each sneaking enemy. It is free once, as the turn starts."
    return Action(
        "detect",
        "Detect",
        detect,
        cost=f"{cost} AP" if cost else "free",
        barred=who.cannot_pay(cost) if sneakers else "No opponent is sneaking.",
        text=text,
        fields=lights,
        check=Check("detect", "Detect", text, lights, look, unit="spotted"),
    )


def _read(chance: int, face: int) -> tuple[int, str]:
    return (1, f"spotted, at {chance} or under") if face <= chance else (0, f"hidden, over {chance}")


def _reveal(who: Combatant) -> Action:
    return Action(
        "reveal",
        "Stop sneaking",
        lambda given: Done(f"{who.name} stopped sneaking", (who.token.but(stealth_field=None),)),
        barred="" if who.sneaking else f"{who.name} is not sneaking.",
        minor=True,
    )


def _own_light(who: Combatant) -> Action:
    def change(given: Given) -> Done:
        light = who.edition.lights_by_key.get(given["light"])
        said = f"The light on {who.name} became {(light.name if light else _AS_THE_FIGHT.label).lower()}"
        return Done(said, (who.token.but(light=light.key if light else ""),))

    now = who.token.light if who.token.light in who.edition.lights_by_key else _AS_THE_FIGHT.key
    field = Choice("light", "Light", options=(_AS_THE_FIGHT, *LIGHT.options), default=now)
    return Action("own-light", "Light where they are", change, fields=(field,), minor=True)
