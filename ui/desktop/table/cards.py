"""A piece's card, and the buttons for actions."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QPushButton, QWidget

from manager.core.text import dotted
from manager.core.tracker import Action, Gauge, Piece
from ui.desktop.blocks.drawn import TrackWidget
from ui.desktop.blocks.layout import lay_out
from ui.desktop.kit.theme import font
from ui.desktop.kit.widgets import Label, button, column, literal, row, tip
from ui.desktop.roster.avatars import Avatar
from ui.desktop.table.flow import Flow
from ui.desktop.table.seat import Seat

_SLOT_HEIGHT = 34
_SLOTS_BESIDE_A_TITLE = 9


def look_of(piece: Piece) -> object:
    """All that a card shows. While this stays equal, the card is kept."""
    gauges = [(gauge.key, gauge.track) for gauge in piece.gauges]
    return piece.name, piece.note, piece.tags, piece.out, piece.blocks, gauges, look_of_actions(piece.actions)


def look_of_actions(actions: Sequence[Action]) -> object:
    return [(a.key, a.label, a.cost, a.barred, a.text, a.minor) for a in actions]


def action_button(seat: Seat, piece: str, action: Action) -> QPushButton:
    """A barred one can still be pressed: it then says why, and offers to overrule."""
    made = button(dotted(action.label, action.cost), role="small", name=action.label)
    made.clicked.connect(lambda: seat.press(piece, action.key, made))
    made.setObjectName(f"{piece}|{action.key}")
    made.setProperty("barred", bool(action.barred))
    made.setToolTip(tip(action.barred or action.text))
    made.setAccessibleDescription(dotted(action.cost, action.barred or action.text))
    return made


def action_buttons(seat: Seat, piece: str, owner: str, actions: Sequence[Action]) -> list[QWidget]:
    buttons: list[QWidget] = [action_button(seat, piece, action) for action in actions if not action.minor]
    if minor := [action for action in actions if action.minor]:
        more = button("More…", role="small", name=f"More for {owner}")
        more.setObjectName(f"{piece}|more/{owner}")
        menu = QMenu(more, toolTipsVisible=True)
        for action in minor:
            item = menu.addAction(
                literal(dotted(action.label, action.cost, "not allowed now" * bool(action.barred)))
            )
            item.setToolTip(tip(action.barred or action.text))
            item.triggered.connect(partial(_from_menu, seat, piece, action.key))
        more.setMenu(menu)
        buttons.append(more)
    return buttons


def _from_menu(seat: Seat, piece: str, key: str) -> None:
    seat.press(piece, key, seat.session.window)


class Card(QFrame):
    def __init__(self, seat: Seat, piece: Piece) -> None:
        super().__init__()
        self._seat, self._piece = seat, piece
        self.setProperty("role", "card")
        self.setProperty("out", piece.out)
        self.setAccessibleName(piece.name)
        layout = column(self._head(), margins=12)
        if piece.tags:
            layout.addWidget(Flow((Label(tag, "tag") for tag in piece.tags), gap=4))
        for gauge in piece.gauges:
            layout.addLayout(self._gauge(gauge))
        if piece.blocks:
            layout.addLayout(lay_out(piece.blocks, spacing=8))
        layout.addStretch(1)
        if piece.actions:
            layout.addWidget(Flow(action_buttons(seat, piece.id, piece.name, piece.actions)))
        self.setLayout(layout)

    def _head(self) -> QLayout:
        piece, session = self._piece, self._seat.session
        name = Label(piece.name, "muted" * piece.out, wrap=True)
        name.setFont(font(16, bold=True))
        words = column(name, *([Label(piece.note, "small", wrap=True)] if piece.note else []), spacing=0)
        head = row(spacing=10)
        if character := session.state.characters.get(piece.id):
            head.addWidget(Avatar(character, session, 38, 38), 0, Qt.AlignmentFlag.AlignTop)
        head.addLayout(words, 1)
        return head

    def _gauge(self, gauge: Gauge) -> QLayout:
        track = TrackWidget(gauge.track, clickable=True, slot_height=_SLOT_HEIGHT)
        track.setObjectName(f"{self._piece.id}|gauge/{gauge.key}")
        track.picked.connect(partial(self._seat.mark, self._piece.id, gauge.key))
        if not gauge.track.title or sum(bool(band.label) for band in gauge.track.bands) > 1:
            return column(track)
        title = Label(dotted(gauge.track.title, gauge.track.hint), "small", wrap=True)
        if gauge.track.slots > _SLOTS_BESIDE_A_TITLE or gauge.track.hint or gauge.track.bands[0].label:
            return column(title, track, spacing=2)
        title.setFixedWidth(84)
        return row(title, track)
