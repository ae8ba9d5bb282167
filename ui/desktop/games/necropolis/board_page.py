"""The layout that preparing, running and replaying share: the board, a line under it, and a side panel."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from ui.desktop.games.necropolis.area import BoardArea
from ui.desktop.widgets.controls import Label, button, column, frame, row, scrolling
from ui.desktop.widgets.text_size import keep_scaled

SIDE_WIDTH = 272


class BoardPage(QWidget):
    """The base of the Stalking view's panes. Each gives its own side panel to `set_side`."""

    def __init__(self) -> None:
        super().__init__()
        self.area = BoardArea()
        self.board = self.area.board
        self.summary = Label(role="muted", wrap=True)
        self.hint = Label(role="small", wrap=True)
        self._message = Label(wrap=True)
        self._offer = button("", self._accept_offer, "small")
        self._offered: Callable[[], object] | None = None
        self._banner = frame(_stretched(row(self._message, self._offer, margins=(12, 6, 8, 6))), "banner")

    def set_side(self, side: QBoxLayout) -> None:
        zoom = (
            button("−", lambda: self.area.zoom(-1), "small", "Zoom out"),
            button("+", lambda: self.area.zoom(1), "small", "Zoom in"),
            button("Fit", self.area.zoom_to_fit, "small", "Fit the board"),
        )
        # Of a fixed least height, so that a message does not move the board under the pointer.
        under = frame(column(self.hint, self._banner, spacing=0))
        keep_scaled(under.setMinimumHeight, 64)
        left = column(
            _stretched(row(self.summary, *zoom, spacing=4)), self.area, under, margins=(18, 10, 14, 8)
        )
        left.setStretch(1, 1)
        side.setContentsMargins(14, 12, 14, 12)
        panel = scrolling(frame(side, "panel"))
        keep_scaled(panel.setFixedWidth, SIDE_WIDTH)
        self.setLayout(row(left, panel, spacing=0))
        self.say("")

    def say(self, text: str, offer: str = "", act: Callable[[], object] | None = None) -> None:
        """A message in place of the hint, with a way forward if there is one."""
        self._message.setText(text)
        self._offered = act
        self._offer.setText(offer)
        self._offer.setAccessibleName(offer)
        self._offer.setVisible(act is not None)
        self._banner.setVisible(bool(text))
        self.hint.setVisible(not text)

    def _accept_offer(self) -> None:
        if self._offered:
            self._offered()
        self.board.setFocus()


def evenly(buttons: Iterable[QPushButton]) -> QBoxLayout:
    line = row(spacing=6)
    for each in buttons:
        line.addWidget(each, 1)
    return line


def _stretched(line: QBoxLayout) -> QBoxLayout:
    line.setStretch(0, 1)
    return line
