"""How each cell of the results grid is drawn, and typed in."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from manager.basics.english import capital
from manager.fields.compound import Counts
from ui.desktop.dialogs.game.line_up import ABSENT, DIED, DREW, OUTCOMES, WON
from ui.desktop.dialogs.game.list_line import ListLine
from ui.desktop.dialogs.game.model import NAME, OUTCOME, ResultsModel
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, OCCASIONAL, Kind, Row
from ui.desktop.widgets.controls import ENTER
from ui.desktop.widgets.icons import icon
from ui.desktop.widgets.lists import Index, draw_selection
from ui.desktop.widgets.painting import CENTRE, LEFT, draw_box, draw_text
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours, font

_WIDTHS = (76, 50, 64)
"""Of the three boxes in a result or a heading."""
_LEAST_NOTE = 60
OUTCOME_WIDTH = sum(_WIDTHS) + 12


def choice_boxes(row: Row, cell: QRect) -> dict[str, QRect]:
    """Where each outcome of a result is, or each verdict of a heading."""
    boxes, left = {}, cell.left() + 6
    for choice, width in zip(
        OUTCOMES if row.kind is Kind.RESULT else (WON, DREW, ABSENT), _WIDTHS, strict=True
    ):
        boxes[choice] = QRect(left, cell.center().y() - scaled(12), scaled(width), scaled(26))
        left += scaled(width)
    return {ABSENT: boxes[ABSENT]} if row.who == NO_CREW else boxes


class Cells(QStyledItemDelegate):
    """The grid's one delegate."""

    list_opened = Signal()
    list_finished = Signal()
    """By a key, and not by the focus going elsewhere."""

    def __init__(self, grid: QWidget, results: ResultsModel) -> None:
        super().__init__(grid)
        self._grid, self._results = grid, results

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        """Commits at each key, so that the earnings keep up and Enter cannot save the game without it."""
        row, spoils = self._results.rows[index.row()], self._results.draft.spoils
        editor = ListLine(parent, spoils.suggestions(row)) if row.kind in LISTS else QLineEdit(parent)
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        if isinstance(editor, ListLine):
            editor.setAccessibleName(spoils.label(row))
            editor.finished.connect(lambda: self.closeEditor.emit(editor))
            editor.finished.connect(self.list_finished)
            self.list_opened.emit()
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Fills only an untouched editor.

        Qt would fill it at each repaint, and select what is being typed.
        """
        is_untouched = isinstance(editor, QLineEdit) and not (editor.isModified() or editor.text())
        if is_untouched:
            super().setEditorData(editor, index)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """A list has its own keys. In a number, Enter is left to the dialog, and other keys to the grid."""
        if isinstance(event, QKeyEvent):
            if event.key() in ENTER or isinstance(editor, ListLine):
                return False
            is_typing = (
                event.type() == QEvent.Type.KeyPress
                and not event.modifiers() & Qt.KeyboardModifier.ControlModifier
            )
            is_for_the_grid = event.text().isalpha() or event.text() == "=" or _leaves(editor, event)
            if is_typing and is_for_the_grid:
                event.ignore()
                return True
        return super().eventFilter(editor, event)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(_entry_box(option.rect))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box = self._results.rows[index.row()], option.rect
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected and self._grid.hasFocus():
            draw_selection(painter, box, edge=index.column() == NAME)
        elif row.kind is Kind.CREW:
            draw_box(painter, box, colours().chrome)
        if index.column() == NAME:
            self._draw_name(painter, box, row, index.data())
        elif row.kind in (*LISTS, *OCCASIONAL):
            _draw_entry(painter, box, index.data())
        elif row.kind is Kind.LEAVES:
            _draw_bequest(painter, box, index.data())
            _draw_note(painter, box, ", ".join(self._results.draft.spoils.carried(row.who)))
        elif index.column() == OUTCOME:
            _draw_choices(painter, choice_boxes(row, box), index.data())
            if row.kind is Kind.CREW:
                _draw_note(painter, box, self._results.crew_note(row.who))
        elif field := self._results.field(index):
            text = index.data() or ("+" if isinstance(field, Counts) else "")
            focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
            if self._results.is_tick_box(field):
                _draw_tick_box(painter, box, ticked=bool(text), focused=focused)
            else:
                _draw_entry(painter, box, text, focused=focused, muted=self._results.chosen(row) == ABSENT)
        else:
            painter.setFont(font(scaled(12), bold=True))
            painter.setPen(colours().accent)
            painter.drawText(
                box.adjusted(8, 0, -2, 0), LEFT | Qt.TextFlag.TextWordWrap, capital(index.data())
            )
        painter.restore()

    def _draw_name(self, painter: QPainter, cell: QRect, row: Row, name: str) -> None:
        theme, box = colours(), cell.adjusted(10, 0, 0, 0)
        if row.kind is Kind.CREW:
            draw_text(painter, box, name, font(scaled(12), bold=True, capitals=True), theme.accent)
        elif row.kind is Kind.RESULT:
            played = self._results.chosen(row) != ABSENT
            face = font(scaled(14), bold=played)
            draw_text(painter, box, name, face, theme.ink if played else theme.muted)
            beside = box.adjusted(QFontMetrics(face).horizontalAdvance(name) + 8, 0, 0, 0)
            draw_text(painter, beside, self._standing(row.who), font(scaled(12)), theme.muted)
        else:
            draw_text(painter, box.adjusted(14, 0, 0, 0), name, font(scaled(13)), theme.muted)

    def _standing(self, who: str) -> str:
        line_up = self._results.draft.line_up
        if line_up.was_out(who):
            return line_up.then.characters[who].status.value
        return "guest" if line_up.state.characters[who].guest else ""


def _leaves(editor: QObject, event: QKeyEvent) -> bool:
    """Whether it is an arrow that would go past the end of a number, and so to the next cell."""
    if not isinstance(editor, QLineEdit) or editor.hasSelectedText():
        return False
    ends = {Qt.Key.Key_Left: 0, Qt.Key.Key_Right: len(editor.text())}
    return ends.get(Qt.Key(event.key())) == editor.cursorPosition()


def _draw_tick_box(painter: QPainter, cell: QRect, *, ticked: bool, focused: bool) -> None:
    theme, side = colours(), scaled(22)
    box = QRect(cell.left() + 6, cell.center().y() - side // 2 + 1, side, side)
    if focused:
        draw_box(painter, box.adjusted(-3, -3, 3, 3), theme.surface, theme.ink, 7)
    draw_box(painter, box, theme.fill if ticked else theme.surface, theme.fill if ticked else theme.muted, 5)
    if ticked:
        icon("tick", "white").paint(painter, box.adjusted(3, 3, -3, -3))


def _entry_box(cell: QRect) -> QRect:
    return cell.adjusted(6, 5, -4, -5)


def _draw_entry(
    painter: QPainter, cell: QRect, text: str, *, focused: bool = False, muted: bool = False
) -> None:
    theme, box = colours(), _entry_box(cell)
    draw_box(painter, box, theme.surface, theme.ink if focused else theme.line, 5)
    draw_text(painter, box.adjusted(8, 0, -4, 0), text, font(scaled(13)), theme.muted if muted else theme.ink)


def _draw_note(painter: QPainter, cell: QRect, text: str) -> None:
    box = cell.adjusted(scaled(OUTCOME_WIDTH) + 8, 0, -4, 0)
    if box.width() > scaled(_LEAST_NOTE):
        draw_text(painter, box, text, font(scaled(13)), colours().muted)


def _draw_bequest(painter: QPainter, cell: QRect, answer: str) -> None:
    """Like a drop-down."""
    theme, box, arrow = colours(), _entry_box(cell), scaled(14)
    box.setWidth(scaled(sum(_WIDTHS)))
    draw_box(painter, box, theme.surface, theme.accent, 6)
    draw_text(painter, box.adjusted(8, 0, -arrow - 8, 0), answer, font(scaled(13)), theme.ink)
    icon("down", theme.ink).paint(painter, QRect(box.right() - arrow - 6, box.top(), arrow, box.height()))


def _draw_choices(painter: QPainter, boxes: dict[str, QRect], chosen: str) -> None:
    theme = colours()
    draw_box(painter, next(iter(boxes.values())).united(boxes[ABSENT]), theme.surface, theme.line, 6)
    looks = {DIED: (theme.fill, "white"), ABSENT: (theme.deep_shade, theme.ink)}
    fill, ink = looks.get(chosen, (theme.ink, theme.paper))
    for choice, box in boxes.items():
        if choice == chosen:
            draw_box(painter, box, fill, radius=6)
            draw_text(painter, box, choice.title(), font(scaled(13), bold=True), ink, CENTRE)
        else:
            draw_text(painter, box, choice.title(), font(scaled(13)), theme.muted, CENTRE)
