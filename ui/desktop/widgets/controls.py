"""Small widgets and layouts. Text goes through here, so that a user's `<b>` and `&` show as typed."""

import re
from collections.abc import Callable
from html import escape
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from ui.desktop.widgets import text_size
from ui.desktop.widgets.theme import font

Part = QWidget | QLayout | None
"""None is a stretch."""
Margins = int | tuple[int, int, int, int]
L = TypeVar("L", bound=QBoxLayout)
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter

_LONGEST_UNWRAPPED_TITLE = 40
_MOST_IN_A_LINE = 200
_MAY_BE_TALL = re.compile("[À-ÖØ-Þ\u0100-\u1fff]")
"""Accented capitals, and the alphabets after Latin-1. Signs such as · and “ are not among them."""


class Label(QLabel):
    """Plain text. A wrapped one never forces its pane wider, however long its words."""

    def __init__(self, text: str = "", role: str = "", *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(_breakable(text) if self.wordWrap() else text)
        if _MAY_BE_TALL.search(text):
            self._leave_headroom(text)

    def _leave_headroom(self, text: str) -> None:
        """The marks over Ễ, कि or ที่ stand higher than the typeface's line, where the label would end.

        The room is enough for the largest text size, so that a change of size need not measure it again.
        """
        self.ensurePolished()
        metrics = self.fontMetrics()
        over = -metrics.tightBoundingRect(text[:_MOST_IN_A_LINE]).top() - metrics.ascent()
        headroom = ceil(over * max(text_size.SIZES) / text_size.current())
        margins = self.contentsMargins()
        if headroom > margins.top():
            margins.setTop(headroom)
            self.setContentsMargins(margins)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(hint.width(), 40), hint.height()) if self.wordWrap() else hint

    def tell(self, text: str) -> None:
        """Shows the text, or hides the label when there is none."""
        self.setText(text)
        self.setVisible(bool(text))


def _breakable(text: str, longest: int = 28) -> str:
    """QLabel wraps only between words, so a very long one gets invisible places to break."""
    if len(text) <= longest:
        return text
    # Only before a plain character, so that no accent is parted from its letter.
    return re.sub(rf"\S{{{longest + 1},}}", lambda word: re.sub("(?<=.)(?=[!-~])", "\u200b", word[0]), text)


class Passage(QTextEdit):
    """Text to select and copy. Unlike a `Label`, it breaks a long path without putting anything into it."""

    def __init__(self, text: str) -> None:
        super().__init__(readOnly=True)
        self.setPlainText(text)
        self.setProperty("role", "passage")
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        trial = self.document().clone()
        trial.setTextWidth(width)
        trial.deleteLater()
        return ceil(trial.size().height())

    def sizeHint(self) -> QSize:
        return QSize(360, self.heightForWidth(360))

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.fontMetrics().height())


class _Button(QPushButton):
    """A button that Enter presses when it has the focus."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt would ignore Enter in a window, and in a dialog press the default button instead."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


def literal(text: str) -> str:
    """Escapes text for buttons, menus, tabs and check boxes, where a lone `&` would vanish."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """A tooltip that shows plain text as it is."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", name: str = ""
) -> QPushButton:
    """Roles: "primary", "small", "link". `name` is the accessible name, where the text is not enough."""
    made = _Button(literal(text))
    made.setProperty("role", role)
    made.setAccessibleName(name or text)
    made.setAutoDefault(False)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def search_box(prompt: str, on_change: Callable[[str], object]) -> QLineEdit:
    box = QLineEdit()
    box.setPlaceholderText(prompt)
    box.setAccessibleName(prompt)
    box.setClearButtonEnabled(True)
    box.setProperty("role", "search")
    box.textChanged.connect(on_change)
    return box


def row(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins)


def column(*parts: Part, spacing: int = 8, margins: Margins = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins)


def _filled(layout: L, parts: tuple[Part, ...], spacing: int, margins: Margins) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def frame(layout: QLayout, role: str = "") -> QFrame:
    """Roles: "panel", "card", "banner", "notice"."""
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def line(role: str = "hairline") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setFixedHeight(1)
    return made


def section(title: str, hint: str = "") -> QWidget:
    """Small spaced capitals over a rule."""
    is_long = len(title) > _LONGEST_UNWRAPPED_TITLE
    head = Label(title, "section", wrap=is_long)
    head.setFont(font(12, bold=True, capitals=True))
    note = Label(hint, "small", wrap=True)
    note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
    top = row(head, note)
    top.setAlignment(head, Qt.AlignmentFlag.AlignBottom)
    top.setStretch(0, 2 if is_long else 0)
    top.setStretch(1, 1)
    return frame(column(top, line("rule"), spacing=2))


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(frame(content) if isinstance(content, QLayout) else content)
    return area


def empty_state(title: str, text: str, *buttons: QPushButton) -> QWidget:
    """What a view shows before there is anything in it: how to fill it."""
    labels = Label(title, "subtitle", wrap=True), Label(text, "muted", wrap=True)
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame(column(None, *labels, row(None, *buttons, None), None, spacing=12, margins=32))


class Slot(QWidget):
    """A place whose content is replaced whole."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self.setLayout(self._layout)
        self.content: QWidget | None = None

    def fill(self, content: QWidget | QLayout | None) -> None:
        old = self.content
        self.content = frame(content) if isinstance(content, QLayout) else content
        if old is not None:
            self._layout.removeWidget(old)
        if self.content is not None:
            self._layout.addWidget(self.content)
            # Left to the layout, it would appear a turn of the event loop later, and the page would jump.
            self.content.show()
        if old is not None:
            self._keep_focus(old)
            old.hide()
            old.deleteLater()

    def _keep_focus(self, old: QWidget) -> None:
        """If the focus is in the old content, passes it to the like control in the new."""
        focused = self.window().focusWidget()
        if focused is None or self.content is None:
            return
        if old.isAncestorOf(focused):
            from ui.desktop.widgets.focus import pass_focus

            pass_focus(focused, old, self.content)
