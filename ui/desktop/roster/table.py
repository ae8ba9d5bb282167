"""The roster's list, drawn."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from manager.core.character import Character
from ui.desktop.kit.lists import Index, draw_selection
from ui.desktop.kit.painting import CENTRE, LEFT, draw_box, draw_text
from ui.desktop.kit.theme import colours, font
from ui.desktop.roster.avatars import draw_avatar
from ui.desktop.roster.model import NAME, OUTLOOK, SCORE, RosterModel, second_line
from ui.desktop.session import Session

_ROW, _HEADING = 58, 36


class RosterTable(QTableView):
    def __init__(self, model: RosterModel, session: Session) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self._model = model
        self.setModel(model)
        self.setItemDelegate(_Delegate(self, model, session))
        self.setAccessibleName("Roster")
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(SCORE, 76)
        header.resizeSection(OUTLOOK, 106)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        model.modelReset.connect(self._size_headings)

    def _size_headings(self) -> None:
        self.verticalHeader().setDefaultSectionSize(_ROW)
        for place, row in enumerate(self._model.rows):
            if isinstance(row, str):
                self.setRowHeight(place, _HEADING)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: RosterTable, model: RosterModel, session: Session) -> None:
        super().__init__(view)
        self._model, self._session = model, session

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        character, box, text, theme = self._model.character(index), option.rect, index.data(), colours()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            draw_selection(painter, box, edge=index.column() == NAME)
        if character is None:
            draw_text(
                painter, box.adjusted(14, 12, 0, 0), text, font(11, bold=True, capitals=True), theme.muted
            )
        elif index.column() == NAME:
            self._draw_name(painter, box, character)
        elif index.column() == SCORE:
            draw_text(painter, box.adjusted(0, 0, -10, 0), text, font(15, bold=True), theme.ink, CENTRE)
        elif character.to_choose:
            face = font(12, bold=True)
            width = min(QFontMetrics(face).horizontalAdvance(text) + 24, box.width() - 8)
            badge = QRect(box.left() + 4, box.center().y() - 11, width, 24)
            draw_box(painter, badge, theme.fill, radius=12)
            draw_text(painter, badge, text, face, "white", CENTRE)
        else:
            draw_text(painter, box.adjusted(8, 0, -2, 0), text, font(13), theme.muted)
        painter.restore()

    def _draw_name(self, painter: QPainter, box: QRect, character: Character) -> None:
        theme = colours()
        draw_avatar(painter, QRectF(box.left() + 14, box.top() + 9, 40, 40), character, self._session, 20)
        top = QRect(box.left() + 64, box.top() + 9, box.width() - 64, 21)
        draw_text(
            painter, top, character.name, font(15, bold=True), theme.ink if character.active else theme.muted
        )
        draw_text(painter, top.translated(0, 20), second_line(character), font(13), theme.muted)
