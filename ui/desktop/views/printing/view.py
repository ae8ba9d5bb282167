"""The Print view: the choices, beside the PDF that they make."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from manager.basics.english import dotted
from manager.basics.errors import Cancelled
from manager.printing.job import Options
from manager.printing.rendering import Document, Subjects, documents_for, plans_in, render
from ui.desktop import preferences
from ui.desktop.session.session import Session
from ui.desktop.transfer.printing.preview import PaperBox, Preview
from ui.desktop.views.printing.memory import Memory
from ui.desktop.views.printing.who import WhoList, subjects_of
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Label, button, column, frame, row, section
from ui.desktop.widgets.forms.editor import ComboBox

_SWITCHES = {
    "portraits": "Portraits",
    "notes": "Notes",
    "players": "The players’ copy",
    "ink_saver": "Ink saver",
    "fillable": "Form fields, for a tablet",
}


class PrintView(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._documents = documents_for(session.state)
        self._memory = Memory(session.campaign.id)
        self._for_now: Collection[str] | None = None
        """Who is ticked for one errand, in place of those who are remembered."""
        self._kind, self._about = ComboBox(), Label(role="small", wrap=True)
        self._kind.setAccessibleName("Document")
        self._kind.addItems([document.title for document in self._documents])
        self._kind.setCurrentText(preferences.recall("print/document", ""))
        self._kind.activated.connect(self._choose_document)
        self._who, self._plan, self._paper = WhoList(), ComboBox(), PaperBox()
        self._who.edited.connect(lambda: self._tick(self._who.ticked))
        self._plan.setAccessibleName("Plan")
        self._plan.activated.connect(self.refresh)
        self._paper.activated.connect(self.refresh)
        self._switches = {key: self._switch(key, label) for key, label in _SWITCHES.items()}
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
        """A character's sheet, a creature's card or a plan's grid."""
        state = self.session.shown
        for index, document in enumerate(self._documents):
            if subject in (each.key for each in subjects_of(document.subjects, state)):
                self._for_now = {subject}
            elif document.subjects is Subjects.PLAN and subject in plans_in(state):
                self._show_plans(subject)
            else:
                continue
            self._kind.setCurrentIndex(index)
            break
        self.refresh()

    def refresh(self) -> None:
        document, state = self._document, self.session.shown
        subjects = subjects_of(document.subjects, state)
        self._about.setText(document.text)
        self._who.show_subjects(
            subjects, self._memory.ticked(subjects) if self._for_now is None else self._for_now
        )
        self._listing.setVisible(bool(subjects))
        self._changed.setVisible(document.subjects is Subjects.CHARACTERS)
        self._show_plans(self._plan.currentData())
        for key, switch in self._switches.items():
            switch.setVisible(key in document.switches)
        on = {key: switch.isChecked() for key, switch in self._switches.items()}
        only = self._who.ticked if subjects else None
        options = Options(self._paper.paper, only, plan=self._plan.currentData() or "", **on)
        names = [subject.name for subject in subjects if only == (subject.key,)]
        title = dotted(state.name, document.title, *names).replace(" · ", " - ")
        campaign = self.session.campaign
        self.preview.show_document(
            title, lambda p: render(campaign, document.key, options, state=state, progress=p)
        )

    def _panel(self) -> QWidget:
        self._changed = button("Only those changed since I last printed", self._tick_changed, "small")
        every = button("All", lambda: self._tick([s.key for s in self._who.subjects if s.usual]), "link")
        head = row(section("Who"), every, button("None", lambda: self._tick(()), "link"), spacing=2)
        head.setStretch(0, 1)
        self._listing = frame(column(head, self._who, self._changed, margins=(0, 8, 0, 0)))
        paper = row(Label("Paper"), self._paper, spacing=12)
        paper.setStretch(1, 1)
        options = column(section("Options"), paper, *self._switches.values(), spacing=6, margins=(0, 8, 0, 0))
        what = section("Document"), self._kind, self._about, self._plan
        layout = column(*what, self._listing, options, None, margins=12)
        layout.setStretchFactor(self._listing, 100)
        return frame(layout, "panel")

    def _switch(self, key: str, label: str) -> QCheckBox:
        switch = QCheckBox(label)
        switch.setChecked(preferences.recall(f"print/{key}", bool(getattr(Options(), key))))
        switch.toggled.connect(lambda on: preferences.remember(f"print/{key}", on))
        switch.toggled.connect(self.refresh)
        return switch

    def _show_plans(self, chosen: str | None) -> None:
        plans = plans_in(self.session.shown)
        self._plan.clear()
        for key, name in plans.items():
            self._plan.addItem(name, key)
        self._plan.setCurrentIndex(max(0, self._plan.findData(chosen)))
        self._plan.setVisible(bool(plans) and self._document.subjects is Subjects.PLAN)

    def _choose_document(self) -> None:
        preferences.remember("print/document", self._document.title)
        listed = {each.key for each in subjects_of(self._document.subjects, self.session.shown)}
        if self._for_now is not None and listed.isdisjoint(self._for_now):
            self._for_now = None
        self.refresh()

    def _tick(self, keys: Collection[str]) -> None:
        self._for_now = None
        self._memory.note_ticks(self._who.subjects, keys)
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
