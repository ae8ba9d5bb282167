"""Layout before drawing: content is cut into thin slices, which are poured into pages or cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from manager.printing.pdf.drawing import Pdf

Draw = Callable[[Pdf, float, float], object]
"""Given the x and y of a slice's top left corner."""


class Slice(NamedTuple):
    """The least that is never split: a line of text, a row of boxes."""

    height: float
    draw: Draw
    keep: bool = False
    """It stays with the next one, if the two can share a frame at all."""
    spare: bool = False
    """Room to write, which is left out sooner than begin a page."""


class Part(NamedTuple):
    slices: Sequence[Slice]
    x: float = 0
    again: Sequence[Slice] = ()
    """Its heading, where it goes on in another frame."""


class Row(NamedTuple):
    parts: Sequence[Part]
    """Side by side."""
    gap: float = 0
    """Above it, unless it is the first in its frame."""
    leads: Sequence[float] = ()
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
            shift = left_over if last_at_foot and 0 < index == last else index * extra
            for x, y, draw in row:
                draw(pdf, left + x, top + y + shift)


def space(height: float, *, keep: bool = False) -> Slice:
    return Slice(height, lambda pdf, x, y: None, keep, spare=not keep)


def height_of(slices: Iterable[Slice]) -> float:
    return sum(piece.height for piece in slices)


def span(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows) + sum(row.gap for row in rows[1:])


def kept(slices: Sequence[Slice]) -> list[Slice]:
    """The same slices, holding together."""
    return [*(Slice(s.height, s.draw, True, s.spare) for s in slices[:-1]), *slices[-1:]]


def grouped(rows: Sequence[Row]) -> list[Row]:
    """The same rows, holding together."""
    return [rows[0]._replace(leads=(*rows[0].leads, span(rows))), *rows[1:]] if rows else []


def pour(rows: Iterable[Row], first: float, later: float) -> list[Frame]:
    """Into a frame of height `first`, and then as many of height `later` as it takes."""
    frames = [Frame(first)]
    for row in rows:
        parts = [part for part in row.parts if part.slices]
        frame = frames[-1]
        if parts and frame.rows and frame.used + row.gap + _needed(row, later) > frame.room:
            frames.append(Frame(later))
        while parts := _place(parts, frames[-1], row.gap):
            frames.append(Frame(later))
    return frames


def _needed(row: Row, fresh: float) -> float:
    """The room that a row asks for before it begins."""
    openings = (height_of(part.slices[: _chain_end(part.slices, 0)]) for part in row.parts if part.slices)
    least = max(height_of(part.slices[:3]) for part in row.parts)
    return max(height if height <= fresh else least for height in (*openings, *row.leads))


def _chain_end(slices: Sequence[Slice], start: int) -> int:
    end = start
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
            rest.append(part._replace(slices=(*part.again, *part.slices[count:])))
        elif count < len(part.slices):
            frame.cramped = True
    return rest


def _fitting(part: Part, room: float) -> int:
    """How many slices go in: always more than the heading, so that pouring comes to an end."""
    count = whole = 0
    for piece in part.slices:
        room -= piece.height
        if room < -0.01:
            break
        count += 1
        if not piece.keep or count == len(part.slices):
            whole = count
    least = len(part.again) + 1
    return whole if whole >= least else max(count, least)
