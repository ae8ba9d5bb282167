"""Writing a note for the Notebook."""

from dataclasses import replace
from typing import Any

from manager.basics.errors import Refusal
from manager.changes.in_force.book import add_item
from manager.changes.notebook import edit_written
from manager.fields.field import Values
from manager.files.drafts import Unsaved
from manager.notebook.notes import ALREADY_SEEN, NOTES
from manager.rules.secrecy import SECRET
from ui.desktop.dialogs.writing.forms import keep_draft, prose_editors, ready_to_edit
from ui.desktop.dialogs.writing.text import HINT, WRITING_SIZE
from ui.desktop.session.navigation import NOTEBOOK
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form


class NoteDialog(Dialog):
    """Edits the note with the id `item`, or else writes a new one that starts from `values`."""

    def __init__(
        self, session: Session, item: str = "", values: Values | None = None, *, orphan: Unsaved | None = None
    ) -> None:
        """An `orphan` is the draft of something that has gone. Its words start the new note."""
        stored = session.state.book.items[NOTES.key][item] if item else None
        super().__init__(session.window, f"Edit {stored['name']}" if stored else "New note", "Save")
        self._session, self._item = session, item
        self._was_public = bool(stored and not stored[SECRET.key])
        given = ready_to_edit(session, NOTES.fields, item, stored) if stored else values
        editors = prose_editors(session, NOTES.fields, tallest=None)
        self._forms = {
            f.key: Form(
                [replace(f, help="")], given, editors=editors, pairs=False, labelled=f.key not in editors
            )
            for f in NOTES.fields
        }
        self._secrecy = Label(role="small", wrap=True)
        self._lay_out()
        self._forms[SECRET.key].changed.connect(self._explain_secrecy)
        self._explain_secrecy()
        kind, drafted = (orphan.kind, orphan.item) if orphan else (NOTES.key, item)
        keep_draft(session, self, kind, drafted, *self._forms.values())
        if orphan:
            self._adopt(orphan)
        first = "text" if item else "name"
        self._forms[first].point_at(first)

    def submit(self) -> bool:
        if self._item:
            self._session.apply(edit_written(NOTES.key, self._item, self._edited()))
        else:
            values = {key: form.values()[key] for key, form in self._forms.items()}
            self._session.go(NOTEBOOK, self._session.apply(add_item(NOTES.key, values)).change.subject)
        return True

    def holds_typing(self) -> bool:
        return bool(self._edited())

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        if refusal.field in self._forms:
            self._forms[refusal.field].point_at(refusal.field)

    def _edited(self) -> dict[str, Any]:
        return {key: value for form in self._forms.values() for key, value in form.edited().items()}

    def _adopt(self, orphan: Unsaved) -> None:
        typed = (text for key, text in orphan.values.items() if key not in ("name", "shelf"))
        words = "\n\n".join(text for text in typed if isinstance(text, str))
        for form in self._forms.values():
            form.set_values({"name": orphan.title, "text": words, SECRET.key: True})

    def _lay_out(self) -> None:
        forms = self._forms
        head, foot = row(forms["name"], forms["shelf"], spacing=16), row(forms[SECRET.key], self._secrecy)
        head.setStretch(0, 3)
        head.setStretch(1, 1)
        foot.setStretch(1, 1)
        self.body.addLayout(head)
        self.body.addWidget(forms["text"], 1)
        self.body.addLayout(foot)
        self.extras.addWidget(Label(HINT, "small"))
        self.fit(*WRITING_SIZE)

    def _explain_secrecy(self) -> None:
        if not self._forms[SECRET.key].values()[SECRET.key]:
            self._secrecy.setText("Tick it to keep the note out of all that the players are given.")
        else:
            self._secrecy.setText(ALREADY_SEEN if self._was_public else SECRET.help)
