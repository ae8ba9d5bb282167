"""What is due, what has happened, and the step to the next turn."""

from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from manager.core.errors import Refusal
from manager.core.text import capital, dotted
from manager.core.tracker import Action, Due
from manager.core.tracker_board import Logged
from ui.desktop.kit.dialogs import Dialog
from ui.desktop.kit.widgets import Label, Slot, column, frame, line, row, scrolling
from ui.desktop.table.board import take_focus_from
from ui.desktop.table.cards import action_button
from ui.desktop.table.dice import drawn_dice
from ui.desktop.table.seat import Seat

_LOGGED = 12


class DueList(Slot):
    def __init__(self, seat: Seat, *, wide: bool = False) -> None:
        super().__init__()
        self._seat, self._wide = seat, wide

    def refresh(self) -> None:
        if not any(due.action for due in self._seat.scene.due):
            take_focus_from(self, self)
        self.fill(_dues(self._seat, self._wide))


def _dues(seat: Seat, wide: bool) -> QLayout:
    layout = column(spacing=8)
    for place, due in enumerate(seat.scene.due):
        if place:
            layout.addWidget(line())
        entry = row() if wide else column(spacing=4)
        entry.addWidget(Label(due.text, wrap=True), 1)
        if action := _settles(seat, due):
            settle = action_button(seat, due.piece, action)
            settle.setMinimumWidth(40)
            entry.addWidget(settle, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addLayout(entry)
    if not seat.scene.due:
        layout.addWidget(Label("Nothing is due.", "small", wrap=True))
    return layout


def _settles(seat: Seat, due: Due) -> Action | None:
    with suppress(Refusal):
        return seat.scene.action(due.piece, due.action)
    return None


def log_list(seat: Seat) -> QLayout:
    """Newest first. The History view has the rest."""
    latest = seat.board.log[: -_LOGGED - 1 : -1]
    if not latest:
        return column(Label("Every move shows here with its dice, and can be undone.", "small", wrap=True))
    return column(_in_full(latest[0]), *(_in_brief(seat, logged) for logged in latest[1:]), spacing=10)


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


def _in_brief(seat: Seat, logged: Logged) -> QLayout:
    faces = ", ".join(str(die.face) for die in logged.happening.dice)
    when = f"{capital(seat.tracker.turn_noun)} {logged.turn}"
    note = dotted(when, faces and f"rolled {faces}", "secret" * logged.secret)
    return column(Label(logged.happening.said, wrap=True), Label(note, "small", wrap=True), spacing=0)


class NextTurnDialog(Dialog):
    """What is due, each with its button. The players can also leave it undone."""

    def __init__(self, seat: Seat) -> None:
        upcoming = f"{seat.tracker.turn_noun} {seat.board.turn + 1}"
        super().__init__(seat.session.window, f"Before {upcoming}", f"Begin {upcoming}", "Not yet")
        self._seat, self._opened_at = seat, len(seat.board.log)
        self._latest, self._due = Slot(), DueList(seat, wide=True)
        self.body.addWidget(
            scrolling(column(self._latest, self._due, None, spacing=14, margins=(0, 0, 8, 0))), 1
        )
        self.fit(580, 240 + 42 * len(seat.scene.due))
        seat.session.changed.connect(self._refresh)
        self._refresh()
        self.primary.setFocus()

    def submit(self) -> bool:
        self._seat.next_turn()
        return True

    def _refresh(self) -> None:
        since = self._seat.board.log[self._opened_at :]
        self._latest.fill(_in_full(since[-1]) if since else None)
        self._due.refresh()
