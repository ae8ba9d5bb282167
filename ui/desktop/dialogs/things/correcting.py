"""Correcting a past transfer, or the joining of two crews."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from manager.basics.english import capital
from manager.basics.names import sort_key
from manager.changes.events import change_event
from manager.changes.holdings.things import correct_transfer
from manager.fields.field import Field, Option
from manager.fields.simple import Choice
from manager.holdings.events import as_transfer
from manager.journal.named import CREWS
from manager.rules.career import Event
from manager.rules.state import State
from manager.rules.things import ARMOURY, OUTSIDE, Leg
from ui.desktop.dialogs.preview import correct
from ui.desktop.dialogs.things.fields import COUNT, NOTE, holder_option, holders_near
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog


class TransferCorrection(FormDialog):
    """Who took part, and what each leg moved. Changing a holder changes them in every leg."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        state, self._legs = session.state, as_transfer(event).legs
        fields = [*_holder_fields(self._legs, state), NOTE, *_leg_fields(self._legs, state)]
        super().__init__(parent, "Correct a transfer", fields, {"note": event.values["note"]}, "Preview…")
        self._session, self._event = session, event
        self.body.insertWidget(0, Label(f"{capital(state.describe(event))}.", "muted", wrap=True))

    def submit(self) -> bool:
        values, book = self.form.parsed(), self._session.state.book
        legs = []
        for place, leg in enumerate(self._legs):
            item = values[f"item-{place}"]
            name = leg.name if item == leg.item else book.name_in(ARMOURY, item)
            giver, taker = (values.get(f"holder-{end}", OUTSIDE) for end in (leg.giver, leg.taker))
            legs.append(Leg(item, name, values[f"count-{place}"], giver, taker))
        correct(self._session, self, correct_transfer(self._event.id, legs, values["note"]), self.finish)
        return False


def _holder_fields(legs: tuple[Leg, ...], state: State) -> Iterator[Field]:
    labels: dict[str, str] = {}
    for place, leg in enumerate(legs):
        labels.setdefault(leg.giver, "Paid by" if place else "From")
        labels.setdefault(leg.taker, "Paid to" if place else "To")
    for holder, label in labels.items():
        if holder != OUTSIDE:
            options = holder_option(holder, state), *holders_near(holder, state, dead=True)
            yield Choice(f"holder-{holder}", label, options=options, default=holder)


def _leg_fields(legs: tuple[Leg, ...], state: State) -> Iterator[Field]:
    stock = sorted(state.book.options(ARMOURY), key=lambda option: sort_key(option.label))
    for place, leg in enumerate(legs):
        same_way = (leg.giver, leg.taker) == (legs[0].giver, legs[0].taker)
        section = "What changed hands" if same_way else "In return"
        own = [] if leg.item in state.book.items[ARMOURY] else [Option(leg.item, leg.name)]
        yield Choice(f"item-{place}", "Item", options=(*own, *stock), default=leg.item, section=section)
        yield replace(COUNT, key=f"count-{place}", minimum=0, default=leg.amount, section=section)


class JoiningCorrection(FormDialog):
    """Which crew joined which."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        crews = session.state.book.options(CREWS)
        fields = (
            Choice("crew", "Crew", options=crews, required=True),
            Choice("into", "Joined", options=crews, required=True),
        )
        super().__init__(parent, "Correct a joining of crews", fields, event.values, "Preview…")
        self._session, self._event = session, event

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, self.form.parsed()), self.finish)
        return False
