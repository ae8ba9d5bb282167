"""Giving a form's `Prose` fields their editor, and keeping its draft.

A dialog makes its form with `prose_editors` and `ready_to_edit`, and then calls `keep_draft`. It need do
nothing for photos: the session saves them with whichever change shows them.
"""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QObject, QTimer

from manager.fields.field import Field, Values
from manager.fields.prose import PICTURE, Prose
from manager.files.drafts import Unsaved
from manager.rules.secrecy import SECRET
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, frame, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.prose.editor import ProseEditor

PAUSE_MS = 500
"""No typing waits longer than this to reach the disk."""


def prose_editors(session: Session, fields: Iterable[Field], tallest: int | None = 260) -> dict[str, Editor]:
    """An editor for each `Prose` field, to give a `Form` as its `editors`."""
    return {f.key: ProseEditor(f, session, tallest=tallest) for f in fields if isinstance(f, Prose)}


def ready_to_edit(session: Session, fields: Iterable[Field], item: str, values: Values) -> dict[str, Any]:
    """The values that are stored under this id, with every link under its target's present name."""
    secret = bool(values.get(SECRET.key))
    return dict(values) | {
        f.key: session.links.with_present_names(values[f.key], item, f.key, secret=secret or f.secret)
        for f in fields
        if isinstance(f, Prose) and values.get(f.key)
    }


def keep_draft(session: Session, dialog: Dialog, kind: str, item: str, *forms: Form) -> None:
    """Brings back the forms' draft if there is one, and keeps it until the dialog is saved or cancelled.

    `item` is the id of what is being edited, or nothing if it is new. If the forms have the `secret` flag,
    their editors follow it.
    """
    _Keeper(session, dialog, kind, item, forms)


class _Keeper(QObject):
    """One dialog's draft."""

    def __init__(self, session: Session, dialog: Dialog, kind: str, item: str, forms: Iterable[Form]) -> None:
        super().__init__(dialog)
        self._session, self._dialog, self._kind, self._item = session, dialog, kind, item
        self._drafts = session.drafts
        self._forms = tuple(forms)
        self._editors = {key: editor for form in self._forms for key, editor in form.editors.items()}
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._keep)
        self._ended = self._warned = False
        if draft := self._drafts.find(kind, item):
            self._bring_back(draft)
        self._follow_secrecy()
        for form in self._forms:
            form.changed.connect(self._note_change)
        dialog.finished.connect(self._end)

    def _bring_back(self, draft: Unsaved) -> None:
        saved = {key: self._editors[key].value() for key in draft.values if key in self._editors}
        self._session.unsaved_pictures |= self._drafts.pictures(draft)
        self._fill(draft.values)

        def discard() -> None:
            self._fill(saved)
            self._keep()
            banner.hide()

        words = Label("Your unsaved draft is back, as you left it.", wrap=True)
        layout = row(words, button("Discard the draft", discard, "small"), margins=(14, 6, 6, 6))
        layout.setStretch(0, 1)
        banner = frame(layout, "banner")
        self._dialog.body.insertWidget(0, banner)

    def _fill(self, values: Values) -> None:
        for form in self._forms:
            form.set_values(values)

    def _follow_secrecy(self) -> None:
        if flag := self._editors.get(SECRET.key):
            for editor in self._editors.values():
                if isinstance(editor, ProseEditor):
                    editor.set_secret(flag.value())

    def _note_change(self) -> None:
        self._follow_secrecy()
        if not self._pause.isActive() and not self._ended:
            self._pause.start()

    def _keep(self) -> None:
        edited = {key: value for form in self._forms for key, value in form.edited().items()}
        if not edited:
            self._drafts.discard(self._kind, self._item)
            return
        waiting = self._session.unsaved_pictures
        shown = {digest for text in edited.values() for digest in PICTURE.findall(str(text))}
        title = edited.get("name") or self._dialog.windowTitle()
        draft = Unsaved(self._kind, self._item, title, edited, sorted(shown & waiting.keys()))
        if not self._drafts.keep(draft, waiting) and not self._warned:
            self._warned = True
            self._dialog.problem.tell("No draft can be kept on this computer just now, so save soon.")

    def _end(self) -> None:
        self._ended = True
        self._pause.stop()
        self._drafts.discard(self._kind, self._item)
        self._session.drafts_changed.emit()
