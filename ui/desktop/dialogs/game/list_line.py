"""A line for a list of things, such as `Petrol x2; Rope`, that completes the name being typed."""

import re

from PySide6.QtCore import QRect, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit, QWidget

from manager.basics.names import search_key
from manager.rules.common import CARRIES
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.suggestions import pass_on_clicks
from ui.desktop.widgets.text_size import scaled

_BEING_TYPED = re.compile(r"(?:^|[;,])\s*(?P<all>(?:\d+\s*[x×*]?\s+)?(?P<name>[^;,]*))$")


class ListLine(QLineEdit):
    """Tab takes the first suggestion. Enter takes one only if it was chosen: "Rope" is not "Rope ladder"."""

    finished = Signal()

    def __init__(self, parent: QWidget, names: list[str]) -> None:
        super().__init__(parent, placeholderText="Petrol x2; Rope")
        self._names = names
        self._matches = QStringListModel(self)
        self._completer = QCompleter(self._matches, self)
        self._completer.setWidget(self)
        self._popup().setProperty("role", "suggestions")
        self._completer.activated.connect(self._complete)
        pass_on_clicks(self._completer)
        self.textEdited.connect(self._suggest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._take_key(event.key()):
            event.accept()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab comes here, and never to `keyPressEvent`. Qt also calls it on hiding or disabling the line."""
        is_tab = forward and self.isVisible() and self.isEnabled()
        return self._take_key(Qt.Key.Key_Tab) if is_tab else super().focusNextPrevChild(forward)

    def _take_key(self, key: int) -> bool:
        popup = self._popup()
        is_open = popup.isVisible()
        chosen = popup.currentIndex().data() if is_open else None
        if key == Qt.Key.Key_Tab and is_open:
            self._complete(chosen or self._matches.stringList()[0])
        elif key in ENTER and chosen:
            self._complete(chosen)
        elif key == Qt.Key.Key_Escape and is_open:
            popup.hide()
        elif key in (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Escape):
            popup.hide()
            self.finished.emit()
        else:
            return False
        return True

    def _popup(self) -> QAbstractItemView:
        popup = self._completer.popup()
        assert popup, "a completer makes its popup when asked"
        return popup

    def _being_typed(self) -> str:
        """The name at the cursor, without the count before it. "10 mm" may be the start of a name."""
        match = _BEING_TYPED.search(self.text()[: self.cursorPosition()])
        if match is None:
            return ""
        starts_a_name = any(search_key(name).startswith(search_key(match["all"])) for name in self._names)
        return match["all" if starts_a_name else "name"]

    def _suggest(self) -> None:
        typed = search_key(self._being_typed())
        matches = [name for name in self._names if typed and f" {typed}" in f" {search_key(name)}"]
        matches.sort(key=lambda name: not search_key(name).startswith(typed))
        self._matches.setStringList(matches)
        if matches:
            self._completer.complete(QRect(0, 0, scaled(280), self.height()))
        else:
            self._popup().hide()

    def _complete(self, name: str) -> None:
        length = len(self._being_typed())
        self.cursorBackward(True, length)
        self.insert(CARRIES.written(name))
        self._popup().hide()
