"""Markdown, as it is read."""

from math import ceil

from PySide6.QtCore import QBuffer, QEvent, QSize, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QImageReader, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from manager.markup.tree import Part
from ui.desktop.widgets.prose.desk import Desk
from ui.desktop.widgets.prose.rich_text import INDENT, RichText
from ui.desktop.widgets.text_size import scaled

_LARGEST_PICTURE = QSize(560, 400)


class ProseView(QTextBrowser):
    """Shows one text. It is as tall as that text, unless it `scrolls`."""

    followed = Signal(object)
    """The `Target` of a link that was clicked."""

    def __init__(self, desk: Desk, name: str, *, scrolls: bool = False) -> None:
        super().__init__(openLinks=False)
        self._desk, self._scrolls = desk, scrolls
        self._parts: tuple[Part, ...] = ()
        self._images: dict[str, QImage] = {}
        self._drawn = RichText((), self._size_of)
        self.setAccessibleName(name)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.document().setDocumentMargin(10 if scrolls else 0)
        self.document().setIndentWidth(scaled(INDENT))
        self.anchorClicked.connect(lambda url: self.followed.emit(self._drawn.targets[int(url.path())]))
        if not scrolls:
            self.setProperty("role", "passage")
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.document().documentLayout().documentSizeChanged.connect(self._fit)
            self.horizontalScrollBar().rangeChanged.connect(self._fit)

    def show_text(self, text: str, item: str = "", key: str = "") -> None:
        """`item` and `key` say where the text is stored, if it is, so that its links outlive renames."""
        from manager.markup.parsing import parse

        self._parts = parse(text, self._desk.links.following(item, key))
        self._draw()

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Gives Qt the campaign's own pictures and nothing else.

        Left to itself, it would look on the disk.
        """
        return self._images.get(QUrl(name).path(), QImage())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.document().characterCount() > 1:
            self._draw()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """On a page, it is the page that scrolls."""
        if self._scrolls or event.angleDelta().x():
            super().wheelEvent(event)
        else:
            event.ignore()

    def _draw(self) -> None:
        self._drawn = RichText(self._parts, self._size_of)
        self.setHtml(self._drawn.html)
        takes_tab = self._scrolls or bool(self._drawn.targets)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if takes_tab else Qt.FocusPolicy.ClickFocus)

    def _fit(self) -> None:
        bar = self.horizontalScrollBar()
        below = bar.sizeHint().height() if bar.maximum() else 0
        self.setFixedHeight(ceil(self.document().size().height()) + below + 2)

    def _size_of(self, digest: str) -> QSize | None:
        if digest not in self._images:
            self._images[digest] = self._read(self._desk.picture(digest) or b"")
        image = self._images[digest]
        return None if image.isNull() else _shown_size(image.size())

    def _read(self, data: bytes) -> QImage:
        """A photo is decoded at the size that the screen can show, which is far quicker than whole."""
        buffer = QBuffer()
        buffer.setData(data)
        reader = QImageReader(buffer, b"jpeg")
        whole = reader.size()
        if not whole.isValid():
            return QImage()
        reader.setScaledSize((_shown_size(whole) * self.devicePixelRatioF()).boundedTo(whole))
        reader.setQuality(100)
        return reader.read()


def _shown_size(size: QSize) -> QSize:
    return size.scaled(size.boundedTo(_LARGEST_PICTURE), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(
        QSize(1, 1)
    )
