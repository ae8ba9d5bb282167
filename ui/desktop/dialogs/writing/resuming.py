"""Going on with a draft that a crash left behind."""

from manager.files.drafts import WRITE_UP, Unsaved
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.dialogs.writing.actions import plan_game, write_gm_note, write_note, write_up
from ui.desktop.dialogs.writing.note import NoteDialog
from ui.desktop.session.session import Session


def resume(session: Session, draft: Unsaved) -> None:
    """Opens the dialog that a draft was typed in. If what it belonged to has gone, it starts a new note."""
    state, kind, item = session.state, draft.kind, draft.item
    if kind == WRITE_UP and not item:
        GameDialog(session).open()
    elif kind == WRITE_UP and any(game.id == item for game in state.games):
        write_up(session, item)
    elif kind == GM_NOTES.key and item in state.characters:
        write_gm_note(session, item)
    elif kind == NOTES.key and (not item or item in state.book.items[kind]):
        write_note(session, item)
    elif kind == SCENARIOS.key and (not item or item in state.book.items[kind]):
        plan_game(session, item)
    else:
        NoteDialog(session, orphan=draft).open()
