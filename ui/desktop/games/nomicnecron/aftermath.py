"""What follows an action: the choice after a roll, and the Hourglass's report."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QWidget

from manager.basics.english import capital
from manager.changes.events import change_event
from manager.fields.field import Option, Values
from manager.games.nomicnecron.events import MALEVOLENCE
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.raising import NUDGE, dice_in_words, shambler
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.reanimation import Rising, choices, turns_on_the_d8
from manager.games.nomicnecron.world import deed_of, realm_at
from manager.journal.steps import Change
from manager.rules.state import State
from manager.spreadsheets.markdown import escape
from ui.desktop.games.nomicnecron.options import Options
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, scrolling, section
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form

_D8 = replace(MALEVOLENCE, help="The younger age calls for it. Roll it now, if you nudge.")


class Taken(NamedTuple):
    """An action that has just been taken: the state before it, its id, and how many real dice were typed."""

    before: State
    event: str
    real_dice: int


def follow_up(session: Session, parent: QWidget, taken: Taken) -> None:
    """Opens whatever follows an action."""
    deed = deed_of(session.state, taken.event)
    if deed is None or deed.at is None:
        return
    if deed.event.kind == "hourglass":
        ReportDialog(session, parent, deed).open()
    elif deed.event.kind == "reanimate":
        realm, day = realm_at(taken.before, deed.at), deed.at.date()
        who = realm.everyone[deed.event.character or ""]
        ways = choices(realm, who, day, deed.event.values)
        if len(ways) > 1 and realm.corpses[realm.place_of(who, day).key].value:
            RollDialog(session, parent, realm, deed, ways, taken.real_dice).open()


class RollDialog(Dialog):
    """The choice of what to make of a roll. The roll is already saved, so closing cannot buy another.

    A d8 that the age did not call for stays unseen until a nudge does. With real dice it is then asked for.
    """

    def __init__(
        self, session: Session, parent: QWidget, realm: Realm, deed: Deed, ways: list[Rising], real_dice: int
    ) -> None:
        self._name, values = realm.everyone[deed.event.character or ""].name, deed.event.values
        super().__init__(parent, f"{self._name} rolled a {ways[0].shambler.title()}", "Done", cancel="")
        self._session, self._event, self._ways, self._figures = session, deed.event, ways, realm.figures
        d8_was_typed = real_dice > 1
        self._blind = [way for way in ways if turns_on_the_d8(realm, values["age"], way) and not d8_was_typed]
        self._asks_for_d8 = bool(self._blind and real_dice)
        dice = capital(dice_in_words(realm.figures.reanimate, values["age"], values["malevolence"]))
        why = (
            "On the Battlefield today, it can be made a Ghoul."
            if ways[1].ghoul
            else "In the Graveyard, one die may count one higher or lower."
        )
        self._options, self._d8 = Options(len(ways)), Form((_D8,))
        for widget in (Label(f"{dice}. {why}", "muted", wrap=True), self._options, self._d8):
            self.body.addWidget(widget)
        self._d8.setVisible(self._asks_for_d8)
        self._options.offer([self._option(place, way) for place, way in enumerate(ways)])
        self._options.focus()

    def submit(self) -> bool:
        if place := int(self._options.chosen.key):
            way = self._ways[place]
            rolled = self._d8.parsed() if self._asks_for_d8 and way in self._blind else {}
            self._session.apply(partial(self._choose, way, rolled))
        return True

    def _choose(self, way: Rising, rolled: Values, state: State) -> Change:
        change = change_event(self._event.id, {"nudge": way.nudge, "ghoul": way.ghoul, **rolled})(state)
        if way.ghoul:
            return replace(change, label=f"{self._name} paid for a Ghoul")
        dice = {**self._event.values, **rolled}
        raised = shambler(self._figures.reanimate, dice["age"], dice["malevolence"], way.nudge)
        return replace(change, label=f"{self._name} nudged a die for a {raised.title()}")

    def _option(self, place: int, way: Rising) -> Option:
        name = way.shambler.title()
        if way.ghoul:
            return Option(
                str(place), f"Pay for a {name}", f"{self._figures.battlefield.ghoul_mana} more Mana"
            )
        if way in self._blind:
            return Option(str(place), "Nudge it younger, and roll the d8", "a Zombie or a Ghoul")
        if way.nudge:
            return Option(str(place), f"Nudge it to a {name}", NUDGE.format(way.nudge).lower())
        return Option(str(place), f"Keep the {name}", "as rolled")


class ReportDialog(Dialog):
    """What a turn of the Hourglass did. With `private`, it also lists the orders that lapsed."""

    def __init__(self, session: Session, parent: QWidget, deed: Deed, *, private: bool = True) -> None:
        title = f"The Hourglass of {show_moment(deed.at.replace(second=0))}" if deed.at else "The Hourglass"
        super().__init__(parent, title, "Close", cancel="")
        public = deed.report or ["Nothing happened."]
        lines = column(section("Report"), *(Label(line, wrap=True) for line in public), margins=(0, 0, 10, 0))
        if deed.lapsed and private:
            lines.addSpacing(8)
            lines.addWidget(section("For the Reaper alone", "not copied"))
            for line in deed.lapsed:
                lines.addWidget(Label(line, "muted", wrap=True))
        lines.addStretch(1)
        self.body.addWidget(scrolling(lines), 1)

        def copy() -> None:
            QApplication.clipboard().setText(f"**{title}**\n\n" + "".join(f"- {escape(s)}\n" for s in public))
            session.announce("Copied the report, as Markdown.")

        self.extras.addWidget(button("Copy the report", copy))
        self.fit(640, min(560, 200 + 28 * len(public) + 80 * len(deed.lapsed)))
        self.primary.setFocus()
