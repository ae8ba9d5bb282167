"""Figures as tiles, each of which explains itself when pointed at, clicked or reached by Tab."""

from html import escape
from math import ceil

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QToolTip

from manager.sheet.blocks import Figure, Figures
from manager.sheet.deferred import Deferred
from ui.desktop.widgets.controls import Label, column
from ui.desktop.widgets.listening import Listener
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import font

_LONGEST_WORD = 84
_NARROWEST_PANE, _AROUND_A_WORD = 405, 26
_ASKING = QEvent.Type.ToolTip, QEvent.Type.FocusIn, QEvent.Type.MouseButtonRelease


class FigureTile(QFrame):
    """One figure. Its tooltip lists the parts that it is made of."""

    def __init__(self, figure: Figure, role: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        value = Label(figure.value or "–", role, wrap=True)
        note = [Label(figure.note, "small", wrap=True)] if figure.note else []
        name = Label(figure.label, "small", wrap=True)
        longest = max(map(QFontMetrics(font(13)).horizontalAdvance, figure.label.split()), default=0)
        keep_scaled(name.setMinimumWidth, min(longest + 1, _LONGEST_WORD))
        self.setLayout(column(name, value, *note, None, spacing=0, margins=(11, 8, 6, 8)))
        self.setAccessibleName(f"{figure.label} {figure.value}")
        self._parts = figure.parts
        if isinstance(figure.parts, Deferred):
            Listener(self, lambda _: self._explain(), *_ASKING)
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        elif figure.parts:
            self._explain()
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _explain(self) -> None:
        self.setAccessibleDescription(", ".join(" ".join(part) for part in self._parts))
        cell = "<tr><td align=right>{}&nbsp;&nbsp;</td><td style='white-space:pre'>{}</td></tr>"
        rows = "".join(cell.format(escape(amount), escape(reason)) for amount, reason in self._parts)
        self.setToolTip(f"<qt><table>{rows}</table></qt>")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), self.toolTip(), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        QToolTip.showText(event.globalPosition().toPoint(), self.toolTip(), self)


def figure_tiles(block: Figures) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    count = max(1, len(block.figures))
    role = "subtitle" if all(len(figure.value) <= 9 for figure in block.figures) else "strong"
    per_line = ceil(count / ceil(count / (3 if block.half else _most_in_a_line(block))))
    for place, figure in enumerate(block.figures):
        grid.addWidget(FigureTile(figure, role), *divmod(place, per_line))
        grid.setColumnStretch(place % per_line, 1)
    return grid


def _most_in_a_line(block: Figures) -> int:
    """Five, or a whole stat line if its words are short enough for the narrowest pane."""
    small, large = QFontMetrics(font(13)), QFontMetrics(font(20, bold=True))
    needed = sum(
        max(
            small.horizontalAdvance(each.label),
            small.horizontalAdvance(each.note),
            large.horizontalAdvance(each.value),
        )
        + _AROUND_A_WORD
        for each in block.figures
    )
    return max(5, len(block.figures)) if needed <= _NARROWEST_PANE else 5
