"""Writing one text with the whole dialog for it: a game's write-up, or the GM's note on a character."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from manager.changes.notebook import write_gm_note, write_up
from manager.fields.prose import Prose
from manager.files.drafts import WRITE_UP
from manager.notebook.notes import GM_NOTE, GM_NOTES, gm_note, gm_note_id
from manager.rules.state import Intent
from ui.desktop.dialogs.writing.forms import keep_draft, prose_editors, ready_to_edit
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form

WRITING_SIZE = 760, 620
HINT = "Type [[ to link. Paste or drop a photo."


class TextDialog(Dialog):
    """Edits the text that is stored under the id `item`, and saves it with the intent that `save` makes."""

    def __init__(
        self, session: Session, title: str, field: Prose, item: str, text: str, save: Callable[[str], Intent]
    ) -> None:
        super().__init__(session.window, title, "Save")
        self._session, self._save = session, save
        values = ready_to_edit(session, [field], item, {field.key: text})
        self.form = Form([field], values, editors=prose_editors(session, [field], None), labelled=False)
        self.body.addWidget(self.form, 1)
        self.extras.addWidget(Label(HINT, "small"))
        self.fit(*WRITING_SIZE)
        self.form.point_at(field.key)

    def submit(self) -> bool:
        for text in self.form.edited().values():
            self._session.apply(self._save(text))
        return True

    def holds_typing(self) -> bool:
        return bool(self.form.edited())


def open_write_up(session: Session, game_id: str) -> None:
    game = session.state.game(game_id)
    field, save = Prose("notes", "Write-up"), partial(write_up, game.id)
    dialog = TextDialog(session, f"Write up {game.title or game.name}", field, game.id, game.notes, save)
    keep_draft(session, dialog, WRITE_UP, game.id, dialog.form)
    dialog.open()


def open_gm_note(session: Session, who: str) -> None:
    title = f"GM’s note on {session.state.characters[who].name}"
    field = replace(GM_NOTE, secret=True, help="It is in nothing that the players are given.")
    text = gm_note(who, session.state.book)
    dialog = TextDialog(session, title, field, gm_note_id(who), text, partial(write_gm_note, who))
    keep_draft(session, dialog, GM_NOTES.key, who, dialog.form)
    dialog.open()
