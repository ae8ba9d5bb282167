"""What lies under a board's points: the table, its photo and its terrain."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap

from manager.games.necropolis.stalking.terrain import Feature
from ui.desktop.games.necropolis.scenery import Scale, draw_piece
from ui.desktop.widgets.painting import draw_box
from ui.desktop.widgets.theme import colours


class Backdrop:
    """What lies under a board's points. It is kept once painted, so that no photo or terrain slows a drag."""

    def __init__(self, photo_data: bytes | None = None) -> None:
        self.photo_data = photo_data
        self._photo = QPixmap()
        self.pictured = bool(photo_data and self._photo.loadFromData(photo_data))
        self._painted = QPixmap()
        self._painted_for: object = None

    def paint(self, painter: QPainter, exposed: QRectF, scale: Scale, terrain: tuple[Feature, ...]) -> None:
        if not (self.pictured or terrain):
            draw_box(painter, QRectF(*scale.area), colours().surface)
            return
        density = painter.device().devicePixelRatio()
        wanted = exposed, density, colours(), scale, terrain
        if wanted != self._painted_for:
            self._painted, self._painted_for = QPixmap((exposed.size() * density).toSize()), wanted
            self._painted.setDevicePixelRatio(density)
            self._painted.fill(Qt.GlobalColor.transparent)
            with QPainter(self._painted) as afresh:
                afresh.setRenderHints(painter.renderHints())
                afresh.translate(-exposed.topLeft())
                self._paint_afresh(afresh, scale, terrain)
        painter.drawPixmap(exposed.topLeft(), self._painted)

    def _paint_afresh(self, painter: QPainter, scale: Scale, terrain: tuple[Feature, ...]) -> None:
        area = QRectF(*scale.area)
        draw_box(painter, area, colours().surface)
        if self.pictured:
            self._fill_with_photo(painter, area)
        for piece in terrain:
            draw_piece(painter, piece, scale.shape_of(piece), pictured=self.pictured)

    def _fill_with_photo(self, painter: QPainter, area: QRectF) -> None:
        """Paints the photo, trimmed to the table's shape as it is on paper."""
        part = area.size().scaled(QSizeF(self._photo.size()), Qt.AspectRatioMode.KeepAspectRatio)
        source = QRectF(QPointF(), part)
        source.moveCenter(QRectF(self._photo.rect()).center())
        painter.setOpacity(0.85)
        painter.drawPixmap(area, self._photo, source)
        painter.setOpacity(1)
