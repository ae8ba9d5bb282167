"""What HarfBuzz makes of text: glyphs in their places, each an outline or a picture.

Lengths are in ems, with y running up from the baseline.
"""

import io
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from manager.printing.pdf.fallback import in_colour

_PIXELS_TO_THE_EM = 128
"""Enough for 300 dots to the inch in a title."""


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Glyph(NamedTuple):
    """One of a font's shapes, and how far it stands from the start of its cluster."""

    font: hb.Font
    number: int
    x: float
    y: float

    @property
    def bounds(self) -> Bounds:
        em = self.font.face.upem
        x_bearing, y_bearing, width, height = self.font.get_glyph_extents(self.number) or (0, 0, 0, 0)
        left, top = self.x + x_bearing / em, self.y + y_bearing / em
        return Bounds(left, top + height / em, left + width / em, top)

    def path(self, scale: float) -> str:
        """The PDF operators that fill its outline, with `scale` units to the em."""
        pen = _Pen(scale / self.font.face.upem, self.x * scale, self.y * scale)
        self.font.draw_glyph_with_pen(self.number, pen)
        return " ".join([*pen.operators, "f"]) if pen.operators else ""

    def picture(self) -> Image.Image | None:
        """A colour font's glyph, to fill `bounds`. Apple and Noto store a PNG, and Windows has layers."""
        left, _, right, _ = self.bounds
        if not in_colour(self.font) or left == right:
            return None
        if png := self.font.get_glyph_color_png(self.number).data:
            try:
                return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
            except (OSError, SyntaxError, ValueError):
                return None
        return self._painted()

    def _painted(self) -> Image.Image | None:
        scale = _PIXELS_TO_THE_EM / self.font.face.upem
        painter = hb.RasterPaint()
        painter.transform = (scale, 0, 0, scale, 0, 0)
        painter.set_glyph_extents(self.font.get_glyph_extents(self.number))
        if not painter.paint_glyph_or_fail(self.font, self.number) or not (image := painter.render()):
            return None
        size, bottom_up = (image.extents.width, image.extents.height), -1
        return Image.frombytes("RGBA", size, image.buffer, "raw", "BGRa", image.extents.stride, bottom_up)


class Cluster(NamedTuple):
    """The fewest glyphs that stand for some whole letters, such as a syllable of Hindi or a flag."""

    text: str
    """From left to right, which is how PDF readers expect to find Hebrew and Arabic."""
    glyphs: tuple[Glyph, ...]
    width: float


def clusters(text: str, font: hb.Font, *, from_right: bool) -> tuple[Cluster, ...]:
    """Shapes text of one script and one direction. The clusters are from left to right."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.direction = "rtl" if from_right else "ltr"
    # Otherwise HarfBuzz takes the computer's language, and the same name would print in different ways.
    buffer.language = "und"
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    em, infos = font.face.upem, buffer.glyph_infos
    ends = dict(pairwise([*sorted({info.cluster for info in infos}), len(text)]))
    found = []
    for start, placed in groupby(
        zip(infos, buffer.glyph_positions, strict=True), lambda pair: pair[0].cluster
    ):
        glyphs, x = [], 0
        for info, place in placed:
            glyphs.append(Glyph(font, info.codepoint, (x + place.x_offset) / em, place.y_offset / em))
            x += place.x_advance
        letters = text[start : ends[start]]
        found.append(Cluster(letters[::-1] if from_right else letters, tuple(glyphs), x / em))
    return tuple(found)


_Point = tuple[float, float]


class _Pen:
    """Writes an outline as PDF operators. HarfBuzz calls the methods by these names."""

    def __init__(self, scale: float, x: float, y: float) -> None:
        self.operators: list[str] = []
        self._scale, self._x, self._y = scale, x, y
        self._at: _Point = (0, 0)

    def moveTo(self, point: _Point) -> None:  # noqa: N802
        self._add("m", point)

    def lineTo(self, point: _Point) -> None:  # noqa: N802
        self._add("l", point)

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:  # noqa: N802
        self._add("c", first, second, end)

    def qCurveTo(self, control: _Point, end: _Point) -> None:  # noqa: N802
        """PDF has only cubic curves. Their controls lie two thirds of the way to a quadratic curve's one."""
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._add("c", first, second, end)

    def closePath(self) -> None:  # noqa: N802
        self.operators.append("h")

    def _add(self, operator: str, *points: _Point) -> None:
        self._at = points[-1]
        places = (f"{self._x + x * self._scale:.0f} {self._y + y * self._scale:.0f}" for x, y in points)
        self.operators += [*places, operator]
