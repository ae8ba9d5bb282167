"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from manager.basics.errors import Refusal
from ui.desktop.widgets.dialogs import reporting

if TYPE_CHECKING:
    from ui.desktop.session.session import Session


def import_table(session: Session, path: Path | None = None) -> None:
    from ui.desktop.transfer.spreadsheets.import_dialog import ImportDialog, choose_tables

    with reporting(session.window, "That cannot be imported"):
        if tables := choose_tables(session, session.window, path):
            ImportDialog(session, tables).open()


def paste_cells(session: Session) -> None:
    from manager.spreadsheets.cells.sources import read_pasted
    from manager.spreadsheets.layout import lay_out
    from ui.desktop.transfer.spreadsheets.import_dialog import ImportDialog

    text, state = QGuiApplication.clipboard().text(), session.state
    with reporting(session.window, "That cannot be imported"):
        tables = session.run(
            "Reading the cells",
            lambda progress: lay_out(read_pasted(text, state), state),
        )
        ImportDialog(session, tables).open()


def export_table(session: Session) -> None:
    from ui.desktop.transfer.spreadsheets.export_dialog import ExportDialog

    ExportDialog(session).open()


def copy_markdown(session: Session) -> None:
    from manager.spreadsheets.exporting import roster_markdown

    with reporting(session.window, "There is nothing to copy"):
        if not session.shown.characters:
            raise Refusal("The roster is empty. Recruit somebody, or import a spreadsheet.")
        QGuiApplication.clipboard().setText(roster_markdown(session.shown))
        session.announce("Copied the roster as Markdown.")
