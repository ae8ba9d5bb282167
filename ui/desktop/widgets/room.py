"""Making do on a small screen, or with large text."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

LEAST_WINDOW = QSize(800, 540)
_TITLE_BAR = QSize(0, 30)


def screen_room(widget: QWidget) -> QSize:
    """The largest window that the widget's screen shows whole."""
    return widget.screen().availableSize() - _TITLE_BAR


class Overflow(QScrollArea):
    """A scroll area that is unseen while its content can be squeezed in, so that nothing is cut off."""

    def __init__(self, content: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        squeezed = _Squeezed()
        squeezed.setLayout(content)
        self.setWidget(squeezed)


class _Squeezed(QWidget):
    """Content that gives up its preferred height before its scroll area begins to scroll."""

    def heightForWidth(self, width: int) -> int:
        """Asks for no height.

        A scroll area takes this for the least, and Qt's answer is the preferred one.
        """
        return 0
