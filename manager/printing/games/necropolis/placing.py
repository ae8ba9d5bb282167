"""Where each number goes on the real table."""

from fractions import Fraction
from functools import partial

from manager.games.necropolis.stalking.sizes import Unit
from manager.printing.games.necropolis import scenery
from manager.printing.games.necropolis.ground import draw_photo, view_of
from manager.printing.games.necropolis.page import (
    CAPTION,
    Box,
    Kit,
    Page,
    Surround,
    Tile,
    cut,
    draw_cross,
    draw_number,
)
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import LINE, MUTED, SHADE, WHITE
from manager.printing.pdf.text import SMALL, Style, fit, measure

_LEAST_WIDTH, _LEAST_HEIGHT = 31, 17
_BESIDE, _ABOVE = 48, 25
_DISTANCE = Style(9, Face.BOLD)


def pages(kit: Kit) -> list[Page]:
    surround = Surround(kit, landscape=kit.plan.table.width >= kit.plan.table.depth)
    room = surround.room.inset(_BESIDE, _ABOVE)
    across, down = (
        cut(kit.plan.columns, room.width, _LEAST_WIDTH),
        cut(kit.plan.rows, room.height, _LEAST_HEIGHT),
    )
    tiles = [Tile(columns, rows) for rows in down for columns in across]
    return [Page("Placing map", surround, partial(_draw, kit=kit, tile=tile, room=room)) for tile in tiles]


def _draw(pdf: Pdf, kit: Kit, tile: Tile, room: Box) -> None:
    plan = kit.plan
    width, depth = (float(apart) * len(run) for apart, run in zip(plan.spacing, tile, strict=True))
    scale = min(room.width / width, room.height / depth)
    # To scale, unless that would crowd the figures.
    width = max(width * scale, _LEAST_WIDTH * len(tile.columns))
    depth = max(depth * scale, _LEAST_HEIGHT * len(tile.rows))
    area = Box(room.middle[0] - width / 2, room.y, width, depth)
    view = view_of(kit, tile, area)
    pictured = draw_photo(pdf, kit, view) or bool(plan.terrain)
    scenery.draw_shapes(pdf, kit, view)
    cells = list(tile.cells(plan.grid(), area))
    for _, cell in cells:
        pdf.box(*cell, stroke=LINE, weight=0.4)
    for point, cell in cells:
        _point(pdf, kit, point, cell, pictured)
    # A point's measures and name take most of a large cell.
    taken = 40 if _has_room_for_words(cells[0][1]) else 15
    scenery.draw_labels(pdf, scenery.labels(plan, view, [cell.middle for _, cell in cells], taken))
    pdf.box(*area, weight=1.2)
    _along_the_width(pdf, kit, tile, area)
    _along_the_depth(pdf, kit, tile, area)


def _from_edges(apart: Fraction, place: int, count: int, kit: Kit) -> tuple[str, str]:
    """A point's distance from the edge where counting starts, and from the opposite edge."""
    first = apart * (place + Fraction(1, 2))
    unit = kit.plan.table.unit
    return unit.short(first), unit.short(apart * count - first)


def _has_room_for_words(cell: Box) -> bool:
    return cell.width >= 76 and cell.height >= 72


def _point(pdf: Pdf, kit: Kit, point: int, cell: Box, pictured: bool) -> None:
    plan, (x, y) = kit.plan, cell.middle
    radius = min(13, cell.height / 2 - 0.5, cell.width / 2)
    blocked = point in plan.blocked
    pdf.circle(x, y, radius, stroke=MUTED if radius > 10 else None, fill=SHADE if blocked else WHITE)
    style = Style(max(7, radius * (0.95 if point < 100 else 0.8)), Face.BOLD)
    draw_number(pdf, x, y + style.size * 0.33, point, plan.grid(), style, Align.CENTRE)
    if blocked:
        draw_cross(pdf, Box(x + radius + 1, y - 2.5, 5, 5))
    if not _has_room_for_words(cell):
        return
    column, row = plan.grid().cell(point)
    left = _from_edges(plan.spacing[0], column, plan.columns, kit)[0]
    near = _from_edges(plan.spacing[1], row, plan.rows, kit)[1]
    lines = [(y + 24, f"{left} from left"), (y + 33, f"{near} from {'the GM' if kit.players else 'you'}")]
    name = fit(plan.names.get(point, ""), SMALL, cell.width - 8, least=SMALL.size).lines
    if len(name) == 1:
        lines.append((y - 19, name[0]))
    for baseline, words in lines:
        if pictured:
            width = measure(words, SMALL) + 4
            pdf.box(x - width / 2, baseline - 7, width, 9.5, stroke=None, fill=WHITE)
        pdf.text(x, baseline, words, SMALL, Align.CENTRE)


def _along_the_width(pdf: Pdf, kit: Kit, tile: Tile, area: Box) -> None:
    step = area.width / len(tile.columns)
    roomy = step > 44
    style = _DISTANCE if roomy else Style(7)
    # A narrow column has no room for "cm", so the captions say it once.
    unit_in_captions = not roomy and kit.plan.table.unit is Unit.CENTIMETRES
    dropped = Unit.CENTIMETRES.mark if unit_in_captions else ""
    for place, column in enumerate(tile.columns):
        left, right = _from_edges(kit.plan.spacing[0], column, kit.plan.columns, kit)
        x = area.x + step * (place + 0.5)
        pdf.text(x, area.y - 5, left.removesuffix(dropped), style, Align.CENTRE)
        pdf.text(x, area.bottom + 12, right.removesuffix(dropped), style, Align.CENTRE)
    unit = ", in cm" if unit_in_captions else ""
    pdf.text(area.middle[0], area.y - 18, f"From the left edge{unit}", CAPTION, Align.CENTRE)
    pdf.text(area.middle[0], area.bottom + 24, f"From the right edge{unit}", CAPTION, Align.CENTRE)


def _along_the_depth(pdf: Pdf, kit: Kit, tile: Tile, area: Box) -> None:
    step = area.height / len(tile.rows)
    distances = [_from_edges(kit.plan.spacing[1], row, kit.plan.rows, kit) for row in tile.rows]
    roomy = all(measure(words, _DISTANCE) <= 32 for pair in distances for words in pair)
    style = _DISTANCE if roomy and step > 30 else Style(7)
    for place, (far, near) in enumerate(distances):
        y = area.y + step * (place + 0.5) + 3
        pdf.text(area.x - 4, y, far, style, Align.RIGHT)
        pdf.text(area.right + 4, y, near, style)
    y, own = area.middle[1], "the GM’s" if kit.players else "your"
    for x, turn, words in ((area.x - 40, 90, "the far"), (area.right + 40, -90, own)):
        with pdf.turned(x, y, turn):
            pdf.text(x, y, f"From {words} edge", CAPTION, Align.CENTRE)
