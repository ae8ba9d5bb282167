"""The edges of a sheet of the board: which sheet joins on, and where each link that crosses leads."""

from collections.abc import Mapping, Sequence

from manager.printing.games.necropolis.page import CAPTION, Box, draw_rings
from manager.printing.games.necropolis.routes import Edge, Exit
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.text import Style, measure

MARGIN = 21
"""Room around a sheet's part of the table for these marks."""

_LEADS = Style(7, Face.BOLD)
_APART, _CORNER = 7, 9
_SHARED = 24
"""Links that cross this near to each other, and lead to the same point, share a label."""


def draw_join(pdf: Pdf, area: Box, edge: Edge, sheet: int) -> None:
    _beside(pdf, area, edge, _length(area, edge) / 2, f"Join to sheet {sheet}", CAPTION, line=1)
    ends = {
        Edge.TOP: [(area.x, area.y), (area.right, area.y)],
        Edge.BOTTOM: [(area.x, area.bottom), (area.right, area.bottom)],
        Edge.LEFT: [(area.x, area.y), (area.x, area.bottom)],
        Edge.RIGHT: [(area.right, area.y), (area.right, area.bottom)],
    }
    draw_rings(pdf, ends[edge])


def draw_exits(pdf: Pdf, area: Box, edge: Edge, exits: Sequence[Exit], sheets: Mapping[int, int]) -> None:
    """Labels the links that cross one edge. `sheets` has the sheet of each point that needs it said."""
    wanted: list[tuple[float, int]] = []
    for along, point in sorted((each.along, each.to) for each in exits):
        if not any(to == point and along - before < _SHARED for before, to in wanted):
            wanted.append((along, point))
    room = _length(area, edge) - 2 * _CORNER
    labels = [f"to {point}" + (f", sheet {sheets[point]}" if point in sheets else "") for _, point in wanted]
    if sum(measure(label, _LEADS) + _APART for label in labels) > room:
        labels = [str(point) for _, point in wanted]
    widths = [measure(label, _LEADS) + _APART for label in labels]
    if sum(widths) > room:
        pdf.warn("Too many links cross the edge of a sheet to be labelled. Join the sheets to follow them.")
        return
    start: float = _CORNER
    for index, ((along, _), label) in enumerate(zip(wanted, labels, strict=True)):
        latest = _CORNER + room - sum(widths[index:])
        left = max(start, min(along - widths[index] / 2, latest))
        _beside(pdf, area, edge, left + widths[index] / 2, label, _LEADS, line=0)
        start = left + widths[index]


def _length(area: Box, edge: Edge) -> float:
    return area.height if edge.upright else area.width


def _beside(pdf: Pdf, area: Box, edge: Edge, along: float, words: str, style: Style, *, line: int) -> None:
    """Writes along the outside of an edge, on the first or the second line out from it."""
    out = 3.5 + 10 * line
    if edge is Edge.TOP:
        pdf.text(area.x + along, area.y - out, words, style, Align.CENTRE)
    elif edge is Edge.BOTTOM:
        pdf.text(area.x + along, area.bottom + out + 5, words, style, Align.CENTRE)
    else:
        x, turn = (area.x, 90) if edge is Edge.LEFT else (area.right, -90)
        with pdf.turned(x, area.y + along, turn):
            pdf.text(x, area.y + along - out, words, style, Align.CENTRE)
