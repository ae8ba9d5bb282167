"""Changing or taking back what happened between games."""

from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import capital, dotted, when
from manager.changes.events import change_event, withdraw_event
from manager.replay.replay import all_events
from manager.rules.career import Event
from ui.desktop.dialogs.picks import OptionsDialog
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.session.navigation import ViewId
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.dialog import FormDialog


def event_row(session: Session, parent: QWidget, event: Event, *, named: bool) -> QLayout:
    """An event in words, with its buttons. A `named` row says who it happened to, and any other says when."""
    state = session.state
    character = state.characters.get(event.character or "")
    described = state.describe(event)
    text = f"{character.name} {described}" if named and character else capital(described)
    reason = next((f"Held. {held.reason}" for held in state.held if held.event == event.id), "")
    note = dotted("" if named else capital(when(event.after)), reason)
    words = column(Label(text, wrap=True), spacing=0)
    if note:
        words.addWidget(Label(note, "small", wrap=True))
    layout = row(words, *event_buttons(session, parent, event, text))
    layout.setStretch(0, 1)
    return layout


def event_buttons(session: Session, parent: QWidget, event: Event, about: str) -> list[QPushButton]:
    """The ways to correct an event. `about` tells its buttons from their neighbours for a screen reader."""
    if view := session.events_view:
        return [button("Show the action", partial(_show_in, view, session, parent, event), "small")]
    change = partial(_change, session, parent, event)
    withdraw = partial(offer_correction, session, parent, withdraw_event(event.id))
    return [
        button("Change…", change, "small", f"Change: {about}"),
        button("Take back…", withdraw, "small", f"Take back: {about}"),
    ]


def _show_in(view: ViewId, session: Session, parent: QWidget, event: Event) -> None:
    """Goes to the event in the game's own view, which knows its dice. A dialog in the way is closed."""
    if isinstance(parent, Dialog):
        parent.reject()
    session.go(view, event.id)


def _change(session: Session, parent: QWidget, event: Event) -> None:
    dialog = _PickDialog if event.kind == "pick" else _EventDialog
    dialog(session, parent, event).open()


class _PickDialog(OptionsDialog):
    """Offers what could have been picked in place of a past pick."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        character = session.state.characters[event.character or ""]
        super().__init__(parent, f"Change a pick of {character.name}")
        self._session, self._event = session, event
        self.primary.setText("Preview…")
        self.note.setText(f"They {session.state.describe(event)}, {when(event.after)}.")
        without_it = session.campaign.preview(withdraw_event(event.id)).after
        offers, choice = without_it.characters[character.id].offers(), event.values["choice"]
        same_kind = [offer for offer in offers if any(option.key == choice for option in offer.options)]
        self.show_options(option for offer in same_kind or offers for option in offer.options)

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, {"choice": self.list.key}), self.finish)
        return False


class _EventDialog(FormDialog):
    """The form of a past event that is no pick, such as a grant."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        kind = session.state.system.event_kind(event.kind)
        super().__init__(parent, kind.title, kind.fields(session.state.book), event.values, "Preview…")
        self._session, self._event = session, event

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, self.form.edited()), self.finish)
        return False


class EventsDialog(Dialog):
    """Lists one character's events, each with its buttons."""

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
        page = column(*rows, spacing=12)
        if not rows:
            words = "Nothing yet. What a veteran joined with is changed under Edit."
            page.addWidget(Label(words, "muted", wrap=True))
        page.addStretch(1)
        self._slot.fill(page)
