"""The grid that the GM's models stand on, over as many sheets as it takes."""

from functools import cached_property, partial
from itertools import product

from manager.basics.immutable import immutable
from manager.printing.games.necropolis import side
from manager.printing.games.necropolis.ground import draw_photo, view_of
from manager.printing.games.necropolis.page import (
    CAPTION,
    Box,
    Kit,
    Page,
    Surround,
    Tile,
    backing,
    cut,
    draw_cross,
    draw_number,
    draw_rings,
)
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, MM, MUTED, SHADE, TINT, WHITE
from manager.printing.pdf.text import Fitted, Style, fit, measure

SMALLEST_SQUARE = 30 * MM
_LARGEST_SQUARE = 50 * MM
_SEAM = 13
"""Room around a sheet's squares for its joining marks."""
_UNDER = 14

_NUMBER = Style(20, Face.BOLD)
_LETTER = Style(17, Face.BOLD, ACCENT)
_NAME = Style(8.5, Face.ITALIC, MUTED)
_MARK = Style(9, Face.BOLD)


@immutable
class Squares:
    """One way to lay the grid out: with or without the side panel, on one sheet or tiled over several."""

    surround: Surround
    with_side: bool
    tiled: bool

    @classmethod
    def best(cls, kit: Kit) -> "Squares":
        """The layout with the fewest sheets. The side panel goes if that saves one: the log says the same."""
        choices = product((False, True), (True, False), (True, False))
        layouts = [cls(Surround(kit, landscape), with_side, tiled) for tiled, with_side, landscape in choices]
        usable = [layout for layout in layouts if layout.tiled or len(layout.tiles) == 1]
        return min(usable, key=lambda layout: len(layout.tiles))

    @cached_property
    def tiles(self) -> list[Tile]:
        plan, room = self.surround.kit.plan, self._room
        across = cut(plan.columns, room.width, SMALLEST_SQUARE)
        return [
            Tile(columns, rows) for rows in cut(plan.rows, room.height, SMALLEST_SQUARE) for columns in across
        ]

    @cached_property
    def square(self) -> float:
        columns, rows = self.tiles[0]
        return min(self._room.width / len(columns), self._room.height / len(rows), _LARGEST_SQUARE)

    def pages(self) -> list[Page]:
        return [
            Page(self._kicker(number), self.surround, partial(self._draw, tile=tile))
            for number, tile in enumerate(self.tiles, 1)
        ]

    @property
    def names_fit(self) -> bool:
        return all(map(self.name_in_square, self.surround.kit.plan.names.values()))

    def name_in_square(self, name: str) -> Fitted | None:
        """A point's name as it fits in its square, or None if it does not."""
        fitted = fit(name, _NAME, self.square - 14)
        return fitted if len(fitted.lines) <= 2 else None

    def _kicker(self, number: int) -> str:
        return f"Stalking grid · sheet {number} of {len(self.tiles)}" if self.tiled else "Stalking grid"

    @property
    def _room(self) -> Box:
        x, y, width, height = self.surround.room
        width -= side.WIDTH + side.GAP if self.with_side else 0
        if self.tiled:
            return Box(x + _SEAM, y + _SEAM / 2, width - 2 * _SEAM, height - _SEAM / 2 - _UNDER)
        return Box(x, y, width, height - _UNDER)

    def _draw(self, pdf: Pdf, tile: Tile) -> None:
        kit, room = self.surround.kit, self.surround.room
        area = self._room._replace(width=self.square * len(tile.columns), height=self.square * len(tile.rows))
        spare = (self._room.width - area.width) / 2
        area = area._replace(x=area.x + spare)
        near = {} if kit.players else kit.plan.too_near(kit.diagonal)
        pictured = draw_photo(pdf, kit, view_of(kit, tile, area))
        for point, cell in tile.cells(kit.plan.grid(), area):
            self._square(pdf, point, cell, near=point in near, pictured=pictured)
        if tile.rows.stop == kit.plan.rows:
            pdf.text(area.middle[0], area.bottom + 13, kit.near_edge, CAPTION, Align.CENTRE)
        if self.with_side:
            side.draw(pdf, kit, Box(room.right - spare - side.WIDTH, room.y, side.WIDTH, room.height))
        self._joins(pdf, tile, area)

    def _square(self, pdf: Pdf, point: int, cell: Box, *, near: bool, pictured: bool) -> None:
        plan = self.surround.kit.plan
        blocked = point in plan.blocked
        fill = TINT if near else None
        if blocked:
            fill = None if pdf.ink_saver else SHADE
        pdf.box(*cell, fill=None if pictured else fill, weight=0.8)
        if pictured:
            _over_a_photo(pdf, point, cell, near=near)
        if pictured and blocked:
            backing(pdf, Box(cell.middle[0] - 14, cell.middle[1] - 11, 28, 28))
        draw_number(pdf, cell.x + 8, cell.y + 24, point, plan.grid(), _NUMBER, Align.LEFT)
        x, y = cell.middle
        stalker = plan.stalker_on(point)
        if blocked:
            draw_cross(pdf, Box(x - 13, y - 10, 26, 26))
        if stalker:
            radius = cell.width * 0.18
            pdf.circle(x + 4, y + 2, radius, stroke=ACCENT, fill=WHITE, weight=1.5)
            pdf.text(x + 4, y + 8, stalker.letter, _LETTER, Align.CENTRE)
        corner = ["Nest"] if plan.nest == point else []
        if point in plan.opponents and stalker:
            corner.append("Start")
        elif point in plan.opponents:
            _words(pdf, x, y + 6 - _MARK.ascent, Fitted(("Survivors start",), _MARK), Align.CENTRE, pictured)
        _words(
            pdf, cell.right - 6, cell.y + 6, Fitted(tuple(corner), _MARK.inked(ACCENT)), Align.RIGHT, pictured
        )
        if point in plan.names:
            name = self.name_in_square(plan.names[point]) or Fitted(("see Named points",), _NAME.sized(7))
            _words(pdf, cell.x + 8, cell.bottom - 5 - name.height, name, Align.LEFT, pictured)

    def _joins(self, pdf: Pdf, tile: Tile, area: Box) -> None:
        """Marks each edge where another sheet is joined on."""
        x, y = area.middle
        for number, other in enumerate(self.tiles, 1):
            words = f"Join to sheet {number}"
            if other.rows == tile.rows and tile.columns.stop == other.columns.start:
                _seam(pdf, words, area.right, y, area.height, -90)
            elif other.rows == tile.rows and tile.columns.start == other.columns.stop:
                _seam(pdf, words, area.x, y, area.height, 90)
            elif other.columns == tile.columns and tile.rows.start == other.rows.stop:
                _seam(pdf, words, x, area.y, area.width, 0)
            elif other.columns == tile.columns and tile.rows.stop == other.rows.start:
                pdf.text(x, area.bottom + 13, words, CAPTION, Align.CENTRE)
                draw_rings(pdf, [(area.x, area.bottom), (area.right, area.bottom)])


def _over_a_photo(pdf: Pdf, point: int, cell: Box, *, near: bool) -> None:
    """Backs a square's number. Too near, it is shaded only round its edge, to keep the photo plain."""
    if near:
        pdf.box(*cell.inset(3, 3), stroke=TINT, weight=5)
    backing(pdf, Box(cell.x + 7, cell.y + 7, measure(str(point), _NUMBER) + 2, 22))


def _words(pdf: Pdf, x: float, top: float, words: Fitted, align: Align, pictured: bool) -> None:
    if pictured and words.lines:
        backing(pdf, Box(x - words.width * align, top, words.width, words.height))
    pdf.lines(x, top, words, align)


def _seam(pdf: Pdf, words: str, x: float, y: float, length: float, turn: int) -> None:
    """Marks the edge whose middle is at this point."""
    across, down = (0, length / 2) if turn else (length / 2, 0)
    draw_rings(pdf, [(x - across, y - down), (x + across, y + down)])
    with pdf.turned(x, y, turn):
        pdf.text(x, y - 5, words, CAPTION, Align.CENTRE)
