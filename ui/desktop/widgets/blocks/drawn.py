"""The blocks that are drawn: tracks, ladders and bars."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from manager.basics.english import dotted
from manager.sheet.blocks import Band, Bar, Ladder, Track
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.painting import CENTRE, LEFT, RIGHT, Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import factor, keep_scaled, scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_HEAD, _NARROWEST_SLOT = 20, 21
_WIDEST_NAME = 140
_SOLID = 3
"""The darkest shade of a band."""
_WRAPPED = Qt.TextFlag.TextWordWrap


class TrackWidget(Drawn):
    """A track's slots, with its marker. A long one wraps, so that no slot is too small to read or click."""

    picked = Signal(int)

    def __init__(self, track: Track, *, clickable: bool = False, slot_height: int = 52) -> None:
        super().__init__()
        self._track = track
        self._bands = [band for band in track.bands for _ in range(band.slots)]
        self._slot_height = slot_height
        names = map(QFontMetrics(font(11)).horizontalAdvance, track.names)
        self._narrowest = max(_NARROWEST_SLOT, min(max(names, default=0) + 8, _WIDEST_NAME))
        self._clickable = clickable
        self._head = _HEAD if any(band.label for band in track.bands) else 0
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        bands = [dotted(f"{band.label} {band.slots}", band.note) for band in track.bands]
        if track.figure:
            bands = [f"{track.title} {track.figure.value}", *(" ".join(part) for part in track.figure.parts)]
        marker = track.name(track.marker) if track.names and track.marker is not None else track.marker
        self.setAccessibleName(track.title or "Track")
        self.setAccessibleDescription(f"{'; '.join(bands)}. Marker: {marker}.")
        self.setToolTip(tip("\n".join(bands)))
        if clickable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def heightForWidth(self, width: int) -> int:
        room = unscaled(width)
        return scaled(self._line_height(room) * max(1, ceil(len(self._bands) / self._per_line(room))))

    def sizeHint(self) -> QSize:
        return QSize(320, scaled(self._line_height(self.room)))

    def slot_box(self, number: int) -> QRectF:
        per_line = self._per_line(self.room)
        line, place = divmod(number - self._track.first, per_line)
        width = self._slot_width(self.room)
        return QRectF(
            0.5 + place * width,
            line * self._line_height(self.room) + self._head + 0.5,
            width,
            self._slot_height,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            number = self._track.first
            for band in self._track.bands:
                boxes = [self.slot_box(number + step) for step in range(band.slots)]
                for step, box in enumerate(boxes):
                    self._draw_slot(painter, box, number + step, band)
                if boxes:
                    self._draw_words(painter, boxes, band, last=band is self._track.bands[-1])
                number += band.slots

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._clickable:
            return
        for number in self._numbers():
            if self.slot_box(number).contains(event.position() / factor()):
                self.picked.emit(number)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}.get(Qt.Key(event.key()))
        marker = self._track.first - 1 if self._track.marker is None else self._track.marker
        if step and marker + step in self._numbers():
            self.picked.emit(marker + step)
        else:
            super().keyPressEvent(event)

    def _numbers(self) -> range:
        return range(self._track.first, self._track.first + len(self._bands))

    def _slot_width(self, width: int) -> float:
        return min((width - 1) / self._per_line(width), max(72, self._narrowest))

    def _line_height(self, width: int) -> int:
        return self._head + self._slot_height + self._notes_height(width) + 6

    def _notes_height(self, width: int) -> int:
        """The height of the tallest note, each being wrapped under its band."""
        slot, metrics = self._slot_width(width), QFontMetrics(font(12))
        rooms = (
            (QRect(0, 0, int(band.slots * slot) - 6, 0), band.note) for band in self._track.bands if band.note
        )
        return max((metrics.boundingRect(room, _WRAPPED, note).height() for room, note in rooms), default=0)

    def _per_line(self, width: int) -> int:
        lines = max(1, ceil(len(self._bands) / max(1, width // self._narrowest)))
        return max(1, ceil(len(self._bands) / lines))

    def _draw_slot(self, painter: QPainter, box: QRectF, number: int, band: Band) -> None:
        theme = colours()
        looks = (
            (theme.surface, theme.muted),
            (theme.shade, theme.muted),
            (theme.deep_shade, theme.ink),
            (theme.ink, theme.paper),
        )
        fill, ink = looks[min(band.shade, _SOLID)]
        draw_box(painter, box, fill, theme.ink)
        draw_text(
            painter,
            QRectF(box.left() + 4, box.top() + 1, box.width() - 4, 15),
            self._track.name(number),
            font(11),
            ink,
        )
        if number == self._track.marker:
            radius = min(12, box.width() / 2 - 4, (box.height() - 16) / 2)
            centre = box.center() + QPointF(0, 5)
            disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            usual_ring = theme.paper if band.shade >= _SOLID else None
            ring = theme.ink if self.hasFocus() else usual_ring
            draw_box(painter, disc, theme.fill, ring, radius, 2)

    def _draw_words(self, painter: QPainter, boxes: list[QRectF], band: Band, *, last: bool) -> None:
        lines = {box.top(): [other for other in boxes if other.top() == box.top()] for box in boxes}
        longest = max(lines.values(), key=len)
        span = longest[0].united(longest[-1]).adjusted(2, 0, 0, 0)
        if last:
            span.setRight(self.room)
        face = font(11, bold=True)
        if QFontMetrics(face).horizontalAdvance(band.label.upper()) > span.width():
            face = font(9, bold=True)
        above = QRectF(span.left(), span.top() - _HEAD, span.width(), _HEAD)
        if last:
            # It is often one slot wide, so its label may start a little to the left of it.
            needed = QFontMetrics(face).horizontalAdvance(band.label.upper()) + 1
            above.setLeft(max(min(above.left(), above.right() - needed), above.left() - 6))
        draw_text(painter, above, band.label.upper(), face, colours().ink)
        painter.setFont(font(12))
        painter.setPen(colours().muted)
        below = QRectF(span.left(), span.bottom() + 5, span.width() - 4, self._notes_height(self.room))
        painter.drawText(below, _WRAPPED, band.note)


class LadderWidget(Drawn):
    """A row of numbered discs, filled as far as they are reached, with notes under some."""

    def __init__(self, ladder: Ladder) -> None:
        super().__init__()
        self._rungs = ladder.rungs
        keep_scaled(self.setFixedHeight, 54)
        words = "\n".join(f"{rung.number}: {rung.note}" for rung in ladder.rungs if rung.note)
        self.setAccessibleName(ladder.title)
        self.setAccessibleDescription(words)
        self.setToolTip(tip(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, step = colours(), self.room / max(1, len(self._rungs))
        size = min(31, step - 4)
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            for place, rung in enumerate(self._rungs):
                middle = step * (place + 0.5)
                disc = QRectF(middle - size / 2, 2, size, size)
                fill, ink = (theme.ink, theme.paper) if rung.reached else (theme.surface, theme.ink)
                draw_box(painter, disc, fill, theme.ink, size, 2 if rung.reward else 1)
                draw_text(
                    painter,
                    disc,
                    str(rung.number),
                    font(12 if rung.number < 100 else 10, bold=rung.reward),
                    ink,
                    CENTRE,
                )
                cells = self._cells_for_note(place)
                face = font(12 if cells > 1 else 10, bold=rung.urgent)
                width = min(QFontMetrics(face).horizontalAdvance(rung.note) + 2, step * (cells - 0.04))
                left = min(max(0, middle - width / 2), self.room - width)
                draw_text(
                    painter,
                    QRectF(left, 37, width, 17),
                    rung.note,
                    face,
                    theme.accent if rung.urgent else theme.muted,
                    CENTRE,
                )

    def _cells_for_note(self, place: int) -> int:
        """How many rungs' width a note may take, and not run into the nearest other note."""
        others = (abs(at - place) for at, rung in enumerate(self._rungs) if rung.note and at != place)
        return min(3, min(others, default=3))


class BarWidget(Drawn):
    """A bar that fills towards evenly spaced marks, such as levels."""

    def __init__(self, bar: Bar) -> None:
        super().__init__()
        self._bar = bar
        keep_scaled(self.setFixedHeight, 58)
        self.setAccessibleName(bar.title)
        self.setAccessibleDescription(f"{bar.value:,}")

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, marks = colours(), self._bar.marks
        whole = QRectF(0.5, 22.5, self.room - 1, 12)
        step = whole.width() / max(1, len(marks) - 1)
        at_the_ends = {len(marks) - 1: RIGHT, 0: LEFT}
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            draw_box(painter, whole, theme.surface)
            draw_box(
                painter, QRectF(whole.left(), whole.top(), whole.width() * self._bar.filled, 12), theme.fill
            )
            draw_box(painter, whole, None, theme.ink)
            for place, mark in enumerate(marks):
                x = whole.left() + place * step
                draw_box(painter, QRectF(x - 0.5, 19, 1, 19), theme.ink)
                align = at_the_ends.get(place, CENTRE)
                left = x - step * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
                reached = self._bar.value >= mark.at
                draw_text(
                    painter,
                    QRectF(left, 0, step, 18),
                    mark.label,
                    font(12, bold=reached),
                    theme.ink if reached else theme.muted,
                    align,
                )
                if place not in at_the_ends or self._has_room_at_the_end(place, step):
                    draw_text(painter, QRectF(left, 39, step, 18), mark.note, font(11), theme.muted, align)

    def _has_room_at_the_end(self, place: int, step: float) -> bool:
        """A note at either end shares its stretch with half of the next note in."""
        marks, width = self._bar.marks, QFontMetrics(font(11)).horizontalAdvance
        beside = marks[place - 1 : place] if place else marks[1:2]
        taken = sum(width(each.note) for each in beside) / 2
        return not taken or width(marks[place].note) + taken <= step
