"""Entering what several characters did together, such as a shared kill."""

from PySide6.QtWidgets import QComboBox, QWidget

from manager.basics.english import counted, listed
from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.fields.shares import Shares
from manager.fields.simple import Choice, Flag, Whole
from manager.rules.shared_deeds import SharedDeed
from ui.desktop.dialogs.catalogue_item import ItemDialog
from ui.desktop.dialogs.game.model import ResultsModel
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Slot, button, column, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form


class SharesDialog(Dialog):
    """Adds, changes or removes one shared deed. A list at the top has those that the game already has."""

    def __init__(
        self, session: Session, parent: QWidget, results: ResultsModel, field: Shares, who: str, *, new: bool
    ) -> None:
        """It starts on a `new` deed of the character `who`, or else on their first."""
        super().__init__(parent, field.label, "Done")
        self._session, self._results, self._field, self._who = session, results, field, who
        self._deeds = results.draft.line_up.deeds(field)
        self._which, self._slot = QComboBox(), Slot()
        self._which.setAccessibleName("Which one")
        self._which.addItems([*map(self._in_words, self._deeds), "Another one"])
        own = (place for place, deed in enumerate(self._deeds) if who in deed.sharers and not new)
        self._which.setCurrentIndex(next(own, len(self._deeds)))
        self._which.currentIndexChanged.connect(lambda: self._show_deed())
        self.body.addWidget(self._which)
        self._which.setVisible(bool(self._deeds))
        self.body.addWidget(scrolling(self._slot), 1)
        self._remove = button("Remove", self._take_away)
        self.extras.addWidget(button(f"New {field.items.noun}…", self._add_item))
        self.extras.addWidget(self._remove)
        self._show_deed()
        self.fit(560, self.form.sizeHint().height() + 220)
        self.form.point_at("item")

    def submit(self) -> bool:
        values = self.form.parsed()
        sharers = tuple(who for who in self._results.draft.state.characters if values.get(who))
        if len(sharers) < 2:
            raise Refusal("Tick everybody who shared it: two at least.")
        self._store(SharedDeed(values["item"], values["count"], sharers, len(sharers)))
        return True

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self.form.point_at(refusal.field)

    def _in_words(self, deed: SharedDeed) -> str:
        names = listed(self._results.draft.state.characters[who].name for who in deed.sharers)
        return f"{counted(self._field.items.label_of(deed.item), deed.count)}: {names}"

    def _show_deed(self) -> None:
        place = self._which.currentIndex()
        is_new = place == len(self._deeds)
        self._remove.setVisible(not is_new)
        if is_new:
            self._fill({self._who: True})
        else:
            deed = self._deeds[place]
            self._fill({"item": deed.item, "count": deed.count, **dict.fromkeys(deed.sharers, True)})

    def _fill(self, values: Values) -> None:
        draft, items = self._results.draft, self._field.items
        playing = (who for who, result in draft.line_up.results().items() if result or who == self._who)
        fields = (
            Choice("item", items.label, options=draft.state.book.options(items.catalogue), required=True),
            Whole("count", "How many", default=1, minimum=1),
            *(Flag(who, draft.state.characters[who].name, section="Shared by") for who in playing),
        )
        self.form = Form(fields, values)
        self._slot.fill(column(self.form, None))

    def _add_item(self) -> None:
        catalogue = self._session.state.system.catalogue(self._field.items.catalogue)
        dialog = ItemDialog(self._session, self, catalogue)
        dialog.saved.connect(self._choose)
        dialog.open()

    def _choose(self, item: str) -> None:
        self._results.draft.follow(self._session.state)
        self._fill({**self.form.values(), "item": item})
        self.form.point_at("item")

    def _take_away(self) -> None:
        self._store()
        self.finish()

    def _store(self, *instead: SharedDeed) -> None:
        place = self._which.currentIndex()
        with self._results.changing() as draft:
            draft.line_up.set_deeds(self._field, [*self._deeds[:place], *instead, *self._deeds[place + 1 :]])
