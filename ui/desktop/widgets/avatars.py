"""A character's portrait or the picture of a crew or a monster, or else their initials."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from manager.basics.names import initials
from manager.rules.character import Character
from manager.rules.standings import Crew
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import colours, font

ReadPicture = Callable[[str], bytes | None]
"""Gives the picture with this digest, or None if it cannot be had just now."""


class Likeness(NamedTuple):
    """Anything else that has a name and a picture."""

    name: str
    picture: str


Pictured = Character | Crew | Likeness


def draw_avatar(
    painter: QPainter, box: QRectF, subject: Pictured, read_picture: ReadPicture, radius: float
) -> None:
    digest = subject.values["portrait"] if isinstance(subject, Character) else subject.picture
    portrait = _portrait(digest, read_picture, (box.size() * painter.device().devicePixelRatioF()).toSize())
    if portrait.isNull():
        draw_box(painter, box, colours().shade, radius=radius)
        face = font(round(box.width() / 3.2), bold=True)
        draw_text(painter, box, initials(subject.name), face, colours().muted, CENTRE)
        return
    size = box.size().scaled(portrait.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
    # A face is nearer the top of a portrait than its middle.
    source = QRectF(
        (portrait.width() - size.width()) / 2,
        (portrait.height() - size.height()) / 4,
        size.width(),
        size.height(),
    )
    outline = QPainterPath()
    outline.addRoundedRect(box, radius, radius)
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline)
    painter.drawPixmap(box, portrait, source)
    painter.restore()


def _portrait(digest: str, read_picture: ReadPicture, size: QSize) -> QPixmap:
    """A cached copy of the picture that just covers `size`. It is null when there is none to show.

    A painter that shrinks a picture by itself skips pixels, which breaks up fine lines.
    """
    pixmap, key = QPixmap(), f"{digest} {size.width()} {size.height()}"
    if not digest or QPixmapCache.find(key, pixmap):
        return pixmap
    if pixmap.loadFromData(read_picture(digest) or b""):
        pixmap = pixmap.scaled(
            size, Qt.AspectRatioMode.KeepAspectRatioByExpanding, Qt.TransformationMode.SmoothTransformation
        )
        QPixmapCache.insert(key, pixmap)
    return pixmap


class Avatar(QWidget):
    """A widget that is nothing but `draw_avatar`."""

    def __init__(
        self, subject: Pictured, read_picture: ReadPicture, width: int = 76, height: int = 90
    ) -> None:
        super().__init__()
        self._subject, self._read_picture = subject, read_picture
        keep_scaled(self.setFixedSize, width, height)
        self.setAccessibleName(f"Portrait of {subject.name}")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_avatar(painter, QRectF(self.rect()), self._subject, self._read_picture, 6)
