"""The roster's list, drawn."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from manager.rules.character import Character
from ui.desktop.views.roster.model import NAME, ROSTER_NOTE, SCORE, Heading, RosterModel
from ui.desktop.widgets.avatars import ReadPicture, draw_avatar
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.lists import Index, draw_selection, shows_focus
from ui.desktop.widgets.painting import CENTRE, LEFT, draw_box, draw_text, magnify
from ui.desktop.widgets.text_size import follow, keep_scaled, scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_ROW, _HEADING = 58, 36
_ROWS_MEASURED, _WIDEST_COLUMN = 40, 130


class RosterList(QTableView):
    """Shows a `RosterModel`: tall rows for characters, and low ones for headings."""

    menu_wanted = Signal(str, QPoint)
    """The id of the character or crew that it is for, or "", and where on the screen."""
    activated_empty = Signal()
    """Enter was pressed while the list has no rows."""

    def __init__(self, model: RosterModel, read_picture: ReadPicture) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self._model = model
        self.setModel(model)
        self.setItemDelegate(_Delegate(self, model, read_picture))
        self.setAccessibleName("Roster")
        self.setProperty("role", "roster")
        self._headings: list[int] = []
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        keep_scaled(self.verticalHeader().setDefaultSectionSize, _ROW)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        self.setSortingEnabled(True)
        model.modelReset.connect(self._size_headings)
        model.modelReset.connect(self._size_columns)
        follow(self, self._size_headings)
        follow(self, self._size_columns)

    def _size_headings(self) -> None:
        """Makes the headings' rows low. Qt keeps heights through a reset, so earlier ones are restored."""
        for place in self._headings:
            self.setRowHeight(place, scaled(_ROW))
        self._headings = [place for place, row in enumerate(self._model.rows) if isinstance(row, Heading)]
        for place in self._headings:
            self.setRowHeight(place, scaled(_HEADING))

    def _size_columns(self) -> None:
        """Fits the narrow columns to a sample of their rows, which leaves the rest to the names."""
        model, header, heads = self._model, self.horizontalHeader(), QFontMetrics(font(12, bold=True))
        sample = range(0, model.rowCount(), model.rowCount() // _ROWS_MEASURED + 1)
        for column, face, padding in ((SCORE, font(15, bold=True), 16), (ROSTER_NOTE, font(13), 26)):
            if column < model.columnCount():
                texts = {str(model.data(model.index(place, column))) for place in sample}
                title = str(model.headerData(column, Qt.Orientation.Horizontal))
                widest = max(map(QFontMetrics(face).horizontalAdvance, texts), default=0) + padding
                width = scaled(min(max(widest, heads.horizontalAdvance(title) + 20), _WIDEST_COLUMN))
                with_arrow = header.sectionSizeHint(column) if column == header.sortIndicatorSection() else 0
                self.setColumnWidth(column, max(width, with_arrow))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not self._model.rowCount():
            self.activated_empty.emit()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """A click asks about the row under the pointer, and the menu key about the current one."""
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        point = event.pos() if by_mouse else self.visualRect(index).center()
        self.menu_wanted.emit(self._model.holder(index), self.viewport().mapToGlobal(point))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        # The first heading belongs with the first row, and the arrows cannot reach one that is no crew's.
        if current.row() == 1 and 0 in self._headings:
            self.scrollToTop()


class _Delegate(QStyledItemDelegate):
    """Draws a character as an avatar, a name, a second line, a score and a note."""

    def __init__(self, view: RosterList, model: RosterModel, read_picture: ReadPicture) -> None:
        super().__init__(view)
        self._view, self._model, self._read_picture = view, model, read_picture

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """A heading and a second line run the whole width, so each cell paints its share of them."""
        row, box = self._model.rows[index.row()], option.rect
        painter.save()
        painter.setClipRect(box)
        if option.state & QStyle.StateFlag.State_Selected:
            draw_selection(painter, box, edge=index.column() == NAME, focused=shows_focus(self._view))
        whole = magnify(painter, QRect(0, box.top(), self._view.viewport().width() - 10, box.height()))
        if isinstance(row, Heading):
            due = self._model.badge(row)
            room = unscaled(self._view.columnWidth(ROSTER_NOTE)) if due else 0
            self._draw_heading(painter, whole.adjusted(14, 4, -room, 0), row)
            if due and index.column() == ROSTER_NOTE:
                _draw_badge(painter, QRect(unscaled(box.left()), 9, unscaled(box.width()), 22), due)
        else:
            self._draw_second_line(painter, whole.adjusted(64, 30, 0, -7), row)
            self._draw_cell(painter, QRect(unscaled(box.left()), 8, unscaled(box.width()), 22), index, row)
        painter.restore()

    def _draw_heading(self, painter: QPainter, box: QRect, heading: Heading) -> None:
        """A crew's heading ends in an arrow, since it leads to a page."""
        face, theme = font(11, bold=True, capitals=True), colours()
        draw_text(
            painter,
            box.adjusted(0, 0, -14, 0),
            heading.text,
            face,
            theme.ink if heading.crew else theme.muted,
        )
        if heading.crew:
            after = min(QFontMetrics(face).horizontalAdvance(heading.text) + 6, box.width() - 10)
            draw_text(painter, box.adjusted(after, -3, 0, 0), "›", font(16, bold=True), theme.accent)
            alert = self._model.crew_alert(heading)
            draw_text(painter, box.adjusted(after + 14, 0, 0, 0), alert, font(12, bold=True), theme.accent)

    def _draw_second_line(self, painter: QPainter, box: QRect, character: Character) -> None:
        text = self._model.second_line(character)
        if alert := self._model.alert(character):
            face = font(13, bold=True)
            draw_text(painter, box, alert, face, colours().accent)
            box, text = (
                box.adjusted(QFontMetrics(face).horizontalAdvance(alert), 0, 0, 0),
                f" · {text}" if text else "",
            )
        draw_text(painter, box, text, font(13), colours().muted)

    def _draw_cell(self, painter: QPainter, box: QRect, index: Index, character: Character) -> None:
        text, theme = index.data(), colours()
        if index.column() == NAME:
            draw_avatar(
                painter, QRectF(box.left() + 14, box.top() + 1, 40, 40), character, self._read_picture, 20
            )
            ink = theme.ink if character.active else theme.muted
            room = box.adjusted(64, 0, 0, 0)
            fits = QFontMetrics(font(15, bold=True)).horizontalAdvance(text) <= room.width()
            draw_text(painter, room, text, font(15 if fits else 13, bold=True), ink)
        elif index.column() == SCORE:
            draw_text(painter, box, text, font(15, bold=True), theme.ink, CENTRE)
        elif self._model.badge(character):
            _draw_badge(painter, box, text)
        else:
            draw_text(painter, box.adjusted(8, 0, -2, 0), text, font(13), theme.muted)


def _draw_badge(painter: QPainter, box: QRect, text: str) -> None:
    face = font(12, bold=True)
    width = min(QFontMetrics(face).horizontalAdvance(text) + 18, box.width() - 2)
    badge = QRect(box.left() + 1, box.top(), width, 21)
    draw_box(painter, badge, colours().fill, radius=12)
    draw_text(painter, badge, text, face, "white", CENTRE)
