"""A gauge that is a count: rounds in a gun, markers on a beast."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from manager.sheet.blocks import Track
from ui.desktop.widgets.painting import Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import factor, scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_STEP, _DISC, _WORDS = 24, 17, 56


class Counters(Drawn):
    """A row of discs. A click fills them up to that one, and a click on the last filled one empties it."""

    picked = Signal(int)

    def __init__(self, track: Track) -> None:
        super().__init__()
        self._count, self._most = track.marker or 0, track.first + track.slots - 1
        self._words = track.hint or f"{self._count} of {self._most}"
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(track.title)
        self.setAccessibleDescription(self._words)

    def heightForWidth(self, width: int) -> int:
        return scaled(_STEP * max(1, ceil(self._most / self._per_line(unscaled(width)))))

    def sizeHint(self) -> QSize:
        return QSize(200, scaled(_STEP))

    def slot_box(self, number: int) -> QRectF:
        line, place = divmod(number - 1, self._per_line(self.room))
        return QRectF(place * _STEP, line * _STEP, _STEP, _STEP)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, inset = colours(), (_STEP - _DISC) / 2
        across = min(self._most, self._per_line(self.room)) * _STEP
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            for number in range(1, self._most + 1):
                disc = self.slot_box(number).adjusted(inset, inset, -inset, -inset)
                draw_box(painter, disc, theme.ink if number <= self._count else None, theme.ink, _DISC)
            draw_text(painter, QRectF(across + 6, 0, _WORDS, _STEP), self._words, font(12), theme.muted)
            if self.hasFocus():
                draw_box(
                    painter, QRectF(0.5, 0.5, across - 1, unscaled(self.height()) - 1), None, theme.accent, 12
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number in range(1, self._most + 1):
            if self.slot_box(number).contains(event.position() / factor()):
                self.picked.emit(number - 1 if number == self._count else number)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}.get(Qt.Key(event.key()))
        if step is None:
            super().keyPressEvent(event)
        elif 0 <= self._count + step <= self._most:
            self.picked.emit(self._count + step)

    def _per_line(self, width: int) -> int:
        return max(1, (width - _WORDS) // _STEP)
