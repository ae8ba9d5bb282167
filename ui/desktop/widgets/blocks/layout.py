"""Blocks, one under another."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QVBoxLayout, QWidget

from manager.basics.english import dotted
from manager.sheet import blocks as b
from ui.desktop.widgets.blocks.drawn import BarWidget, LadderWidget, TrackWidget
from ui.desktop.widgets.blocks.figures import figure_tiles
from ui.desktop.widgets.blocks.notes import NotesWidget
from ui.desktop.widgets.controls import Label, column, frame, line, row, section
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import font

_LONGEST_WORD = 100


def lay_out(blocks: Iterable[b.Block], spacing: int = 18) -> QVBoxLayout:
    """Lays out those of the blocks that belong on screen. Two half blocks share a row."""
    layout = column(spacing=spacing)
    for pair in b.in_rows(tuple(block for block in blocks if block.on & b.On.PANE)):
        side_by_side = row(spacing=24)
        for block in pair:
            widget = block_widget(block)
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            side_by_side.addWidget(widget, 1)
        layout.addLayout(side_by_side)
    return layout


def block_widget(block: b.Block) -> QWidget:
    figure = block.figure if isinstance(block, b.Track) and block.inline else None
    head = [section(block.title, figure.value if figure else block.hint)] if block.title else []
    layout = column(*head, _body(block))
    layout.addStretch(0)
    return frame(layout)


def _body(block: b.Block) -> QWidget | QLayout:
    match block:
        case b.Figures():
            return figure_tiles(block)
        case b.Track():
            return TrackWidget(block, slot_height=34) if block.inline else TrackWidget(block)
        case b.Ladder():
            return LadderWidget(block)
        case b.Bar():
            return BarWidget(block)
        case b.Items():
            return _items(block.items) if block.items else Label(block.empty, "muted", wrap=True)
        case b.Table():
            return _table(block) if block.rows else Label(block.empty, "muted", wrap=True)
        case b.Scale():
            return _scale(block)
        case b.Notes():
            return NotesWidget(block)
        case b.Strip():
            return QWidget()


def _items(items: Iterable[b.Item]) -> QLayout:
    def entry(item: b.Item) -> QLayout:
        text = [Label(item.text, "small", wrap=True)] if item.text else []
        return column(Label(item.name, "strong", wrap=True), *text, spacing=1)

    return column(*map(entry, items), spacing=10)


def _table(table: b.Table) -> QLayout:
    if table.half and len(table.columns) > 3:
        # Half a pane is too narrow for so many columns.
        return _items(b.Item(str(name), dotted(*map(str, rest))) for name, *rest in table.rows)
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(5)
    head = [tuple(each.label for each in table.columns)] if any(each.label for each in table.columns) else []
    for number, cells in enumerate((*head, *table.rows)):
        if number:
            grid.addWidget(line(), 2 * number - 1, 0, 1, len(table.columns))
        for place, (each, cell) in enumerate(zip(table.columns, cells, strict=False)):
            text = Label(str(cell), "column" if number < len(head) else _role_of(each), wrap=True)
            side = Qt.AlignmentFlag.AlignRight if each.right else Qt.AlignmentFlag.AlignLeft
            text.setAlignment(side | Qt.AlignmentFlag.AlignTop)
            grid.addWidget(text, 2 * number, place)
            grid.setColumnStretch(place, round(each.weight * 10))
            if number == 0:
                keep_scaled(text.setMinimumWidth, _least_width(table, place))
    return grid


def _least_width(table: b.Table, place: int) -> int:
    """Room for a column's longest word. A label wraps only between words, and clips one that is too wide."""
    each = table.columns[place]
    head, body = QFontMetrics(font(12, bold=True)), QFontMetrics(font(bold=each.strong))
    words = {word for cells in table.rows for cell in cells[place : place + 1] for word in str(cell).split()}
    widths = (*map(head.horizontalAdvance, each.label.split()), *map(body.horizontalAdvance, words))
    return min(max(widths, default=0) + 1, _LONGEST_WORD)


def _role_of(table_column: b.Column) -> str:
    if table_column.strong:
        return "strong"
    return "muted" if table_column.muted else ""


def _scale(scale: b.Scale) -> QLayout:
    tiles = row(spacing=4)
    for face in scale.faces:
        labels = Label(face.name, "strong"), Label(face.text, "small", wrap=True)
        for each in labels:
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        tiles.addWidget(frame(column(*labels, None, spacing=0, margins=(2, 6, 2, 6)), "card"), 1)
    reminders = tuple((item.name, item.text) for item in scale.reminders)
    return column(tiles, _table(b.Table((b.Column(strong=True), b.Column(weight=3)), reminders)))
