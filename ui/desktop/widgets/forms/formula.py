"""The editor of a formula. It completes names, marks a mistake where it is, and can show a live value."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QStandardItem, QStandardItemModel, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit, QTextEdit

from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.basics.names import utf16_length
from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.parsing import FUNCTIONS, OVER_MEMBERS
from manager.dice.formulas.vocabulary import Vocabulary
from manager.dice.formulas.words import Mistake
from ui.desktop.widgets.controls import ENTER, Label, column, tip
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.suggestions import pass_on_clicks
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import colours

Trial = Callable[[str], str]
"""From a formula with no mistake in it, to what it comes to in words. It may raise `Refusal`."""

_AROUND_THE_TEXT = 16
_INSERTS = Qt.ItemDataRole.UserRole
_LAST_WORD = re.compile(r"[a-z0-9_.]*\Z", re.IGNORECASE | re.ASCII)
_ANSWERS_THE_LIST = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Escape)


class FormulaEditor(Editor):
    """A formula, and under it either what is wrong with it or what it comes to."""

    def __init__(self, field: FormulaField, trial: Trial | None = None, *, grows: bool = False) -> None:
        """With `grows`, the box is only as tall as its text."""
        super().__init__()
        self._field, self._trial = field, trial
        self.box = _FormulaBox(field.vocabulary, grows=grows)
        self.box.setAccessibleName(field.label)
        self.box.setToolTip(tip(field.help))
        self._problem = Label(role="error", wrap=True)
        self._result = Label(role="strong", wrap=True)
        self.setLayout(column(self.box, self._problem, self._result, spacing=4))
        self.setFocusProxy(self.box)
        self.box.textChanged.connect(self.check)
        self.box.textChanged.connect(self.changed)
        self.check()

    def value(self) -> str:
        return self.box.toPlainText().replace("\n", " ")

    def set_value(self, value: Any) -> None:
        self.box.setPlainText(value or "")
        self.box.moveCursor(QTextCursor.MoveOperation.End)

    @property
    def shows_a_mistake(self) -> bool:
        return bool(self._problem.text())

    def use(self, vocabulary: Vocabulary) -> None:
        """Judges and completes by other names from now on."""
        self._field = replace(self._field, vocabulary=vocabulary)
        self.box.complete_from(vocabulary)
        self.check()

    def check(self) -> None:
        """Judges and tries the formula again. Call it when something that the trial reads has changed."""
        text = self.value()
        mistake = self._field.mistake_in(text) if text.strip() else None
        problem, result = str(mistake or ""), ""
        can_be_tried = bool(text.strip()) and mistake is None
        if self._trial and can_be_tried:
            try:
                result = self._trial(text)
            except Refusal as refusal:
                problem = str(refusal)
        self.box.mark(mistake)
        self.box.setAccessibleDescription(problem or result)
        self._problem.tell(problem)
        self._result.tell(result)


class _FormulaBox(QPlainTextEdit):
    """The text. A list of names opens as one is typed, and Ctrl+Space opens it at any time."""

    def __init__(self, vocabulary: Vocabulary, *, grows: bool) -> None:
        super().__init__(tabChangesFocus=True)
        if grows:
            self.document().setDocumentMargin(1)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.document().documentLayout().documentSizeChanged.connect(self._fit_text)
            self._fit_text()
        else:
            keep_scaled(self.setFixedHeight, 60)
        self._names = QStandardItemModel(self)
        self._offered: dict[str, str] = {}
        self.complete_from(vocabulary)
        self._list = QListView()
        self._list.setProperty("role", "suggestions")
        self._list.setAccessibleName("Names and functions")
        self._list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._completer = QCompleter(self._names, self)
        self._completer.setPopup(self._list)
        self._completer.setCompletionRole(_INSERTS)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._complete)
        pass_on_clicks(self._completer)

    def complete_from(self, vocabulary: Vocabulary) -> None:
        offered = dict(_completions(vocabulary))
        if offered == self._offered:
            return
        self._offered = offered
        self._names.clear()
        for inserts, shown in offered.items():
            item = QStandardItem(shown)
            item.setData(inserts, _INSERTS)
            self._names.appendRow(item)

    def mark(self, mistake: Mistake | None) -> None:
        """Underlines the stretch that is wrong. What is missing at the end marks the last character."""
        self.setExtraSelections([self._underlined(mistake)] if mistake else [])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_for_the_list = self._list.isVisible() and event.key() in _ANSWERS_THE_LIST
        with_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if is_for_the_list or event.key() in ENTER:
            # The list takes it, or else the dialog does: a formula has one line.
            event.ignore()
        elif with_control and event.key() == Qt.Key.Key_Space:
            self._offer()
        else:
            before = self.toPlainText()
            super().keyPressEvent(event)
            if self.toPlainText() != before and self._word():
                self._offer()
            else:
                self._list.hide()

    def _fit_text(self) -> None:
        """A plain text document measures its height in lines."""
        lines = max(1, round(self.document().size().height()))
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + _AROUND_THE_TEXT)

    def _word(self) -> str:
        """The part of a name that stands before the cursor."""
        cursor = self.textCursor()
        cursor.setPosition(0, QTextCursor.MoveMode.KeepAnchor)
        found = _LAST_WORD.search(cursor.selectedText()[-100:])
        return found[0] if found else ""

    def _offer(self) -> None:
        word, completer = self._word(), self._completer
        completer.setCompletionPrefix(word)
        matches = completer.completionModel()
        names = [matches.index(place, 0).data(_INSERTS) for place in range(matches.rowCount())]
        if not names or word.lower() in names:
            self._list.hide()
            return
        place = self.cursorRect().translated(self.viewport().pos())
        place.setWidth(self._list.sizeHintForColumn(0) + 32)
        completer.complete(place)
        self._list.setCurrentIndex(matches.index(0, 0))

    def _complete(self, inserts: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(cursor.position() - len(self._word()), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(inserts)
        self.setTextCursor(cursor)

    def _underlined(self, mistake: Mistake) -> QTextEdit.ExtraSelection:
        text = self.toPlainText().rstrip()
        start = min(mistake.start, len(text) - 1)
        cursor = self.textCursor()
        cursor.setPosition(utf16_length(text[:start]))
        cursor.setPosition(utf16_length(text[: max(mistake.end, start + 1)]), QTextCursor.MoveMode.KeepAnchor)
        look = QTextCharFormat()
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(QColor(colours().accent))
        look.setForeground(QColor(colours().accent))
        look.setBackground(QColor(colours().tint))
        marked = QTextEdit.ExtraSelection()
        marked.cursor, marked.format = cursor, look
        return marked


def _completions(vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """What each completion inserts, and how the list shows it. Names come before functions."""
    for each in filter(None, (vocabulary, vocabulary.member)):
        yield from ((name, dotted(name, meaning)) for name, meaning in each.numbers.items())
        yield from ((name, dotted(name, "a list")) for name in each.lists)
    for name, function in FUNCTIONS.items():
        if vocabulary.member or name not in OVER_MEMBERS:
            yield f"{name}(", function.example
