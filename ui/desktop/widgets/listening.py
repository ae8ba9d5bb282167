"""Hearing of the events for which Qt has no handler to override.

Overriding `event` would do it, but then all the widget's painting and keys run inside a call from Python.
On Python 3.11, PySide crashes on many an error raised there, where the window should tell of it and go on.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip, QWidget

from ui.desktop.widgets.controls import tip


class Listener(QObject):
    """Calls `act` with each event of these kinds, before the widget gets it."""

    def __init__(self, widget: QWidget, act: Callable[[QEvent], object], *kinds: QEvent.Type) -> None:
        super().__init__(widget)
        self._act, self._kinds = act, kinds
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in self._kinds:
            self._act(event)
        return False


class Tips(QObject):
    """Gives a widget tooltips that depend on where the pointer is. `words_at` gives "" for none."""

    def __init__(self, widget: QWidget, words_at: Callable[[QPointF], str]) -> None:
        super().__init__(widget)
        self._widget, self._words_at = widget, words_at
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return False
        QToolTip.showText(event.globalPos(), tip(self._words_at(event.pos().toPointF())), self._widget)
        return True
