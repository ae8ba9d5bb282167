"""A track of numbered boxes. It takes more rows rather than make a box too small for a pencil."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from manager.printing.blocks.look import Look
from manager.printing.blocks.prose import packed, writing_line
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice, evenly_across, height_of, kept
from manager.printing.pdf.paper import ACCENT, INK, MUTED, SHADE, TINT, WHITE
from manager.printing.pdf.text import LABEL, Style, fit, measure, widest_word, wrap
from manager.sheet.blocks import Band, Item, Track

_MOST_SLOTS = 200
_WIDEST_TITLE = 97.3
_FILLS = (None, TINT, SHADE, INK)
_NUMBER_ON_FILL = {None: MUTED, TINT: MUTED, SHADE: INK, INK: WHITE}


class _Stretch(NamedTuple):
    """The part of a band that lies in one row."""

    band: Band
    number: int
    column: int
    slots: int
    named: bool = False
    """Whether the band's label and note stand at this stretch."""


def track(block: Track, width: float, look: Look) -> list[Slice]:
    if not 0 < block.slots <= _MOST_SLOTS:
        return [*_legend(block, width, look), writing_line(width, look, "Now at")]
    names = block.names or (str(block.first + block.slots),)
    narrowest = min(
        width,
        max(
            look.narrowest_slot, *(measure(name, look.small) + (7 if block.names else 2.5) for name in names)
        ),
    )
    across = evenly_across(block.slots, most=int(width / narrowest))
    cell = min(width / across, max(narrowest, look.slot * (2 if block.inline and look.terse else 1.5)))
    rows = _rows(block, across)
    named = [stretch for row in rows for stretch in row if stretch.named]
    in_place = not look.terse and all(_has_room(s.band, _room(s, block, cell, width), look) for s in named)
    slices = [_row(block, row, cell, width if in_place else 0, look) for row in rows]
    return kept(slices if in_place else slices + _legend(block, width, look))


def beside_its_title(block: Track, width: float, look: Look) -> list[Slice]:
    """A short track on one line: its title and its amount, and then its boxes."""
    left = min(width * 0.38, _WIDEST_TITLE)
    low = replace(look, slot=min(look.slot, 10.5 if look.terse else 25), narrowest_slot=10)
    boxes = track(block, width - left, low)
    big, amount = (
        look.strong.sized(look.size + (1 if look.terse else 3)),
        block.figure.value if block.figure else "",
    )
    value = fit(amount, big, left / 2 - 6)
    title = fit(block.title, look.strong, left - value.width - 12)
    height = max(height_of(boxes) - (3.5 if look.terse else 2), title.height, value.height)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.lines(x, y + (height - title.height) / 2, title)
        pdf.lines(x + left - 6, y + (height - value.height) / 2, value, Align.RIGHT)
        for piece in boxes:
            piece.draw(pdf, x + left, y)
            y += piece.height

    return [Slice(height, draw)]


def _numbered(block: Track) -> Iterator[tuple[int, Band]]:
    """Each band that has slots, with the number of its first."""
    number = block.first
    for band in block.bands:
        if band.slots > 0:
            yield number, band
            number += band.slots


def _rows(block: Track, across: int) -> list[list[_Stretch]]:
    rows: list[list[_Stretch]] = [[] for _ in range(ceil(block.slots / across))]
    for first, band in _numbered(block):
        stretches, number = [], first
        while number < first + band.slots:
            column = (number - block.first) % across
            stretches.append(
                _Stretch(band, number, column, min(across - column, first + band.slots - number))
            )
            number += stretches[-1].slots
        widest = max(stretches, key=lambda stretch: min(stretch.slots, 3))
        for stretch in stretches:
            rows[(stretch.number - block.first) // across].append(stretch._replace(named=stretch is widest))
    return rows


def _room(stretch: _Stretch, block: Track, cell: float, width: float) -> float:
    """The width for a band's words. Those of the last band may run on past it."""
    last = stretch.number + stretch.slots == block.first + block.slots
    return (width - stretch.column * cell if last else stretch.slots * cell) - 3


def _has_room(band: Band, room: float, look: Look) -> bool:
    short = len(wrap(band.note, look.note, room).lines) <= 2 and widest_word(band.note, look.note) <= room
    return short and measure(band.label, LABEL) <= room


def _row(block: Track, row: Sequence[_Stretch], cell: float, width: float, look: Look) -> Slice:
    """One row of boxes. Unless `width` is 0, the bands' words stand above and below their boxes."""
    named = [stretch for stretch in row if stretch.named and width]
    notes = [wrap(s.band.note, look.note, _room(s, block, cell, width)) for s in named]
    above = 13 if any(stretch.band.label for stretch in named) else 1
    tall = min(look.slot, max(cell, look.slot * 0.7)) if not look.terse else look.slot
    below = max((note.height for note in notes), default=0) + 3

    def draw(pdf: Pdf, x: float, y: float) -> None:
        top = y + above
        for stretch in row:
            _draw_stretch(pdf, block, stretch, x + stretch.column * cell, top, cell, tall, look.small)
        for stretch, note in zip(named, notes, strict=True):
            left = x + stretch.column * cell + 2
            pdf.text(left, top - 4.5, stretch.band.label, LABEL.inked(INK))
            pdf.lines(left, top + tall + 3, note)

    return Slice(above + tall + below, draw)


def _draw_stretch(
    pdf: Pdf, block: Track, stretch: _Stretch, x: float, y: float, cell: float, tall: float, style: Style
) -> None:
    fill = None if pdf.ink_saver else _FILLS[stretch.band.shade]
    style = style.inked(_NUMBER_ON_FILL[fill])
    # Without shades, it is the heavier frame that tells one band from the next.
    pdf.box(x, y, cell * stretch.slots, tall, fill=fill, weight=1.3 if pdf.ink_saver else 0.7)
    inset, side = min(3.5, cell * 0.11), min(cell, tall - style.size) * 0.8
    for index in range(stretch.slots):
        left, number = x + index * cell, stretch.number + index
        if index:
            pdf.line(left, y, left, y + tall, weight=0.5)
        pdf.text(left + inset, y + inset + style.size * 0.75, block.name(number), style)
        # A marker on the first slot is where everybody starts, so it is drawn only if it is an amount.
        is_worth_marking = number != block.first or bool(block.first and block.figure)
        marked = number == block.marker and is_worth_marking
        middle = y + (tall + style.size) / 2
        if marked and not pdf.fillable:
            if block.inline:
                # These boxes are low, so a frame marks the slot and leaves room for a pencil.
                pdf.box(left, y, cell, tall, stroke=ACCENT, weight=2)
            else:
                pdf.circle(left + cell / 2, middle, side * 0.32, stroke=WHITE, fill=ACCENT)
        if pdf.fillable and fill == INK:
            pdf.box(left + (cell - side) / 2, middle - side / 2, side, side, stroke=None, fill=WHITE)
        pdf.tick_field(
            f"{block.title} {block.name(number)}",
            left + (cell - side) / 2,
            middle - side / 2,
            side,
            ticked=marked,
        )


def _legend(block: Track, width: float, look: Look) -> list[Slice]:
    """The bands in words, for a track that has no room for them beside its boxes."""
    strong = look.strong.sized(look.note.size).inked(MUTED if look.terse else INK)
    entries = []
    for first, band in _numbered(block):
        numbers = str(first) if band.slots == 1 else f"{first}–{first + band.slots - 1}"
        has_words = bool(band.label or band.note)
        if has_words or block.slots > _MOST_SLOTS:
            entries.append(Item(f"{band.label} {numbers}".strip(), band.note))
    return packed(entries, strong, look.note, width)
