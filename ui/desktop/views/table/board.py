"""The cards, under their headings. A move redraws only what it changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from manager.play.tracker import Group
from ui.desktop.views.table.cards import Card, look_of, look_of_actions, main_buttons, more_button
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, column, section
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.text_size import scaled

_NARROWEST_CARD = 370


class Kept(Slot):
    """A slot that is refilled only when it would look different."""

    _look: object = None

    def keep(self, look: object, make: Callable[[], QWidget | QLayout | None]) -> None:
        if look != self._look:
            self._look = look
            self.fill(make())
            if self.parentWidget():
                self.setVisible(self.content is not None)


class _GroupPart(QWidget):
    """One group: its heading and actions, its cards in as many columns as fit, and its blocks."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self._game_in_play = game_in_play
        self._head, self._foot = Kept(), Kept()
        self.cards: dict[str, Kept] = {}
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._across = 1
        self.setLayout(column(self._head, self._grid, self._foot, spacing=10))

    def show_group(self, group: Group) -> None:
        self._head.keep(
            (group.title, look_of_actions(group.actions), _placeholder(group)), lambda: self._top(group)
        )
        self._foot.keep(group.blocks, lambda: lay_out(group.blocks) if group.blocks else None)
        before, self.cards = self.cards, {}
        order = list(before)
        for piece in group.pieces:
            card = self.cards[piece.id] = before.pop(piece.id) if piece.id in before else Kept()
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            card.keep(look_of(piece), partial(Card, self._game_in_play, piece))
        for gone in before.values():
            _discard(gone, self, self._grid)
        if order != list(self.cards):
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = max(1, (self.width() + 10) // (scaled(_NARROWEST_CARD) + 10))
        if across != self._across:
            self._across = across
            self._arrange()

    def _top(self, group: Group) -> QLayout:
        layout = column(section(group.title))
        if placeholder := _placeholder(group):
            layout.addWidget(Label(placeholder, "small", wrap=True))
        if group.actions:
            more = more_button(self._game_in_play, "", group.title, group.actions)
            layout.addWidget(Flow((*main_buttons(self._game_in_play, "", group.actions), *more)))
        return layout

    def _arrange(self) -> None:
        for place, card in enumerate(self.cards.values()):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(place, self._across))
            card.show()
        for place in range(max(self._across, self._grid.columnCount())):
            self._grid.setColumnStretch(place, 1 if place < self._across else 0)


class BoardPart(QWidget):
    """All the groups of a game, one under another."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        super().__init__()
        self._game_in_play = game_in_play
        self._groups: list[_GroupPart] = []
        self._layout = column(None, spacing=20, margins=(20, 4, 14, 20))
        self.setLayout(self._layout)

    @property
    def cards(self) -> dict[str, QWidget]:
        return {piece: card for group in self._groups for piece, card in group.cards.items()}

    def top_of(self, group: int) -> int:
        return self._groups[group].y()

    def refresh(self) -> None:
        groups = self._game_in_play.scene.groups
        while len(self._groups) > len(groups):
            _discard(self._groups.pop(), self, self._layout)
        while len(self._groups) < len(groups):
            self._groups.append(_GroupPart(self._game_in_play))
            self._layout.insertWidget(len(self._groups) - 1, self._groups[-1])
        for part, group in zip(self._groups, groups, strict=True):
            part.show_group(group)
            part.show()


def _placeholder(group: Group) -> str:
    """What a group says while there is nothing in it."""
    return "" if group.pieces or group.blocks else group.empty


def take_focus_from(leaving: QWidget, keeper: QWidget) -> None:
    """Moves the focus out of a widget that is going. Qt would pass it to any button, and scroll there."""
    if (focused := leaving.window().focusWidget()) and leaving.isAncestorOf(focused):
        keeper.setFocus()


def _discard(widget: QWidget, owner: QWidget, layout: QLayout) -> None:
    take_focus_from(widget, owner)
    layout.removeWidget(widget)
    widget.hide()
    widget.deleteLater()
