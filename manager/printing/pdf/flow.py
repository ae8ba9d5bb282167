"""Layout before drawing: content is cut into thin slices, which are poured into frames.

Slices stack into a part, parts stand side by side in a row, and a frame is the rows that one page or one card
holds. Everything is measured before anything is drawn, so a document can try several looks.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from manager.printing.pdf.drawing import Pdf

Draw = Callable[[Pdf, float, float], object]
"""Given the x and y of a slice's top left corner."""


class Slice(NamedTuple):
    """A piece of content that is never split, such as a line of text or a row of boxes."""

    height: float
    draw: Draw
    keep: bool = False
    """It stays with the next one, if the two can share a frame at all."""
    spare: bool = False
    """Room to write, which is left out if it alone would begin a new frame."""


class Part(NamedTuple):
    """Slices one under the other. It may be split between frames."""

    slices: Sequence[Slice]
    x: float = 0
    continued: Sequence[Slice] = ()
    """The heading that it gets where it goes on in another frame."""


class Row(NamedTuple):
    """Parts that stand side by side."""

    parts: Sequence[Part]
    gap: float = 0
    """Above it, unless it is the first in its frame."""
    group_heights: Sequence[float] = ()
    """The heights of groups that begin with it. It begins a frame if that keeps one of them whole."""

    @property
    def height(self) -> float:
        return max((height_of(part.slices) for part in self.parts), default=0)


@dataclass
class Frame:
    """What one page or one card holds."""

    room: float
    used: float = 0
    rows: list[list[tuple[float, float, Draw]]] = field(default_factory=list)
    cramped: bool = False
    """Some room to write was left out."""

    def draw(
        self, pdf: Pdf, left: float, top: float, *, spread: float = 0, last_at_foot: bool = False
    ) -> None:
        """Shares the room that is left over among the gaps, up to `spread` for each."""
        left_over, last = self.room - self.used, len(self.rows) - 1
        extra = min(spread, left_over / max(1, last))
        for index, row in enumerate(self.rows):
            sinks_to_foot = last_at_foot and index == last and index > 0
            shift = left_over if sinks_to_foot else index * extra
            for x, y, draw in row:
                draw(pdf, left + x, top + y + shift)


def space(height: float, *, keep: bool = False) -> Slice:
    return Slice(height, lambda pdf, x, y: None, keep, spare=not keep)


def height_of(slices: Iterable[Slice]) -> float:
    return sum(piece.height for piece in slices)


def span(rows: Sequence[Row]) -> float:
    """The height of rows one under the other, with the gaps between them."""
    return sum(row.height for row in rows) + sum(row.gap for row in rows[1:])


def evenly_across(count: int, most: int) -> int:
    """How many things to put in a row, for the fewest rows of at most `most`, about equally full."""
    rows = ceil(count / max(1, most))
    return ceil(count / rows)


def kept(slices: Sequence[Slice]) -> list[Slice]:
    """The same slices, marked to stay in one frame if they can."""
    return [*(Slice(s.height, s.draw, True, s.spare) for s in slices[:-1]), *slices[-1:]]


def grouped(rows: Sequence[Row]) -> list[Row]:
    """The same rows, marked to stay in one frame if they can."""
    return [rows[0]._replace(group_heights=(*rows[0].group_heights, span(rows))), *rows[1:]] if rows else []


def pour(rows: Iterable[Row], first: float, later: float) -> list[Frame]:
    """Fills a frame of height `first`, and then as many of height `later` as it takes."""
    frames = [Frame(first)]
    for row in rows:
        parts = [part for part in row.parts if part.slices]
        frame = frames[-1]
        follows_others = bool(parts and frame.rows)
        if follows_others and frame.used + row.gap + _needed(row, later) > frame.room:
            frames.append(Frame(later))
        while parts := _place(parts, frames[-1], row.gap):
            frames.append(Frame(later))
    return frames


def _needed(row: Row, fresh: float) -> float:
    """The room that a row needs in order to begin in this frame. `fresh` is the room in an empty one."""
    openings = (height_of(part.slices[: _chain_end(part.slices)]) for part in row.parts if part.slices)
    least = max(height_of(part.slices[:3]) for part in row.parts)
    return max(height if height <= fresh else least for height in (*openings, *row.group_heights))


def _chain_end(slices: Sequence[Slice]) -> int:
    """The index after the opening slices that are kept together."""
    end = 0
    while end < len(slices) - 1 and slices[end].keep:
        end += 1
    return end + 1


def _place(parts: Sequence[Part], frame: Frame, gap: float) -> list[Part]:
    """Puts in what fits, and gives back the rest."""
    if not parts:
        return []
    top = frame.used + gap if frame.rows else 0
    frame.rows.append([])
    rest = []
    for part in parts:
        count, y = _fitting(part, frame.room - top), top
        for piece in part.slices[:count]:
            frame.rows[-1].append((part.x, y, piece.draw))
            y += piece.height
        frame.used = max(frame.used, y)
        if any(not piece.spare for piece in part.slices[count:]):
            rest.append(part._replace(slices=(*part.continued, *part.slices[count:])))
        elif count < len(part.slices):
            frame.cramped = True
    return rest


def _fitting(part: Part, room: float) -> int:
    """How many of a part's slices go in. It is always more than the heading, so that pouring ends."""
    count = whole = 0
    for piece in part.slices:
        room -= piece.height
        if room < -0.01:
            break
        count += 1
        if not piece.keep or count == len(part.slices):
            whole = count
    least = len(part.continued) + 1
    return whole if whole >= least else max(count, least)
