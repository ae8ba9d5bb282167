"""A gauge on one low line, for a piece's row."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from manager.basics.english import dotted
from manager.play.tracker import Gauge
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.painting import CENTRE, Drawn, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import factor, scaled
from ui.desktop.widgets.theme import colours, font

_HEIGHT, _SLOT, _WIDEST = 14, 15, 196
_NARROWEST_NUMBERED = 12


def reading(gauge: Gauge) -> str:
    """A gauge in a few words: "Speed Yellow". A count comes first, "4/6 Pistol", so that a cut spares it."""
    track = gauge.track
    if gauge.counts:
        return f"{track.hint or f'{track.marker or 0}/{track.slots - 1}'} {track.title}"
    if track.marker is None:
        return track.title
    is_a_scale = all(band.label and band.slots == 1 for band in track.bands)
    labels = dict(enumerate((band.label for band in track.bands), track.first)) if is_a_scale else {}
    return f"{track.title} {labels.get(track.marker) or track.name(track.marker)}"


class SmallTrack(Drawn):
    """A track's slots with the marker's number in one of them, or a count's discs. A click moves it."""

    picked = Signal(int)

    def __init__(self, gauge: Gauge) -> None:
        super().__init__()
        self._track, self._counts = gauge.track, gauge.counts
        bands = [band for band in gauge.track.bands for _ in range(band.slots)]
        self._bands = dict(enumerate(bands, gauge.track.first))
        if gauge.counts:
            del self._bands[0]
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        band = None if gauge.track.marker is None else self._bands.get(gauge.track.marker)
        words = dotted(reading(gauge), band.label if band and band.slots > 1 else "")
        self.setAccessibleName(gauge.track.title or "Track")
        self.setAccessibleDescription(words)
        self.setToolTip(tip(words))

    @property
    def speaks_for_itself(self) -> bool:
        """Whether the drawing says all that `reading` does. One band alone does not tell what it measures."""
        is_banded = sum(bool(band.label) and band.slots > 1 for band in self._track.bands) > 1
        return is_banded and not self._track.names and len(self._bands) * _NARROWEST_NUMBERED <= _WIDEST

    def sizeHint(self) -> QSize:
        return QSize(scaled(min(len(self._bands) * _SLOT, _WIDEST) + 1), scaled(_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() // 2, scaled(_HEIGHT))

    def slot_box(self, number: int) -> QRectF:
        width = (self.room - 1) / len(self._bands)
        return QRectF(0.5 + (number - min(self._bands)) * width, 0.5, width, _HEIGHT - 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            for number in self._bands:
                if self._counts:
                    self._draw_disc(painter, number)
                else:
                    self._draw_slot(painter, number)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for number in self._bands:
            if self.slot_box(number).contains(event.position() / factor()):
                empties_it = self._counts and number == self._track.marker
                self.picked.emit(number - 1 if empties_it else number)
                return

    def _draw_disc(self, painter: QPainter, number: int) -> None:
        box, ink = self.slot_box(number), colours().ink
        size = min(box.width(), box.height()) * 0.8
        disc = QRectF(0, 0, size, size)
        disc.moveCenter(box.center())
        draw_box(painter, disc, ink if number <= (self._track.marker or 0) else None, ink, size)

    def _draw_slot(self, painter: QPainter, number: int) -> None:
        theme, box = colours(), self.slot_box(number)
        shades = theme.surface, theme.shade, theme.deep_shade, theme.ink
        is_marked = number == self._track.marker
        shade = shades[min(self._bands[number].shade, len(shades) - 1)]
        draw_box(painter, box, theme.fill if is_marked else shade, theme.faint)
        if is_marked:
            is_numbered = not self._track.names and box.width() >= _NARROWEST_NUMBERED
            mark = str(number) if is_numbered else "•"
            draw_text(painter, box.adjusted(-4, 0, 4, 0), mark, font(10, bold=True), "white", CENTRE)
