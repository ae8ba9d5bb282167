"""A form for any declared fields."""

from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from manager.fields.compound import Counts, Numbers, Rows
from manager.fields.field import Field, Values, parse_all
from manager.fields.simple import Flag, Whole
from ui.desktop.widgets.controls import Label, column, literal, section
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.compound import CountsEditor, NumbersEditor, RowsEditor, cell_editor
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.text_size import scaled


def editor_for(field: Field) -> Editor:
    match field:
        case Counts():
            return CountsEditor(field)
        case Numbers():
            return NumbersEditor(field)
        case Rows():
            return RowsEditor(field)
    return cell_editor(field)


class Form(QWidget):
    """A labelled editor for each field, under the headings of the fields' sections."""

    changed = Signal()

    def __init__(
        self,
        fields: Iterable[Field],
        values: Values | None = None,
        *,
        editors: Mapping[str, Editor] | None = None,
        pairs: bool = True,
        labelled: bool = True,
    ) -> None:
        """`editors` stand in for the usual ones. With `pairs`, short fields sit two to a row.

        A form of one field, whose dialog says what that is, need not be `labelled`.
        """
        super().__init__()
        self.fields = tuple(field for field in fields if field.in_forms)
        self.editors = {f.key: (editors or {}).get(f.key) or editor_for(f) for f in self.fields}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(12)
        self._grid.setVerticalSpacing(8)
        self._labelled = labelled
        self._sections: dict[str, list[QWidget]] = {}
        self._lay_out(pairs and labelled)
        self.set_values({field.key: field.default for field in self.fields} | dict(values or {}))
        self._initial = self.values()
        for editor in self.editors.values():
            editor.changed.connect(self.changed)

    def values(self) -> dict[str, Any]:
        """Every field's value as typed, and not yet parsed."""
        return {key: editor.value() for key, editor in self.editors.items()}

    def parsed(self) -> dict[str, Any]:
        return parse_all(self.fields, self.values())

    def edited(self) -> dict[str, Any]:
        """Only the values that the user changed, so that saving never undoes another window's change."""
        return {key: value for key, value in self.values().items() if value != self._initial[key]}

    def set_values(self, values: Values) -> None:
        for key, value in values.items():
            if key in self.editors:
                self.editors[key].set_value(value)

    def point_at(self, key: str | None) -> None:
        if key in self.editors:
            focus_on(self.editors[key])

    def show_section(self, heading: str, *, shown: bool) -> None:
        """Shows or hides a section's heading and fields. Hidden fields keep their values."""
        for widget in self._sections[heading]:
            widget.setVisible(shown)

    def _lay_out(self, pairs: bool) -> None:
        """Fills a grid of four columns: a label and an editor, twice over. A long editor spans three."""
        line, heading, half_full = -1, "", False
        for field in self.fields:
            before = set(self.children())
            if field.section != heading:
                heading, half_full, line = field.section, False, line + 1
                self._grid.addLayout(column(section(heading), margins=(0, 10, 0, 0)), line, 0, 1, 4)
            short = pairs and isinstance(field, Whole | Flag) and not field.help
            second = short and half_full
            if not second:
                line += 1
            self._place(field, line, place=2 if second else 0, span=1 if short else 3)
            half_full = short and not second
            added = (child for child in self.children() if child not in before)
            self._sections.setdefault(heading, []).extend(w for w in added if isinstance(w, QWidget))
        self._grid.setColumnMinimumWidth(0, scaled(86) if pairs else 0)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(3, 1 if pairs else 0)

    def _place(self, field: Field, line: int, place: int, span: int) -> None:
        editor = self.editors[field.key]
        cell = column(editor, spacing=2)
        if field.help:
            cell.addWidget(Label(field.help, "small", wrap=True))
        is_headed = isinstance(field, Rows) and field.label == field.section
        if is_headed or not self._labelled:
            self._grid.addLayout(cell, line, 0, 1, 4)
            return
        name = Label(literal(field.label), "muted")
        name.setBuddy(editor)
        if isinstance(field, Flag) and not field.help:
            # A tick box sits in the middle of its line, however tall its neighbour makes that.
            self._grid.addWidget(name, line, place, Qt.AlignmentFlag.AlignVCenter)
        else:
            name.setContentsMargins(0, 2 if isinstance(field, Flag) else 7, 0, 0)
            self._grid.addWidget(name, line, place, Qt.AlignmentFlag.AlignTop)
        self._grid.addLayout(cell, line, place + 1, 1, span)
