"""Opening the dialogs for writing. Each is imported when it is wanted, to keep the launch quick."""

from manager.fields.field import Values
from ui.desktop.session.session import Session


def write_note(session: Session, item: str = "", values: Values | None = None) -> None:
    from ui.desktop.dialogs.writing.note import NoteDialog

    NoteDialog(session, item, values).open()


def write_up(session: Session, game_id: str) -> None:
    from ui.desktop.dialogs.writing.text import open_write_up

    open_write_up(session, game_id)


def write_gm_note(session: Session, who: str) -> None:
    from ui.desktop.dialogs.writing.text import open_gm_note

    open_gm_note(session, who)


def plan_game(session: Session, item: str = "") -> None:
    from ui.desktop.dialogs.scenario.form import ScenarioDialog

    ScenarioDialog(session, item).open()
