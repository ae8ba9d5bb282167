"""Rolling a check, and its odds. Neither needs a campaign, but one brings its own tables and rulings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from manager.basics.errors import Refusal
from manager.basics.names import slug
from manager.files.writing import SUFFIX, is_file
from manager.games import GAMES, find_system
from ui.cli.shared import AsJson, Faces, Pairs, RuleOptions, look_at, read_pairs, say, say_json

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.fields.field import Field
    from manager.rules.in_force.rulings import Rulings
    from manager.rules.state import State

commands = typer.Typer()

_SYSTEM = f"{', '.join(GAMES)}, a campaign’s FILE, or just dice, like 2d6+1."
System = Annotated[str, typer.Argument(metavar="SYSTEM", help=_SYSTEM)]
For = Annotated[str | None, typer.Option("--for", metavar="WHO", help="Whose numbers a table’s dice read.")]
CheckName = Annotated[str | None, typer.Argument(metavar="CHECK", help="Left out, the checks are listed.")]


@commands.command()
def roll(
    system: System,
    check: CheckName = None,
    pairs: Pairs = None,
    dice: Faces = None,
    rule: RuleOptions = None,
    who: For = None,
    as_json: AsJson = False,
) -> None:
    """Roll a check, or read the faces of real dice."""
    from manager.dice.rolling import faces_of, read_faces

    system, check, pairs = _spelt_out(system, check, pairs)
    if check is None:
        return _list_checks(system, rule, as_json)
    with _chosen(system, check, rule, who) as (chosen, rulings, inputs):
        rolled = chosen.roll(inputs | read_pairs(pairs), rulings, None if dice is None else read_faces(dice))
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
    who: For = None,
    as_json: AsJson = False,
) -> None:
    """Give the exact odds of a check, or of a table in a campaign's rulebook."""
    system, check, pairs = _spelt_out(system, check, pairs)
    if check is None:
        return _list_checks(system, rule, as_json)
    with _chosen(system, check, rule, who) as (chosen, rulings, inputs):
        chances = chosen.odds(inputs | read_pairs(pairs), rulings)
    if as_json:
        return say_json({"odds": {str(result): str(chance) for result, chance in chances.items()}})
    width = max(len(str(result)) for result in chances)
    for result, chance in chances.items():
        say(f"{result!s:>{width}}  {float(chance):6.1%}  {chance}")
    return None


def _spelt_out(system: str, check: str | None, pairs: list[str] | None) -> tuple[str, str | None, list[str]]:
    """The arguments, with dice that stand for the game or the check written as the check for any dice."""
    rest = [*filter(None, [check]), *(pairs or ())]
    if _is_dice(system) and not is_file(Path(system)):
        # Every game has that check, so any will do.
        return next(iter(GAMES)), "dice", [f"roll={' '.join((system, *rest))}"]
    if check and _is_dice(check):
        return system, "dice", [f"roll={' '.join(rest)}"]
    return system, check, pairs or []


def _is_dice(word: str) -> bool:
    """Whether it starts with dice, or with a bracket before them. A table may be called `d6-loot`."""
    return (
        re.fullmatch(r"(\w*\(.*|[\d\s+*/-]*)d\d+(?!-?[a-z_.]{2}|\w).*", word[:200], re.IGNORECASE) is not None
    )


def _campaign(system: str) -> State | None:
    """The campaign that stands in place of a game's name, if one does."""
    path = Path(system)
    is_a_campaign = system not in GAMES and (path.suffix.lower() == SUFFIX or is_file(path))
    return look_at(path).state if is_a_campaign else None


def _numbers_of(who: str | None, check: Check, state: State | None) -> dict[str, Any]:
    if who is None:
        return {}
    if state is None:
        raise typer.BadParameter("--for needs a campaign’s FILE in place of SYSTEM.")
    name, fills = state.holder_name(state.holder(who)), state.table_fills(check.key)
    if check.inputs and name not in fills:
        raise Refusal(f"{check.title} reads nothing of {name}’s. Give its inputs: {_usage(check)}")
    return dict(fills.get(name, {}))


@contextmanager
def _chosen(
    system: str, key: str, rules: list[str] | None, who: str | None
) -> Iterator[tuple[Check, Rulings, dict[str, Any]]]:
    """Gives the check, the rulings to follow, and the inputs that come from `who`.

    A refusal about a needed input gains how to type it.
    """
    state = _campaign(system)
    check = (state or find_system(system)).check(key)
    rulings = _rulings(system, state, rules)
    try:
        yield check, rulings, _numbers_of(who, check, state)
    except Refusal as refusal:
        if any(field.key == refusal.field and field.required for field in check.inputs):
            raise Refusal(f"{refusal} Write: {_usage(check)}") from None
        raise


def _rulings(system: str, state: State | None, rules: list[str] | None) -> Rulings:
    """The campaign's rulings, or without one the game's defaults, as `--rule` changes them."""
    from manager.rules.in_force.rulings import with_defaults

    game = state.system if state else find_system(system)
    given = read_pairs(rules)
    rulings = with_defaults(game.stored_rulings, given)
    if state is None:
        return rulings
    named = {slug(each) for each in given}
    return {**state.book.rulings, **{key: value for key, value in rulings.items() if key in named}}


def _list_checks(system: str, rules: list[str] | None, as_json: bool) -> None:
    state = _campaign(system)
    checks = state.checks if state else find_system(system).all_checks
    if as_json:
        say_json({"checks": {check.key: [field.key for field in check.inputs] for check in checks}})
        return
    rulings = _rulings(system, state, rules)
    for check in checks:
        say(f"{_usage(check)}\n    {check.reminder(rulings)}")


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
