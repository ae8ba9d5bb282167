"""A list whose rows have a title, a line under it, and a note at the right."""

from collections.abc import Iterable

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from manager.basics.english import dotted
from manager.basics.immutable import immutable
from ui.desktop.widgets.painting import RIGHT, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import scaled, unscaled
from ui.desktop.widgets.theme import colours, font

Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap


@immutable
class Line:
    """One row. `text` stands under the title, and `note` at its right."""

    key: str
    title: str
    text: str = ""
    note: str = ""
    dimmed: bool = False


class _Model(QAbstractListModel):
    """Holds a `LineList`'s lines, and gives their text to Qt and to screen readers."""

    lines: tuple[Line, ...] = ()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return dotted(line.title, line.text, line.note)
        return line.title if role == Qt.ItemDataRole.DisplayRole else None


class LineList(QListView):
    """Shows `Line`s, and is quick with thousands. With `wrap`, a row grows to hold all its text."""

    chosen = Signal(str)
    """The current row's key, or "" when there is none."""

    def __init__(self, name: str, *, wrap: bool = False, framed: bool = False) -> None:
        super().__init__()
        self.wraps = wrap
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setProperty("role", "framed" if framed else "")
        self.setUniformItemSizes(not wrap)
        self.setWordWrap(wrap)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(self._announce)

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._model.lines

    @property
    def key(self) -> str:
        index = self.currentIndex()
        return self.lines[index.row()].key if index.isValid() else ""

    def show_lines(self, lines: Iterable[Line], key: str = "") -> None:
        """Chooses `key`, or else what was chosen, or else the first row. `chosen` always follows."""
        key = key or self.key
        self._model.beginResetModel()
        self._model.lines = tuple(lines)
        self._model.endResetModel()
        if self.lines:
            self.choose(key)
        else:
            self._announce()

    def choose(self, key: str) -> None:
        place = next((i for i, line in enumerate(self.lines) if line.key == key), 0)
        self.setCurrentIndex(self._model.index(place))

    def _announce(self) -> None:
        self.chosen.emit(self.key)


class _Delegate(QStyledItemDelegate):
    """Sizes and paints a `Line`: its title, with its text below."""

    def __init__(self, view: LineList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if not self._view.wraps:
            return QSize(100, scaled(54))
        text = self._view.lines[index.row()].text
        room = QRect(0, 0, unscaled(self._view.viewport().width()) - 32, 2000)
        below = QFontMetrics(font(13)).boundingRect(room, _WRAPPED, text).height() if text else 0
        return QSize(100, scaled(34 + below))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, theme = self._view.lines[index.row()], colours()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            draw_selection(painter, option.rect, focused=shows_focus(self._view))
        box = magnify(painter, option.rect).adjusted(16, 7, -16, -6)
        top = QRect(box.left(), box.top(), box.width(), 20 if line.text else box.height())
        note = min(QFontMetrics(font(13)).horizontalAdvance(line.note) + 10, box.width() // 2)
        draw_text(painter, top.adjusted(top.width() - note, 0, 0, 0), line.note, font(13), theme.muted, RIGHT)
        ink = theme.muted if line.dimmed else theme.ink
        draw_text(painter, top.adjusted(0, 0, -note, 0), line.title, font(14, bold=not line.dimmed), ink)
        below = box.adjusted(0, 20, 0, 2)
        draw_text(painter, below, "" if self._view.wraps else line.text, font(13), theme.muted)
        if self._view.wraps:
            painter.drawText(below, _WRAPPED, line.text)
        painter.restore()


def shows_focus(view: QWidget) -> bool:
    """A list marks its focus only for somebody who has used Tab in its window."""
    return view.hasFocus() and view.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)


def draw_selection(painter: QPainter, box: QRect, *, edge: bool = True, focused: bool = False) -> None:
    draw_box(painter, box, colours().tint)
    if focused:
        for top in (box.top(), box.bottom()):
            draw_box(painter, QRect(box.left(), top, box.width(), 1), colours().accent)
    if edge:
        draw_box(painter, QRect(box.left(), box.top(), 3, box.height()), colours().accent)
