"""Necropolis's own command: a stalking grid and its kit, with no campaign."""

from __future__ import annotations

import random
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.files.writing import write_output
from manager.printing.pdf.paper import local_paper
from ui.cli.shared import AsJson, PaperSize, RuleOptions, read_pairs, say, say_json, say_warnings

if TYPE_CHECKING:
    from manager.games.necropolis.stalking.plan import Plan
    from manager.games.necropolis.stalking.sizes import TableSize

commands = typer.Typer()

Repeated = list[str] | None


class _InOrder(TyperCommand):
    """Notes the order of the options, since points are numbered as `--point` and `--ring` come."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _, _, given = self.make_parser(ctx).parse_args(list(args))
        ctx.meta["order"] = [option.name for option in given]
        return super().parse_args(ctx, args)


@commands.command(cls=_InOrder)
def grid(
    context: typer.Context,
    table: Annotated[str, typer.Option(metavar="SIZE", help="72x48 (inches), 6x4ft or 180x120cm.")],
    columns: Annotated[int | None, typer.Option(metavar="N", help="Instead of the rules’ choice.")] = None,
    rows: Annotated[int | None, typer.Option(metavar="N", help="Instead of the rules’ choice.")] = None,
    point: Annotated[
        Repeated,
        typer.Option(metavar="X,Y", help="A point, from the far left, in the table’s units. Repeatable."),
    ] = None,
    ring: Annotated[
        Repeated, typer.Option(metavar="N,RADIUS", help="A ring of points round the middle.")
    ] = None,
    link: Annotated[Repeated, typer.Option(metavar="A-B", help="Link two points. Repeatable.")] = None,
    unlink: Annotated[Repeated, typer.Option(metavar="A-B", help="Cut a link. Repeatable.")] = None,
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
    corner: Annotated[
        Repeated,
        typer.Option(
            metavar="X,Y",
            help="A corner of the table, in percent across and down the photo. Give four, clockwise from "
            "the far left, to straighten it.",
        ),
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
    from manager.rules.in_force.rulings import with_defaults

    rulings = with_defaults(RULINGS, read_pairs(rule))
    diagonal = steps_diagonally(rulings)
    marks = Marks(
        block or (), opponent or (), label or (), stalker or (), deploy or (), nest, link or (), unlink or ()
    )
    if corner and not photo:
        raise Refusal("--corner straightens a photo, so it needs --photo.")
    if not point and not ring:
        empty = Plan.on(read_size(table), columns, rows)
    elif columns is None and rows is None:
        empty = _laid_out(read_size(table), context.meta["order"], point or [], ring or [])
    else:
        raise Refusal("--point and --ring replace the even grid, so they cannot go with --columns or --rows.")
    try:
        plan = marks.onto(empty, random.Random(seed), diagonal=diagonal, overrule=overrule)
    except TooNear as refusal:
        raise Refusal(f"{refusal} Add --overrule to place it anyway.") from None
    plan = plan.public() if players else plan
    warnings, wrote = plan.warnings(diagonal), ""
    if output:
        from manager.printing.games.necropolis.figures import published_book
        from manager.printing.games.necropolis.kit import print_kit
        from manager.printing.games.necropolis.page import Kit

        kit = Kit(
            plan,
            PLAN_NAME.parse(title),
            paper or local_paper(),
            diagonal,
            players,
            photo=_read_photo(photo, corner or [], plan.table),
            book=published_book(rulings),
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


def _laid_out(table: TableSize, order: list[str], points: list[str], rings: list[str]) -> Plan:
    from manager.games.necropolis.stalking.plan import Plan
    from manager.games.necropolis.stalking.written import read_point, read_ring

    next_point, next_ring = iter(points), iter(rings)
    positions = []
    for option in order:
        if option == "point":
            positions.append(read_point(next(next_point), table))
        elif option == "ring":
            positions += read_ring(next(next_ring), table)
    return Plan.at(table, positions)


def _read_photo(path: Path | None, corners: list[str], table: TableSize) -> bytes | None:
    from manager.games.necropolis.stalking.photos import read_table_photo, straightened
    from manager.games.necropolis.stalking.written import read_corner

    if path is None:
        return None
    photo = read_table_photo(path)
    return (straightened(photo, tuple(map(read_corner, corners)), table) if corners else photo).shown


def _report(plan: Plan, diagonal: bool) -> dict[str, object]:
    stalkers = [{"letter": s.letter, "point": s.point, "name": s.kind.label} for s in plan.stalkers]
    return {
        "columns": plan.columns if plan.is_even else None,
        "rows": plan.rows if plan.is_even else None,
        "spacing": [float(apart) for apart in plan.spacing] if plan.is_even else None,
        "points": list(plan.positions.values()),
        "links": plan.grid(diagonal).links,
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
        *(_in_rows(plan, cells) if plan.is_even else _listed(plan, cells, diagonal)),
        "   ".join(f"{mark} {meaning}" for mark, meaning in key.items() if mark in marks.values()),
        *(f"{s.letter}: {s.kind.label} on {plan.place_name(s.point)}" for s in plan.stalkers),
        f"Nest on {plan.place_name(plan.nest)}" if plan.nest else "",
    ]


def _in_rows(plan: Plan, cells: list[str]) -> list[str]:
    starts = range(0, len(cells), plan.columns)
    by_hand = {"Linked": plan.linked, "Cut": plan.unlinked}
    return [
        f"{plan.summary} · {plan.columns} × {plan.rows}",
        *("".join(cells[start : start + plan.columns]).rstrip() for start in starts),
        *(f"{did}: {', '.join(f'{a}-{b}' for a, b in links)}" for did, links in by_hand.items() if links),
    ]


def _listed(plan: Plan, cells: list[str], diagonal: bool) -> list[str]:
    """A line for each point, with where it is and where a Stalker can step from it."""
    from manager.games.necropolis.stalking.positions import position_words

    grid, lines = plan.grid(diagonal), [plan.summary]
    for cell, (point, position) in zip(cells, plan.positions.items(), strict=True):
        steps = ", ".join(map(str, grid.neighbours(point))) or "no point"
        lines.append(f"{cell} {position_words(plan.table, position)}; leads to {steps}")
    return lines
