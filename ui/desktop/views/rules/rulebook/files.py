"""Loading a rulebook's file into the campaign, and saving the rulebook as one."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QRadioButton, QWidget

from manager.basics.progress import Progress
from manager.changes.in_force.rulebooks import document_of, set_rulebook, written_in
from manager.files.writing import file_name, write_output
from manager.rulebooks.documents import Document
from manager.rulebooks.files import SUFFIX, as_toml, read_document
from manager.rulebooks.shipped import shipped
from ui.desktop.dialogs.rulebook_files import RULEBOOK_FILES, telling_problems
from ui.desktop.dialogs.when import ask_when
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, literal
from ui.desktop.widgets.dialogs import Dialog, choose_file, choose_target, reporting


def file_menu(session: Session, owner: QWidget) -> QMenu:
    menu = QMenu(owner)
    menu.addAction("Load a file…", partial(choose_rulebook, session))
    menu.addAction("Save as a file…", partial(save_rulebook, session))
    menu.addSeparator()
    for pack in shipped(session.state.system.key):
        menu.addAction(literal(f"Add {pack.name}…"), partial(add_pack, session, pack.path))
    return menu


def choose_rulebook(session: Session) -> None:
    if path := choose_file(session.window, "Load a rulebook", RULEBOOK_FILES):
        load_rulebook(session, path)


def load_rulebook(session: Session, path: Path) -> None:
    """Previews the file's rules. If there is a rulebook already, it first asks whether they replace it."""

    def read(progress: Progress) -> Document:
        document = read_document(path)
        progress(1, 1)  # Raises `Cancelled` if the user has given up meanwhile.
        return document

    with telling_problems(session.window, path):
        document = session.run("Reading the rulebook", read)
        if written_in(session.state.book):
            _LoadDialog(session, path, document).open()
        else:
            _offer(session, document, adding=False)


def add_pack(session: Session, path: Path) -> None:
    with telling_problems(session.window, path):
        _offer(session, read_document(path), adding=True)


def save_rulebook(session: Session) -> None:
    document = document_of(session.shown)
    name = file_name(document.get("name") or session.state.name, SUFFIX)
    if path := choose_target(session.window, "Save the rulebook", name, RULEBOOK_FILES):
        with reporting(session.window, "The rulebook was not saved"):
            write_output(path, session.run("Saving the rulebook", lambda _: as_toml(document)).encode())
            session.announce(f"Saved the rulebook as {path.name}.")


def _offer(session: Session, document: Document, *, adding: bool) -> None:
    before = session.state

    def say_if_nothing_changed() -> None:
        if session.state is before:
            session.announce("The rulebook already has all of that.")

    ask_when(session, session.window, partial(set_rulebook, document, adding=adding), say_if_nothing_changed)


class _LoadDialog(Dialog):
    """Asks whether a file adds to the rulebook or replaces it. A whole game usually replaces it."""

    def __init__(self, session: Session, path: Path, document: Document) -> None:
        super().__init__(session.window, f"Load {path.name}", "Preview…")
        self._adding = QRadioButton("Add it to the rulebook")
        replacing = QRadioButton("Replace the rulebook")
        for choice, words in (
            (self._adding, "Your other parts stay. One that the file has too becomes as the file has it."),
            (replacing, "Parts that the file lacks are removed. What was recorded for them is kept."),
        ):
            self.body.addWidget(choice)
            self.body.addWidget(Label(words, "small", wrap=True))
        (self._adding if document.get("base") else replacing).setChecked(True)
        self.accepted.connect(partial(self._go_on, session, path, document))

    def _go_on(self, session: Session, path: Path, document: Document) -> None:
        with telling_problems(session.window, path):
            _offer(session, document, adding=self._adding.isChecked())
