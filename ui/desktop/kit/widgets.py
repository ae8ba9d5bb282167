"""Small widgets and layouts. Text goes through here, so that a user's `<b>` and `&` show as typed."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ui.desktop.kit.theme import font

Part = QWidget | QLayout | None
"""None is a stretch."""
Margins = int | tuple[int, int, int, int]
L = TypeVar("L", bound=QBoxLayout)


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
    return " ".join(
        "\u200b".join(w) if len(w) > longest and w.isascii() and "\n" not in w else w for w in text.split(" ")
    )


def literal(text: str) -> str:
    """For buttons, menus, tabs and check boxes, where a lone `&` would vanish."""
    return text.replace("&", "&&")


def tip(text: str) -> str:
    """A tooltip that shows plain text as it is."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def button(
    text: str, on_click: Callable[[], object] | None = None, role: str = "", name: str = ""
) -> QPushButton:
    """Roles: "primary", "small", "link". `name` is the accessible name, where the text is not enough."""
    made = QPushButton(literal(text))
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
    head = Label(title, "section")
    head.setFont(font(12, bold=True, capitals=True))
    note = Label(hint, "small", wrap=True)
    note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
    top = row(head, note)
    top.setAlignment(head, Qt.AlignmentFlag.AlignBottom)
    top.setStretch(1, 1)
    return frame(column(top, line("rule"), spacing=2))


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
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
        if self.content is not None:
            self._layout.removeWidget(self.content)
            self.content.hide()
            self.content.deleteLater()
        self.content = frame(content) if isinstance(content, QLayout) else content
        if self.content is not None:
            self._layout.addWidget(self.content)
            # Left to the layout, it would appear a turn of the event loop later, and the page would jump.
            self.content.show()
