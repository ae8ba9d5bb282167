"""The list of a holder's things, drawn. A row can be dragged."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QDrag, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from manager.basics.english import dotted
from manager.rules.sheets.whole import about_things
from manager.rules.state import State
from manager.rules.things import ARMOURY, Thing
from ui.desktop.session.session import Session
from ui.desktop.views.things.dragging import thing_as_mime
from ui.desktop.widgets.controls import tip
from ui.desktop.widgets.lists import Index, draw_selection, shows_focus
from ui.desktop.widgets.painting import RIGHT, draw_text, magnify
from ui.desktop.widgets.text_size import keep_scaled, scaled
from ui.desktop.widgets.theme import colours, font

_ROW, _FRAME, _MOST_ROWS = 30, 8, 12
_ABOUT = Qt.ItemDataRole.UserRole


class ThingList(QListWidget):
    """As tall as its rows, up to a dozen, so that it sits in a page like a table."""

    def __init__(self, session: Session, holder: str, things: list[Thing]) -> None:
        super().__init__()
        self._session, self._holder, self.things = session, holder, things
        self.setAccessibleName("Things")
        self.setProperty("role", "framed")
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setDragEnabled(session.editable)
        keep_scaled(self.setFixedHeight, _ROW * min(len(things), _MOST_ROWS) + _FRAME)
        texts = about_things(things, session.shown.statement(holder))
        for thing in things:
            item, about = QListWidgetItem(str(thing), self), _about(thing, texts[thing.item], session.shown)
            item.setData(_ABOUT, about)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, about)
            item.setToolTip(tip(texts[thing.item]))

    @property
    def chosen(self) -> Thing:
        return self.things[self.currentRow()]

    def choose(self, item: str) -> None:
        """Goes to this item, or else to the first."""
        self.setCurrentRow(next((place for place, t in enumerate(self.things) if t.item == item), 0))

    def startDrag(self, supported: Qt.DropAction) -> None:
        drag = QDrag(self._session.window)
        drag.setMimeData(thing_as_mime(self._session, self._holder, self.chosen.item))
        row = self.visualRect(self.currentIndex())
        drag.setPixmap(self.viewport().grab(QRect(row.topLeft(), QSize(scaled(180), row.height()))))
        drag.exec(Qt.DropAction.MoveAction)


def _about(thing: Thing, text: str, state: State) -> str:
    """What stands after a thing's name: a weapon's figures, and the first line of its text."""
    figures = ""
    if thing.weapon:
        unpriced = {**thing.weapon, "price": None, "money": False, "notes": "Weapon"}
        figures = state.system.catalogue(ARMOURY).summary(unpriced, state.book)
    return dotted("Money" if thing.money else figures, text.partition("\n")[0])


class _Delegate(QStyledItemDelegate):
    """Draws a thing as its count, its name, and a few words about it."""

    def __init__(self, view: ThingList) -> None:
        super().__init__(view)
        self._view = view
        self._most = f"{max(thing.count for thing in view.things):,}"

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, scaled(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        thing, theme, bold = self._view.things[index.row()], colours(), font(14, bold=True)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            draw_selection(painter, option.rect, focused=shows_focus(self._view))
        box = magnify(painter, option.rect).adjusted(12, 0, -10, 0)
        count = QFontMetrics(font(14)).horizontalAdvance(self._most) + 4
        draw_text(
            painter, QRect(box.left(), 0, count, box.height()), f"{thing.count:,}", font(14), theme.ink, RIGHT
        )
        words = box.adjusted(count + 12, 0, 0, 0)
        draw_text(painter, words, thing.name, bold, theme.ink)
        after_name = words.adjusted(QFontMetrics(bold).horizontalAdvance(thing.name) + 12, 0, 0, 0)
        if after_name.width() > 0:
            draw_text(painter, after_name, index.data(_ABOUT), font(13), theme.muted)
        painter.restore()
