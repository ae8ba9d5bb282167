"""The framed form that is filled in at the table."""

from collections.abc import Sequence
from typing import NamedTuple

from manager.printing.blocks.look import Look
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Slice
from manager.printing.pdf.paper import MUTED
from manager.printing.pdf.text import Fitted, measure, wrap
from manager.sheet.blocks import Blank, Strip


class _Measured(NamedTuple):
    """A blank, with its label wrapped and the least width that it needs."""

    blank: Blank
    label: Fitted
    least: float


def strip(block: Strip, width: float, look: Look) -> list[Slice]:
    inset = look.pad * 3 + 1
    room = width - 2 * inset
    title = wrap(block.title, look.head, room)
    rows = [row for blanks in block.rows for row in _rows(blanks, room, look)]
    heights = [max(each.label.height for each in row) + 3.5 * look.pad + 2 for row in rows]
    height = title.height + sum(heights) + 2 * inset

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.box(x, y, width, height, weight=0.6 if look.terse else 1, radius=4)
        foot = pdf.lines(x + inset, y + inset - 1, title)
        for row, tall in zip(rows, heights, strict=True):
            foot += tall
            _draw_row(pdf, row, x + inset, foot, room, look)

    return [Slice(height, draw)]


def _pitch(look: Look) -> float:
    """From one tick box to the next."""
    return look.size + 5


def _rows(blanks: Sequence[Blank], room: float, look: Look) -> list[list[_Measured]]:
    """Breaks a row of blanks into as many rows as it takes. A long run of boxes is broken too."""
    rows: list[list[_Measured]] = []
    for blank in blanks:
        label = wrap(blank.label, look.body if blank.boxes == 1 else look.body.inked(MUTED), room * 0.55)
        most = max(1, int((room - label.width - 6) / _pitch(look)))
        for boxes in [min(most, blank.boxes - done) for done in range(0, blank.boxes, most)] or [0]:
            least = label.width + 6 + (boxes * _pitch(look) or measure("0000", look.body))
            if not rows or sum(each.least + look.gap for each in rows[-1]) + least > room:
                rows.append([])
            rows[-1].append(_Measured(Blank(blank.label, boxes, blank.weight), label, least))
    return rows


def _draw_row(pdf: Pdf, row: Sequence[_Measured], x: float, foot: float, room: float, look: Look) -> None:
    spare = room + look.gap - sum(each.least + look.gap for each in row)
    weights = sum(each.blank.weight for each in row if not each.blank.boxes)
    side = _pitch(look) - 3.5
    for blank, label, least in row:
        width = least if blank.boxes else least + spare * blank.weight / weights
        # A single box comes before its label, as on any form.
        label_at, start = (x + side + 5, x) if blank.boxes == 1 else (x, x + label.width + 6)
        pdf.lines(label_at, foot - label.height + 0.5, label)
        for index in range(blank.boxes):
            pdf.box(start + index * _pitch(look), foot - side, side, side, weight=0.7)
            pdf.tick_field(blank.label, start + index * _pitch(look), foot - side, side)
        if not blank.boxes:
            pdf.line(start, foot, x + width, foot, MUTED, 0.5)
            pdf.text_field(blank.label, start, foot - side - 3, x + width - start, side + 3)
        x += width + look.gap
