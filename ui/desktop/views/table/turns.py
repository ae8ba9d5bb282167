"""What is due, what has happened, and the step to the next turn."""

from contextlib import suppress

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QWidget

from manager.basics.english import capital, dotted
from manager.basics.errors import Refusal
from manager.play.board import Logged
from manager.play.tracker import Action, Reminder
from ui.desktop.views.table.cards import action_button
from ui.desktop.views.table.game_in_play import GameInPlay
from ui.desktop.views.table.kept import holds_focus
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, line, row, scrolling, tip
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.dice import drawn_dice

_ROLL_ALL = "Ctrl+L"
_LOGGED = 11


class DueList(Slot):
    """What must be done this turn. A `wide` list has each button beside its words, and not under them."""

    emptied = Signal()
    """Its last button has gone while it had the focus."""

    def __init__(self, game_in_play: GameInPlay, *, wide: bool = False) -> None:
        super().__init__()
        self._game_in_play, self._wide = game_in_play, wide
        self.roll_all = button("Roll all", self._roll_all, "" if wide else "small")
        """For the owner to place. It shows while something that is due needs only dice."""
        keys = QKeySequence(_ROLL_ALL).toString(QKeySequence.SequenceFormat.NativeText)
        QShortcut(QKeySequence(_ROLL_ALL), self.roll_all, self._roll_all).setAutoRepeat(False)
        self.roll_all.setToolTip(tip(f"Rolls everything that needs only dice, as one step ({keys})"))

    def refresh(self) -> None:
        scene = self._game_in_play.scene
        loses_buttons = holds_focus(self) and not any(_settles(self._game_in_play, due) for due in scene.due)
        loses_roll_all = holds_focus(self.roll_all) and not scene.rolls_due
        if loses_buttons or loses_roll_all:
            self.emptied.emit()
        self.roll_all.setVisible(bool(scene.rolls_due))
        self.fill(_dues(self._game_in_play, self._wide))

    def _roll_all(self) -> None:
        self._game_in_play.roll_all(self)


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


def _settles(game_in_play: GameInPlay, due: Reminder) -> Action | None:
    with suppress(Refusal):
        return game_in_play.scene.action(due.piece, due.action)
    return None


def log_list(game_in_play: GameInPlay) -> QLayout:
    """The latest moves, the newest first and in full. The History view has the rest."""
    log, latest = game_in_play.board.log, game_in_play.latest
    if not log:
        return column(Label("Every move shows here with its dice, and can be undone.", "small", wrap=True))
    earlier = reversed(log[: -len(latest)][-_LOGGED:])
    return column(_last_step(game_in_play), *(_in_brief(game_in_play, each) for each in earlier), spacing=10)


def _last_step(game_in_play: GameInPlay) -> QWidget:
    """One move in full, or the results of "Roll all" together."""
    latest = game_in_play.latest
    if len(latest) == 1:
        return _in_full(latest[0])
    layout = column(Label(f"{len(latest)} rolls", "strong"), spacing=4, margins=10)
    for logged in latest:
        rolled = logged.happening.rolled.replace(" ", "\N{NO-BREAK SPACE}", 1)
        result = Label(dotted(logged.happening.said, rolled), wrap=True)
        result.setToolTip(tip(" ".join(logged.happening.why)))
        layout.addWidget(result)
    return frame(layout, "banner")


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
    when = f"{capital(game_in_play.tracker.turn_noun)} {logged.turn}"
    note = dotted(when, logged.aside)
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
        self.extras.addWidget(self._due.roll_all)
        self._due.emptied.connect(self.primary.setFocus)
        game_in_play.session.changed.connect(self._refresh)
        game_in_play.rolled_all.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def submit(self) -> bool:
        self._game_in_play.next_turn()
        return True

    def _refresh(self) -> None:
        since = self._game_in_play.board.log[self._opened_at :]
        self._latest.fill(_last_step(self._game_in_play) if since else None)
        self._due.refresh()
