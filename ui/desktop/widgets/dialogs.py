"""Dialogs. None blocks the event loop, and a refusal shows inside one, with what was typed still there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QFileDialog, QPushButton, QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.files.writing import SUFFIX, is_folder
from ui.desktop import preferences
from ui.desktop.widgets import room
from ui.desktop.widgets.controls import Label, Passage, button, column, row, scrolling
from ui.desktop.widgets.keys import close_by_key
from ui.desktop.widgets.listening import Listener
from ui.desktop.widgets.text_size import scaled

CAMPAIGN_FILES = f"Gravebook campaigns (*{SUFFIX})"
WEB_PAGES = "Web pages (*.html *.htm)"
_HANDOVER_MS = 150
_NARROWEST, _LOW_SCREEN = 440, 640
_CLEARANCE = QSize(20, 10)


class Dialog(QDialog):
    """A heading, a body, a line for refusals, and buttons. Fill `body`, override `submit`, call `open`."""

    def __init__(
        self, parent: QWidget | None, title: str, action: str = "OK", cancel: str = "Cancel"
    ) -> None:
        super().__init__(parent.window() if parent else None)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(scaled(_NARROWEST))
        self._warned = False
        self.heading = Label(title, "subtitle", wrap=True)
        self.body = column(spacing=12)
        self.problem = Label(role="error", wrap=True)
        self.extras = row()
        """For buttons at the left of the main ones."""
        self.primary = button(action, self.accept, "primary")
        self.secondary = button(cancel, self.reject)
        buttons = QDialogButtonBox()
        buttons.addButton(self.primary, QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.addButton(self.secondary, QDialogButtonBox.ButtonRole.RejectRole)
        footer = row(self.extras, None, buttons)
        self._layout = column(self.heading, self.body, self.problem, footer, spacing=14, margins=22)
        self._layout.setStretch(1, 1)
        if room.screen_room(self).height() < _LOW_SCREEN:
            self._layout.setContentsMargins(16, 12, 16, 12)
            self._layout.setSpacing(8)
        self.setLayout(self._layout)
        self.problem.hide()
        self.secondary.setVisible(bool(cancel))
        self.primary.setDefault(True)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.primary.click)
        close_by_key(self)
        Listener(self, lambda _: self._stay_on_screen(), QEvent.Type.LayoutRequest, QEvent.Type.Show)

    def sizeHint(self) -> QSize:
        """The height at the real width. Qt would guess that of wrapped text at a narrower one."""
        hint = super().sizeHint()
        width = max(hint.width(), self.minimumWidth())
        return QSize(width, self.heightForWidth(width) if self.hasHeightForWidth() else hint.height())

    def focusNextPrevChild(self, forward: bool) -> bool:
        from ui.desktop.widgets.focus import step_focus

        return step_focus(self, forward) or super().focusNextPrevChild(forward)

    def submit(self) -> bool:
        """Does the work, and says whether to close. A `Refusal` keeps the dialog open."""
        return True

    def holds_typing(self) -> bool:
        """Whether closing would lose something."""
        return False

    def refused(self, refusal: Refusal) -> None:
        self.problem.tell(str(refusal))

    def accept(self) -> None:
        self.problem.hide()
        try:
            if self.submit():
                super().accept()
        except Refusal as refusal:
            self.refused(refusal)
        except Cancelled:
            pass

    def reject(self) -> None:
        """Closes, unless a stray Esc would throw typing away. The Cancel button is taken at its word."""
        meant_it = self._warned or self.secondary.hasFocus()
        if self.holds_typing() and not meant_it:
            self._warned = True
            self.problem.tell("This is not saved yet. Press Esc or Cancel again to discard it.")
        else:
            super().reject()

    def done(self, result: int) -> None:
        """When two dialogs close at once, a window manager can leave the keyboard with no window at all."""
        parent = self.parentWidget()
        if parent and self.findChild(QDialog):
            QTimer.singleShot(_HANDOVER_MS, parent, partial(_take_back_keyboard, parent))
        super().done(result)

    def finish(self) -> None:
        """Closes as accepted, for work that ends after `submit` has returned."""
        super().accept()

    def fit(self, width: int, height: int) -> None:
        """Takes this size, or as much of it as the screen has."""
        self.resize(QSize(scaled(width), scaled(height)).boundedTo(room.screen_room(self) - _CLEARANCE))

    def _stay_on_screen(self) -> None:
        """A body that cannot fit the screen scrolls, so the buttons under it are always in reach."""
        most, wanted = room.screen_room(self), self.size()
        least = self.minimumSizeHint().expandedTo(self.minimumSize())
        wrapped = self._layout.totalMinimumHeightForWidth(min(self.width(), most.width()))
        too_large = least.width() > most.width() or max(least.height(), wrapped) > most.height()
        if too_large and self.body.parent() is self._layout:
            self._layout.removeItem(self.body)
            self.body.setParent(None)
            focused, overflow = self.focusWidget(), scrolling(self.body)
            self._layout.insertWidget(1, overflow, 1)
            overflow.show()
            self.setMinimumSize(self.minimumWidth() if self.minimumWidth() <= most.width() else _NARROWEST, 0)
            self._layout.activate()
            if focused:
                focused.setFocus()
        if wanted.boundedTo(most) != wanted:
            self.resize(wanted.boundedTo(most))


def _take_back_keyboard(window: QWidget) -> None:
    if QApplication.activeWindow() is None:
        (QApplication.activeModalWidget() or window).activateWindow()


def tell(parent: QWidget | None, title: str, text: str, *offers: tuple[str, Callable[[], object]]) -> Dialog:
    """A message, with a button for each way forward."""
    dialog = Dialog(parent, title, cancel="")
    dialog.body.addWidget(Passage(text))
    for words, act in offers:
        dialog.extras.addWidget(_offer(dialog, words, act))
    dialog.primary.setFocus()
    dialog.open()
    return dialog


def _offer(dialog: Dialog, words: str, act: Callable[[], object]) -> QPushButton:
    offer = button(words, dialog.reject)
    offer.clicked.connect(lambda: act())
    return offer


def choose_file(parent: QWidget, title: str, filters: str) -> Path | None:
    return _remembered(QFileDialog.getOpenFileName(parent, title, str(last_folder()), filters)[0])


def choose_target(parent: QWidget, title: str, name: str, filters: str) -> Path | None:
    """Asks where to save. `name` is a suggestion: make it with `manager.files.writing.file_name`."""
    chosen = QFileDialog.getSaveFileName(parent, title, str(last_folder() / name), filters)[0]
    suffix = Path(chosen).suffix.lower()
    has_known_suffix = bool(suffix) and f"*{suffix}" in filters
    if chosen and not has_known_suffix:
        chosen += Path(name).suffix
    return _remembered(chosen)


def choose_folder(parent: QWidget, title: str) -> Path | None:
    if not (chosen := QFileDialog.getExistingDirectory(parent, title, str(last_folder()))):
        return None
    preferences.remember("folder", chosen)
    return Path(chosen)


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(folder) for folder in (preferences.recall("folder", ""), documents) if folder)
    return next((folder for folder in folders if is_folder(folder)), Path.home())


def _remembered(chosen: str) -> Path | None:
    if not chosen:
        return None
    preferences.remember("folder", str(Path(chosen).parent))
    return Path(chosen)


@contextmanager
def reporting(parent: QWidget, title: str) -> Iterator[None]:
    """Tells the user of a refusal in the block. A cancelled job just ends it."""
    try:
        yield
    except Refusal as refusal:
        tell(parent, title, str(refusal))
    except Cancelled:
        pass
