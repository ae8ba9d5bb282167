"""The pages of a PDF, one under the other. Only those in view are ever rendered."""

from collections.abc import Sequence
from concurrent.futures import Future

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from ui.desktop.widgets.listening import Listener
from ui.desktop.widgets.pdfium import page_image
from ui.desktop.widgets.theme import colours

POLL_MS = 15
_GAP = 14
_COARSE = 1.5
"""Under so many pixels to a point, PDFium thickens lines. A page is then rendered larger, and shrunk."""
_ZOOMS = (0.25, 0.33, 0.5, 0.67, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0)


class PageStrip(QAbstractScrollArea):
    """A scrolling, zooming view of a PDF's pages, which are rendered in the background."""

    moved = Signal()
    """The page in view or the zoom has changed."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._pdf = b""
        self._sizes: Sequence[tuple[float, float]] = ()
        self._zoom: float | None = None
        self._boxes: list[QRectF] = []
        self._images: dict[int, QImage] = {}
        """By page. One that is stretched or out of date stays until a sharp one comes, to avoid flicker."""
        self._sharp: set[int] = set()
        self._requested: dict[int, Future[QImage]] = {}
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)
        Listener(self, lambda _: self._arrange(), QEvent.Type.DevicePixelRatioChange)

    @property
    def count(self) -> int:
        return len(self._sizes)

    @property
    def page(self) -> int:
        """The index of the page that is most in view."""
        seen = self._seen()
        return max(self._in_view(), key=lambda i: round(self._boxes[i].intersected(seen).height()), default=0)

    @property
    def ready(self) -> bool:
        """Whether every page in view has been rendered at the present zoom."""
        return self._sharp.issuperset(self._in_view())

    @property
    def zoom(self) -> float:
        """The scale, where 1 is life size. Until one is set, it is that at which a whole page fits."""
        if self._zoom:
            return self._zoom
        if not self._sizes:
            return 1
        room = self.viewport().size()
        across, down = room.width() - 2 * _GAP, room.height() - 2 * _GAP
        fitting = min(min(across / width, down / height) for width, height in self._sizes)
        return max(0.05, fitting * 72 / self.logicalDpiX())

    def show_pdf(self, pdf: bytes, sizes: Sequence[tuple[float, float]]) -> None:
        self._pdf, self._sizes = pdf, sizes
        self._arrange()

    def go_to(self, page: int) -> None:
        if 0 <= page < self.count:
            self.verticalScrollBar().setValue(round(self._boxes[page].top() - _GAP))

    def set_zoom(self, zoom: float | None) -> None:
        self._zoom = zoom
        self._arrange()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().maximum() // 2)

    def zoom_in(self) -> None:
        self.set_zoom(next((zoom for zoom in _ZOOMS if zoom > self.zoom * 1.02), _ZOOMS[-1]))

    def zoom_out(self) -> None:
        self.set_zoom(next((zoom for zoom in reversed(_ZOOMS) if zoom < self.zoom / 1.02), self.zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours().shade))
            painter.translate(-self._seen().topLeft())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for index in self._in_view():
                box = self._boxes[index]
                painter.fillRect(box.adjusted(-1, -1, 1, 2), QColor(colours().line))
                painter.fillRect(box, Qt.GlobalColor.white)
                if index in self._images:
                    painter.drawImage(box, self._images[index])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self.set_zoom(min(max(_ZOOMS[0], self.zoom * 1.0015**turn), _ZOOMS[-1]))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._request_pages()

    def _seen(self) -> QRectF:
        """The part of the whole strip that is in view."""
        across, down = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        return QRectF(self.viewport().rect().translated(across, down))

    def _in_view(self) -> list[int]:
        seen = self._seen()
        return [index for index, box in enumerate(self._boxes) if box.intersects(seen)]

    def _arrange(self) -> None:
        """Lays the pages out afresh, and keeps the reader's place."""
        room, scale = self.viewport().size(), self.zoom * self.logicalDpiX() / 72
        down = self.verticalScrollBar()
        place = down.value() / self._boxes[0].height() if self._boxes else 0
        width = max([room.width(), *(int(size[0] * scale) + 2 * _GAP for size in self._sizes)])
        self._boxes, top = [], _GAP
        for size in self._sizes:
            across, tall = (int(side * scale) for side in size)
            self._boxes.append(QRectF((width - across) // 2, top, across, tall))
            top += tall + _GAP
        self._sharp.clear()
        self._cancel_requests(set(self._requested))
        for bar, whole, part in (
            (self.horizontalScrollBar(), width, room.width()),
            (down, top, room.height()),
        ):
            bar.setRange(0, max(0, whole - part))
            bar.setPageStep(part)
            bar.setSingleStep(40)
        down.setValue(round(place * self._boxes[0].height()) if self._boxes else 0)
        self._request_pages()

    def _request_pages(self) -> None:
        """Asks for the pages in view, and forgets the images of all but those and their neighbours."""
        wanted = set(self._in_view())
        self._cancel_requests(self._requested.keys() - wanted)
        self._images = {i: image for i, image in self._images.items() if wanted & {i - 1, i, i + 1}}
        self._sharp &= self._images.keys()
        for index in sorted(wanted - self._sharp - self._requested.keys()):
            scale = self._boxes[index].width() * self.devicePixelRatioF() / self._sizes[index][0]
            self._requested[index] = page_image(self._pdf, index, scale * (2 if scale < _COARSE else 1))
            self._poll.start()
        self.viewport().update()
        self.moved.emit()

    def _cancel_requests(self, indexes: set[int]) -> None:
        for index in indexes:
            self._requested.pop(index).cancel()

    def _collect(self) -> None:
        for index in [index for index, future in self._requested.items() if future.done()]:
            self._images[index] = self._requested.pop(index).result()
            self._sharp.add(index)
            self.viewport().update()
        if not self._requested:
            self._poll.stop()
