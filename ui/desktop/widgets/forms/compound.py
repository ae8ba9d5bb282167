"""Editors for the fields that hold several things."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from manager.basics.english import one
from manager.dice.formulas.field import FormulaField
from manager.fields.compound import Counts, Numbers, Rising, Rows
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Flag, Whole
from ui.desktop.widgets.controls import Label, button, column, frame, literal, row
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.editor import ComboBox, Editor, WholeEditor, simple_editor
from ui.desktop.widgets.forms.formula import FormulaEditor
from ui.desktop.widgets.forms.rising import RisingEditor
from ui.desktop.widgets.text_size import keep_scaled, scaled

_REMOVE_WIDTH = 28
_MOVES = (
    Qt.Key.Key_Up,
    Qt.Key.Key_Down,
    Qt.Key.Key_PageUp,
    Qt.Key.Key_PageDown,
    Qt.Key.Key_Home,
    Qt.Key.Key_End,
)


def cell_editor(field: Field, *, narrow: bool = False) -> Editor:
    """The editor of a field that can stand alone, or be a column of a table."""
    match field:
        case FormulaField():
            return FormulaEditor(field)
        case Rising():
            return RisingEditor(field)
    return simple_editor(field, narrow=narrow)


class NumbersEditor(Editor):
    """A few named numbers side by side."""

    def __init__(self, field: Numbers) -> None:
        super().__init__()
        self._parts = [WholeEditor(part, narrow=True) for part in field.parts]
        layout = row(spacing=6)
        for part, editor in zip(field.parts, self._parts, strict=True):
            editor.changed.connect(self.changed)
            layout.addWidget(Label(part.label, "small"))
            layout.addWidget(editor)
            layout.addSpacing(6)
        layout.addStretch()
        self.setLayout(layout)
        self.setFocusProxy(self._parts[0])

    def value(self) -> list[str] | None:
        typed = [part.value().strip() for part in self._parts]
        return typed if any(typed) else None

    def set_value(self, value: Any) -> None:
        for place, part in enumerate(self._parts):
            part.set_value(value[place] if value else None)


class _ListEditor(Editor):
    """Rows that can be added and removed. Each row is some editors, by key."""

    _REMOVE_FOCUS = Qt.FocusPolicy.StrongFocus

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[QWidget, dict[str, Editor]] = {}
        self.list = column(spacing=4)

    def add_row(self, editors: dict[str, Editor], noun: str, *lead: QWidget) -> QWidget:
        remove = button("×", role="link", name=f"Remove the {noun}")
        remove.setFocusPolicy(self._REMOVE_FOCUS)
        keep_scaled(remove.setFixedWidth, _REMOVE_WIDTH)
        layout = row(*lead, *editors.values(), remove, spacing=6)
        layout.setStretch(0, 1)
        line = frame(layout)
        remove.clicked.connect(lambda: self._remove(line))
        self.list.addWidget(line)
        self.rows[line] = editors
        for editor in editors.values():
            editor.changed.connect(self.changed)
        self.changed.emit()
        return line

    def clear(self) -> None:
        for line in list(self.rows):
            self._remove(line)

    def _remove(self, line: QWidget) -> None:
        if line.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        del self.rows[line]
        line.hide()
        line.deleteLater()
        self.changed.emit()


class Chooser(ComboBox):
    """A drop-down in which each choice adds a row, so that browsing it must choose nothing."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An arrow or a letter opens the list. On a closed one, Qt would choose at every key."""
        letter = event.text() if event.text().isalnum() else ""
        if letter or event.key() in _MOVES:
            self.showPopup()
            if letter:
                self.view().keyboardSearch(letter)
        else:
            super().keyPressEvent(event)


class CountsEditor(_ListEditor):
    """How many there are of each thing, with a row for each that has been added."""

    _REMOVE_FOCUS = Qt.FocusPolicy.NoFocus
    """Tab goes from one count to the next. The keyboard removes a thing by emptying its count."""

    def __init__(self, field: Counts) -> None:
        super().__init__()
        self._field = field
        self._labels = {option.key: option.label for option in field.options or ()}
        self._counts: dict[str, WholeEditor] = {}
        self._chooser, self._typed = Chooser(), QLineEdit()
        adder = self._typed if field.options is None else self._chooser
        adder.setPlaceholderText(f"Add {one(field.noun)}…")
        adder.setAccessibleName(f"Add to {field.label}")
        self._chooser.activated.connect(self._add_chosen)
        self._typed.editingFinished.connect(self._add_typed)
        self.setLayout(column(self.list, adder, spacing=4))
        self.setFocusProxy(adder)
        self.offer(field.options or ())

    def offer(self, options: tuple[Option, ...]) -> None:
        self._labels = {option.key: option.label for option in options}
        self._chooser.clear()
        self._chooser.setEnabled(bool(options))
        for option in options:
            self._chooser.addItem(option.label, option.key)
        self._chooser.setCurrentIndex(-1)

    def add(self, key: str, count: int | None = 1) -> WholeEditor:
        """Adds to a thing's count, making its row if need be. With None, the row is left to be typed in."""
        if not any(key in editors for editors in self.rows.values()):
            name = self._labels.get(key, key)
            self._counts[key] = WholeEditor(Whole(key, f"{name}, how many"), narrow=True)
            self.add_row({key: self._counts[key]}, name, Label(name, wrap=True))
        typed = self._counts[key].value()
        if count is not None:
            self._counts[key].set_value(count + (int(typed) if typed.isdecimal() else 0))
        return self._counts[key]

    def value(self) -> dict[str, Any]:
        typed = {key: editor.value() for editors in self.rows.values() for key, editor in editors.items()}
        return {key: count for key, count in typed.items() if count.strip()}

    def set_value(self, value: Any) -> None:
        """Shows these counts. Each may be a number, or text as it was typed, which is what a draft keeps."""
        self.clear()
        for key, count in (value or {}).items():
            self.add(key, None).set_value(count)

    def _add_chosen(self) -> None:
        self.add(self._chooser.currentData())
        self._chooser.setCurrentIndex(-1)
        focus_on(self._chooser)

    def _add_typed(self) -> None:
        if name := self._typed.text().strip():
            self._typed.clear()
            self.add(name)


class RowsEditor(_ListEditor):
    """A small table, such as a character's weapons."""

    def __init__(self, field: Rows) -> None:
        super().__init__()
        self._field = field
        self._columns = [each for each in field.columns if each.in_forms]
        self._unseen: dict[QWidget, Values] = {}
        """By row, its values in the columns that have no editor."""
        heads = [Label(each.label, "column") for each in self._columns]
        for each, head in zip(self._columns[1:], heads[1:], strict=True):
            keep_scaled(head.setFixedWidth, _width(each, len(self._columns)))
        titles = row(*heads, spacing=6, margins=(0, 0, scaled(_REMOVE_WIDTH) + 6, 0))
        titles.setStretch(0, 1)
        self._head = frame(titles)
        adder = button(f"+ {field.noun.capitalize()}", role="small", name=f"Add {one(field.noun)}")
        if field.presets:
            adder.setMenu(self._presets(adder))
        else:
            adder.clicked.connect(lambda: self._add({}, focus=True))
        self.setLayout(column(self._head, self.list, row(adder, None), spacing=4))
        self.setFocusProxy(adder)
        self._head.hide()
        self.changed.connect(lambda: self._head.setVisible(bool(self.rows)))

    def value(self) -> list[dict[str, Any]]:
        rows = [
            {**self._unseen.get(line, {}), **{key: editor.value() for key, editor in editors.items()}}
            for line, editors in self.rows.items()
        ]
        untouched = {each.key: ("", None, each.default, each.format(each.default)) for each in self._columns}
        return [
            values for values in rows if any(values[key] not in blank for key, blank in untouched.items())
        ]

    def set_value(self, value: Any) -> None:
        self.clear()
        self._unseen.clear()
        for values in value or ():
            self._add(values)

    def _presets(self, parent: QWidget) -> QMenu:
        menu = QMenu(parent)
        named = [(str(preset[self._columns[0].key]), preset) for preset in self._field.presets]
        for name, preset in (*named, ("Something else", {})):
            menu.addAction(literal(name), partial(self._add, preset, focus=True))
        return menu

    def _add(self, values: Values, *, focus: bool = False) -> None:
        editors = {each.key: cell_editor(each, narrow=True) for each in self._columns}
        for place, each in enumerate(self._columns):
            editors[each.key].set_value(values.get(each.key, each.default))
            if place:
                keep_scaled(editors[each.key].setFixedWidth, _width(each, len(self._columns)))
        line = self.add_row(editors, self._field.noun)
        self._unseen[line] = {key: value for key, value in values.items() if key not in editors}
        if focus:
            focus_on(next(iter(editors.values())))


def _width(field: Field, columns: int) -> int:
    if isinstance(field, Choice):
        return min(8 * max((len(option.label) for option in field.options), default=4) + 46, 170)
    if isinstance(field, Whole | Flag):
        return max(58 if isinstance(field, Whole) else 30, 7 * len(field.label))
    return 90 if columns > 4 else 160
