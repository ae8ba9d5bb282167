"""The placing map for points that are not in rows: a map to scale, and two measures for each point."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import ceil

from manager.printing.games.necropolis import scenery
from manager.printing.games.necropolis.ground import View, draw_photo, table_of
from manager.printing.games.necropolis.page import (
    CAPTION,
    Box,
    Kit,
    Page,
    Surround,
    draw_cross,
    draw_number,
)
from manager.printing.games.necropolis.spots import draw_home
from manager.printing.games.necropolis.spread import Cell, Spots, Spread, best_spread
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import LINE, MUTED, SHADE, WHITE
from manager.printing.pdf.text import BODY, LABEL, STRONG, Style

_KICKER = "Placing map"
_LARGE, _SMALL = Spots(radius=10, pitch=21), Spots(radius=8, pitch=16.5)
_COLUMN, _GAP, _HEAD, _ROW = 146, 26, 24, 14.5
_AROUND = 15


def pages(kit: Kit) -> list[Page]:
    """The measures stand beside the map if one column holds them, and otherwise follow it."""
    surround, points = Surround(kit, landscape=True), sorted(kit.positions)
    room = surround.room
    each = int((room.height - _HEAD) / _ROW)
    is_short = len(points) <= each
    spots = _LARGE if is_short else _SMALL
    map_room = room._replace(width=room.width - _COLUMN - _GAP) if is_short else room
    map_room = map_room.inset(_AROUND, _AROUND)
    spread = best_spread(kit.positions, table_of(kit), map_room, spots)

    def draw(pdf: Pdf, cell: Cell) -> None:
        _map(pdf, kit, spread, cell, map_room, spots)
        if is_short:
            _column(pdf, kit, spread.points_on(cell), room.right - _COLUMN, room.y)

    maps = [Page(_KICKER, surround, partial(draw, cell=cell)) for cell in spread.sheets]
    return maps if is_short else [*maps, *_lists(kit, points)]


def _lists(kit: Kit, points: Sequence[int]) -> list[Page]:
    surround = Surround(kit, landscape=False)
    room = surround.room
    across = int((room.width + _GAP) / (_COLUMN + _GAP))
    sheets = ceil(len(points) / (across * int((room.height - _HEAD) / _ROW)))
    each = ceil(len(points) / (sheets * across))
    columns = [points[start : start + each] for start in range(0, len(points), each)]

    def draw(pdf: Pdf, first: int) -> None:
        for place, column in enumerate(columns[first : first + across]):
            _column(pdf, kit, column, room.x + place * (room.width - _COLUMN) / (across - 1), room.y)

    return [Page(_KICKER, surround, partial(draw, first=first)) for first in range(0, len(columns), across)]


def _column(pdf: Pdf, kit: Kit, points: Sequence[int], x: float, y: float) -> None:
    ends = x + _COLUMN - 58, x + _COLUMN
    pdf.text(x, y + 17, "Point", LABEL)
    for end, edge in zip(ends, ("left edge", "far edge"), strict=True):
        pdf.text(end, y + 8, "From the", LABEL, Align.RIGHT)
        pdf.text(end, y + 17, edge, LABEL, Align.RIGHT)
    pdf.line(x, y + _HEAD - 2, x + _COLUMN, y + _HEAD - 2, weight=0.8)
    for row, point in enumerate(points):
        baseline = y + _HEAD + row * _ROW + 9
        pdf.text(x, baseline, str(point), STRONG)
        for end, inches in zip(ends, kit.positions[point], strict=True):
            pdf.text(end, baseline, kit.plan.table.unit.short(Fraction(inches)), BODY, Align.RIGHT)
        pdf.line(x, baseline + 3.5, x + _COLUMN, baseline + 3.5, LINE, 0.4)


def _map(pdf: Pdf, kit: Kit, spread: Spread, cell: Cell, room: Box, spots: Spots) -> None:
    part, points = spread.part(cell), spread.points_on(cell)
    area = Box(room.middle[0] - part.width / 2, room.y, part.width, part.height)
    paper, ground = View(part, area), View(spread.on_the_table(cell), area)
    draw_photo(pdf, kit, ground)
    scenery.draw_shapes(pdf, kit, ground)
    pdf.box(*area, weight=1.2)
    places = {point: paper.at(spread.places[point]) for point in points}
    for point, place in places.items():
        if part.holds(spread.homes[point]):
            draw_home(pdf, paper.at(spread.homes[point]), place, spots.radius)
    for point, (x, y) in places.items():
        blocked = point in kit.plan.blocked
        pdf.circle(x, y, spots.radius, stroke=MUTED, fill=SHADE if blocked else WHITE)
        style = Style(7 if point > 99 else spots.radius, Face.BOLD)
        draw_number(pdf, x, y + style.size * 0.33, point, kit.grid, style, Align.CENTRE)
        if blocked:
            draw_cross(pdf, Box(x + spots.radius - 2, y - spots.radius - 2, 5, 5))
    scenery.draw_labels(pdf, scenery.labels(kit.plan, ground, list(places.values()), spots.radius))
    _edges(pdf, kit, ground, is_last=part.bottom == spread.whole.bottom)


def _edges(pdf: Pdf, kit: Kit, ground: View, *, is_last: bool) -> None:
    """Names the table's edges. Where the map is only a part of the table, says how far in it starts."""
    (x, y), area = ground.area.middle, ground.area

    def named(edge: str, inches: float) -> str:
        return f"{kit.plan.table.unit.short(Fraction(inches))} from the {edge}" if inches else f"The {edge}"

    pdf.text(x, area.y - 6, named("far edge", ground.part.y), CAPTION, Align.CENTRE)
    with pdf.turned(area.x, y, 90):
        pdf.text(area.x, y - 6, named("left edge", ground.part.x), CAPTION, Align.CENTRE)
    if is_last:
        pdf.text(x, area.bottom + 13, kit.near_edge, CAPTION, Align.CENTRE)
