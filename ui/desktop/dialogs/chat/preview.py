"""What will be copied: a picture at the width of a phone, or the text as it will be pasted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from ui.desktop.widgets.controls import Label, column, frame, row, scrolling
from ui.desktop.widgets.text_size import scaled

_PHONE_WIDTH = 390


class Preview(QStackedWidget):
    """Shows a picture, a text, or why there is neither."""

    def __init__(self) -> None:
        super().__init__()
        self._picture, self._reason = Label(), Label(role="muted", wrap=True)
        self._picture.setAccessibleName("The picture")
        self._reason.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName("The text")
        self._scroller = scrolling(
            frame(column(row(None, self._picture, None), None, margins=12), "backdrop")
        )
        self._scroller.setAccessibleName("Preview")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for page in (self._reason, self._scroller, self._text):
            self.addWidget(page)

    def show_picture(self, image: QImage) -> None:
        ratio = self.devicePixelRatioF()
        width = round(scaled(_PHONE_WIDTH) * ratio)
        pixmap = QPixmap.fromImage(image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation))
        pixmap.setDevicePixelRatio(ratio)
        self._picture.setPixmap(pixmap)
        self._scroller.verticalScrollBar().setValue(0)
        self.setCurrentWidget(self._scroller)

    def show_text(self, text: str) -> None:
        self._text.setPlainText(text)
        self.setCurrentWidget(self._text)

    def show_reason(self, reason: str) -> None:
        self._reason.setText(reason)
        self.setCurrentWidget(self._reason)
