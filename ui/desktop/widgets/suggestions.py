"""The list of suggestions that opens under a box as the user types."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QCompleter, QWidget


def pass_on_clicks(completer: QCompleter) -> None:
    """Has a click outside the list both close it and reach what was clicked.

    The user did not ask for the list, so must not need a click to be rid of it. Qt passes such a click on
    under some window systems only.
    """
    popup = completer.popup()
    assert popup, "a completer makes its popup when asked"
    popup.installEventFilter(_OutsideClicks(completer, popup))


class _OutsideClicks(QObject):
    """Sees the list's events before its completer does.

    The list stays open until the button is let go, since a release that follows its closing is lost.
    """

    def __init__(self, completer: QCompleter, popup: QWidget) -> None:
        super().__init__(popup)
        self._completer = completer
        self._pressed_outside = False

    def eventFilter(self, popup: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and isinstance(popup, QWidget)):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed_outside = not popup.rect().contains(event.position().toPoint())
        if not self._pressed_outside:
            return False
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._pressed_outside = False
            popup.hide()
            if box := self._completer.widget():
                _click(box.window(), event)
        return True


def _click(window: QWidget, release: QMouseEvent) -> None:
    """Posts a whole click to the window, at the place of this release."""
    place, button = window.mapFromGlobal(release.globalPosition()), release.button()
    clicked = window.childAt(place.toPoint())
    if clicked is None:
        return
    _focus_as_a_click_would(clicked)
    halves = (QEvent.Type.MouseButtonPress, button), (QEvent.Type.MouseButtonRelease, Qt.MouseButton.NoButton)
    for kind, held in halves:
        half = QMouseEvent(kind, place, release.globalPosition(), button, held, release.modifiers())
        QApplication.postEvent(window.windowHandle(), half)


def _focus_as_a_click_would(clicked: QWidget) -> None:
    """Qt moves the focus only for a press that comes straight from the window system."""
    widget: QWidget | None = clicked
    while widget and not widget.focusPolicy() & Qt.FocusPolicy.ClickFocus:
        widget = widget.parentWidget()
    if widget:
        widget.setFocus(Qt.FocusReason.MouseFocusReason)
