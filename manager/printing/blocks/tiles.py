"""Rows of tiles: a character's figures, and what the faces of a die do."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from manager.basics.english import dotted
from manager.printing.blocks.look import Look
from manager.printing.blocks.prose import hanging, run_in
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice, evenly_across, kept, space
from manager.printing.pdf.paper import INK, LINE, Colour
from manager.printing.pdf.text import SMALLEST, Fitted, Style, fit, measure, widest_word, wrap
from manager.sheet.blocks import Figure, Figures, Item, Scale

T = TypeVar("T")

_WORDY = 60
_INSET = 7
_UNWRITTEN = " "
"""Keeps a line free for a value that is still to be written."""


def figures(block: Figures, width: float, look: Look) -> list[Slice]:
    """A tile for each figure. One with too many words for a tile is set as a line under the others."""
    wordy = [f for f in block.figures if len(f.label + f.value * 2 + f.note) > _WORDY + 20]
    tiled = [figure for figure in block.figures if figure not in wordy]
    slices = []
    if tiled:
        slices += _in_a_line(tiled, width, look) or _stacked(tiled, width, look)
    for figure in wordy:
        slices += run_in(figure.label, dotted(figure.value, figure.note), look.strong, look.body, width)
    return slices


def _in_a_line(tiled: Sequence[Figure], width: float, look: Look) -> list[Slice]:
    """Each value beside its label, if they all fit in one row that way."""
    big, plain, gutter = look.strong.sized(look.figure), look.body.sized(look.note.size), look.gap / 2
    values = [max(measure(figure.value, big), look.figure * (1 if figure.value else 1.8)) for figure in tiled]
    words = [max(measure(figure.label, look.label), measure(figure.note, plain)) for figure in tiled]
    needs = [value + word + 3 * _INSET for value, word in zip(values, words, strict=True)]
    room, height = width - gutter * (len(tiled) - 1), look.figure + 14
    if look.terse or sum(needs) > room:
        return []
    even = max(needs) <= room / len(tiled)
    widths = [room / len(tiled) if even else need + (room - sum(needs)) / len(tiled) for need in needs]

    def draw(pdf: Pdf, x: float, y: float) -> None:
        middle = y + height / 2
        for figure, value, tile in zip(tiled, values, widths, strict=True):
            pdf.box(x, y, tile, height, weight=0.7, radius=2.5)
            pdf.text(x + _INSET, middle + big.size * 0.35, figure.value, big)
            pdf.text(x + value + 2 * _INSET, middle + (-3 if figure.note else 2.5), figure.label, look.label)
            pdf.text(x + value + 2 * _INSET, middle + 8, figure.note, plain)
            if not figure.value:
                pdf.text_field(figure.label, x + 3, y + 4, value + _INSET, height - 8)
            x += tile + gutter

    return [Slice(height, draw)]


def _stacked(tiled: Sequence[Figure], width: float, look: Look) -> list[Slice]:
    """Tiles with the label, the value and the note one above the other, in as many rows as it takes."""
    big, gutter = look.strong.sized(look.figure), 0 if look.terse else look.gap / 2.5
    least = look.strong.sized(look.size + 1)

    def need(figure: Figure, size_of: Callable[[str, Style], float], value: Style) -> float:
        texts = (figure.label, look.label), (figure.value, value), (figure.note, look.small)
        return max(look.figure * 1.6, *(size_of(*text) + 4 for text in texts))

    words = [need(figure, widest_word, least) for figure in tiled]
    one_row = sum(words) + gutter * (len(tiled) - 1) <= width
    slices = []
    for row, tile in _rows(tiled, width, 1 if one_row else max(words), gutter):
        whole = [need(figure, measure, big) for figure in row]
        broken = [need(figure, widest_word, least) for figure in row]
        widths = _shares(whole, tile) or _shares(broken, tile) or [tile] * len(row)
        stacks = [
            (
                wrap(figure.label, look.label, room - 4),
                fit(figure.value or _UNWRITTEN, big, room - 4, least=least.size),
                wrap(figure.note, look.small, room - 4),
            )
            for figure, room in zip(row, widths, strict=True)
        ]
        slices += [
            space(gutter, keep=True),
            _tiles(stacks, widths, gutter, look, LINE if look.terse else INK),
        ]
    return kept(slices[1:])


def _shares(needs: Sequence[float], even: float) -> list[float]:
    """Widths that meet the needs, or none if they cannot be met. They are unequal only where they must be."""
    spare = even - sum(needs) / len(needs)
    if spare < 0:
        return []
    return [even if max(needs) <= even else need + spare for need in needs]


def scale(block: Scale, width: float, look: Look) -> list[Slice]:
    """A tile for each face of a die, or a list if they are wordy, and then the reminders."""
    if any(len(face.text) > _WORDY for face in block.faces):
        return hanging((*block.faces, *block.reminders), width, look)
    reminders = hanging(block.reminders, width, look)
    faces = _faces(block.faces, width, look) if block.faces else []
    return [*faces, space(look.pad * 2), *reminders] if reminders else faces


def _faces(faces: Sequence[Item], width: float, look: Look) -> list[Slice]:
    strong = look.strong.sized(look.size + 1)
    plain = look.note.inked(INK) if look.terse else look.note
    widest = max(max(widest_word(f.name, strong), widest_word(f.text, plain.sized(SMALLEST))) for f in faces)
    slices = []
    for row, tile in _rows(faces, width, widest + 4, 0):
        size = min(fit(face.text, plain, tile - 4).style.size for face in row)
        stacks = [(wrap(f.name, strong, tile - 4), wrap(f.text, plain.sized(size), tile - 4)) for f in row]
        slices.append(_tiles(stacks, [tile] * len(row), 0, look, LINE))
    return kept(slices)


def _rows(
    things: Sequence[T], width: float, narrowest: float, gutter: float
) -> Iterator[tuple[Sequence[T], float]]:
    """As few rows as may be, about equally full, each with the width of its tiles."""
    across = evenly_across(len(things), most=int((width + gutter) / (narrowest + gutter)))
    for start in range(0, len(things), across):
        row = things[start : start + across]
        yield row, (width + gutter) / len(row) - gutter


def _tiles(
    stacks: Sequence[Sequence[Fitted]], widths: Sequence[float], gutter: float, look: Look, frame: Colour
) -> Slice:
    """A row of tiles. Each has its texts one above the other, level with those of its neighbours."""
    tiers = [max(text.height for text in tier) for tier in zip(*stacks, strict=True)]
    pad = look.pad + 0.5
    height = sum(tiers) + 2 * pad

    def draw(pdf: Pdf, x: float, y: float) -> None:
        for stack, tile in zip(stacks, widths, strict=True):
            pdf.box(x, y, tile, height, stroke=frame, radius=2.5 if gutter else 0)
            top = y + pad
            for text, tier in zip(stack, tiers, strict=True):
                pdf.lines(x + tile / 2, top + (tier - text.height) / 2, text, Align.CENTRE)
                if text.lines == (_UNWRITTEN,):
                    pdf.text_field(" ".join(stack[0].lines), x + 2, top, tile - 4, tier)
                top += tier
            x += tile + gutter

    return Slice(height, draw)
