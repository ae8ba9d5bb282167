"""Counting a monster by typing its name, in a list whose boxes otherwise take only numbers."""

import re

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from manager.basics.names import quoted, search_key
from manager.fields.compound import Counts
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.compound import CountsEditor
from ui.desktop.widgets.forms.editor import WholeEditor

_BEFORE_A_COUNT = re.compile(r"\s+[x×*]?\s*$")
_BETWEEN_NAMES = (",", ";")


class CountByName(QObject):
    """Typing a name goes to that monster's box and counts one more. A number typed next replaces that."""

    def __init__(self, editor: CountsEditor, field: Counts) -> None:
        super().__init__(editor)
        self._editor, self._field = editor, field
        self.hint = Label(role="small", wrap=True)
        self._name = ""
        self._guess: tuple[WholeEditor, str] | None = None
        """The box that the name so far has counted in, and what it held before."""
        self._is_guessing = False
        """Whether the focus is moving because of a name, and not by the user's own hand."""
        self._end_name()

    def watch(self, box: WholeEditor) -> None:
        box.line.installEventFilter(self)

    def eventFilter(self, line: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take(event)
        has_moved_on = event.type() == QEvent.Type.FocusOut and not self._is_guessing
        if has_moved_on or event.type() == QEvent.Type.MouseButtonPress:
            self._end_name()
        return False

    def _take(self, key: QKeyEvent) -> bool:
        """Says whether the key was for a name, and so is not for the box."""
        text = key.text()
        if key.key() == Qt.Key.Key_Shift:
            return False
        if key.key() == Qt.Key.Key_Backspace and self._name:
            self._follow(self._name[:-1])
        elif text in _BETWEEN_NAMES:
            self._end_name()
        elif text and text.isprintable() and not text.isdecimal():
            self._follow((self._name + text).lstrip())
        else:
            names_nothing = bool(self._name) and self._guess is None
            if names_nothing and text.isdecimal():
                # The box that has the focus is some other monster's.
                return True
            self._end_name()
            return False
        return True

    def _follow(self, name: str) -> None:
        if self._guess:
            box, held = self._guess
            box.line.setText(held)
        self._end_name()
        self._name = name
        if not name:
            return
        key = self._match(name.rstrip()) or self._match(_BEFORE_A_COUNT.sub("", name))
        if key is None:
            self.hint.setText(f"There is no {self._field.noun} called {quoted(name)}.")
            return
        box = self._editor.add(key, None)
        self._guess = box, box.value()
        self._editor.add(key)
        self.watch(box)
        self._is_guessing = True
        focus_on(box)
        self._is_guessing = False
        box.line.selectAll()

    def _match(self, typed: str) -> str | None:
        """The shortest name that starts so, or else one with a later word that does."""
        wanted = search_key(typed)
        names = {option.key: search_key(option.label) for option in self._field.options or ()}
        starting = [key for key, name in names.items() if name.startswith(wanted)]
        containing = [key for key, name in names.items() if f" {wanted}" in name]
        return min(starting or containing, key=lambda key: len(names[key]), default=None)

    def _end_name(self) -> None:
        self._name, self._guess = "", None
        self.hint.setText(f"Type a number, or a {self._field.noun}’s name to count one.")
