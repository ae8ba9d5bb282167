"""Choosing a table, with the spacing shown as it is typed."""

from collections.abc import Callable
from math import isclose

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QWidget

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.fields.field import Field, Option
from manager.fields.simple import Choice, Text, Whole
from manager.games.necropolis.stalking.catalogue import PLAN_NAME
from manager.games.necropolis.stalking.grid import MOST_POINTS
from manager.games.necropolis.stalking.layouts import lost_in_resize
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.positions import (
    points_for_ring,
    read_length,
    ring_positions,
    ring_radius,
)
from manager.games.necropolis.stalking.shapes import kept_on
from manager.games.necropolis.stalking.sizes import PRESETS, TableSize, read_size
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import ComboBox, Editor
from ui.desktop.widgets.text_size import keep_scaled

_TABLE = Text("table", "Table", required=True, help="Choose one, or type any size: 54x36, 6x4ft, 180x120cm.")
_GRID = tuple(
    Whole(key, key.title(), minimum=1, maximum=MOST_POINTS, section="By hand, or empty for the rules’ choice")
    for key in ("columns", "rows")
)
_RING = (
    Whole(
        "ring",
        "Points in the ring",
        minimum=1,
        maximum=MOST_POINTS,
        section="The ring",
        help="Leave it empty to space them as the rules ask.",
    ),
    Text(
        "radius",
        "Radius",
        section="The ring",
        help="In inches, or cm on a metric table. Empty fits the table.",
    ),
)
_EVEN, _IN_A_RING = Option("even", "An even grid"), Option("ring", "A ring")
_NO_POINTS, _AS_NOW = Option("none", "None yet: I will place them"), Option("now", "Where they are now")
_RING_MARGIN = 3
"""Inches between the table's edge and a ring that is fitted to it."""


class SizeEditor(Editor):
    """A table's size, chosen from the usual ones or typed."""

    def __init__(self) -> None:
        super().__init__()
        self._box = ComboBox()
        self._box.setEditable(True)
        self._box.setInsertPolicy(ComboBox.InsertPolicy.NoInsert)
        self._box.addItems([read_size(preset).label for preset in PRESETS])
        # Completing "48" to a preset would spoil a size that is still being typed.
        if completer := self._box.completer():
            completer.setModel(QStringListModel(completer))
        self._box.currentTextChanged.connect(self.changed)
        self.wrap(_TABLE, self._box)

    def value(self) -> str:
        return self._box.currentText()

    def set_value(self, value: object) -> None:
        self._box.setCurrentText(str(value))


class TableDialog(FormDialog):
    """Hands an empty plan of the chosen size, and its name if one was asked for, to `save`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        action: str,
        save: Callable[[Plan, str], object],
        *,
        current: Plan | None = None,
        name: str | None = None,
    ) -> None:
        plan = current or Plan.on(read_size(PRESETS[0]))
        starts = (_EVEN, _IN_A_RING, _NO_POINTS) if plan.is_even else (_AS_NOW, _EVEN, _IN_A_RING, _NO_POINTS)
        ring = _as_a_ring(plan)
        first = _IN_A_RING if ring else starts[0]
        layout = Choice("layout", "Layout", options=starts, default=first.key, required=True)
        fields: list[Field] = [_TABLE, layout, *_GRID, *_RING]
        if name is not None:
            fields.insert(0, PLAN_NAME)
        ruled = Plan.on(plan.table)
        values = {
            "name": name,
            "table": plan.table.label,
            "columns": None if plan.columns in (0, ruled.columns) else plan.columns,
            "rows": None if plan.rows in (0, ruled.rows) else plan.rows,
            **ring,
        }
        super().__init__(parent, title, fields, values, action, {"table": SizeEditor()})
        self._save, self._current = save, plan
        self._outcome = Label(wrap=True)
        keep_scaled(self._outcome.setMinimumHeight, 62)
        self.body.addWidget(self._outcome)
        self.form.changed.connect(self._show_outcome)
        self._show_outcome()
        # One section of the form is always hidden, so it needs less room than it was given.
        self.fit(580, 470 if name is None else 510)

    def submit(self) -> bool:
        self._save(
            self._plan(), PLAN_NAME.parse(self.form.values()["name"]) if "name" in self.form.editors else ""
        )
        return True

    def _plan(self) -> Plan:
        typed = self.form.values()
        table = read_size(_TABLE.parse(typed["table"]))
        if typed["layout"] == _IN_A_RING.key:
            return _ring_on(table, *(field.parse(typed[field.key]) for field in _RING))
        if typed["layout"] == _AS_NOW.key:
            return Plan.at(table, list(self._current.positions.values()))
        if typed["layout"] == _NO_POINTS.key:
            return Plan.at(table, ())
        columns, rows = (field.parse(typed[field.key]) for field in _GRID)
        return Plan.on(table, columns, rows)

    def _show_outcome(self) -> None:
        layout = self.form.values()["layout"]
        self.form.show_section(_GRID[0].section, shown=layout == _EVEN.key)
        self.form.show_section(_RING[0].section, shown=layout == _IN_A_RING.key)
        try:
            plan = self._plan()
        except Refusal as refusal:
            self._outcome.setText(str(refusal))
            return
        lost = lost_in_resize(self._current, plan)
        moved = [piece.title for piece in self._current.terrain if kept_on(plan.table, piece) != piece]
        strips = f"{plural(plan.columns, 'column')} and {plural(plan.rows, 'row')}"
        sentences = (
            f"{strips} on a {plan.summary}." if plan.is_even else f"A {plan.summary}.",
            plan.spacing_warning,
            f"What is marked on {listed(map(str, lost))} falls off the new grid." if lost else "",
            f"Terrain moves to stay on the table: {listed(dict.fromkeys(moved))}." if moved else "",
        )
        self._outcome.setText("\n".join(filter(None, sentences)))


def _ring_on(table: TableSize, count: int | None, radius: str) -> Plan:
    inches = read_length(radius, table.unit.measured_in) if radius else _fitted_radius(table)
    return Plan.at(table, ring_positions(table, count or points_for_ring(inches), inches))


def _as_a_ring(plan: Plan) -> dict[str, object]:
    """The ring's fields as they would make this plan's points, or nothing if it is no ring."""
    radius = ring_radius(plan.table, plan.placed or ())
    if radius is None:
        return {}
    count, is_fitted = len(plan.positions), isclose(radius, _fitted_radius(plan.table))
    return {
        "ring": None if count == points_for_ring(radius) else count,
        "radius": "" if is_fitted else f"{round(radius / plan.table.unit.measured_in.inches, 2):g}",
    }


def _fitted_radius(table: TableSize) -> float:
    return float(min(table.inches) / 2 - _RING_MARGIN)
