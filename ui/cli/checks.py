"""Rolling a check, and its odds. Neither needs a campaign."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.errors import Refusal
from manager.games import GAMES, find_system
from ui.cli.shared import AsJson, Faces, Pairs, RuleOptions, read_pairs, say, say_json

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.fields.field import Field
    from manager.rules.rulings import Rulings

commands = typer.Typer()

System = Annotated[str, typer.Argument(metavar="SYSTEM", help=", ".join(GAMES))]
CheckName = Annotated[str | None, typer.Argument(metavar="CHECK", help="Left out, the checks are listed.")]


@commands.command()
def roll(
    system: System,
    check: CheckName = None,
    pairs: Pairs = None,
    dice: Faces = None,
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Roll a check, or read the faces of real dice."""
    from manager.dice.rolling import faces_of, read_faces

    if check is None:
        return _list_checks(system, as_json)
    with _chosen(system, check, rule) as (chosen, rulings):
        rolled = chosen.roll(read_pairs(pairs), rulings, None if dice is None else read_faces(dice))
    if as_json:
        return say_json({"result": rolled.result, "dice": faces_of(rolled.dice), "why": rolled.why})
    say(str(rolled.result))
    if rolled.dice:
        say(f"  Dice: {', '.join(f'{die.face} (d{die.sides})' for die in rolled.dice)}")
    for sentence in rolled.why:
        say(f"  {sentence}")
    return None


@commands.command()
def odds(
    system: System,
    check: CheckName = None,
    pairs: Pairs = None,
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Give a check's exact odds."""
    if check is None:
        return _list_checks(system, as_json)
    with _chosen(system, check, rule) as (chosen, rulings):
        chances = chosen.odds(read_pairs(pairs), rulings)
    if as_json:
        return say_json({"odds": {str(result): str(chance) for result, chance in chances.items()}})
    width = max(len(str(result)) for result in chances)
    for result, chance in chances.items():
        say(f"{result!s:>{width}}  {float(chance):6.1%}  {chance}")
    return None


@contextmanager
def _chosen(system: str, key: str, rules: list[str] | None) -> Iterator[tuple[Check, Rulings]]:
    """Gives the check and the rulings to follow. A refusal about a needed input gains how to type it."""
    from manager.rules.rulings import with_defaults

    game = find_system(system)
    check, rulings = game.check(key), with_defaults(game.stored_rulings, read_pairs(rules))
    try:
        yield check, rulings
    except Refusal as refusal:
        if any(field.key == refusal.field and field.required for field in check.inputs):
            raise Refusal(f"{refusal} Write: {_usage(check)}") from None
        raise


def _list_checks(system: str, as_json: bool) -> None:
    checks = find_system(system).checks
    if as_json:
        say_json({"checks": {check.key: [field.key for field in check.inputs] for check in checks}})
        return
    for check in checks:
        say(f"{_usage(check)}\n    {check.reminder({})}")


def _usage(check: Check) -> str:
    pairs = ((f"{field.key}={_values(field)}", field.required) for field in check.inputs)
    return " ".join((check.key, *(pair if required else f"[{pair}]" for pair, required in pairs)))


def _values(field: Field) -> str:
    from manager.fields.simple import Choice, Flag, Whole

    if isinstance(field, Choice):
        return "|".join(option.key for option in field.options)
    if isinstance(field, Flag):
        return "yes"
    return "N" if isinstance(field, Whole) else "..."
