"""Changing or taking back what happened between games."""

from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import capital, dotted, when
from manager.changes.events import change_event, withdraw_event
from manager.fields.field import Option
from manager.replay.replay import all_events
from manager.rules.career import Event
from manager.rules.playing import PlayedInGames
from ui.desktop.dialogs.picks import OptionsDialog
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.dialog import FormDialog


def event_row(session: Session, parent: QWidget, event: Event, *, named: bool) -> QLayout:
    state = session.state
    character = state.characters.get(event.character or "")
    described = state.describe(event)
    text = f"{character.name} {described}" if named and character else capital(described)
    reason = next((f"Held. {held.reason}" for held in state.held if held.event == event.id), "")
    note = dotted("" if named else capital(when(event.after)), reason)
    words = column(Label(text, wrap=True), *([Label(note, "small", wrap=True)] if note else []), spacing=0)
    layout = row(words, *event_buttons(session, parent, event, text))
    layout.setStretch(0, 1)
    return layout


def event_buttons(session: Session, parent: QWidget, event: Event, about: str) -> list[QPushButton]:
    if not isinstance(session.state.system, PlayedInGames):
        return [button("Show the action", partial(_show_action, session, parent, event), "small")]
    change = partial(_change, session, parent, event)
    withdraw = partial(offer_correction, session, parent, withdraw_event(event.id))
    return [
        button("Change…", change, "small", f"Change: {about}"),
        button("Take back…", withdraw, "small", f"Take back: {about}"),
    ]


def _show_action(session: Session, parent: QWidget, event: Event) -> None:
    """A dated action is corrected where it was taken, since that view knows its dice."""
    if isinstance(parent, Dialog):
        parent.reject()
    session.go("map", event.id)


def _change(session: Session, parent: QWidget, event: Event) -> None:
    (_PickDialog if event.kind == "pick" else _EventDialog)(session, parent, event).open()


class _PickDialog(OptionsDialog):
    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        character = session.state.characters[event.character or ""]
        super().__init__(parent, f"Change a pick of {character.name}")
        self._session, self._event = session, event
        self.primary.setText("Preview…")
        self.note.setText(f"They {session.state.describe(event)}, {when(event.after)}.")
        offers = session.campaign.preview(withdraw_event(event.id)).after.characters[character.id].offers()
        same_kind = [o for o in offers if any(option.key == event.values["choice"] for option in o.options)]
        options: list[Option] = [option for offer in same_kind or offers for option in offer.options]
        self.show_options(options)

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, {"choice": self.list.key}), self.finish)
        return False


class _EventDialog(FormDialog):
    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        kind = session.state.system.event_kind(event.kind)
        super().__init__(parent, kind.title, kind.fields(session.state.book), event.values, "Preview…")
        self._session, self._event = session, event

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, self.form.edited()), self.finish)
        return False


class EventsDialog(Dialog):
    def __init__(self, session: Session, who: str) -> None:
        super().__init__(
            session.window, f"Picks and grants of {session.state.characters[who].name}", "Done", ""
        )
        self._session, self._who = session, who
        self._slot = Slot()
        self.body.addWidget(scrolling(self._slot))
        self.fit(620, 460)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        events = [event for event in all_events(self._session.state) if event.character == self._who]
        rows = [event_row(self._session, self, event, named=False) for event in events]
        nothing = Label("Nothing yet. What a veteran joined with is changed under Edit.", "muted", wrap=True)
        self._slot.fill(column(*rows, *([] if rows else [nothing]), None, spacing=12))
