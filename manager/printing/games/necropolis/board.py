"""The board for any layout: spots and links over the terrain, on as many sheets as it takes."""

from functools import cached_property, partial
from itertools import product

from manager.basics.english import dotted, plural
from manager.basics.immutable import immutable
from manager.printing.games.necropolis import scenery, seams, side
from manager.printing.games.necropolis.ground import View, draw_photo, table_of
from manager.printing.games.necropolis.page import CAPTION, Box, Kit, Page, Place, Surround, backing
from manager.printing.games.necropolis.routes import Edge, all_clear, exit_of, routes, within
from manager.printing.games.necropolis.spots import (
    FOR_COUNTERS,
    SHOULDER_TO_SHOULDER,
    draw_home,
    draw_spot,
    name_in_spot,
)
from manager.printing.games.necropolis.spread import Cell, Spread, best_spread, on_one_sheet
from manager.printing.games.necropolis.squeeze import squeezed
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, INK, MUTED, WHITE
from manager.printing.pdf.text import NOTE, Style, measure, wrap

_UNDER = 14
_SHEET_NUMBER = Style(20, Face.BOLD, ACCENT)


@immutable
class Board:
    """One way to lay the board out: upright or landscape, and with or without the side panel."""

    surround: Surround
    with_side: bool
    spread: Spread

    @classmethod
    def best(cls, kit: Kit) -> "Board":
        """The layout with the fewest sheets and the fewest moved spots, with the side panel if it can be."""
        positions, table, boards = kit.positions, table_of(kit), []
        for with_side, landscape in product((True, False), repeat=2):
            surround = Surround(kit, landscape)
            if spread := on_one_sheet(positions, table, _room(surround, with_side), FOR_COUNTERS):
                boards.append(cls(surround, with_side, spread))
        for surround in (Surround(kit, landscape=True), Surround(kit, landscape=False)):
            room = surround.room.inset(seams.MARGIN, seams.MARGIN)
            boards.append(cls(surround, False, best_spread(positions, table, room, FOR_COUNTERS)))
        if all(board._tiled for board in boards):
            boards += cls._squeezed(kit)[:1]
        return min(boards, key=lambda board: board._cost)

    @classmethod
    def _squeezed(cls, kit: Kit) -> list["Board"]:
        """The ways to squeeze it onto one sheet. The roomiest, which is least crumpled, is first."""
        boards = []
        for surround in (Surround(kit, landscape=True), Surround(kit, landscape=False)):
            if spread := squeezed(kit.positions, table_of(kit), _room(surround, False), SHOULDER_TO_SHOULDER):
                boards.append(cls(surround, False, spread))
        clear = (each for each in boards if all_clear(each._routes, each.spread.places, FOR_COUNTERS.radius))
        return sorted(clear, key=lambda board: -board.spread.whole.width * board.spread.whole.height)

    @property
    def _cost(self) -> tuple[float, float]:
        """The side panel is worth a few small nudges. Of equal layouts, the larger is better."""
        return round(self.spread.cost(FOR_COUNTERS) - (0.3 if self.with_side else 0), 1), -self.spread.scale

    @property
    def _tiled(self) -> bool:
        return self.spread.cells > 1

    def pages(self) -> list[Page]:
        sheets = [
            Page(self._kicker(number), self.surround, partial(self._draw, cell=cell))
            for cell, number in self._numbers.items()
        ]
        if self._tiled:
            surround = Surround(self.surround.kit, landscape=True)
            return [Page("Key to the sheets", surround, partial(self._key, room=surround.room)), *sheets]
        return sheets

    @property
    def names_fit(self) -> bool:
        """Whether every point and every piece of terrain has its name on the board."""
        plan = self.surround.kit.plan
        named = {label.tag for found in self._labels.values() for label in found if label.has_name}
        return all(map(name_in_spot, plan.names.values())) and len(named) == len(plan.terrain)

    @cached_property
    def _labels(self) -> dict[Cell, list[scenery.Label]]:
        """The terrain's labels on each sheet."""
        return {
            cell: scenery.labels(
                self.surround.kit.plan,
                self._view(cell),
                [self._on_page(cell, self.spread.places[point]) for point in self.spread.points_on(cell)],
                FOR_COUNTERS.radius,
                tags=True,
            )
            for cell in self.spread.sheets
        }

    @cached_property
    def _numbers(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.spread.sheets, 1)}

    @cached_property
    def _routes(self) -> dict[tuple[int, int], list[Place]]:
        return routes(
            self.surround.kit.grid.links, self.spread.places, FOR_COUNTERS.radius, self.spread.whole
        )

    def _kicker(self, number: int) -> str:
        return f"Stalking grid · sheet {number} of {len(self._numbers)}" if self._tiled else "Stalking grid"

    def _area(self, cell: Cell) -> Box:
        room, part = _room(self.surround, self.with_side), self.spread.part(cell)
        top = room.y + (seams.MARGIN if self._tiled else 0)
        return Box(room.middle[0] - part.width / 2, top, part.width, part.height)

    def _view(self, cell: Cell) -> View:
        return View(self.spread.on_the_table(cell), self._area(cell))

    def _on_page(self, cell: Cell, place: Place) -> Place:
        area, part = self._areas[cell], self.spread.part(cell)
        return place[0] - part.x + area.x, place[1] - part.y + area.y

    @cached_property
    def _areas(self) -> dict[Cell, Box]:
        return {cell: self._area(cell) for cell in self.spread.sheets}

    def _draw(self, pdf: Pdf, cell: Cell) -> None:
        kit, spread, view = self.surround.kit, self.spread, self._view(cell)
        area, on_page = view.area, partial(self._on_page, cell)
        pictured = draw_photo(pdf, kit, view)
        scenery.draw_shapes(pdf, kit, view)
        pieces = [piece for line in self._routes.values() for piece in within(line, spread.part(cell))]
        # Over a photo, a white line under each link keeps it plain.
        for colour, weight in ((WHITE, 4), (INK, 1.6)) if pictured else ((INK, 1.6),):
            for start, end in pieces:
                pdf.line(*on_page(start), *on_page(end), colour, weight)
        pdf.box(*area, stroke=MUTED, weight=0.8)
        near = {} if kit.players else kit.plan.too_near(kit.diagonal)
        for point in spread.points_on(cell):
            place, home = on_page(spread.places[point]), on_page(spread.homes[point])
            if area.holds(home):
                draw_home(pdf, home, place, FOR_COUNTERS.radius)
        for point in spread.points_on(cell):
            draw_spot(pdf, kit, point, on_page(spread.places[point]), near=point in near)
        scenery.draw_labels(pdf, self._labels[cell])
        if spread.part(cell).bottom == spread.whole.bottom:
            caption = dotted(kit.near_edge, "" if spread.stretch == 1 else "stretched to fit one sheet")
            pdf.text(area.middle[0], area.bottom + 13, caption, CAPTION, Align.CENTRE)
        if self.with_side:
            room = self.surround.room
            side.draw(pdf, kit, Box(area.right + side.GAP, room.y, side.WIDTH, room.height))
        self._seams(pdf, cell, area)

    def _seams(self, pdf: Pdf, cell: Cell, area: Box) -> None:
        spread, part, own = self.spread, self.spread.part(cell), set(self.spread.points_on(cell))
        leaving = [
            exit_of(line, part, other) if one in own else exit_of(line[::-1], part, one)
            for (one, other), line in self._routes.items()
            if len(own & {one, other}) == 1
        ]
        for edge in Edge:
            beyond = cell[0] + edge.value[0], cell[1] + edge.value[1]
            if beyond in self._numbers:
                seams.draw_join(pdf, area, edge, self._numbers[beyond])
            start = part.y if edge.upright else part.x
            exits = [
                each._replace(along=each.along - start) for each in leaving if each and each.edge is edge
            ]
            ends = {each.to: spread.cell_at(spread.places[each.to]) for each in exits}
            elsewhere = {point: self._numbers[end] for point, end in ends.items() if end != beyond}
            seams.draw_exits(pdf, area, edge, exits, elsewhere)

    def _key(self, pdf: Pdf, room: Box) -> None:
        """The whole board in small, with each sheet's number on its part."""
        kit, spread, width = self.surround.kit, self.spread, room.width - side.WIDTH - side.GAP
        words = (
            f"The board takes {plural(len(self._numbers), 'sheet')}. Trim each where it says “Join to”, and "
            "match the rings. A link that leaves a sheet names the point that it leads to."
        )
        if spread.cells > len(self._numbers):
            words += " A part of the table with no point on it has no sheet."
        top = pdf.lines(room.x, room.y, wrap(words, NOTE, width)) + 8
        shrink = min(width / spread.whole.width, (room.bottom - _UNDER - top) / spread.whole.height)
        across, down = spread.whole.width * shrink, spread.whole.height * shrink
        area = Box(room.x + (width - across) / 2, top, across, down)
        small, ground = View(spread.whole, area), View(Box(0, 0, *table_of(kit)), area)
        draw_photo(pdf, kit, ground)
        scenery.draw_shapes(pdf, kit, ground)
        for line in self._routes.values():
            for start, end in within(line, spread.whole):
                pdf.line(*small.at(start), *small.at(end), MUTED)
        for place in spread.places.values():
            pdf.circle(*small.at(place), FOR_COUNTERS.radius * shrink, stroke=MUTED, fill=WHITE)
        pdf.box(*area, stroke=MUTED, weight=0.8)
        for cell, number in self._numbers.items():
            part = spread.part(cell)
            _number_a_sheet(
                pdf, Box(*small.at((part.x, part.y)), part.width * shrink, part.height * shrink), number
            )
        pdf.text(area.middle[0], area.bottom + 13, kit.near_edge, CAPTION, Align.CENTRE)
        side.draw(pdf, kit, Box(room.right - side.WIDTH, room.y, side.WIDTH, room.height))


def _number_a_sheet(pdf: Pdf, box: Box, number: int) -> None:
    style = _SHEET_NUMBER.sized(min(_SHEET_NUMBER.size, max(7, min(box.width, box.height) / 2.5)))
    (x, y), width = box.middle, measure(str(number), style)
    pdf.box(*box, stroke=ACCENT, weight=1.2)
    backing(pdf, Box(x - width / 2, y - style.size / 2, width, style.size))
    pdf.text(x, y + style.size * 0.35, str(number), style, Align.CENTRE)


def _room(surround: Surround, with_side: bool) -> Box:
    x, y, width, height = surround.room
    return Box(x, y, width - (side.WIDTH + side.GAP if with_side else 0), height - _UNDER)
