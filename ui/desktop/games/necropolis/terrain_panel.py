"""The side panel of the Terrain tool."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from manager.basics.errors import Refusal
from manager.games.necropolis.stalking import edits, shapes
from manager.games.necropolis.stalking.edits import Edit
from manager.games.necropolis.stalking.links import Position
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.terrain import Feature, Kind
from ui.desktop.games.necropolis.board_page import BoardPage, evenly
from ui.desktop.games.necropolis.terrain_form import TerrainDialog
from ui.desktop.widgets.controls import button, column, row, section
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.text_size import keep_scaled

_FIRST_SIDE = 6
"""Of a piece that is added by keyboard, in inches."""


class TerrainPanel(QWidget):
    """Says what the next piece is to be, lists those that there are, and saves each change to one.

    No step's name says which piece it was, or whether that is secret.
    """

    plan: Plan

    def __init__(self, page: BoardPage, save: Callable[[Edit, str], object]) -> None:
        super().__init__()
        self._page, self._save = page, save
        self._kind, self._blocks, self._secret = ComboBox(), QCheckBox("Blocks sight"), QCheckBox("Secret")
        self._kind.setAccessibleName("Kind to draw")
        self._kind.currentIndexChanged.connect(lambda: self._blocks.setChecked(self._next_kind.is_tall))
        for kind in Kind:
            self._kind.addItem(kind.label, kind.value)
        self.pieces = LineList("Terrain on the table", framed=True)
        self.pieces.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        keep_scaled(self.pieces.setMinimumHeight, 60)
        self.pieces.activated.connect(lambda: self.ask_to_change())
        self._for_chosen = (
            button("Edit…", self.ask_to_change, "small"),
            button("Remove", self.remove, "small"),
        )
        buttons = evenly((button("Add…", self.ask_to_add, "small"), *self._for_chosen))
        layout = column(
            section("A drag draws"), self._kind, row(self._blocks, self._secret, None), self.pieces, buttons
        )
        layout.setStretchFactor(self.pieces, 1)
        self.setLayout(layout)

    @property
    def chosen(self) -> Feature | None:
        return self.plan.terrain[int(self.pieces.key)] if self.pieces.key else None

    def show_plan(self, plan: Plan) -> None:
        self.plan = plan
        self.pieces.show_lines(
            Line(str(place), piece.title, piece.traits, piece.size_words(plan.table))
            for place, piece in enumerate(plan.terrain)
        )
        for each in self._for_chosen:
            each.setEnabled(bool(plan.terrain))

    def choose(self, piece: Feature) -> None:
        if piece in self.plan.terrain:
            self.pieces.choose(str(self.plan.terrain.index(piece)))

    def choose_next(self, step: int) -> None:
        if self.pieces.key:
            self.pieces.choose(str((int(self.pieces.key) + step) % len(self.plan.terrain)))

    def drawn(self, start: Position, end: Position) -> Feature:
        """A new piece between two opposite corners. It is secret from the first, if it is to be."""
        return Feature(
            kind=self._next_kind,
            outline=shapes.first_outline(self._next_kind, start, end),
            secret=self._secret.isChecked(),
            blocks_sight=self._blocks.isChecked(),
        )

    def add(self, piece: Feature) -> None:
        self._save(partial(edits.add_terrain, piece=piece), "Added terrain")
        self.choose(piece)

    def change(self, piece: Feature, into: Feature, did: str = "Changed terrain") -> None:
        if into != piece:
            self._save(partial(edits.change_terrain, piece=piece, into=into), did)

    def remove(self) -> None:
        try:
            if piece := self.chosen:
                self._save(partial(edits.change_terrain, piece=piece, into=None), "Removed terrain")
        except Refusal as refusal:
            self._page.say(str(refusal))

    def ask_to_add(self) -> None:
        x, y = (float((side - _FIRST_SIDE) // 2) for side in self.plan.table.inches)
        depth = 0 if self._next_kind is Kind.WALL else _FIRST_SIDE
        piece = self.drawn((x, y), (x + _FIRST_SIDE, y + depth))
        TerrainDialog(self, piece, self.plan.table, self.add, new=True).open()

    def ask_to_change(self) -> None:
        if piece := self.chosen:
            TerrainDialog(self, piece, self.plan.table, partial(self.change, piece), new=False).open()

    @property
    def _next_kind(self) -> Kind:
        return Kind(self._kind.currentData())
