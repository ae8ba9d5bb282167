"""Necropolis's own command: a stalking grid and its kit, with no campaign."""

from __future__ import annotations

import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.files.writing import write_output
from manager.printing.pdf.paper import local_paper
from ui.cli.shared import AsJson, PaperSize, RuleOptions, read_pairs, say, say_json, say_warnings

if TYPE_CHECKING:
    from manager.games.necropolis.stalking.plan import Plan

commands = typer.Typer()

Repeated = list[str] | None


@commands.command()
def grid(
    table: Annotated[str, typer.Option(metavar="SIZE", help="72x48 (inches), 6x4ft or 180x120cm.")],
    columns: Annotated[int | None, typer.Option(metavar="N", help="Instead of the rules’ choice.")] = None,
    rows: Annotated[int | None, typer.Option(metavar="N", help="Instead of the rules’ choice.")] = None,
    opponent: Annotated[
        Repeated, typer.Option(metavar="POINT", help="Where opponents start. Repeatable.")
    ] = None,
    stalker: Annotated[
        Repeated,
        typer.Option(metavar="POINT[=WHAT]", help="A Stalker: roaches, maggots or any name. Repeatable."),
    ] = None,
    deploy: Annotated[
        Repeated, typer.Option(metavar="N[=WHAT]", help="Place N more, legally and at random. Repeatable.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Deploy the same way each time.")] = None,
    overrule: Annotated[bool, typer.Option("--overrule", help="Allow Stalkers that are too near.")] = False,
    block: Annotated[Repeated, typer.Option(metavar="POINT", help="An impassable point. Repeatable.")] = None,
    label: Annotated[Repeated, typer.Option(metavar="POINT=NAME", help="Name a point. Repeatable.")] = None,
    nest: Annotated[str | None, typer.Option(metavar="POINT", help="The wild hounds’ nest.")] = None,
    title: Annotated[str, typer.Option(metavar="TEXT", help="Heads each page.")] = "The Hunt",
    photo: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Goes under the placing map.", readable=False)
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="OUT", help="The PDF to write.", readable=False)
    ] = None,
    paper: PaperSize = None,
    players: Annotated[bool, typer.Option("--players", help="Leave out every secret.")] = False,
    ink_saver: Annotated[bool, typer.Option("--ink-saver", help="No colour, and no photo.")] = False,
    rule: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Lay out a stalking grid, and write the GM's kit as a PDF."""
    from manager.games.necropolis.rulings import RULINGS
    from manager.games.necropolis.stalking.catalogue import PLAN_NAME
    from manager.games.necropolis.stalking.edits import TooNear
    from manager.games.necropolis.stalking.grid import steps_diagonally
    from manager.games.necropolis.stalking.plan import Plan
    from manager.games.necropolis.stalking.sizes import read_size
    from manager.games.necropolis.stalking.written import Marks
    from manager.rules.rulings import with_defaults

    diagonal = steps_diagonally(with_defaults(RULINGS, read_pairs(rule)))
    marks = Marks(block or (), opponent or (), label or (), stalker or (), deploy or (), nest)
    empty = Plan.on(read_size(table), columns, rows)
    try:
        plan = marks.onto(empty, random.Random(seed), diagonal=diagonal, overrule=overrule)
    except TooNear as refusal:
        raise Refusal(f"{refusal} Add --overrule to place it anyway.") from None
    plan = plan.public() if players else plan
    warnings, wrote = plan.warnings(diagonal), ""
    if output:
        from manager.printing.games.necropolis.kit import print_kit
        from manager.printing.games.necropolis.page import Kit

        kit = Kit(
            plan, PLAN_NAME.parse(title), paper or local_paper(), diagonal, players, photo=_read_photo(photo)
        )
        printed = print_kit(kit, ink_saver=ink_saver)
        write_output(output, printed.data)
        warnings, wrote = (
            printed.warnings,
            f"Wrote {output}: {plural(printed.pages, 'page')}, {kit.paper.label}.",
        )
    if as_json:
        say_json(_report(plan, diagonal))
    else:
        say("\n".join(filter(None, (*_drawn(plan, diagonal), wrote))))
    say_warnings(warnings)


def _read_photo(photo: Path | None) -> bytes | None:
    from manager.files.pictures import PHOTO_SIDE, prepare_picture, read_picture_file

    return prepare_picture(read_picture_file(photo), side=PHOTO_SIDE).data if photo else None


def _report(plan: Plan, diagonal: bool) -> dict[str, object]:
    stalkers = [{"letter": s.letter, "point": s.point, "name": s.kind.label} for s in plan.stalkers]
    return {
        "columns": plan.columns,
        "rows": plan.rows,
        "spacing": [float(apart) for apart in plan.spacing],
        "legal": plan.legal(diagonal),
        "opponents": plan.opponents,
        "blocked": plan.blocked,
        **({"stalkers": stalkers} if stalkers else {}),
        **({"nest": plan.nest} if plan.nest else {}),
    }


def _drawn(plan: Plan, diagonal: bool) -> list[str]:
    """The grid as lines of text, with a key to its marks."""
    marks = dict.fromkeys(plan.too_near(diagonal), "-") | dict.fromkeys(plan.blocked, "#")
    marks |= dict.fromkeys(plan.opponents, "*") | {s.point: s.letter for s in plan.stalkers}
    cells = [f"{point:>4}{marks.get(point, ''):<2}" for point in plan.grid().points]
    key = {"*": "opponents", "-": "too near to deploy", "#": "impassable"}
    return [
        f"{plan.summary} · {plan.columns} × {plan.rows}",
        *(
            "".join(cells[start : start + plan.columns]).rstrip()
            for start in range(0, len(cells), plan.columns)
        ),
        "   ".join(f"{mark} {meaning}" for mark, meaning in key.items() if mark in marks.values()),
        *(f"{s.letter}: {s.kind.label} on {plan.place_name(s.point)}" for s in plan.stalkers),
        f"Nest on {plan.place_name(plan.nest)}" if plan.nest else "",
    ]
