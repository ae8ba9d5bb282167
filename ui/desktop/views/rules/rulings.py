"""Each ruling with the conflict behind it. Changing one is previewed like any correction."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QWidget

from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.changes.book import set_rulings
from manager.fields.field import Field
from manager.replay.differences import Area
from manager.rules.rulings import Ruling
from ui.desktop.dialogs.preview import correct, offer_correction
from ui.desktop.session.session import Session
from ui.desktop.views.rules.edition import EditionOffer
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Label, button, column, frame, literal, row, scrolling
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.icons import icon


class RulingsPanel(View):
    """A card for each of the game's rulings, under the offer of any later edition."""

    shows = Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cards = [_Card(session, ruling) for ruling in session.state.system.rulings]
        self._edition = EditionOffer(session)
        words = (
            "Where the published rules conflict or are silent, your table decides. The first choice is the "
            "default, and any other is named at the foot of printed pages."
        )
        parts = self._edition, Label(words, "muted", wrap=True), *self._cards
        self.setLayout(column(scrolling(column(*parts, None, spacing=10, margins=22))))

    def refresh(self) -> None:
        self._edition.refresh()
        for card in self._cards:
            card.refresh()


class _Card(QWidget):
    """One ruling, with a button for each option. The one under the key None is for a value of one's own."""

    def __init__(self, session: Session, ruling: Ruling) -> None:
        super().__init__()
        self._session, self._ruling = session, ruling
        self._buttons: dict[str | None, QPushButton] = {
            option.key: button(
                option.label, partial(self._choose, option.key), name=f"{ruling.title}: {option.label}"
            )
            for option in ruling.options
        }
        if ruling.other:
            self._buttons[None] = button(
                "", partial(self._ask, ruling.other), name=f"{ruling.title}: your own"
            )
        for each in self._buttons.values():
            each.setCheckable(True)
        words = column(
            Label(ruling.title, "strong", wrap=True), Label(ruling.reason, "small", wrap=True), spacing=2
        )
        self.setLayout(column(frame(column(words, row(*self._buttons.values(), None), margins=14), "card")))

    def refresh(self) -> None:
        value = self._session.state.book.rulings[self._ruling.key]
        chosen = value if value in self._buttons else None
        own_text = "your own…" if chosen else f"{value}…"
        for key, each in self._buttons.items():
            text = self._ruling.show(key) if key else own_text
            each.setText(literal(capital(text)))
            each.setIcon(icon("chosen") if key == chosen else QIcon())
            each.setChecked(key == chosen)
            each.setEnabled(self._session.editable)

    def _choose(self, value: str) -> None:
        # The click has ticked its button, but nothing is chosen until the preview is applied.
        self.refresh()
        offer_correction(self._session, self, set_rulings({self._ruling.key: value}))

    def _ask(self, field: Field) -> None:
        self.refresh()
        _OwnValueDialog(self._session, self._ruling, replace(field, required=True)).open()


class _OwnValueDialog(FormDialog):
    """Asks for a ruling's value where none of its options will do."""

    def __init__(self, session: Session, ruling: Ruling, field: Field) -> None:
        values = {}
        with suppress(Refusal):
            values[field.key] = field.parse(session.state.book.rulings[ruling.key])
        super().__init__(session.window, ruling.title, (field,), values, "Preview…")
        self._session, self._ruling, self._field = session, ruling, field

    def submit(self) -> bool:
        value = self._field.format(self.form.parsed()[self._field.key])
        correct(self._session, self, set_rulings({self._ruling.key: value}), self.finish)
        return False
