"""What is due, what has happened, and the step to the next turn."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from manager.basics.english import capital, dotted
from manager.basics.errors import Refusal
from manager.play.board import Logged
from manager.play.tracker import Action, Due
from ui.desktop.views.table.board import take_focus_from
from ui.desktop.views.table.cards import action_button
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.widgets.controls import Label, Slot, column, frame, line, row, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.dice import drawn_dice

_LOGGED = 12


class DueList(Slot):
    """What must be done this turn. A `wide` list has each button beside its words, and not under them."""

    def __init__(self, game_in_play: GameInPlay, *, wide: bool = False) -> None:
        super().__init__()
        self._game_in_play, self._wide = game_in_play, wide

    def refresh(self) -> None:
        if not any(due.action for due in self._game_in_play.scene.due):
            take_focus_from(self, self)
        self.fill(_dues(self._game_in_play, self._wide))


def _dues(game_in_play: GameInPlay, wide: bool) -> QLayout:
    layout = column(spacing=8)
    for place, due in enumerate(game_in_play.scene.due):
        if place:
            layout.addWidget(line())
        entry = row() if wide else column(spacing=4)
        entry.addWidget(Label(due.text, wrap=True), 1)
        if action := _settles(game_in_play, due):
            settle = action_button(game_in_play, due.piece, action)
            settle.setMinimumWidth(40)
            entry.addWidget(settle, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addLayout(entry)
    if not game_in_play.scene.due:
        layout.addWidget(Label("Nothing is due.", "small", wrap=True))
    return layout


def _settles(game_in_play: GameInPlay, due: Due) -> Action | None:
    with suppress(Refusal):
        return game_in_play.scene.action(due.piece, due.action)
    return None


def log_list(game_in_play: GameInPlay) -> QLayout:
    """The latest moves, the newest first and in full. The History view has the rest."""
    latest = game_in_play.board.log[-_LOGGED:][::-1]
    if not latest:
        return column(Label("Every move shows here with its dice, and can be undone.", "small", wrap=True))
    return column(
        _in_full(latest[0]), *(_in_brief(game_in_play, logged) for logged in latest[1:]), spacing=10
    )


def _in_full(logged: Logged) -> QWidget:
    happening = logged.happening
    layout = column(spacing=6, margins=10)
    if logged.secret:
        layout.addWidget(Label("For the GM alone", "section"))
    layout.addWidget(Label(happening.said, "strong", wrap=True))
    if happening.dice:
        layout.addWidget(drawn_dice(happening.dice))
    if happening.why:
        layout.addWidget(Label(" ".join(happening.why), "small", wrap=True))
    return frame(layout, "banner")


def _in_brief(game_in_play: GameInPlay, logged: Logged) -> QLayout:
    faces = ", ".join(str(die.face) for die in logged.happening.dice)
    when = f"{capital(game_in_play.tracker.turn_noun)} {logged.turn}"
    note = dotted(when, f"rolled {faces}" if faces else "", "secret" if logged.secret else "")
    return column(Label(logged.happening.said, wrap=True), Label(note, "small", wrap=True), spacing=0)


class NextTurnDialog(Dialog):
    """What is due, each with its button. The players can also leave it undone."""

    def __init__(self, game_in_play: GameInPlay) -> None:
        upcoming = f"{game_in_play.tracker.turn_noun} {game_in_play.board.turn + 1}"
        super().__init__(game_in_play.session.window, f"Before {upcoming}", f"Begin {upcoming}", "Not yet")
        self._game_in_play, self._opened_at = game_in_play, len(game_in_play.board.log)
        self._latest, self._due = Slot(), DueList(game_in_play, wide=True)
        self.body.addWidget(
            scrolling(column(self._latest, self._due, None, spacing=14, margins=(0, 0, 8, 0))), 1
        )
        self.fit(580, 240 + 42 * len(game_in_play.scene.due))
        game_in_play.session.changed.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def submit(self) -> bool:
        self._game_in_play.next_turn()
        return True

    def _refresh(self) -> None:
        since = self._game_in_play.board.log[self._opened_at :]
        self._latest.fill(_in_full(since[-1]) if since else None)
        self._due.refresh()
