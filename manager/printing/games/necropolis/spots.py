"""One point of the board: a ring that holds a 25 mm counter, and what is marked in it."""

from contextlib import nullcontext
from math import dist

from manager.printing.games.necropolis.page import Box, Kit, Place, draw_cross, draw_number
from manager.printing.games.necropolis.spread import Spots
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, INK, MM, SHADE, TINT, WHITE
from manager.printing.pdf.text import Fitted, Style, fit

FOR_COUNTERS = Spots(radius=13 * MM, pitch=30 * MM)
SHOULDER_TO_SHOULDER = Spots(radius=13 * MM, pitch=28 * MM)
"""The least that leaves a link in view between two spots."""

_NUMBER = Style(17, Face.BOLD)
_LETTER = Style(14, Face.BOLD, ACCENT)
_MARK = Style(7.5, Face.BOLD, ACCENT)
_NAME = Style(8, Face.ITALIC)
_OPACITY = 0.8


def name_in_spot(name: str) -> Fitted | None:
    """A point's name as it fits in its spot, or None if it does not."""
    fitted = fit(name, _NAME, 50)
    return fitted if len(fitted.lines) == 1 else None


def draw_ring(pdf: Pdf, x: float, y: float, radius: float, *, near: bool, blocked: bool = False) -> None:
    """A spot that is too near is dashed as well as shaded, so that it can be told over a photo."""
    fill = TINT if near else WHITE
    if blocked and not pdf.ink_saver:
        fill = SHADE
    with pdf.translucent(_OPACITY), pdf.dashed((4, 2.5)) if near else nullcontext():
        pdf.circle(x, y, radius, fill=fill, weight=1)


def draw_spot(pdf: Pdf, kit: Kit, point: int, place: Place, *, near: bool) -> None:
    plan, (x, y) = kit.plan, place
    blocked, stalker = point in plan.blocked, plan.stalker_on(point)
    if kit.photo and not pdf.ink_saver:
        # The dashes of a spot that is too near would be lost against a dark photo.
        pdf.circle(x, y, FOR_COUNTERS.radius, stroke=WHITE, weight=4)
    draw_ring(pdf, x, y, FOR_COUNTERS.radius, near=near, blocked=blocked)
    marks = [
        word for word, holds in (("Start", point in plan.opponents), ("Nest", plan.nest == point)) if holds
    ]
    name = plan.names.get(point)
    is_bare = not any((blocked, stalker, marks, name))
    draw_number(pdf, x, y + (6 if is_bare else -17), point, kit.grid, _NUMBER, Align.CENTRE)
    if blocked:
        draw_cross(pdf, Box(x - 9, y - 8, 18, 18))
    if stalker:
        pdf.circle(x, y + 1, 11.5, stroke=ACCENT, fill=WHITE, weight=1.5)
        letter = fit(stalker.letter, _LETTER, 18).style
        pdf.text(x, y + 1 + letter.size * 0.35, stalker.letter, letter, Align.CENTRE)
    if stalker or blocked:
        for word in marks:
            aside = -24 if word == "Start" else 24
            pdf.text(x + aside, y + 4, word, _MARK, Align.CENTRE)
    else:
        words = ["Survivors start" if word == "Start" else word for word in marks]
        pdf.lines(x, y - 6, Fitted(tuple(words), _MARK.sized(8)), Align.CENTRE)
    if name:
        pdf.lines(x, y + 14, name_in_spot(name) or Fitted(("see the list",), _NAME.sized(7)), Align.CENTRE)


def draw_home(pdf: Pdf, home: Place, place: Place, radius: float) -> None:
    """Where a spot has been moved off its point, a dot marks the point and a fine line leads to it."""
    away = dist(home, place)
    if away > radius:
        rim = (middle + (true - middle) * radius / away for middle, true in zip(place, home, strict=True))
        with pdf.dashed((1, 1.5)):
            pdf.line(*home, next(rim), next(rim), INK, 0.6)
        pdf.circle(*home, 1.6, stroke=None, fill=INK)
