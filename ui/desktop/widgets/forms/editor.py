"""The widget for one field."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QLineEdit, QPlainTextEdit, QWidget

from manager.basics.dates import show_date
from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.basics.numbers import read_whole
from manager.fields.field import Field
from manager.fields.simple import Choice, Date, Flag, Text, Whole
from ui.desktop.widgets.controls import row, tip
from ui.desktop.widgets.forms.dates import DateLine
from ui.desktop.widgets.suggestions import pass_on_clicks
from ui.desktop.widgets.text_size import keep_scaled


class Editor(QWidget):
    """Edits one field. `value` is as typed and not yet parsed: the field refuses it later, in its words."""

    changed = Signal()

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def wrap(
        self, field: Field, control: QWidget, *, stretch: bool = True, beside: QWidget | None = None
    ) -> None:
        control.setAccessibleName(field.label)
        control.setToolTip(tip(field.help))
        self.setFocusProxy(control)
        self.setLayout(row(control) if stretch and not beside else row(control, beside))


class ComboBox(QComboBox):
    """A drop-down that ignores the wheel, and does not widen for its longest item."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.setMaxVisibleItems(16)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling a page past a choice must not change it."""
        event.ignore()


class LineEditor(Editor):
    """One line of text."""

    def __init__(self, field: Text) -> None:
        super().__init__()
        self._line = QLineEdit()
        self._line.textChanged.connect(self.changed)
        if field.suggestions:
            completer = QCompleter(list(field.suggestions), self._line)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            self._line.setCompleter(completer)
            pass_on_clicks(completer)
            if popup := completer.popup():
                popup.setProperty("role", "suggestions")
        self.wrap(field, self._line)

    def value(self) -> str:
        return self._line.text()

    def set_value(self, value: Any) -> None:
        self._line.setText(value or "")


class DateEditor(Editor):
    """A date, with how it is being read beside it."""

    def __init__(self, field: Date | Text) -> None:
        super().__init__()
        self._timed = isinstance(field, Text)
        self._line = DateLine(timed=self._timed, planned=isinstance(field, Date) and field.planned)
        self._line.textChanged.connect(self.changed)
        self.wrap(field, self._line, beside=self._line.reading)

    def value(self) -> str:
        return self._line.settled()

    def set_value(self, value: Any) -> None:
        self._line.setText(value or "" if self._timed else show_date(value or ""))


class NotesEditor(Editor):
    """Text of several lines."""

    def __init__(self, field: Text) -> None:
        super().__init__()
        self._text = QPlainTextEdit(tabChangesFocus=True)
        keep_scaled(self._text.setFixedHeight, 68)
        self._text.textChanged.connect(self.changed)
        self.wrap(field, self._text)

    def value(self) -> str:
        return self._text.toPlainText()

    def set_value(self, value: Any) -> None:
        self._text.setPlainText(value or "")


class WholeEditor(Editor):
    """A whole number, in a line. A spin box could not be left empty, and would clamp it in silence."""

    def __init__(self, field: Whole, *, narrow: bool = False) -> None:
        super().__init__()
        self._field = field
        self.line = QLineEdit()
        keep_scaled(self.line.setFixedWidth, 58 if narrow else 92)
        self.line.textChanged.connect(self.changed)
        self.wrap(field, self.line, stretch=narrow)
        if narrow:
            keep_scaled(self.setFixedWidth, 58)

    def value(self) -> str:
        return self.line.text()

    def set_value(self, value: Any) -> None:
        self.line.setText(self._field.format(value))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}.get(Qt.Key(event.key()))
        if step is None:
            super().keyPressEvent(event)
            return
        with suppress(Refusal):
            wanted = read_whole(self.value() or 0) + step
            self.set_value(min(max(wanted, self._field.minimum), self._field.maximum))


class FlagEditor(Editor):
    def __init__(self, field: Flag) -> None:
        super().__init__()
        self._box = QCheckBox()
        self._box.toggled.connect(self.changed)
        self.wrap(field, self._box)

    def value(self) -> bool:
        return self._box.isChecked()

    def set_value(self, value: Any) -> None:
        self._box.setChecked(bool(value))


class ChoiceEditor(Editor):
    def __init__(self, field: Choice) -> None:
        super().__init__()
        self._box = ComboBox()
        self._box.setPlaceholderText("Choose…")
        if field.default is None and not field.required:
            self._box.addItem(field.unset, None)
        for option in field.options:
            self._box.addItem(dotted(option.label, option.text if len(option.text) < 24 else ""), option.key)
            self._box.setItemData(self._box.count() - 1, tip(option.text), Qt.ItemDataRole.ToolTipRole)
        self._box.currentIndexChanged.connect(self.changed)
        self.wrap(field, self._box)

    def value(self) -> Any:
        return self._box.currentData()

    def set_value(self, value: Any) -> None:
        keys = [self._box.itemData(place) for place in range(self._box.count())]
        self._box.setCurrentIndex(keys.index(value) if value in keys else -1)


def simple_editor(field: Field, *, narrow: bool = False) -> Editor:
    match field:
        case Text(multiline=True):
            return NotesEditor(field)
        case Date() | Text(is_moment=True):
            return DateEditor(field)
        case Text():
            return LineEditor(field)
        case Whole():
            return WholeEditor(field, narrow=narrow)
        case Flag():
            return FlagEditor(field)
        case Choice():
            return ChoiceEditor(field)
    raise TypeError(f"No editor for {field!r}")
