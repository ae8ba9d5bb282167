"""Numbers for the table and counters for the GM's grid, to cut out."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import ceil

from manager.games.necropolis.stalking.plan import letters
from manager.printing.games.necropolis.page import Box, Kit, Page, Surround, draw_number
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, MM, MUTED
from manager.printing.pdf.text import NOTE, SMALL, Style, fit

_SIDE = 28 * MM
_ACROSS = 6
_OVERSHOOT = 8
_NUMBER = Style(34, Face.BOLD)
_LETTER = Style(28, Face.BOLD, ACCENT)

Piece = int | str | None
"""A point's number, a Stalker's letter, or a blank."""


def pages(kit: Kit) -> list[Page]:
    pieces: list[Piece] = list(kit.plan.grid().points)
    pieces += [None] * (-len(pieces) % _ACROSS)
    if not kit.players:
        pieces += _counters(kit)
    surround = Surround(kit, landscape=False)
    each = _ACROSS * int((surround.room.height - 22 - 2 * _OVERSHOOT) / _SIDE)
    return [
        Page(
            "Cut-outs",
            surround,
            partial(_draw, kit=kit, pieces=pieces[start : start + each], room=surround.room),
        )
        for start in range(0, len(pieces), each)
    ]


def _counters(kit: Kit) -> list[str]:
    """The letters of the plan's Stalkers, and then spare letters to fill the row."""
    own = [stalker.letter for stalker in kit.plan.stalkers]
    spare = (letter for letter in letters() if letter not in own)
    return [*own, *islice(spare, -len(own) % _ACROSS if own else _ACROSS)]


def _draw(pdf: Pdf, kit: Kit, pieces: Sequence[Piece], room: Box) -> None:
    counters = "" if kit.players else " The letters are the Stalkers, for your grid."
    pdf.text(
        room.x, room.y + 8, f"Cut along the dashes. Lay the numbers out by the placing map.{counters}", NOTE
    )
    rows = ceil(len(pieces) / _ACROSS)
    area = Box(room.middle[0] - _ACROSS * _SIDE / 2, room.y + 22 + _OVERSHOOT, _ACROSS * _SIDE, rows * _SIDE)
    _cut_lines(pdf, area, rows)
    labels = {stalker.letter: stalker.kind.label for stalker in kit.plan.stalkers}
    for place, piece in enumerate(pieces):
        row, column = divmod(place, _ACROSS)
        x, y = area.x + (column + 0.5) * _SIDE, area.y + (row + 0.5) * _SIDE
        if isinstance(piece, int):
            draw_number(pdf, x, y + 11, piece, kit.plan.grid(), _NUMBER, Align.CENTRE)
        elif piece:
            _counter(pdf, x, y, piece, labels.get(piece, ""))


def _cut_lines(pdf: Pdf, area: Box, rows: int) -> None:
    with pdf.dashed():
        for y in (area.y + row * _SIDE for row in range(rows + 1)):
            pdf.line(area.x - _OVERSHOOT, y, area.right + _OVERSHOOT, y, MUTED, 0.5)
        for x in (area.x + column * _SIDE for column in range(_ACROSS + 1)):
            pdf.line(x, area.y - _OVERSHOOT, x, area.bottom + _OVERSHOOT, MUTED, 0.5)


def _counter(pdf: Pdf, x: float, y: float, letter: str, label: str) -> None:
    pdf.circle(x, y, 12.5 * MM, stroke=ACCENT, weight=1.5)
    caption = fit(label, SMALL, 46, lines=2)
    if not 0 < len(caption.lines) <= 2:
        pdf.text(x, y + 10, letter, _LETTER, Align.CENTRE)
        return
    pdf.text(x, y - 2, letter, _LETTER, Align.CENTRE)
    pdf.lines(x, y + 7, caption, Align.CENTRE)
