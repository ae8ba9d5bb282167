"""Shortcuts that several windows share."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


def close_by_key(window: QWidget) -> None:
    """Ctrl+W closes the window that has the keyboard."""
    keys = (QKeySequence("Ctrl+W"), *QKeySequence.keyBindings(QKeySequence.StandardKey.Close))
    shortcut = QShortcut(window)
    shortcut.setKeys(list(dict.fromkeys(keys)))
    shortcut.activated.connect(window.close)
