"""Rolling a check, and its odds. Neither needs a campaign."""

from typing import Annotated

import typer

from ui.cli.shared import AsJson, Faces, Pairs, RuleOptions, read_pairs, say, say_json

commands = typer.Typer()

CheckName = Annotated[str | None, typer.Argument(metavar="[CHECK]", help="Left out, the checks are listed.")]


@commands.command()
def roll(
    system: str,
    check: CheckName = None,
    pairs: Pairs = None,
    dice: Faces = None,
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Roll a check, or read the faces of real dice."""
    from manager.core.dice import faces_of, read_faces
    from manager.core.rulings import with_defaults
    from manager.systems import find_system

    if check is None:
        return _list_checks(system, as_json)
    game = find_system(system)
    faces = None if dice is None else read_faces(dice)
    rolled = game.check(check).roll(read_pairs(pairs), with_defaults(game.rulings, read_pairs(rule)), faces)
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
    system: str,
    check: CheckName = None,
    pairs: Pairs = None,
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Give a check's exact odds."""
    from manager.core.rulings import with_defaults
    from manager.systems import find_system

    if check is None:
        return _list_checks(system, as_json)
    game = find_system(system)
    chances = game.check(check).odds(read_pairs(pairs), with_defaults(game.rulings, read_pairs(rule)))
    if as_json:
        return say_json({"odds": {str(result): str(chance) for result, chance in chances.items()}})
    width = max(len(str(result)) for result in chances)
    for result, chance in chances.items():
        say(f"{result!s:>{width}}  {float(chance):6.1%}  {chance}")
    return None


def _list_checks(system: str, as_json: bool) -> None:
    from manager.systems import find_system

    checks = find_system(system).checks
    if as_json:
        say_json({"checks": {check.key: [field.key for field in check.inputs] for check in checks}})
        return
    for check in checks:
        inputs = (f"{field.key}=" if field.required else f"[{field.key}=]" for field in check.inputs)
        say(f"{' '.join((check.key, *inputs))}\n    {check.text}")
