"""Terrain on paper: its shapes, its labels, and its place in the key."""

from collections.abc import Sequence
from contextlib import nullcontext
from itertools import pairwise, product
from math import dist, hypot
from typing import NamedTuple

from manager.basics.english import dotted
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.terrain import Feature
from manager.printing.games.necropolis.ground import View
from manager.printing.games.necropolis.page import Box, Kit, Place, backing
from manager.printing.games.necropolis.routes import within
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import WHITE, Colour
from manager.printing.pdf.text import Fitted, Style, wrap

_COLOURS: dict[str, Colour] = {
    "building": (0.45, 0.36, 0.28),
    "wall": (0.2, 0.19, 0.18),
    "water": (0.2, 0.45, 0.66),
    "woods": (0.25, 0.48, 0.24),
    "objective": (0.75, 0.53, 0.05),
    "deployment": (0.47, 0.33, 0.62),
}
_OPACITY = 0.28
_LABEL = Style(7.5, Face.ITALIC)
_LABEL_WIDTH = 70
_SHIFTS = sorted(product(range(-60, 61, 4), repeat=2), key=lambda shift: hypot(*shift))
"""Where a label may stand, from the middle of its shape, the nearest first."""


class Label(NamedTuple):
    """A piece of terrain's name on a page, or its tag where the name has no room."""

    box: Box
    words: Fitted
    tag: str
    has_name: bool


def tagged(plan: Plan) -> dict[str, Feature]:
    """The terrain by its tags. The public pieces come first, so that no gap tells of a secret one."""
    ordered = sorted(plan.terrain, key=lambda feature: feature.secret)
    return {f"T{number}": feature for number, feature in enumerate(ordered, 1)}


def described(feature: Feature) -> str:
    return dotted(feature.title, feature.traits)


def samples(plan: Plan) -> dict[str, Feature]:
    """The lines of the key, each with a piece to draw beside it."""
    plain = {"secret": False, "blocks_sight": False}
    found = {feature.kind.label.lower(): feature.model_copy(update=plain) for feature in plan.terrain}
    for words, mark in (("blocks sight", "blocks_sight"), ("secret", "secret")):
        if marked := [feature for feature in plan.terrain if getattr(feature, mark)]:
            found[words] = marked[0].model_copy(update=plain | {mark: True})
    return found


def draw_shapes(pdf: Pdf, kit: Kit, view: View) -> None:
    """Over a photo, a white line under each edge keeps it plain."""
    for feature in kit.plan.terrain:
        corners = [view.at(corner) for corner in feature.outline]
        if kit.photo and not pdf.ink_saver:
            for start, end in within(_all_round(corners), view.area):
                pdf.line(*start, *end, WHITE, _weight(feature) + 2.4)
        draw_shape(pdf, feature, corners, view.area)


def draw_shape(pdf: Pdf, feature: Feature, corners: list[Place], area: Box) -> None:
    """Draws a piece of terrain. A secret one is dashed, and one that blocks sight has a heavy edge."""
    colour, shown = _COLOURS[feature.kind.value], _trimmed(corners, area)
    if len(shown) > 2 and not pdf.ink_saver:
        with pdf.translucent(_OPACITY):
            pdf.outline(shown, stroke=None, fill=colour)
    with pdf.dashed() if feature.secret else nullcontext():
        for start, end in within(_all_round(corners), area):
            pdf.line(*start, *end, colour, _weight(feature))


def _all_round(corners: list[Place]) -> list[Place]:
    """A wall is drawn once, since the way back would fill the gaps between its dashes."""
    return corners if len(corners) == 2 else [*corners, corners[0]]


def _weight(feature: Feature) -> float:
    """The weight of a piece's edge. A wall is heavier than any link."""
    return (2 if feature.blocks_sight else 0.8) + (1.6 if feature.is_line else 0)


def labels(
    plan: Plan, view: View, spots: Sequence[Place], radius: float, *, tags: bool = False
) -> list[Label]:
    """A label for each piece that is in view, clear of the spots and of the other labels.

    With `tags`, a piece whose name has no room gets its tag, which the list of names explains.
    """
    found: list[Label] = []
    for tag, feature in tagged(plan).items():
        shown = _trimmed([view.at(corner) for corner in feature.outline], view.area)
        if not shown:
            continue
        xs, ys = zip(*shown, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        reach = max(max(xs) - min(xs), max(ys) - min(ys)) / 2 + 24
        near = [spot for spot in spots if dist(spot, middle) < 130 + radius]
        name = _captioned(feature)
        around = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        for text in (name, tag) if tags else (name,):
            words = wrap(text, _LABEL, _LABEL_WIDTH)
            first = Box(middle[0] - words.width / 2, middle[1] - words.height / 2, words.width, words.height)
            shifts = (shift for shift in _SHIFTS if hypot(*shift) <= reach)
            boxes = [first._replace(x=first.x + right, y=first.y + down) for right, down in shifts]
            if max(around.width, around.height) < words.width:
                # The label would hide so small a piece, so it stands beside it if it can.
                covering = around.inset(-words.width / 2 - 2, -words.height / 2 - 2)
                boxes.sort(key=lambda box: covering.holds(box.middle))
            free = (box for box in boxes if _is_free(box.inset(-2, -1), view.area, near, radius, found))
            if len(words.lines) <= 3 and (box := next(free, None)):
                found.append(Label(box, words, tag, has_name=text == name))
                break
    return found


def draw_labels(pdf: Pdf, found: Sequence[Label]) -> None:
    for box, words, *_ in found:
        backing(pdf, box)
        pdf.lines(box.middle[0], box.y, words, Align.CENTRE)


def _captioned(feature: Feature) -> str:
    """A named piece says its kind too, which in greyscale nothing else would."""
    notes = [feature.kind.label.lower()] if feature.name else []
    if feature.secret:
        notes.append("secret")
    return f"{feature.title} ({', '.join(notes)})" if notes else feature.title


def _is_free(box: Box, area: Box, spots: Sequence[Place], radius: float, others: Sequence[Label]) -> bool:
    if not (area.holds((box.x, box.y)) and area.holds((box.right, box.bottom))):
        return False
    if any(box.away_from(spot) < radius for spot in spots):
        return False
    return not any(other.box.inset(-box.width / 2, -box.height / 2).holds(box.middle) for other in others)


def _trimmed(corners: list[Place], area: Box) -> list[Place]:
    """The part of a shape that lies in the area, cut off along one edge after another."""
    for right, down, limit in ((-1, 0, -area.x), (1, 0, area.right), (0, -1, -area.y), (0, 1, area.bottom)):
        kept = []
        for (x, y), (next_x, next_y) in pairwise([*corners, *corners[:1]]):
            beyond, next_beyond = x * right + y * down - limit, next_x * right + next_y * down - limit
            if beyond <= 0:
                kept.append((x, y))
            if beyond * next_beyond < 0:
                share = beyond / (beyond - next_beyond)
                kept.append((x + (next_x - x) * share, y + (next_y - y) * share))
        corners = kept
    return corners
