"""The box in which Markdown is typed. It completes names after `[[`, and takes photos."""

import re
from functools import partial

from PySide6.QtCore import QMimeData, QStringListModel, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit

from manager.basics.names import utf16_length
from manager.fields.prose import PICTURE, PICTURE_SCHEME
from manager.notebook.searching import names_like
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.portraits.sources import pictures_in
from ui.desktop.widgets.prose import marks
from ui.desktop.widgets.prose.desk import Desk
from ui.desktop.widgets.prose.highlighting import Highlighter
from ui.desktop.widgets.suggestions import pass_on_clicks
from ui.desktop.widgets.text_size import scaled

_OPEN_LINK = re.compile(r"\[\[([^\[\]]{0,200})$")
_REST_OF_LINK = re.compile(r"[^\[\]]*\]\]")
_NUMBERED_PICTURE = re.compile(rf"{PICTURE_SCHEME}(\d{{1,4}})\b")
_FOR_THE_POPUP = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Escape)


class TypingArea(QPlainTextEdit):
    """The box in which a text is typed.

    It shows a picture as `picture:1`, where the stored text has a digest.
    """

    pictures_given = Signal(object)
    """The files, or the image, that were pasted or dropped."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(tabChangesFocus=True)
        self._desk = desk
        self._digests: list[str] = []
        self._highlighter = Highlighter(self.document())
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._complete)
        pass_on_clicks(self._completer)

    def markdown(self) -> str:
        return self._as_stored(self.toPlainText())

    def set_markdown(self, text: str) -> None:
        self.setPlainText(self._as_shown(text))

    def add_picture(self, digest: str) -> None:
        """On a line of its own."""
        before, _ = marks.around(self.textCursor())
        gap = "\n" if before else ""
        self.insertPlainText(self._as_shown(f"{gap}![]({PICTURE_SCHEME}{digest})\n"))

    def start_link(self) -> None:
        self.insertPlainText(f"[[{self.textCursor().selectedText().strip()}")
        self._offer_names()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_completing and event.key() in _FOR_THE_POPUP:
            event.ignore()
            return
        is_plain_enter = event.key() in ENTER and not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if is_plain_enter and marks.continue_list(self.textCursor()):
            self.ensureCursorVisible()
            return
        super().keyPressEvent(event)
        if event.text() or self._is_completing:
            self._offer_names()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasImage() or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        # A word processor offers a picture of the words that were copied, beside the words.
        is_writing = source.hasText() and not source.hasUrls()
        if not is_writing and (pictures := pictures_in(source)):
            # The program that a drop came from is frozen until this returns.
            QTimer.singleShot(0, self, partial(self.pictures_given.emit, pictures))
        else:
            self.insertPlainText(self._as_shown(source.text()))

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copies the selection with its pictures' digests, so that they can be pasted into another text."""
        copied = super().createMimeDataFromSelection()
        text = self._as_stored(copied.text())
        copied.clear()
        copied.setText(text)
        return copied

    def dropEvent(self, event: QDropEvent) -> None:
        """A file that is dropped is only ever copied, so the file manager must not take it for moved."""
        super().dropEvent(event)
        if event.mimeData().hasUrls():
            event.setDropAction(Qt.DropAction.CopyAction)

    def _as_shown(self, text: str) -> str:
        self._digests = list(dict.fromkeys([*self._digests, *PICTURE.findall(text)]))
        return PICTURE.sub(lambda found: f"{PICTURE_SCHEME}{self._digests.index(found[1]) + 1}", text)

    def _as_stored(self, text: str) -> str:
        stored = {str(number): PICTURE_SCHEME + digest for number, digest in enumerate(self._digests, 1)}
        return _NUMBERED_PICTURE.sub(lambda found: stored.get(found[1], found[0]), text)

    @property
    def _is_completing(self) -> bool:
        popup = self._completer.popup() if self._names.rowCount() else None
        return popup is not None and popup.isVisible()

    def _offer_names(self) -> None:
        link = _OPEN_LINK.search(marks.around(self.textCursor())[0])
        names = names_like(link[1], self._desk.links) if link else []
        if not names and not self._is_completing:
            return
        self._names.setStringList(names)
        popup = self._completer.popup()
        assert popup
        if not names:
            popup.hide()
            return
        popup.setProperty("role", "suggestions")
        popup.setAccessibleName("Names")
        place = self.cursorRect().translated(self.viewport().pos())
        place.setWidth(scaled(280))
        self._completer.complete(place)
        popup.setCurrentIndex(self._completer.completionModel().index(0, 0))

    def _complete(self, name: str) -> None:
        cursor = self.textCursor()
        before, after = marks.around(cursor)
        if link := _OPEN_LINK.search(before):
            rest, here = _REST_OF_LINK.match(after), cursor.position()
            cursor.setPosition(here - utf16_length(link[1]))
            cursor.setPosition(here + utf16_length(rest[0] if rest else ""), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(f"{name}]]")
            self.setTextCursor(cursor)
