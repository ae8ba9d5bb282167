"""Choosing a table, with the spacing shown as it is typed."""

from collections.abc import Callable

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QWidget

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.fields.field import Field
from manager.fields.simple import Text, Whole
from manager.games.necropolis.stalking.catalogue import PLAN_NAME
from manager.games.necropolis.stalking.edits import lost_in_resize
from manager.games.necropolis.stalking.grid import MOST_POINTS
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import PRESETS, read_size
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import ComboBox, Editor
from ui.desktop.widgets.text_size import keep_scaled

_TABLE = Text("table", "Table", required=True, help="Choose one, or type any size: 54x36, 6x4ft, 180x120cm.")
_GRID = tuple(
    Whole(key, key.title(), minimum=1, maximum=MOST_POINTS, section="By hand, or empty for the rules’ choice")
    for key in ("columns", "rows")
)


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
        fields: list[Field] = [_TABLE, *_GRID]
        if name is not None:
            fields.insert(0, PLAN_NAME)
        plan = current or Plan.on(read_size(PRESETS[0]))
        ruled = Plan.on(plan.table)
        values = {
            "name": name,
            "table": plan.table.label,
            "columns": None if plan.columns == ruled.columns else plan.columns,
            "rows": None if plan.rows == ruled.rows else plan.rows,
        }
        super().__init__(parent, title, fields, values, action, {"table": SizeEditor()})
        self._save, self._current = save, plan
        self._outcome = Label(wrap=True)
        keep_scaled(self._outcome.setMinimumHeight, 62)
        self.body.addWidget(self._outcome)
        self.form.changed.connect(self._show_outcome)
        self._show_outcome()

    def submit(self) -> bool:
        self._save(self._plan(), self.form.parsed().get("name", ""))
        return True

    def _plan(self) -> Plan:
        typed = self.form.values()
        columns, rows = (field.parse(typed[field.key]) for field in _GRID)
        return Plan.on(read_size(_TABLE.parse(typed["table"])), columns, rows)

    def _show_outcome(self) -> None:
        try:
            plan = self._plan()
        except Refusal as refusal:
            self._outcome.setText(str(refusal))
            return
        lost = lost_in_resize(self._current, plan)
        sentences = (
            f"{plural(plan.columns, 'column')} and {plural(plan.rows, 'row')} on a {plan.summary}.",
            plan.spacing_warning,
            f"What is marked on {listed(map(str, lost))} falls off the new grid." if lost else "",
        )
        self._outcome.setText("\n".join(filter(None, sentences)))
