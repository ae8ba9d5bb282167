"""A piece's card, and the buttons for actions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QPushButton

from manager.basics.english import dotted
from manager.play.tracker import Action, Gauge, Piece
from manager.sheet.blocks import Figures, On, in_rows
from ui.desktop.dialogs.things.menu import add_things_actions
from ui.desktop.views.table.counters import Counters
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.widgets.avatars import Avatar, Likeness
from ui.desktop.widgets.blocks.drawn import TrackWidget
from ui.desktop.widgets.blocks.figures import FigureTile
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, button, column, literal, row, tip
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.text_size import keep_scaled

_SLOT_HEIGHT = 34
_LONGEST_LINE = 40


def look_of(piece: Piece) -> object:
    """All that a card shows. While this stays equal, the card is kept."""
    gauges = [(gauge.key, gauge.track) for gauge in piece.gauges]
    for_the_row = piece.likeliest, piece.either, piece.brief
    head = piece.name, piece.note, piece.picture
    return head, piece.tags, piece.out, piece.blocks, gauges, look_of_actions(piece.actions), for_the_row


def look_of_actions(actions: Sequence[Action]) -> object:
    return [(a.key, a.label, a.cost, a.barred, a.text, a.minor) for a in actions]


def action_button(game_in_play: GameInPlay, piece: str, action: Action) -> QPushButton:
    """The button for an action. A barred one can still be pressed: it says why, and offers to overrule."""
    made = button(dotted(action.label, action.cost), role="small", name=action.label)
    made.clicked.connect(lambda: game_in_play.press(piece, action.key, made))
    if action.shortcut:
        QShortcut(QKeySequence(action.shortcut), made, made.click)
    made.setProperty("barred", bool(action.barred))
    made.setToolTip(tip(action.barred or action.text))
    made.setAccessibleDescription(dotted(action.cost, action.barred or action.text))
    return made


def main_buttons(game_in_play: GameInPlay, piece: str, actions: Sequence[Action]) -> list[QPushButton]:
    return [action_button(game_in_play, piece, action) for action in actions if not action.minor]


def more_button(
    game_in_play: GameInPlay, piece: str, owner: str, actions: Sequence[Action]
) -> list[QPushButton]:
    """A button with a menu of the minor actions, in a list that is empty when there are none."""
    if not any(action.minor for action in actions):
        return []
    more = button("More…", role="small", name=f"More for {owner}")
    menu = QMenu(more, toolTipsVisible=True)
    fill_menu(menu, game_in_play, piece, [action for action in actions if action.minor])
    more.setMenu(menu)
    return [more]


def fill_menu(menu: QMenu, game_in_play: GameInPlay, piece: str, actions: Sequence[Action]) -> None:
    """Lists these actions, and for a character what can be done with their things."""
    for action in actions:
        warning = "not allowed now" if action.barred else ""
        item = menu.addAction(literal(dotted(action.label, action.cost, warning)))
        item.setToolTip(tip(action.barred or action.text))
        item.triggered.connect(partial(_from_menu, game_in_play, piece, action.key))
    if piece in game_in_play.session.state.characters:
        add_things_actions(menu, game_in_play.session, piece)


def _from_menu(game_in_play: GameInPlay, piece: str, key: str) -> None:
    game_in_play.press(piece, key, game_in_play.session.window)


def _figures(block: Figures) -> QLayout:
    """Figures without their frames, which a card has no room for."""
    tiles = [FigureTile(figure, "subtitle") for figure in block.figures]
    for tile in tiles:
        tile.setProperty("role", "")
        if inside := tile.layout():
            inside.setContentsMargins(0, 0, 10, 0)
        for label in tile.findChildren(Label):
            label.setWordWrap(len(label.text()) > _LONGEST_LINE)
    return column(Flow(tiles, gap=8))


class Card(QFrame):
    """One piece at the table: its name, gauges, tags, figures and actions."""

    def __init__(self, game_in_play: GameInPlay, piece: Piece) -> None:
        super().__init__()
        self._game_in_play, self._piece = game_in_play, piece
        layout = column(self._head(), margins=(0, 8, 10, 10))
        for gauge in piece.gauges:
            layout.addLayout(self._gauge(gauge))
        # Tags come and go with a click on a track, and above it they would move it from under the pointer.
        if piece.tags:
            layout.addWidget(Flow((Label(tag, "tag") for tag in piece.tags), gap=4))
        for blocks in in_rows(tuple(block for block in piece.blocks if block.on & On.PANE)):
            first, *beside = blocks
            bare = not beside and not first.title
            layout.addLayout(_figures(first) if bare and isinstance(first, Figures) else lay_out(blocks))
        layout.addStretch(1)
        if buttons := main_buttons(game_in_play, piece.id, piece.actions):
            layout.addWidget(Flow(buttons))
        self.setLayout(layout)

    def _head(self) -> QLayout:
        piece, session = self._piece, self._game_in_play.session
        name = Label(piece.name, "name", wrap=True)
        words = column(name, spacing=0)
        if piece.note:
            words.addWidget(Label(piece.note, "small", wrap=True))
        head = row(spacing=10)
        likeness = Likeness(piece.name, piece.picture) if piece.picture else None
        if pictured := session.state.characters.get(piece.id, likeness):
            head.addWidget(Avatar(pictured, session.picture_if_idle, 38, 38), 0, Qt.AlignmentFlag.AlignTop)
        head.addLayout(words, 1)
        for more in more_button(self._game_in_play, piece.id, piece.name, piece.actions):
            head.addWidget(more, 0, Qt.AlignmentFlag.AlignTop)
        return head

    def _gauge(self, gauge: Gauge) -> QLayout:
        track = (
            Counters(gauge.track)
            if gauge.counts
            else TrackWidget(gauge.track, clickable=True, slot_height=_SLOT_HEIGHT)
        )
        track.picked.connect(partial(self._game_in_play.mark, self._piece.id, gauge.key))
        labels = [band.label for band in gauge.track.bands if band.label]
        is_named_by_its_bands = len(labels) > 1 and not gauge.track.inline
        if not gauge.track.title or is_named_by_its_bands:
            return column(track)
        title = Label(dotted(gauge.track.title, "" if gauge.counts else gauge.track.hint), "small", wrap=True)
        if not (gauge.counts or gauge.track.inline):
            return column(title, track, spacing=2)
        keep_scaled(title.setFixedWidth, 84)
        line = row(title, track)
        line.setStretch(1, 1)
        return line
