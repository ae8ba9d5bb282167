"""The one way to ask when a change of rule holds: from a game on, or always. It previews both readings."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QFrame, QRadioButton, QSizePolicy, QWidget

from manager.basics.errors import Cancelled, Refusal
from manager.changes.in_force.dating import NEXT, When, has_a_past
from manager.replay.preview import Effect
from manager.rules.playing import PlayedInActions
from manager.rules.state import Intent
from ui.desktop.dialogs.preview import HELD_NOTE, correct, preview_list, told_of
from ui.desktop.dialogs.starts import start_editor
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, column, row
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.text_size import keep_scaled
from ui.desktop.widgets.theme import font

Dated = Callable[[When], Intent]
"""A change of rule that lacks only its start."""
_Outcome = Effect | Refusal

_TYPING_PAUSE_MS = 500


def ask_when(
    session: Session, parent: QWidget, dated: Dated, done: Callable[[], object] = lambda: None
) -> None:
    """Previews both readings, and applies the one that the user chooses. `done` follows unless they cancel.

    While nothing has been played, it previews only the correction. It raises `Refusal` if neither reading
    is allowed, and `Cancelled` if the user stops the working out.
    """
    if not has_a_past(session.state):
        correct(session, parent, dated(None), done)
        return
    onward, always = _outcome(session, dated(NEXT)), _outcome(session, dated(None))
    if _changes_something(onward) or _changes_something(always):
        dialog = WhenDialog(session, parent, dated, onward, always)
        dialog.accepted.connect(done)
        dialog.open()
    elif isinstance(onward, Refusal):
        raise onward
    else:
        done()


def offer_when(session: Session, parent: QWidget, dated: Dated) -> None:
    """Like `ask_when`, for a button with no form behind it: a refusal becomes a message."""
    with reporting(parent, "That cannot be done"):
        ask_when(session, parent, dated)


def _outcome(session: Session, intent: Intent) -> _Outcome:
    try:
        return session.preview(intent)
    except Refusal as refusal:
        return refusal


def _changes_something(outcome: _Outcome) -> bool:
    return isinstance(outcome, Effect) and bool(outcome.change)


class _Reading(QFrame):
    """One reading: its radio button, a control or a few words under that, and what it would change."""

    def __init__(self, title: str, under: QWidget, list_name: str, if_nothing: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._list_name, self._if_nothing = list_name, if_nothing
        self.choice = QRadioButton(title)
        self.choice.setFont(font(14, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._slot = Slot()
        keep_scaled(under.setMinimumHeight, 54)
        layout = column(self.choice, under, self._slot, margins=14)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def show_outcome(self, outcome: _Outcome) -> None:
        if isinstance(outcome, Refusal):
            self._slot.fill(column(Label(str(outcome), "error", wrap=True), None))
        elif not outcome.change:
            self._slot.fill(column(Label(self._if_nothing, "muted", wrap=True), None))
        elif told := told_of(outcome):
            changes = preview_list(told)
            changes.setAccessibleName(self._list_name)
            keep_scaled(changes.setMinimumHeight, 120)
            notes = [Label(HELD_NOTE, "small", wrap=True)] if outcome.newly_held else []
            self._slot.fill(column(changes, *notes))
        else:
            self._slot.fill(column(preview_list(told), None))


class WhenDialog(Dialog):
    """The two readings side by side. The one that leaves the past alone comes first, and is chosen."""

    def __init__(
        self, session: Session, parent: QWidget, dated: Dated, onward: _Outcome, always: _Outcome
    ) -> None:
        super().__init__(parent, "When does this hold?", "Apply")
        self._session, self._dated = session, dated
        self._is_timed = isinstance(session.state.system, PlayedInActions)
        self._start = start_editor(session.state)
        self._previewed: When = NEXT
        self._onward = _Reading(
            self._onward_title(),
            self._start,
            "What changes from then on",
            "That is already the rule by then.",
        )
        words = "A correction: all that was played is worked out again, as if this had always been the rule."
        self._always = _Reading(
            "It was always so",
            Label(words, "small", wrap=True),
            "What changes if it was always so",
            "That was already the rule at first. To undo a later change, take it back in the Rules view.",
        )
        choices = QButtonGroup(self)
        for reading, outcome in ((self._onward, onward), (self._always, always)):
            choices.addButton(reading.choice)
            reading.show_outcome(outcome)
        (self._onward if _changes_something(onward) else self._always).choice.setChecked(True)

        label = next(
            each.change.label for each in (always, onward) if isinstance(each, Effect) and each.change
        )
        self.body.addWidget(
            Label(f"{label.rstrip('.')}. Nothing is saved until you apply it.", "muted", wrap=True)
        )
        readings = row(spacing=12)
        readings.addWidget(self._onward, 1)
        readings.addWidget(self._always, 1)
        self.body.addLayout(readings, 1)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS if self._is_timed else 0)
        self._pause.timeout.connect(self._preview_onward)
        self._start.changed.connect(self._note_start)
        longest = max(len(each.differences) for each in (onward, always) if isinstance(each, Effect))
        self.fit(940, 560 if longest > 2 else 450)
        self.primary.setFocus()

    def submit(self) -> bool:
        self._pause.stop()
        when = self._start.value() if self._onward.choice.isChecked() else None
        if when not in (None, self._previewed):
            # Nothing is applied that has not been shown.
            self._preview_onward()
            return False
        intent = self._dated(when)
        self._session.apply_slowly("Applying the change", lambda state, progress: intent(state))
        return True

    def _onward_title(self) -> str:
        when = self._start.value()
        if self._is_timed:
            return "From now" if when == NEXT else "From this time"
        return "From the next game" if when == NEXT else f"From game {when}"

    def _note_start(self) -> None:
        self._onward.choice.setText(self._onward_title())
        self._onward.choice.setChecked(True)
        self._pause.start()

    def _preview_onward(self) -> None:
        when = self._start.value()
        try:
            self._onward.show_outcome(_outcome(self._session, self._dated(when)))
        except Cancelled:
            self._start.set_value(self._previewed)
            self._onward.choice.setText(self._onward_title())
            self._pause.stop()
        else:
            self._previewed = when
