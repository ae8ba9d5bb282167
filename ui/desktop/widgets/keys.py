"""Shortcuts that several windows share, and keys that belong to one widget."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget


def close_by_key(window: QWidget) -> None:
    """Ctrl+W closes the window that has the keyboard."""
    keys = (QKeySequence("Ctrl+W"), *QKeySequence.keyBindings(QKeySequence.StandardKey.Close))
    shortcut = QShortcut(window)
    shortcut.setKeys(list(dict.fromkeys(keys)))
    shortcut.activated.connect(window.close)


class OwnKeys(QObject):
    """Keys that act only while they are typed into one widget. Holding one down acts once.

    A shortcut with the context `WidgetShortcut` will not do. Qt leaves the focus where it was while a menu
    is open, so such a shortcut takes the letters that were meant for the menu.
    """

    def __init__(self, widget: QWidget, keys: Iterable[str], act: Callable[[], object]) -> None:
        super().__init__(widget)
        self._keys, self._act = [QKeySequence(key) for key in keys], act
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if QKeySequence(event.key() | modifiers.value) not in self._keys:
            return False
        if not event.isAutoRepeat() and QApplication.activePopupWidget() is None:
            self._act()
        return True
