"""The samples' pictures, drawn from the parts in `resources/woodcuts.toml`."""

import io
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from PIL import Image, ImageDraw

from manager.files.pictures import Picture
from resources import ROOT

_Point = tuple[float, float]

_COLOURS = {
    "ink": "#1d1b19",
    "red": "#8c1d18",
    "grey": "#8f887e",
    "brown": "#b99a7c",
    "sand": "#dfcdb2",
    "stone": "#d6d0c6",
    "paper": "#efebe4",
    "white": "#fffdf9",
}
_BUST, _SCENE = (100, 120), (180, 100)
_SCALE = 6
"""Pixels to a unit while drawing. Pillow's edges are jagged, so a picture is then halved."""
_LINE_WIDTH = 1.2
_CURVE_STEPS = 6


@cache
def bust(parts: str) -> Picture:
    """A portrait, from parts and their colours in the order of drawing: "face:sand coat:grey hood:red"."""
    return _stored(_drawn(_BUST, ["moon", *parts.split()], _SCALE))


@cache
def scene(part: str) -> Picture:
    """A picture as wide as a page's text, and so drawn finer than a bust."""
    return _stored(_drawn(_SCENE, [part], 2 * _SCALE))


@cache
def _parts() -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads((ROOT / "woodcuts.toml").read_text("utf-8"))


def _drawn(size: tuple[int, int], parts: Iterable[str], scale: int) -> Image.Image:
    width, height = size
    image = Image.new("RGB", (width * scale, height * scale), _COLOURS["paper"])
    pen = ImageDraw.Draw(image)
    for y in range(0, image.height, 3 * scale):
        pen.line((0, y, image.width, y), _COLOURS["stone"], scale)
    for part in parts:
        name, _, own = part.partition(":")
        for cut in _parts()[name]:
            _draw_cut(pen, cut, {**_COLOURS, "own": _COLOURS[own or "ink"]}, scale)
    return image.reduce(2)


def _draw_cut(pen: ImageDraw.ImageDraw, cut: dict[str, Any], colours: dict[str, str], scale: int) -> None:
    width = round(cut.get("width", _LINE_WIDTH) * scale)
    fill = colours.get(cut.get("shape") or cut.get("wash", ""))
    stroke = colours["ink"] if "shape" in cut else colours.get(cut.get("line", ""))
    if "disc" in cut:
        x, y, radius = (scale * each for each in cut["disc"])
        pen.circle((x, y), radius, fill, stroke, width)
        return
    points = [(x * scale, y * scale) for x, y in _curve(cut["at"], closed=bool(fill))]
    if fill:
        pen.polygon(points, fill)
        points.append(points[0])
    if stroke:
        pen.line(points, stroke, width)
        # A dot on each point rounds the joints and the ends, and is far quicker than Pillow's own joints.
        for point in points:
            pen.circle(point, (width - 1) / 2, stroke, width=0)


@cache
def _curve(written: str, *, closed: bool) -> Sequence[_Point]:
    """A curve that bends towards each point, and passes through the corners and an open line's ends."""
    words = written.split()
    points = [_read_point(word) for word in words]
    curve = []
    for place, (word, point) in enumerate(zip(words, points, strict=True)):
        is_an_end = not closed and place in (0, len(points) - 1)
        if is_an_end or word.endswith("!"):
            curve.append(point)
            continue
        start = _between(points[place - 1], point, 0.5)
        end = _between(point, points[(place + 1) % len(points)], 0.5)
        for share in (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)):
            curve.append(_between(_between(start, point, share), _between(point, end, share), share))
    return curve


def _read_point(word: str) -> _Point:
    x, y = word.removesuffix("!").split(",")
    return float(x), float(y)


def _between(start: _Point, end: _Point, share: float) -> _Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _stored(image: Image.Image) -> Picture:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=80)
    return Picture(jpeg.getvalue(), *image.size)
