"""The portrait in a character's form: chosen, dropped or pasted, and then cropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.files.pictures import Crop, prepare_picture
from ui.desktop.widgets.controls import Label, button, column, row
from ui.desktop.widgets.dialogs import choose_file
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.jobs import run_job
from ui.desktop.widgets.painting import CENTRE, draw_box, draw_text
from ui.desktop.widgets.portraits.crop import CropDialog
from ui.desktop.widgets.portraits.sources import PICTURE_FILES, pictures_in, read_photo
from ui.desktop.widgets.theme import colours, font


class _Thumbnail(QWidget):
    """A small view of the chosen portrait, or a box that says "None"."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setFixedSize(50, 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                draw_box(painter, self.rect(), colours().shade, radius=4)
                draw_text(painter, self.rect(), "None", font(12), colours().muted, CENTRE)
            else:
                size = self.size() * self.devicePixelRatioF()
                smooth = self.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
                painter.drawImage(QRectF(self.rect()), smooth)


class PortraitEditor(Editor):
    """Its value is a picture's digest. A new picture waits in `pictures` until the form is saved."""

    def __init__(self, load: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self.pictures: dict[str, bytes] = {}
        """Those that are new, by digest."""
        self._load = load
        self._digest = ""
        self._uncropped = b""
        self._thumbnail, self._problem = _Thumbnail(), Label(role="error", wrap=True)
        choose = button("Choose…", self._choose, "small", "Choose a portrait")
        paste = button("Paste", self._paste, "small", "Paste a portrait")
        self._crop = button("Crop…", lambda: self._take(self._uncropped), "small", "Crop the portrait")
        self._remove = button("Remove", partial(self.set_value, ""), "small", "Remove the portrait")
        buttons = row(choose, paste, self._crop, self._remove, None, spacing=4)
        beside = column(None, buttons, Label("Or drop a picture here.", "small"), None, spacing=4)
        self.setLayout(column(row(self._thumbnail, beside, spacing=10), self._problem))
        self.setFocusProxy(choose)
        self.setAcceptDrops(True)
        self.set_value("")

    def value(self) -> str:
        return self._digest

    def set_value(self, value: Any) -> None:
        self.pictures = {}
        self._show(value or "", (self._load(value) if value else None) or b"")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _source(event.mimeData()) is not None:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The program that the picture came from is frozen until the drop returns.
        QTimer.singleShot(0, self, partial(self._take, _source(event.mimeData())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if path := choose_file(self, "Choose a portrait", PICTURE_FILES):
            self._take(path)

    def _paste(self) -> None:
        self._take(_source(QGuiApplication.clipboard().mimeData()))

    def _take(self, source: Path | QImage | bytes | None) -> None:
        self._problem.hide()
        try:
            whole = run_job(self, "Reading the picture", partial(read_photo, source))
        except Refusal as refusal:
            self._problem.tell(str(refusal))
        except Cancelled:
            pass
        else:
            CropDialog(self, QImage.fromData(whole.data), partial(self._keep, whole.data)).open()

    def _keep(self, whole: bytes, crop: Crop) -> None:
        portrait = prepare_picture(whole, crop=crop)
        self.pictures = {portrait.digest: portrait.data}
        self._show(portrait.digest, portrait.data)
        self._uncropped = whole

    def _show(self, digest: str, data: bytes) -> None:
        self._digest, self._uncropped = digest, data
        self._thumbnail.image = QImage.fromData(data)
        self._thumbnail.update()
        self._crop.setEnabled(bool(data))
        self._remove.setEnabled(bool(digest))
        self._problem.hide()
        self.changed.emit()


def _source(mime: QMimeData | None) -> Path | QImage | None:
    return next(iter(pictures_in(mime)), None)
