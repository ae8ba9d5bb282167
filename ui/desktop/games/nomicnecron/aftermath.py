"""What follows an action: the choice after a roll, and the Hourglass's report."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from manager.basics.english import capital
from manager.changes.events import change_event
from manager.fields.field import Option
from manager.games.nomicnecron.editions import NomicnecronEdition
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.raising import NUDGE, dice_in_words
from manager.games.nomicnecron.realm import Deed
from manager.games.nomicnecron.reanimation import Rising, choices
from manager.games.nomicnecron.world import deed_of, realm_of
from manager.journal.steps import Change
from manager.rules.state import State
from manager.spreadsheets.markdown import escape
from ui.desktop.games.nomicnecron.options import Options
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, scrolling, section
from ui.desktop.widgets.dialogs import Dialog


def follow_up(session: Session, parent: QWidget, before: State, event_id: str) -> None:
    """Opens whatever follows the action with this id. `before` is the state that it was taken in."""
    deed = deed_of(session.state, event_id)
    if deed is None or deed.at is None:
        return
    if deed.event.kind == "hourglass":
        ReportDialog(session, parent, deed).open()
    elif deed.event.kind == "reanimate":
        realm, day = realm_of(before), deed.at.date()
        who = realm.everyone[deed.event.character or ""]
        ways = choices(realm, who, day, deed.event.values)
        if len(ways) > 1 and realm.corpses[realm.place_of(who, day).key].value:
            RollDialog(session, parent, deed, who.name, ways).open()


class RollDialog(Dialog):
    """The choice of what to make of a roll. The roll is already saved, so closing cannot buy another."""

    def __init__(self, session: Session, parent: QWidget, deed: Deed, name: str, ways: list[Rising]) -> None:
        super().__init__(parent, f"{name} rolled a {ways[0].shambler.title()}", "Done", cancel="")
        self._session, self._event, self._name, self._ways = session, deed.event, name, ways
        edition = realm_of(session.state).edition
        dice = capital(
            dice_in_words(edition.reanimate, deed.event.values["age"], deed.event.values["malevolence"])
        )
        why = (
            "On the Battlefield today, it can be made a Ghoul."
            if ways[1].ghoul
            else "In the Graveyard, one die may count one higher or lower."
        )
        self._options = Options(len(ways))
        self.body.addWidget(Label(f"{dice}. {why}", "muted", wrap=True))
        self.body.addWidget(self._options)
        self._options.offer([_option(place, way, edition) for place, way in enumerate(ways)])
        self._options.focus()

    def submit(self) -> bool:
        if place := int(self._options.chosen.key):
            self._session.apply(partial(self._choose, self._ways[place]))
        return True

    def _choose(self, way: Rising, state: State) -> Change:
        change = change_event(self._event.id, {"nudge": way.nudge, "ghoul": way.ghoul})(state)
        verb = "paid" if way.ghoul else "nudged a die"
        return replace(change, label=f"{self._name} {verb} for a {way.shambler.title()}")


def _option(place: int, way: Rising, edition: NomicnecronEdition) -> Option:
    name = way.shambler.title()
    if way.ghoul:
        return Option(str(place), f"Pay for a {name}", f"{edition.battlefield.ghoul_mana} more Mana")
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
