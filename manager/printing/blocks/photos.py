"""The pictures in a text, with their captions. Those that follow one another stand two to a row."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from manager.markup.tree import Picture
from manager.printing.blocks.look import Look
from manager.printing.blocks.prose import lines
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice, space
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import INCH, LINE
from manager.printing.pdf.pictures import size_in_pixels
from manager.printing.pdf.text import Style, wrap

FindPicture = Callable[[str], bytes | None]
"""Gives a picture by its digest, or None to print only its caption."""

_TALLEST = 250
_GUTTER = 8
_FEWEST_DOTS = 96
"""To the inch. A small picture is not blown up past this."""
_LONGEST_BESIDE = 120
"""A picture whose caption has more letters gets a row of its own."""


class _Photo(NamedTuple):
    data: bytes
    shape: float
    """Its width over its height."""
    tallest: float
    caption: str


def photos(pictures: Sequence[Picture], find: FindPicture, width: float, look: Look) -> list[Slice]:
    style = look.note._replace(face=Face.ITALIC)
    rows: list[list[_Photo] | str] = []
    for picture in pictures:
        data = find(picture.digest)
        size = size_in_pixels(data) if data else None
        if not data or not size:
            rows += [f"Picture: {picture.caption}"] if picture.caption else []
            continue
        photo = _Photo(data, size[0] / size[1], min(_TALLEST, size[1] * INCH / _FEWEST_DOTS), picture.caption)
        if rows and isinstance(rows[-1], list) and _may_share([*rows[-1], photo]):
            rows[-1].append(photo)
        else:
            rows.append([photo])
    slices: list[Slice] = []
    for row in rows:
        slices += [space(look.pad * 2)] if slices else []
        slices += lines(wrap(row, style, width)) if isinstance(row, str) else _row(row, width, style)
    return slices


def _may_share(row: Sequence[_Photo]) -> bool:
    is_plain = all(len(photo.caption) <= _LONGEST_BESIDE and 0.5 <= photo.shape <= 2 for photo in row)
    return len(row) == 2 and is_plain


def _row(row: Sequence[_Photo], width: float, style: Style) -> list[Slice]:
    """Pictures of one height, centred together, and then their captions a line at a time."""
    room, shapes = width - _GUTTER * (len(row) - 1), sum(photo.shape for photo in row)
    height = min(room / shapes, *(photo.tallest for photo in row))
    left, middles = (room - height * shapes) / 2, []
    for photo in row:
        middles.append(left + height * photo.shape / 2)
        left += height * photo.shape + _GUTTER
    rooms = [width] if len(row) == 1 else [height * photo.shape for photo in row]
    captions = [wrap(photo.caption, style, each).lines for photo, each in zip(row, rooms, strict=True)]

    def draw(pdf: Pdf, x: float, y: float) -> None:
        for photo, middle in zip(row, middles, strict=True):
            box = x + middle - height * photo.shape / 2, y + 2, height * photo.shape, height
            pdf.picture(photo.data, *box)
            pdf.box(*box, stroke=LINE, weight=0.5)

    def caption_line(index: int) -> Slice:
        def draw_line(pdf: Pdf, x: float, y: float) -> None:
            for caption, middle in zip(captions, middles, strict=True):
                if index < len(caption):
                    pdf.text(x + middle, y + style.ascent, caption[index], style, Align.CENTRE)

        return Slice(style.leading, draw_line)

    count = max(map(len, captions))
    return [Slice(height + 6, draw, keep=count > 0), *map(caption_line, range(count))]
