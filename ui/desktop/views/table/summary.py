"""What a piece's row shows while its card is closed."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy

from manager.basics.english import dotted
from manager.play.tracker import Action, Piece
from manager.sheet.blocks import Figures, Notes, On
from ui.desktop.views.table.cards import action_button
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.small_track import SmallTrack, reading
from ui.desktop.widgets.controls import Label, column, literal, row, tip
from ui.desktop.widgets.text_size import scaled

_WIDEST_BUTTON = 130


class CutLabel(Label):
    """One line that ends in an ellipsis where there is no room. Its tooltip has the whole."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.splitlines()))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        fits = self.sizeHint().width() <= self.width()
        cut = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, self.text() if fits else cut)


def filling(text: str, role: str) -> CutLabel:
    """A label that takes what room its neighbours leave."""
    label = CutLabel(text, role)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return label


def for_the_pointer(made: QPushButton) -> QPushButton:
    """Makes a button low, and no stop for Tab: the keyboard works it through its row."""
    made.setProperty("low", True)
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def summary(game_in_play: GameInPlay, piece: Piece, more: QPushButton) -> QLayout:
    """The name and tags, over the first gauge and the figures. Beside them is the likeliest action.

    A piece with no gauge takes one line.
    """
    name, tags = CutLabel(piece.name, "row-name"), dotted(*piece.tags)
    if piece.gauges:
        above = row(name)
        above.addWidget(filling(tags, "row-tags"), 1)
        words: QLayout = column(above, _gauge_line(game_in_play, piece), spacing=0, margins=(0, 0, 0, 1))
    else:
        words = line = row(name, *([CutLabel(tags, "row-tags")] if tags else []))
        line.addWidget(filling(piece.brief or dotted(*_figures(piece)) or piece.note, "row-note"), 1)
    whole = row(words, spacing=4, margins=(0, 0, 2, 0) if piece.gauges else (0, 1, 2, 1))
    whole.setStretch(0, 1)
    if action := piece.likeliest_action:
        whole.addWidget(_likeliest_button(game_in_play, piece, action))
    whole.addWidget(more)
    return whole


def _gauge_line(game_in_play: GameInPlay, piece: Piece) -> QLayout:
    track = SmallTrack(piece.gauges[0])
    track.picked.connect(partial(game_in_play.mark, piece.id, piece.gauges[0].key))
    in_words = piece.gauges[1:] if track.speaks_for_itself else piece.gauges
    words = piece.brief or dotted(*map(reading, in_words), *_figures(piece)) or piece.note
    line = row(track, spacing=6)
    line.addWidget(filling(words, "row-note"), 1)
    return line


def _likeliest_button(game_in_play: GameInPlay, piece: Piece, action: Action) -> QPushButton:
    """The button for a piece's likeliest action.

    It leaves out what the label has in brackets, such as a weapon. The tooltip has the whole.
    """
    made = for_the_pointer(action_button(game_in_play, piece.id, action))
    words = dotted(action.label.partition(" (")[0], action.cost)
    cut = made.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, scaled(_WIDEST_BUTTON))
    made.setText(literal(cut))
    made.setToolTip(tip(f"{dotted(action.label, action.cost)} (Enter)\n{action.barred}".strip()))
    return made


def _figures(piece: Piece) -> list[str]:
    """The card's figures in words. Its lines of text stand in where it has none."""
    blocks = [block for block in piece.blocks if block.on & On.PANE]
    figures = (figure for block in blocks if isinstance(block, Figures) for figure in block.figures)
    lines = [block.text for block in blocks if isinstance(block, Notes)]
    return [f"{figure.label} {figure.value}" for figure in figures] or lines
