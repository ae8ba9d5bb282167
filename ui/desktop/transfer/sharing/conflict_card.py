"""One conflict, with the two copies' versions side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget

from manager.sharing.merge.conflicts import Conflict, Keep, Version
from ui.desktop.widgets.controls import Label, column, row

_PICTURE_SIDE = 96


class ConflictCard(QWidget):
    """Asks which version to keep. `chosen` gives the conflict's key and the answer."""

    chosen = Signal(str, Keep)

    def __init__(self, conflict: Conflict, picture: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self.conflict = conflict
        self._group = QButtonGroup(self)
        self._buttons: dict[Keep, QRadioButton] = {}
        ours = _Half(self._radio(Keep.OURS, "Keep ours"), conflict.ours, picture)
        theirs = _Half(self._radio(Keep.THEIRS, "Take theirs"), conflict.theirs, picture)
        halves = row(spacing=12)
        halves.addWidget(ours, 1)
        halves.addWidget(theirs, 1)
        layout = column(Label(conflict.title, "strong", wrap=True), halves, spacing=6)
        if conflict.both:
            layout.addLayout(row(self._radio(Keep.BOTH, conflict.both), None, margins=(13, 0, 0, 0)))
        self.setLayout(layout)
        self.setFocusProxy(self._buttons[Keep.OURS])

    def show_choice(self, keep: Keep | None) -> None:
        if keep in self._buttons:
            self._buttons[keep].setChecked(True)

    def _radio(self, keep: Keep, text: str) -> QRadioButton:
        radio = self._buttons[keep] = QRadioButton(text)
        radio.setAccessibleName(f"{text}: {self.conflict.title}")
        radio.clicked.connect(lambda: self.chosen.emit(self.conflict.key, keep))
        self._group.addButton(radio)
        return radio


class _Half(QFrame):
    """One copy's version. A click anywhere on it is a click on its button."""

    def __init__(self, radio: QRadioButton, version: Version, picture: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self._radio = radio
        self.setProperty("role", "card")
        text = "\n".join(version.lines)
        radio.setAccessibleDescription(text)
        layout = column(radio, Label(text, wrap=True), spacing=4, margins=(12, 8, 12, 10))
        pixmap = QPixmap()
        if version.picture and pixmap.loadFromData(picture(version.picture) or b""):
            layout.addWidget(self._thumbnail(pixmap))
        layout.addStretch(1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._radio.setFocus()
        self._radio.click()

    def _thumbnail(self, pixmap: QPixmap) -> Label:
        ratio = self.devicePixelRatioF()
        side = round(_PICTURE_SIDE * ratio)
        small = pixmap.scaled(
            side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
        small.setDevicePixelRatio(ratio)
        label = Label()
        label.setPixmap(small)
        return label
