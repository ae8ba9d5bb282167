"""What the kit's pages share: the heading, the foot with its ruler, and cutting a grid into sheets."""

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from math import ceil, hypot
from typing import NamedTuple

from manager.basics.immutable import immutable
from manager.games.necropolis.stalking.grid import Grid
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import Unit
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.footer import Footer
from manager.printing.pdf.paper import INCH, INK, MARGIN, MM, WHITE, Paper
from manager.printing.pdf.text import BODY, HEAD, KICKER, SMALL, SUBTITLE, TITLE, Fitted, Style, fit, measure
from manager.rules.in_force.book import Book

CAPTION = Style(7, Face.BOLD, SMALL.colour, 0.6)
YOUR_EDGE, GM_EDGE = "Your edge of the table", "The GM’s edge of the table"

_AUDIENCE = Style(8, Face.BOLD, INK, 0.7)
_SUMMARY = SUBTITLE.sized(10)
_RULER_ROOM = 375

Place = tuple[float, float]


@immutable
class Kit:
    """All that a stalking kit is printed from. It needs no campaign."""

    plan: Plan
    title: str
    paper: Paper
    diagonal: bool = False
    players: bool = False
    """Whether it is the players' copy, which gives nothing away."""
    campaign: str = ""
    photo: bytes | None = None
    book: Book | None = None
    """Where the Stalkers' figures come from. Without it, they are the published ones."""

    @cached_property
    def grid(self) -> Grid:
        return self.plan.grid(self.diagonal)

    @cached_property
    def positions(self) -> dict[int, Place]:
        return self.plan.positions

    @property
    def in_squares(self) -> bool:
        """Whether the board is a grid of squares. Any other has round spots and links."""
        return self.plan.is_plain_grid and not self.plan.terrain

    @property
    def near_edge(self) -> str:
        return GM_EDGE if self.players else YOUR_EDGE


class Box(NamedTuple):
    """A rectangle on a page, by its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, place: Place) -> bool:
        return self.x <= place[0] <= self.right and self.y <= place[1] <= self.bottom

    def away_from(self, place: Place) -> float:
        x, y = place
        return hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


@immutable
class Surround:
    """The heading and the foot of a page, upright or landscape."""

    kit: Kit
    landscape: bool

    @property
    def room(self) -> Box:
        """What is left between the heading and the foot."""
        top = self._title_top + self._title.height + 15
        foot = self._footer.height(self._inside.width) + (0 if self._one_line else 16)
        return Box(MARGIN, top, self._inside.width, self._inside.bottom - foot - 8 - top)

    def draw(self, pdf: Pdf, kicker: str, number: int, of: int) -> None:
        inside, title = self._inside, self._title
        audience = "Players’ copy" if self.kit.players else "Keep behind the screen"
        pdf.text(inside.x, inside.y + 9, kicker, KICKER)
        pdf.text(inside.right, inside.y + 9, audience, _AUDIENCE, Align.RIGHT)
        pdf.lines(inside.x, self._title_top, title)
        pdf.text(
            inside.right, self._title_top + title.style.ascent, self.kit.plan.summary, _SUMMARY, Align.RIGHT
        )
        self._footer.draw(pdf, number, of)
        self._ruler(pdf, inside.bottom - (1 if self._one_line else self._footer.height(inside.width) + 6))

    @property
    def _inside(self) -> Box:
        width, height = self.kit.paper.page_size(landscape=self.landscape)
        return Box(0, 0, width, height).inset(MARGIN, MARGIN)

    @property
    def _title(self) -> Fitted:
        room = self._inside.width - measure(self.kit.plan.summary, _SUMMARY) - 20
        return fit(self.kit.title, TITLE.sized(22), room, least=9)

    @property
    def _title_top(self) -> float:
        return MARGIN + 13 + self._title.overshoot

    @property
    def _footer(self) -> Footer:
        return Footer("", self.kit.campaign)

    @property
    def _one_line(self) -> bool:
        return measure(f"{self.kit.campaign} · page 99 of 99", SMALL) < self._inside.width - _RULER_ROOM

    def _ruler(self, pdf: Pdf, y: float) -> None:
        metric = self.kit.plan.table.unit is Unit.CENTIMETRES
        marks, step, length = (10, 10 * MM, "10 cm") if metric else (4, INCH, '4"')
        pdf.line(MARGIN, y, MARGIN + marks * step, y)
        for mark in range(marks + 1):
            pdf.line(MARGIN + mark * step, y, MARGIN + mark * step, y - 6)
        pdf.text(MARGIN + marks * step + 8, y - 1.25, f"{length} when printed at 100%", SMALL)


class Page(NamedTuple):
    """A page that is laid out and not yet drawn. The kicker is the small line above the title."""

    kicker: str
    surround: Surround
    draw: Callable[[Pdf], None]


class Tile(NamedTuple):
    """The part of a grid that is on one sheet."""

    columns: range
    rows: range

    def cells(self, grid: Grid, area: Box) -> Iterator[tuple[int, Box]]:
        width, height = area.width / len(self.columns), area.height / len(self.rows)
        for down, row in enumerate(self.rows):
            for across, column in enumerate(self.columns):
                cell = Box(area.x + across * width, area.y + down * height, width, height)
                yield row * grid.columns + column + 1, cell


def cut(count: int, room: float, least: float) -> list[range]:
    """Splits cells, each at least `least` long, into the fewest and most even runs that fit the room."""
    runs = ceil(count / max(1, int(room / least)))
    edges = [ceil(count * run / runs) for run in range(runs + 1)]
    return [range(start, stop) for start, stop in pairwise(edges)]


def section(pdf: Pdf, x: float, top: float, width: float, title: str) -> float:
    """Draws a section's title over a rule, and gives the y of the rule."""
    pdf.text(x, top + 9, title, HEAD)
    pdf.line(x, top + 14, x + width, top + 14, weight=0.8)
    return top + 14


def draw_number(
    pdf: Pdf, x: float, baseline: float, point: int, grid: Grid, style: Style, align: Align
) -> None:
    """Draws a point's number, underlined if it could be read as another upside down."""
    pdf.text(x, baseline, str(point), style, align)
    if grid.needs_underline(point):
        width, y = measure(str(point), style), baseline + style.size * 0.19
        pdf.line(x - width * align, y, x + width * (1 - align), y, style.colour, style.size / 15)


def backing(pdf: Pdf, box: Box) -> None:
    """Clears a little more than this box, for words that stand on a photo or on terrain."""
    with pdf.translucent(0.85):
        pdf.box(*box.inset(-1.5, -0.5), stroke=None, fill=WHITE, radius=2)


def draw_rings(pdf: Pdf, corners: list[Place]) -> None:
    """Draws rings to line sheets up by. Trimmed along the edge, each is completed on the next sheet."""
    for x, y in corners:
        pdf.circle(x, y, 4)
        pdf.line(x - 7, y, x + 7, y)
        pdf.line(x, y - 7, x, y + 7)


def draw_cross(pdf: Pdf, box: Box) -> None:
    pdf.line(box.x, box.y, box.right, box.bottom, BODY.colour)
    pdf.line(box.x, box.bottom, box.right, box.y, BODY.colour)
