"""The Print view: the choices, beside the PDF that they make."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.errors import Cancelled
from manager.printing.document import Document, Subjects
from manager.printing.job import Options
from manager.printing.registry import documents_for, documents_of_the_game
from manager.printing.rendering import render
from manager.replay.differences import Area
from ui.desktop import preferences
from ui.desktop.session.session import Session
from ui.desktop.transfer.printing.preview import PaperBox, Preview
from ui.desktop.views.printing.choices import SelectorBox, SwitchBox
from ui.desktop.views.printing.memory import Memory
from ui.desktop.views.printing.who import WhoList, candidates_of
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Label, button, column, frame, row, section
from ui.desktop.widgets.forms.editor import ComboBox

_SHARED_SWITCHES = {
    "portraits": "Portraits",
    "notes": "Notes",
    "ink_saver": "Ink saver",
    "fillable": "Form fields, for a tablet",
}
"""The labels of the yes-or-no fields of `Options`."""


class PrintView(View):
    """A panel of choices, made from the documents' declarations, beside a preview that follows them."""

    shows = Area.NAME | Area.ROSTER | Area.TIMELINE | Area.THINGS | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._documents: tuple[Document, ...] = ()
        self._memory = Memory(session.campaign.id)
        self._for_now: Collection[str] | None = None
        """Who is ticked just this once, as when another view asks for a sheet. It is not remembered."""
        self._kind, self._about = ComboBox(), Label(role="small", wrap=True)
        self._kind.setAccessibleName("Document")
        self._list_documents()
        self._kind.activated.connect(self._choose_document)
        self._who, self._paper = WhoList(), PaperBox()
        self._who.edited.connect(lambda: self._tick(self._who.ticked))
        self._paper.activated.connect(self.refresh)
        session.page.changed.connect(self._note_address)
        possible = documents_of_the_game(session.state)
        self._selectors = {s.key: SelectorBox(s) for d in possible for s in d.selectors}
        self._own_switches = {s.key: SwitchBox(s.key, s.label) for d in possible for s in d.switches}
        self._shared_switches = {
            key: SwitchBox(key, label, usual=getattr(Options(), key))
            for key, label in _SHARED_SWITCHES.items()
        }
        self._switches = self._own_switches | self._shared_switches
        for selector in self._selectors.values():
            selector.activated.connect(self.refresh)
        for switch in self._switches.values():
            switch.toggled.connect(self.refresh)
        self.preview = Preview()
        self.preview.delivered.connect(self._delivered)
        self.split(self._panel(), self.preview, 300)

    @property
    def ready(self) -> bool:
        return self.preview.ready

    @property
    def _document(self) -> Document:
        return self._documents[self._kind.currentIndex()]

    def reveal(self, subject: str) -> None:
        """Shows the document with this key, or the first that can be about this id, such as a sheet."""
        self._list_documents()
        for index, document in enumerate(self._documents):
            if subject == document.key:
                self._for_now = None
            if subject == document.key or self._aim_at(subject, document):
                self._kind.setCurrentIndex(index)
                break
        self.refresh()

    def refresh(self) -> None:
        self._list_documents()
        document, state = self._document, self.session.shown
        candidates = candidates_of(document.subjects, state)
        self._about.setText(document.text)
        self._who.show_candidates(
            candidates, self._memory.ticked(candidates) if self._for_now is None else self._for_now
        )
        self._listing.setVisible(bool(candidates))
        self._changed.setVisible(self._memory.has_printed(document))
        self._show_choices(document)
        only = self._who.ticked if candidates else None
        options = self._options(only)
        names = [each.name for each in candidates if only == (each.key,)]
        title = " - ".join((state.name, document.title, *names))
        campaign = self.session.campaign
        self.preview.show_document(
            title, lambda p: render(campaign, document.key, options, state=state, progress=p)
        )

    def _note_address(self) -> None:
        """Sheets carry the address of the page for phones."""
        self._note_change(Area.ROSTER)

    def _list_documents(self) -> None:
        """Lists those that have something to show now. The chosen one stays chosen while it is among them."""
        documents = documents_for(self.session.state)
        if documents != self._documents:
            chosen = self._kind.currentText() or preferences.recall("print/document", "")
            self._documents = documents
            self._kind.clear()
            self._kind.addItems([document.title for document in documents])
            self._kind.setCurrentText(chosen)

    def _panel(self) -> QWidget:
        self._changed = button("Only those changed since I last printed", self._tick_changed, "small")
        every = button("All", lambda: self._tick([s.key for s in self._who.candidates if s.usual]), "link")
        head = row(section("Who"), every, button("None", lambda: self._tick(()), "link"), spacing=2)
        head.setStretch(0, 1)
        self._listing = frame(column(head, self._who, self._changed, margins=(0, 8, 0, 0)))
        paper = row(Label("Paper"), self._paper, spacing=12)
        paper.setStretch(1, 1)
        options = column(section("Options"), paper, *self._switches.values(), spacing=6, margins=(0, 8, 0, 0))
        what = section("Document"), self._kind, self._about, *self._selectors.values()
        layout = column(*what, self._listing, options, None, margins=12)
        layout.setStretchFactor(self._listing, 100)
        return frame(layout, "panel")

    def _aim_at(self, subject: str, document: Document) -> bool:
        """Ticks or selects the subject, if the document has it. Says whether it has."""
        state = self.session.shown
        if any(each.key == subject for each in candidates_of(document.subjects, state)):
            self._for_now = {subject}
            return True
        for selector in document.selectors:
            if subject in selector.names_in(state):
                self._selectors[selector.key].fill(state, subject)
                return True
        return False

    def _show_choices(self, document: Document) -> None:
        """Shows the selectors and switches that make a difference to this document, and hides the rest."""
        for box in self._selectors.values():
            box.fill(self.session.shown, box.chosen)
            box.setVisible(box.selector in document.selectors and box.count() > 0)
        offered = (switch.key for switch in document.switches if switch.offered(self.session.state))
        shown = {*document.heeds, *offered}
        for key, switch in self._switches.items():
            switch.setVisible(key in shown)

    def _options(self, only: tuple[str, ...] | None) -> Options:
        own: dict[str, str | bool] = {key: box.chosen for key, box in self._selectors.items()}
        own |= {key: box.isChecked() for key, box in self._own_switches.items()}
        shared = {key: box.isChecked() for key, box in self._shared_switches.items()}
        return Options(
            self._paper.paper, only, own=own, page_address=self.session.page.choice.address, **shared
        )

    def _choose_document(self) -> None:
        preferences.remember("print/document", self._document.title)
        listed = {each.key for each in candidates_of(self._document.subjects, self.session.shown)}
        if self._for_now is not None and listed.isdisjoint(self._for_now):
            self._for_now = None
        self.refresh()

    def _tick(self, keys: Collection[str]) -> None:
        self._for_now = None
        self._memory.note_ticks(self._who.candidates, keys)
        self.refresh()

    def _tick_changed(self) -> None:
        with suppress(Cancelled):
            changed = partial(self._memory.changed, self._document, self.session.shown)
            self._for_now = self.session.run("Looking for changes", changed)
            self.refresh()
            if not self._for_now:
                self.preview.show_nothing("Nobody has changed since you last printed this.")

    def _delivered(self, outcome: str) -> None:
        self.session.announce(outcome)
        if self._document.subjects is Subjects.CHARACTERS:
            note = partial(self._memory.note_printed, self._document, self.session.shown, self._who.ticked)
            with suppress(Cancelled):
                self.session.run("Noting what was printed", note)
            self._changed.setVisible(self._memory.has_printed(self._document))
