"""Taking an action: who, when and what, with the reason for whatever is not allowed."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime

from PySide6.QtWidgets import QWidget

from manager.basics.english import dotted
from manager.basics.errors import Cancelled, Refusal
from manager.games.nomicnecron import events
from manager.games.nomicnecron.actions import INPUTS, act
from manager.games.nomicnecron.moments import far_from, next_day, show_day, show_moment
from manager.games.nomicnecron.offers import REAPERS, actions_for
from manager.games.nomicnecron.realm import Realm
from manager.games.nomicnecron.world import is_late, realm_at, realm_of
from manager.journal.steps import Change
from manager.rules.state import Intent, State
from ui.desktop.dialogs.preview import correct
from ui.desktop.games.nomicnecron.aftermath import Taken
from ui.desktop.games.nomicnecron.details import Details
from ui.desktop.games.nomicnecron.options import Options
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.dates import DateLine
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import scaled

_WHEN = replace(events.AT, required=False)
_LATE = "Reported late: this is how things stood then. You will see what follows before it is saved."


class ActionDialog(Dialog):
    """The form for any action. Its arguments say what it starts from, and each may be empty."""

    def __init__(
        self,
        session: Session,
        parent: QWidget,
        who: str = "",
        action: str = "",
        location: str = "",
        when: str = "",
    ) -> None:
        super().__init__(parent, "Take an action")
        self._session = session
        self.taken = Taken(session.state, "", 0)
        self._seed = random.random()
        """One for the whole form, so that a preview shows the very dice that are then saved."""
        self._then, self._day = self._realm, date.min
        """The realm and the day at the time that is typed."""
        self._who = ComboBox()
        self._who.setAccessibleName("Who")
        for standing in sorted(self._realm.everyone.values(), key=lambda each: not each.active):
            self._who.addItem(
                dotted(standing.name, "" if standing.active else standing.status.value), standing.id
            )
        self._who.setCurrentIndex(max(0, self._who.findData(who)))
        latest = self._realm.latest
        # A game that has run ahead of the calendar goes on from its latest action.
        ahead = show_moment(latest) if latest and latest > datetime.now(UTC) else ""
        self._when = DateLine(timed=True)
        self._when.setText(when or ahead)
        self._when.setAccessibleName(_WHEN.label)
        self._when.setPlaceholderText("Now")
        self._standing = Label(role="small", wrap=True)
        self._actions, self._details = Options(len(INPUTS)), Details(self._realm.places.values(), location)
        self._late = Label(_LATE, "small", wrap=True)
        self._lay_out()
        self._wanted = action
        self._time_typed()
        self._who.currentIndexChanged.connect(self._offer)
        self._when.textChanged.connect(self._time_typed)
        self._actions.changed.connect(self._action_chosen)
        self._details.changed.connect(self._update_button)
        if who or action:
            self._actions.focus()
        else:
            self._who.setFocus()

    @property
    def who(self) -> str:
        return str(self._who.currentData() or "")

    @property
    def when(self) -> str:
        """The time of the action as it was typed. An empty text means now."""
        return self._when.text().strip()

    def submit(self) -> bool:
        at = self._moment()
        intent = self._intent(at)
        # The present time is never a slip of the fingers.
        doubt = far_from(at, self._realm.latest) if self.when else ""
        if not doubt:
            return self._take(intent, at)
        question = Dialog(self, "Is that date right?", "Yes, use it", cancel="Change the date")
        question.body.addWidget(Label(doubt, wrap=True))
        question.accepted.connect(lambda: self._take_as_confirmed(intent, at))
        question.rejected.connect(self._when.setFocus)
        question.secondary.setDefault(True)
        question.secondary.setFocus()
        question.open()
        return False

    def _intent(self, at: datetime) -> Intent:
        key = self._actions.chosen.key
        inputs, faces = self._details.inputs()
        if key not in (option.key for option in REAPERS):
            inputs["who"] = self.who
        action = "adjust" if key == "corpses" else key

        def take(state: State) -> Change:
            change = act(state, action, inputs, faces, at, random.Random(self._seed), spare=True)
            self.taken = Taken(state, change.subject, len(faces or ()))
            return change

        return take

    def _take(self, intent: Intent, at: datetime) -> bool:
        """Takes the action, and says whether that is done. A late one first shows what follows from it."""
        if is_late(self._realm, at):
            correct(self._session, self, intent, self.finish)
            return False
        self._session.apply_slowly("Taking the action", lambda state, progress: intent(state))
        return True

    def _take_as_confirmed(self, intent: Intent, at: datetime) -> None:
        try:
            with suppress(Cancelled):
                if self._take(intent, at):
                    self.finish()
        except Refusal as refusal:
            self.refused(refusal)

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        if refusal.field == "at":
            self._when.setFocus()
        else:
            self._details.point_at(refusal.field)

    def holds_typing(self) -> bool:
        return self._details.edited

    @property
    def _realm(self) -> Realm:
        return realm_of(self._session.state)

    def _lay_out(self) -> None:
        latest = self._realm.latest
        since = show_moment(latest) if latest else ""
        same = button(since, lambda: self._when.setText(since), "link", "Use the time of the latest action")
        onward = button("Next day", self._next_day, "link")
        after = frame(row(Label("Latest:", "small"), same, None, onward, spacing=2))
        head = row(
            column(Label("Who", "muted"), self._who, self._standing, self._late, None, spacing=3),
            column(Label(_WHEN.label, "muted"), self._when, self._when.reading, after, None, spacing=3),
            spacing=22,
        )
        head.setStretch(0, 3)
        head.setStretch(1, 2)
        self._actions.setFixedWidth(scaled(228))
        pane = frame(column(self._details, None, margins=(16, 12, 16, 12)), "card")
        pane.setMinimumSize(scaled(420), scaled(362))
        self.body.addLayout(head)
        self.body.addLayout(row(column(self._actions, None, margins=(0, 8, 0, 0)), pane, spacing=20), 1)
        after.setVisible(bool(since))
        self.setMinimumWidth(scaled(730))

    def _moment(self) -> datetime:
        typed = _WHEN.parse(self._when.settled())
        return datetime.fromisoformat(typed) if typed else datetime.now(UTC)

    def _meant(self) -> datetime:
        """The time of the action. While it is half typed, the latest action's stands in."""
        try:
            return self._moment()
        except Refusal:
            return self._realm.latest or datetime.now(UTC)

    def _next_day(self) -> None:
        latest = self._realm.latest
        self._when.setText(show_day(next_day(latest.date() if latest and not self.when else self._day)))

    def _action_chosen(self) -> None:
        self._wanted = self._actions.chosen.key
        self._describe()

    def _time_typed(self) -> None:
        at = self._meant()
        with suppress(Refusal):
            self._then, self._day = realm_at(self._session.state, at), at.date()
        self._late.setVisible(is_late(self._realm, at))
        self._offer()

    def _offer(self) -> None:
        realm, who, day = self._then, self._then.everyone.get(self.who), self._day
        # With no Corpse at hand, a stray Enter would spend their Mana and their day on nothing.
        barren = who and who.active and not realm.corpses[realm.place_of(who, day).key].value
        offers = *(actions_for(realm, who, day) if who else ()), *REAPERS
        self._actions.offer(offers, self._wanted or ("possess" if barren else ""))
        if who:
            place, mana = realm.place_of(who, day).name, f"{who.mana.value:,} Mana"
            self._standing.setText(dotted(place, mana, who.cohort, "Stunned" if who.stunned else ""))
        self._describe()

    def _describe(self) -> None:
        self.problem.hide()
        self._details.describe(self._then, self._actions.chosen, self._then.everyone.get(self.who), self._day)
        self._update_button()

    def _update_button(self) -> None:
        self.primary.setText(self._details.verb)
        self.primary.setAccessibleName(self._details.verb)
        self.primary.setEnabled(not self._details.barred)
