"""Every action, the latest first. A past one can be corrected or removed."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QWidget

from manager.basics import platforms
from manager.basics.english import dotted
from manager.basics.names import search_key
from manager.changes.events import withdraw_event
from manager.changes.in_force.dating import move_rule_change
from manager.fields.field import Field, Option
from manager.fields.simple import Choice
from manager.games.nomicnecron import events
from manager.games.nomicnecron.corrections import correct_action, remove_action
from manager.games.nomicnecron.realm import Deed
from manager.games.nomicnecron.world import deed_of, name_of, realm_of
from manager.rules.in_force.rule_changes import RuleChange
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.games.nomicnecron.aftermath import ReportDialog
from ui.desktop.games.nomicnecron.log_lines import log_lines
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, line, row, search_box
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.keys import OwnKeys
from ui.desktop.widgets.lists import LineList

_AT_FIRST = 100
"""How many of the latest deeds are listed at first. Years of them would slow every action."""


class Log(QFrame):
    """The searchable list of actions, over the buttons for the one that is chosen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._session, self._private = session, True
        self._most = _AT_FIRST
        self._earlier = button("Show earlier", self._show_earlier, "link")
        self._search = search_box("Search the actions", lambda text: self._list_deeds())
        self._list = LineList("Actions", wrap=True)
        self._more = Label(role="small", wrap=True)
        self._correct = button("Correct…", self._open_correction, "small")
        self._remove = button("Remove…", self._open_removal, "small")
        self._report = button("Report", self._open_report, "small")
        self._list.chosen.connect(self._show_chosen)
        self._list.activated.connect(self._correct.click)
        OwnKeys(self._list, platforms.current().delete_keys, self._remove.click)
        foot = column(
            row(self._earlier, None),
            self._more,
            row(self._correct, self._remove, self._report, None, spacing=6),
            margins=10,
        )
        self.setLayout(column(row(self._search, margins=10), self._list, line(), foot, spacing=0))

    def refresh(self, *, private: bool) -> None:
        self._private = private
        self._list_deeds()

    def reveal(self, event_id: str) -> None:
        self._search.clear()
        if all(each.key != event_id for each in self._list.lines):
            self._most = len(realm_of(self._session.state).log)
            self._list_deeds()
        self._list.choose(event_id)
        self._list.setFocus()

    def _list_deeds(self) -> None:
        wanted = search_key(self._search.text())
        since = 0 if wanted else max(0, len(realm_of(self._session.state).log) - self._most)
        self._earlier.setVisible(since > 0)
        lines = log_lines(self._session.state, private=self._private, since=since)
        if wanted:
            lines = [each for each in lines if wanted in search_key(dotted(each.title, each.text, each.note))]
        self._list.show_lines(lines)

    def _show_earlier(self) -> None:
        last = self._list.lines[-1].key if self._list.lines else ""
        self._most *= 5
        self._list_deeds()
        self._list.choose(last)

    def _chosen_change(self) -> RuleChange | None:
        return next((each for each in self._session.state.book.changes if each.id == self._list.key), None)

    def _chosen(self) -> Deed | None:
        return deed_of(self._session.state, self._list.key)

    def _show_chosen(self) -> None:
        deed = self._chosen()
        can_change = deed is not None or self._chosen_change() is not None
        self._correct.setEnabled(can_change)
        self._remove.setEnabled(can_change)
        turned = bool(deed and deed.event.kind == "hourglass" and not deed.held)
        self._report.setEnabled(turned)
        if not self._list.key:
            self._more.tell("No action matches." if self._search.text() else "No action has been taken yet.")
        else:
            self._more.tell(" ".join(deed.report[:3]) if deed and not turned else "")

    def _open_correction(self) -> None:
        if deed := self._chosen():
            CorrectionDialog(self._session, self, deed).open()
        elif change := self._chosen_change():
            NewTimeDialog(self._session, self, change).open()

    def _open_removal(self) -> None:
        remove = withdraw_event if self._chosen_change() else remove_action
        offer_correction(self._session, self, remove(self._list.key))

    def _open_report(self) -> None:
        if deed := self._chosen():
            ReportDialog(self._session, self, deed, private=self._private).open()


class CorrectionDialog(FormDialog):
    """The form of a past action, with its dice. The change is previewed before it is saved."""

    def __init__(self, session: Session, parent: QWidget, deed: Deed) -> None:
        state, event = session.state, deed.event
        fields = [_to_correct(field) for field in state.system.event_kind(event.kind).fields(state.book)]
        if event.character:
            everyone = tuple(Option(who, each.name) for who, each in state.characters.items())
            fields.insert(0, Choice("who", "Who", options=everyone, required=True))
        values = {
            **event.values,
            "who": event.character,
            "at": events.AT.format(event.values["at"]) if deed.at else "",
        }
        super().__init__(parent, "Correct an action", fields, values, "Preview…")
        self.body.insertWidget(0, Label(name_of(realm_of(state), deed), "muted", wrap=True))
        self._session, self._event = session, event.id

    def submit(self) -> bool:
        values = self.form.edited()
        who = values.pop("who", None)
        correct(self._session, self, correct_action(self._event, values, who), self.finish)
        return False


class NewTimeDialog(FormDialog):
    """Asks for the time from which a change of rule is to hold instead."""

    def __init__(self, session: Session, parent: QWidget, change: RuleChange) -> None:
        fields, values = (replace(events.AT, label="From (UTC)"),), {"at": events.AT.format(change.start.at)}
        super().__init__(parent, "Move a change of rule", fields, values, "Preview…")
        self._session, self._change = session, change.id

    def submit(self) -> bool:
        correct(self._session, self, move_rule_change(self._change, self.form.parsed()["at"]), self.finish)
        return False


def _to_correct(field: Field) -> Field:
    if field is events.MALEVOLENCE:
        return replace(field, help="It was rolled even if the age did not call for it.")
    if isinstance(field, Choice) and field.key == "status":
        return replace(field, options=events.STATUSES)
    return field
