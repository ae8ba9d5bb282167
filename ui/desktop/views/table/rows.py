"""The rows that the keyboard walks: a group's heading, and a piece that opens into its card.

A row outlives every move, and only what is inside it is redrawn. That is what keeps the focus in its place.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QMenu, QPushButton, QSizePolicy, QWidget

from manager.basics.english import dotted
from manager.play.tracker import Action, Group, Piece, likeliest_of
from ui.desktop.views.table.cards import Card, fill_menu, look_of, look_of_actions, main_buttons
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.kept import Kept, holds_focus
from ui.desktop.views.table.small_track import reading
from ui.desktop.views.table.summary import CutLabel, filling, for_the_pointer, summary
from ui.desktop.widgets.controls import ENTER, button, column, row, tip
from ui.desktop.widgets.painting import magnify
from ui.desktop.widgets.text_size import keep_scaled, scaled, unscaled
from ui.desktop.widgets.theme import colours, font

_MARKER_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_GUTTER, _TWO_LINES, _CARD_HEAD = 20, 36, 52
_MOST_BESIDE_A_HEADING = 2


class Row(QFrame):
    """What headings and pieces share: Enter does the likeliest action, and M lists them all."""

    piece_id = ""
    """Empty for a heading, whose actions are its group's."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self._game_in_play, self._inside = game_in_play, Kept()
        self._actions: Sequence[Action] = ()
        self._likeliest: Action | None = None
        self.setLayout(column(self._inside))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    @property
    def has_actions(self) -> bool:
        return bool(self._actions)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self._has_the_keyboard(event) and self._obey(event)):
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu(event.globalPos())

    def _has_the_keyboard(self, event: QKeyEvent) -> bool:
        """Whether a key is for this row: not passed up by a control on its card, nor meant for a menu."""
        is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return is_plain and self.window().focusWidget() is self and QApplication.activePopupWidget() is None

    def _obey(self, event: QKeyEvent) -> bool:
        """Does what a key asks. Returns whether the key was one of the row's."""
        if event.key() in ENTER and self._likeliest:
            if not event.isAutoRepeat():
                self._game_in_play.press(self.piece_id, self._likeliest.key, self)
        elif event.key() in (*ENTER, Qt.Key.Key_M):
            self._show_menu(self.mapToGlobal(QPoint(scaled(_GUTTER), min(self.height(), scaled(_CARD_HEAD)))))
        else:
            return False
        return True

    def _menu_button(self, label: str = "") -> QPushButton:
        more = for_the_pointer(button(f"{label}…", role="small", name=f"More for {self.accessibleName()}"))
        more.setToolTip(tip("Every action (M)"))
        menu = QMenu(more, toolTipsVisible=True)
        menu.aboutToShow.connect(partial(self._fill, menu))
        more.setMenu(menu)
        return more

    def _fill(self, menu: QMenu) -> None:
        menu.clear()
        fill_menu(menu, self._game_in_play, self.piece_id, sorted(self._actions, key=lambda each: each.minor))

    def _show_menu(self, corner: QPoint) -> None:
        menu = QMenu(self, toolTipsVisible=True)
        menu.aboutToHide.connect(menu.deleteLater)
        self._fill(menu)
        if menu.actions():
            menu.popup(corner)
            menu.setActiveAction(menu.actions()[0])


class Heading(Row):
    """A group's title, with its actions on the same line."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__(game_in_play)
        self.setProperty("role", "heading")

    def show_group(self, group: Group) -> None:
        self._actions, self._likeliest = group.actions, likeliest_of(group.actions)
        self.setAccessibleName(group.title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus if group.actions else Qt.FocusPolicy.NoFocus)
        placeholder = "" if group.pieces or group.blocks else group.empty
        look = group.title, look_of_actions(group.actions), placeholder
        self._inside.keep(look, partial(self._line, group, placeholder))

    def _line(self, group: Group, placeholder: str) -> QLayout:
        title = CutLabel(group.title, "section")
        title.setFont(font(12, bold=True, capitals=True))
        line = row(title, spacing=4, margins=(0, 0, 2, 1))
        line.addSpacing(6)
        line.addWidget(filling(placeholder, "row-note"), 1)
        shown = [action for action in group.actions if not action.minor][:_MOST_BESIDE_A_HEADING]
        for made in main_buttons(self._game_in_play, "", shown):
            line.addWidget(for_the_pointer(made))
        if len(shown) < len(group.actions):
            line.addWidget(self._menu_button())
        return line


class PieceRow(Row):
    """One piece: a summary of a line or two, or when it is open its whole card."""

    toggled = Signal()

    def __init__(self, game_in_play: GameInPlay, piece: Piece) -> None:
        super().__init__(game_in_play)
        self.piece_id, self._piece, self.is_open = piece.id, piece, False
        self.setProperty("role", "piece")
        keep_scaled(self._inside.setContentsMargins, _GUTTER, 0, 0, 0)

    def show_piece(self, piece: Piece, is_open: bool) -> None:
        if is_open != self.is_open and holds_focus(self):
            self.setFocus()
        self._piece, self.is_open = piece, is_open
        self._actions, self._likeliest = piece.actions, piece.likeliest_action
        self.setAccessibleName(piece.name)
        enter = f"Enter: {self._likeliest.label}" if self._likeliest else ""
        self.setAccessibleDescription(dotted(*piece.tags, *map(reading, piece.gauges), enter))
        if bool(self.property("out")) != piece.out:
            self.setProperty("out", piece.out)
            self.style().polish(self)
            self.update()
        had_focus = holds_focus(self)
        self._inside.keep((look_of(piece), is_open), self._content)
        if had_focus and not holds_focus(self):
            self.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_on_the_head = event.position().y() < scaled(_CARD_HEAD)
        if is_on_the_head and event.button() == Qt.MouseButton.LeftButton:
            self.toggled.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_open:
            self.toggled.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Adds the arrow that says that the row opens."""
        super().paintEvent(event)
        corners = ((7, -2), (11, 2), (15, -2)) if self.is_open else ((9, -4), (13, 0), (9, 4))
        middle = min(unscaled(self.height()), _TWO_LINES) / 2
        with QPainter(self) as painter:
            magnify(painter, self.rect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours().muted), 1.5))
            painter.drawPolyline([QPointF(x, middle + y) for x, y in corners])

    def _content(self) -> QWidget | QLayout:
        if self.is_open:
            return Card(self._game_in_play, self._piece)
        return summary(self._game_in_play, self._piece, self._menu_button(self._piece.either))

    def _fill(self, menu: QMenu) -> None:
        super()._fill(menu)
        menu.addSeparator()
        menu.addAction("Close the card" if self.is_open else "Open the card", self.toggled.emit)

    def _obey(self, event: QKeyEvent) -> bool:
        if step := _MARKER_STEPS.get(Qt.Key(event.key())):
            self._move_marker(step)
        elif event.key() == Qt.Key.Key_Space:
            self.toggled.emit()
        else:
            return super()._obey(event)
        return True

    def _move_marker(self, step: int) -> None:
        for gauge in self._piece.gauges[:1]:
            track = gauge.track
            slot = (track.first - 1 if track.marker is None else track.marker) + step
            if 0 <= slot - track.first < track.slots:
                self._game_in_play.mark(self.piece_id, gauge.key, slot)
