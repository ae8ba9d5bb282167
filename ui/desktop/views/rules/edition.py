"""The offer of a later edition of the game's tables. It shows only while there is one."""

from PySide6.QtWidgets import QWidget

from manager.changes.in_force.book import set_rulings
from manager.rules.in_force.editions import EDITION
from ui.desktop.dialogs.preview import offer_correction
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, frame, row


class EditionOffer(QWidget):
    """A card that says what the later edition changes, with a button to preview moving to it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._title = Label(role="strong", wrap=True)
        self._changes = Label(wrap=True)
        self._staying = Label(role="small", wrap=True)
        self._preview = button("Preview the change…", self._offer, "primary")
        words = column(self._title, self._changes, self._staying, spacing=4)
        self.setLayout(column(frame(column(words, row(self._preview, None), margins=14), "card")))
        self.hide()

    def refresh(self) -> None:
        system, rulings = self._session.state.system, self._session.state.book.rulings
        later = system.later_editions(rulings)
        self.setVisible(bool(later))
        self._title.setText(f"Edition {system.latest_edition} of the tables is available")
        self._changes.setText(" ".join(later.values()))
        self._staying.setText(
            f"This campaign stays on edition {rulings[EDITION]} unless you move it. "
            "Moving works every past game out again by the new tables, and can be undone."
        )
        self._preview.setEnabled(self._session.editable)

    def _offer(self) -> None:
        latest = self._session.state.system.latest_edition
        offer_correction(self._session, self, set_rulings({EDITION: str(latest)}))
