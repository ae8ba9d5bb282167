"""Tables. A row is a slice for each line of text, so even one taller than a page goes on over the next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from manager.printing.blocks.look import Look
from manager.printing.blocks.prose import lines, together, writing_line
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import LINE, MUTED
from manager.printing.pdf.text import Style, measure, widest_word, wrap
from manager.sheet.blocks import Column, Pips, Table

_MOST_PIPS = 40


class _Lane(NamedTuple):
    """A column, laid out."""

    x: float
    width: float
    style: Style
    align: Align
    label: str


def table(block: Table, width: float, look: Look) -> tuple[list[Slice], list[Slice]]:
    """Its header, and its rows."""
    blank = min(block.blank_rows, look.spare_lines)
    if not block.rows and not blank:
        return [], lines(wrap("" if look.terse else block.empty, look.note, width))
    lanes = _lanes(block, width, look)
    rows = [piece for row in block.rows for piece in _row(row, lanes, width, look)]
    return _header(lanes, look), rows + [writing_line(width, look)] * blank


def _style(column: Column, look: Look) -> Style:
    style = look.strong if column.strong else look.body
    return style.inked(MUTED) if column.muted else style


def _label_style(look: Look) -> Style:
    return look.small if look.terse else look.small._replace(face=Face.BOLD)


def _lanes(block: Table, width: float, look: Look) -> list[_Lane]:
    gutter = look.size * (0.6 if look.terse else 1)
    widths = _widths(block, width - gutter * (len(block.columns) - 1), look)
    lanes, x = [], 0.0
    for column, room in zip(block.columns, widths, strict=True):
        align = Align.RIGHT if column.right else Align.LEFT
        lanes.append(_Lane(x, room, _style(column, look), align, column.label))
        x += room + gutter
    return lanes


def _widths(block: Table, width: float, look: Look) -> list[float]:
    """The columns' widths, by weight.

    A column with room to spare gives it first to one that would break a word, and then to one that wraps.
    """
    total = sum(column.weight for column in block.columns)
    widths = [width * column.weight / total for column in block.columns]
    words, wholes = [], []
    for index, column in enumerate(block.columns):
        style, cells = _style(column, look), {row[index] for row in block.rows if index < len(row)}
        texts = [(_text(cell), style) for cell in cells] + [(column.label, _label_style(look))]
        pips = [min(cell.count, 10) * _pitch(look) for cell in cells if isinstance(cell, Pips)]
        words.append(min(width / 2.5, max(2 * look.size, *(widest_word(*text) for text in texts))))
        wholes.append(max(words[-1], *pips, *(measure(text[:150], style) for text, style in texts)))
    return _shared(_shared(widths, wholes), words)


def _shared(widths: Sequence[float], wanted: Sequence[float]) -> list[float]:
    """Moves width from the columns that have more than they want to those that have less."""
    gaps = [want - width for width, want in zip(widths, wanted, strict=True)]
    short, spare = sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0)
    moved = min(short, spare)
    if not moved:
        return list(widths)
    return [w + gap * moved / (short if gap > 0 else spare) for w, gap in zip(widths, gaps, strict=True)]


def _text(cell: str | Pips) -> str:
    """A cell's text. Pips have none, because they are drawn, unless there are too many to tick."""
    return "" if isinstance(cell, Pips) and cell.count <= _MOST_PIPS else str(cell)


def _pitch(look: Look) -> float:
    """From one pip to the next."""
    return look.body.leading


def _cell_lines(cell: str | Pips, lane: _Lane, look: Look) -> Sequence[str | int]:
    """A cell's lines. Each is text, or a number of pips."""
    if isinstance(cell, Pips) and not _text(cell):
        across = max(1, int(lane.width / _pitch(look) + 0.01))
        return [min(across, cell.count - done) for done in range(0, cell.count, across)]
    return wrap(str(cell), lane.style, lane.width).lines


def _header(lanes: Sequence[_Lane], look: Look) -> list[Slice]:
    style = _label_style(look)
    labels = [wrap(lane.label, style, lane.width) for lane in lanes]

    def draw(pdf: Pdf, x: float, y: float) -> None:
        for lane, label in zip(lanes, labels, strict=True):
            pdf.lines(x + lane.x + lane.width * lane.align, y, label, lane.align)

    height = max(label.height for label in labels)
    return [Slice(height, draw, keep=True)] if height else []


def _row(row: Sequence[str | Pips], lanes: Sequence[_Lane], width: float, look: Look) -> list[Slice]:
    cells = [(lane, _cell_lines(cell, lane, look)) for cell, lane in zip(row, lanes, strict=False)]
    last = max([1, *(len(cell) for _, cell in cells)]) - 1
    leading, pad = look.body.leading, look.pad

    def draw(index: int, pdf: Pdf, x: float, y: float) -> None:
        if index == 0:
            y += pad
        for lane, cell in cells:
            line = cell[index] if index < len(cell) else ""
            if not cell and index == 0:
                pdf.text_field(lane.label or "Notes", x + lane.x, y, lane.width, leading)
            elif isinstance(line, int):
                _pips(pdf, x + lane.x, y, line, lane.label, look)
            else:
                pdf.text(
                    x + lane.x + lane.width * lane.align, y + lane.style.ascent, line, lane.style, lane.align
                )
        if index == last:
            pdf.line(x, y + leading + pad, x + width, y + leading + pad, LINE, 0.5)

    # There is padding above the first line and below the last.
    heights = [leading + 2 * pad] if last == 0 else [leading + pad, *[leading] * (last - 1), leading + pad]
    return together([Slice(height, partial(draw, index)) for index, height in enumerate(heights)])


def _pips(pdf: Pdf, x: float, y: float, count: int, label: str, look: Look) -> None:
    pitch = _pitch(look)
    radius = pitch * 0.39
    for index in range(count):
        pdf.circle(x + index * pitch + radius, y + pitch / 2, radius)
        pdf.tick_field(label, x + index * pitch, y + pitch / 2 - radius, 2 * radius)
