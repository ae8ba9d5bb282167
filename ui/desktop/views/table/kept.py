"""Redrawing only what a move changed, and keeping the keyboard's place meanwhile."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from ui.desktop.widgets.controls import Slot


class Kept(Slot):
    """A slot that is refilled only when it would look different."""

    _look: object = None

    def keep(self, look: object, make: Callable[[], QWidget | QLayout | None]) -> None:
        if look != self._look:
            self._look = look
            self.fill(make())
            if self.parentWidget():
                self.setVisible(self.content is not None)


def holds_focus(widget: QWidget) -> bool:
    """Whether the keyboard is in this widget, or will be when a dialog closes."""
    focused = widget.window().focusWidget()
    return focused is not None and (focused is widget or widget.isAncestorOf(focused))


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()
