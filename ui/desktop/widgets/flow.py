"""A row that wraps."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """Places its widgets from left to right, and starts a new line when one does not fit."""

    def __init__(self, widgets: Iterable[QWidget], gap: int = 6) -> None:
        super().__init__()
        self._widgets, self._gap = list(widgets), gap
        for widget in self._widgets:
            widget.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(40, max((widget.sizeHint().height() for widget in self._widgets), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget, box in zip(self._widgets, self._boxes(self.width()), strict=True):
            widget.setGeometry(box)

    def _boxes(self, width: int) -> list[QRect]:
        boxes: list[QRect] = []
        left = top = below = 0
        for widget in self._widgets:
            size = widget.sizeHint().expandedTo(widget.minimumSize())
            if left and left + size.width() > width:
                left, top = 0, below
            boxes.append(QRect(left, top, min(size.width(), width), size.height()))
            left, below = left + size.width() + self._gap, max(below, top + size.height() + self._gap)
        return boxes
