"""Choosing the part of a picture that becomes the portrait."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSlider, QWidget

from manager.files.pictures import PORTRAIT_SHAPE, Crop
from ui.desktop.widgets.controls import Label, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.painting import draw_box
from ui.desktop.widgets.theme import colours

_KEEP = Qt.AspectRatioMode.KeepAspectRatio
_ARROWS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class CropArea(QWidget):
    """The picture under a frame in the shape of a portrait. The frame is kept in the picture's pixels."""

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._image = image
        self._largest = QSizeF(PORTRAIT_SHAPE, 1).scaled(image.size().toSizeF(), _KEEP)
        self._frame = QRectF(QPointF(), self._largest)
        self._grip = QPointF()
        # A face is more often near the top than in the middle.
        self._centre_on(QPointF(image.width() / 2, image.height() * 0.4))
        self.setAccessibleName("The part to keep")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeAllCursor)
        self.setMinimumSize(420, 340)

    @property
    def crop(self) -> Crop:
        frame, width, height = self._frame, self._image.width(), self._image.height()
        return Crop(
            frame.left() / width, frame.top() / height, frame.right() / width, frame.bottom() / height
        )

    def set_zoom(self, percent: int) -> None:
        centre = self._frame.center()
        self._frame.setSize(self._largest * (100 / percent))
        self._centre_on(centre)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown, scale = self._shown()
        frame = QRectF(shown.topLeft() + self._frame.topLeft() * scale, self._frame.size() * scale)
        outside = QPainterPath()
        outside.addRect(shown)
        outside.addRect(frame)
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colours().shade, colours().ink if self.hasFocus() else None, 6)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(shown, self._image)
            painter.fillPath(outside, QColor(0, 0, 0, 150))
            draw_box(painter, frame, None, "white", width=2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._in_picture(event)
        self._grip = self._frame.center() - point if self._frame.contains(point) else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._centre_on(self._in_picture(event) + self._grip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._centre_on(self._frame.center() + _ARROWS[event.key()] * (self._frame.width() / 12))
        else:
            super().keyPressEvent(event)

    def _shown(self) -> tuple[QRectF, float]:
        room = QRectF(self.rect()).adjusted(8, 8, -8, -8)
        shown = QRectF(QPointF(), self._image.size().toSizeF().scaled(room.size(), _KEEP))
        shown.moveCenter(room.center())
        return shown, shown.width() / self._image.width()

    def _in_picture(self, event: QMouseEvent) -> QPointF:
        shown, scale = self._shown()
        return (event.position() - shown.topLeft()) / scale

    def _centre_on(self, point: QPointF) -> None:
        frame = self._frame
        frame.moveCenter(point)
        frame.moveLeft(min(max(0, frame.left()), self._image.width() - frame.width()))
        frame.moveTop(min(max(0, frame.top()), self._image.height() - frame.height()))
        self.update()


class CropDialog(Dialog):
    """Lets the user move and zoom the frame, and hands the crop to `on_chosen`."""

    def __init__(self, parent: QWidget, image: QImage, on_chosen: Callable[[Crop], object]) -> None:
        super().__init__(parent, "Crop the portrait", "Use this")
        self._area, self._on_chosen = CropArea(image), on_chosen
        zoom = QSlider(Qt.Orientation.Horizontal)
        zoom.setRange(100, 500)
        zoom.setSingleStep(10)
        zoom.setPageStep(50)
        zoom.setAccessibleName("Zoom")
        zoom.valueChanged.connect(self._area.set_zoom)
        self.body.addWidget(self._area, 1)
        self.body.addLayout(row(Label("Zoom"), zoom, spacing=12))
        self.body.addWidget(Label("Drag the frame, or move it with the arrow keys.", "small"))
        self._area.setFocus()

    def submit(self) -> bool:
        self._on_chosen(self._area.crop)
        return True
