"""A line drawing for each Location."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

_PATHS = {
    "tower": "M5 37h30M12 37l2-23h12l2 23M14 14l-3-3V4h4v3h3V4h4v3h3V4h4v7l-3 3"
    "M17 37v-5a3 3 0 0 1 6 0v5M20 18v5",
    "graveyard": "M2 37h36M6 37V20a8 8 0 0 1 16 0v17M14 19v10M10.5 22.5h7M31 37V13M26 19h10",
    "library": "M20 12C15 8 9 8 3 9v23c6-1 12-1 17 3 5-4 11-4 17-3V9c-6-1-12-1-17 3v23"
    "M8 15c3 0 5 .5 8 2M8 21c3 0 5 .5 8 2M32 15c-3 0-5 .5-8 2M32 21c-3 0-5 .5-8 2",
    "dungeon": "M3 37h34M7 37V18a13 13 0 0 1 26 0v19M13.5 7v26M20 5v28M26.5 7v26M7 18h26M7 27h26",
    "cellar": "M12 5h16c5 9 5 23 0 32H12C7 28 7 14 12 5zM9 14h22M9 28h22M17 5c-2 9-2 23 0 32"
    "M23 5c2 9 2 23 0 32",
    "beasts-den": "M2 37h36M4 37l2-15 6-11 9-4 9 5 5 12 1 13M11 37c0-12 3-19 9-19s9 7 9 19"
    "M15.5 27l3 2M24.5 27l-3 2",
    "battlefield": "M6 5l5 1 20 21-3 3L7 10zM34 5l-5 1-9 9.5M34 5l-1 5-9.5 9M16.5 19.5L9 27l3 3 8-7.5"
    "M25 33l9-9M30 29l6 7M15 33l-9-9M10 29l-6 7",
    "ancient-portal": "M3 37h34M7 37V11M13 37V11M27 37V11M33 37V11M4 5h32v6H4z"
    "M20 24a1.5 1.5 0 1 1 2 2 4 4 0 1 1 0-7",
    "another-dimension": "M20 11a10 10 0 1 0 .01 0z"
    "M10.5 19C4 23 1 27 3 29c2 3 11 1 20-4s16-11 14-14c-1-2-5-1-10 2"
    "M7 5v5M4.5 7.5h5M34 30v5M31.5 32.5h5",
}
_SIGNPOST = "M8 37h24M19 37V26M19 18v-3M19 7V3M9 7h20l5 4-5 4H9zM29 18H11l-5 4 5 4h18z"
"""For a campaign's own Location."""


def draw_emblem(painter: QPainter, box: QRectF, location: str, colour: str) -> None:
    _renderer(location, colour).render(painter, box)


@cache
def _renderer(location: str, colour: str) -> QSvgRenderer:
    pen = f'fill="none" stroke="{colour}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
    return QSvgRenderer(
        QByteArray(
            f'<svg viewBox="0 0 40 40"><path {pen} d="{_PATHS.get(location, _SIGNPOST)}"/></svg>'.encode()
        )
    )
