"""One conflict, with the two copies' versions side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QWidget

from manager.sharing.merge.conflicts import Conflict, Keep, Version
from ui.desktop.widgets.controls import Label, column, frame, row

_PICTURE_SIDE = 96


class ConflictCard(QWidget):
    """Asks which version to keep. `chosen` gives the conflict's key and the answer."""

    chosen = Signal(str, Keep)

    def __init__(self, conflict: Conflict, picture: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self.conflict = conflict
        self._group = QButtonGroup(self)
        self._buttons: dict[Keep, QRadioButton] = {}
        halves = row(spacing=12)
        for keep, words, version in (
            (Keep.OURS, "Keep ours", conflict.ours),
            (Keep.THEIRS, "Take theirs", conflict.theirs),
        ):
            half = (
                _Half(self._radio(keep, words), version, picture)
                if conflict.allows(keep)
                else _shown(keep, version)
            )
            halves.addWidget(half, 1)
        layout = column(Label(conflict.title, "strong", wrap=True), halves, spacing=6)
        others = (Keep.BOTH, conflict.both), (Keep.JOINED, conflict.joined)
        if radios := [self._radio(keep, words) for keep, words in others if words]:
            layout.addLayout(row(*radios, None, spacing=20, margins=(13, 0, 0, 0)))
        self.setLayout(layout)
        self.setFocusProxy(next(iter(self._buttons.values())))
        self.show_choice(Keep.BOTH if conflict.optional else None)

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
        if shown := thumbnail(version, picture, self):
            layout.addWidget(shown)
        layout.addStretch(1)
        self.setLayout(layout)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._radio.setFocus()
        self._radio.click()


def _shown(keep: Keep, version: Version) -> QFrame:
    """One copy's version, where it cannot be chosen over the other."""
    whose = Label("Ours" if keep is Keep.OURS else "Theirs", "column")
    text = Label("\n".join(version.lines), wrap=True)
    return frame(column(whose, text, None, spacing=4, margins=(12, 8, 12, 10)), "card")


def thumbnail(version: Version, picture: Callable[[str], bytes | None], within: QWidget) -> Label | None:
    """The version's picture, small, if it has one that can be read."""
    pixmap = QPixmap()
    if not (version.picture and pixmap.loadFromData(picture(version.picture) or b"")):
        return None
    ratio = within.devicePixelRatioF()
    side = round(_PICTURE_SIDE * ratio)
    small = pixmap.scaled(
        side, side, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    small.setDevicePixelRatio(ratio)
    label = Label()
    label.setPixmap(small)
    return label
