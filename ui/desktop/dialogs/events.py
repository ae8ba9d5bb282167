"""Changing or taking back what happened between games."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import capital, dotted, when
from manager.changes.events import change_event, withdraw_event
from manager.changes.holdings.settling import take_back
from manager.holdings.events import (
    CREW_HANDED_OVER,
    CREW_RENAMED,
    CREWS_JOINED,
    EVENT_KEYS,
    TRANSFER,
    legs_of,
)
from manager.holdings.story import account_events
from manager.replay.replay import all_events
from manager.rules.career import Event
from manager.rules.rulebook.storage import (
    ACCOUNT_EDITED,
    KIND,
    RULEBOOK_EVENT_KEYS,
    TABLE_ROLLED,
    TRAIT_PICKED,
)
from manager.rules.state import State
from ui.desktop.dialogs.picks import OptionsDialog
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.dialogs.rule_changes import change_buttons
from ui.desktop.dialogs.things.correcting import JoiningCorrection, TransferCorrection
from ui.desktop.session.navigation import ViewId
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.forms.dialog import FormDialog

_AT_A_TIME = 100


def event_row(session: Session, parent: QWidget, event: Event, *, named: bool) -> QLayout:
    """An event in words, with its buttons. A `named` row says who it happened to, and any other says when."""
    state = session.state
    character = state.characters.get(event.character or "")
    described = state.describe(event)
    text = f"{character.name} {described}" if named and character else capital(described)
    reason = next((f"Held. {held.reason}" for held in state.held if held.event == event.id), "")
    note = dotted("" if named else capital(_when(event, state)), reason)
    words = column(Label(text, wrap=True), spacing=0)
    if note:
        words.addWidget(Label(note, "small", wrap=True))
    layout = row(words, *event_buttons(session, parent, event, text))
    layout.setStretch(0, 1)
    return layout


def _when(event: Event, state: State) -> str:
    is_loot = event.kind == TRANSFER.key and event.values["game"]
    return f"in game {event.after}" if is_loot else state.system.when(event.after)


def event_buttons(session: Session, parent: QWidget, event: Event, about: str) -> list[QPushButton]:
    """The ways to correct an event. `about` tells its buttons from their neighbours for a screen reader."""
    for rule_change in session.state.book.changes:
        if rule_change.id == event.id:
            return change_buttons(session, parent, rule_change)
    view = session.events_view
    if view and event.kind not in EVENT_KEYS | RULEBOOK_EVENT_KEYS:
        return [button("Show the action", partial(_show_in, view, session, parent, event), "small")]
    verb = "Other dice" if event.kind == TABLE_ROLLED.key else "Change"
    change = button(f"{verb}…", partial(_change, session, parent, event), "small", f"{verb}: {about}")
    withdraw = partial(offer_correction, session, parent, take_back(event))
    taking_back = button("Take back…", withdraw, "small", f"Take back: {about}")
    is_a_new_kind = event.kind == ACCOUNT_EDITED.key and event.values["key"] == KIND
    has_nothing_to_change = is_a_new_kind or event.kind in (CREW_RENAMED.key, CREW_HANDED_OVER.key)
    return [taking_back] if has_nothing_to_change else [change, taking_back]


def events_of_things(state: State, holder: str = "") -> list[Event]:
    """Transfers and what happened to crews, the latest first. With a holder, only their transfers."""

    def involves_holder(event: Event) -> bool:
        legs = legs_of(event)
        return any(state.holdings.present(end) == holder for leg in legs for end in (leg.giver, leg.taker))

    events = reversed(all_events(state, EVENT_KEYS))
    return [event for event in events if not holder or involves_holder(event)]


def events_page(session: Session, parent: QWidget, events: Sequence[Event], empty: str) -> QLayout:
    """A row for each event. A long list is cut short, with a button that shows more."""
    page = column(spacing=12, margins=(0, 0, 8, 0))
    page.addLayout(rows := column(spacing=12))

    def show_more() -> None:
        for event in events[rows.count() : rows.count() + _AT_A_TIME]:
            rows.addLayout(event_row(session, parent, event, named=False))

    def continue_list() -> None:
        show_more()
        more.setVisible(rows.count() < len(events))

    show_more()
    if len(events) > _AT_A_TIME:
        more = button("Show more", continue_list, "link")
        page.addLayout(row(more, None))
    if not events:
        page.addWidget(Label(empty, "muted", wrap=True))
    page.addStretch(1)
    return page


def _show_in(view: ViewId, session: Session, parent: QWidget, event: Event) -> None:
    """Goes to the event in the game's own view, which knows its dice. A dialog in the way is closed."""
    if isinstance(parent, Dialog):
        parent.reject()
    session.go(view, event.id)


def _change(session: Session, parent: QWidget, event: Event) -> None:
    dialogs: dict[str, Callable[[Session, QWidget, Event], Dialog]] = {
        "pick": _PickDialog,
        TRANSFER.key: TransferCorrection,
        CREWS_JOINED.key: JoiningCorrection,
    }
    if event.kind in RULEBOOK_EVENT_KEYS:
        from ui.desktop.dialogs.accounts.picks import TraitCorrection
        from ui.desktop.dialogs.accounts.rolls import RollCorrection

        dialogs = {TRAIT_PICKED.key: TraitCorrection, TABLE_ROLLED.key: RollCorrection}
    with reporting(parent, "That cannot be changed"):
        dialogs.get(event.kind, _EventDialog)(session, parent, event).open()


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


class _ListDialog(Dialog):
    """Lists some events, each with its buttons, and follows the campaign as they are corrected."""

    def __init__(
        self, session: Session, title: str, events: Callable[[State], Sequence[Event]], empty: str
    ) -> None:
        super().__init__(session.window, title, "Done", "")
        self._session, self._events, self._empty = session, events, empty
        self._slot = Slot()
        self.body.addWidget(scrolling(self._slot))
        self.fit(620, 460)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._slot.fill(events_page(self._session, self, self._events(self._session.state), self._empty))


class EventsDialog(_ListDialog):
    """One character's own events."""

    def __init__(self, session: Session, who: str) -> None:
        super().__init__(
            session,
            f"Picks and grants of {session.state.characters[who].name}",
            lambda state: [event for event in all_events(state) if event.character == who],
            "Nothing yet. What a veteran joined with is changed under Edit.",
        )


class AccountEventsDialog(_ListDialog):
    """One character's or crew's rolls, picks, edits and overrulings, the latest first."""

    def __init__(self, session: Session, holder: str) -> None:
        title = f"Rolls, picks and edits of {session.state.holder_name(holder)}"
        super().__init__(
            session,
            title,
            lambda state: account_events(holder, all_events(state), state)[::-1],
            "Nothing yet.",
        )


class TransfersDialog(_ListDialog):
    """One holder's transfers, or everybody's."""

    def __init__(self, session: Session, holder: str = "") -> None:
        title = f"Transfers of {session.state.holder_name(holder)}" if holder else "Transfers"
        super().__init__(
            session, title, partial(events_of_things, holder=holder), "Nothing has changed hands."
        )
