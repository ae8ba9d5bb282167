"""The parts that any page can have: a text to read, a write-up, a GM's note, and what links here."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from manager.notebook.links import Passage, Target, TargetKind
from manager.notebook.notes import GM_NOTE, gm_note, gm_note_id
from manager.notebook.searching import bare_words, excerpt, passage_kind
from manager.rules.career import Game
from manager.sheet.blocks import Column, Table
from ui.desktop.dialogs.writing import actions
from ui.desktop.session.navigation import GAMES, NOTEBOOK, ROSTER
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.choosable import ChoosableTable
from ui.desktop.widgets.controls import Slot, button, column, row, section

VIEW_OF = {
    TargetKind.NOTE: NOTEBOOK,
    TargetKind.CHARACTER: ROSTER,
    TargetKind.CREW: ROSTER,
    TargetKind.GAME: GAMES,
    TargetKind.SCENARIO: GAMES,
}
_FEW_BACKLINKS = 6


def go_to(session: Session, target: Target) -> None:
    """Somebody who had not joined in the past that is on show is found today."""
    past = session.shown
    was_there = target.id in past.characters or any(crew.id == target.id for crew in past.crews)
    if VIEW_OF[target.kind] == ROSTER and not (session.editable or was_there):
        session.look_back(None)
    session.go(VIEW_OF[target.kind], target.id)


def reading(session: Session, name: str, text: str, item: str, key: str) -> QWidget:
    """The text that is stored under this id and key, with links that go where they lead."""
    from ui.desktop.widgets.prose.viewer import ProseView

    view = ProseView(session, name)
    view.show_text(text, item, key)
    view.followed.connect(partial(go_to, session))
    return view


def write_up(session: Session, game: Game) -> QLayout:
    words = "Edit the write-up" if game.notes else "Write it up"
    write = button(words, partial(actions.write_up, session, game.id), "small")
    write.setEnabled(session.editable)
    text = [reading(session, "Write-up", game.notes, game.id, "notes")] if game.notes else []
    return column(section("Write-up"), *text, row(write, None))


def gm_note_on(session: Session, who: str) -> list[QLayout]:
    """Nothing, for a character who has none."""
    text = gm_note(who, session.state.book)
    if not text:
        return []
    edit = button("Edit the note", partial(actions.write_gm_note, session, who), "small")
    edit.setEnabled(session.editable)
    note = reading(session, GM_NOTE.label, text, gm_note_id(who), GM_NOTE.key)
    return [column(section(GM_NOTE.label, "GM only"), note, row(edit, None))]


def backlinks(session: Session, target: str) -> list[QWidget]:
    """Nothing, if no text links to the thing with this id."""
    passages = session.links.backlinks(target)
    return [_Backlinks(session, session.links.targets[target], passages)] if passages else []


class _Backlinks(Slot):
    """A few of the texts that link to something, the latest game first, and a button for the rest."""

    def __init__(self, session: Session, target: Target, passages: list[Passage]) -> None:
        super().__init__()
        self._session, self._target = session, target
        written_up = [each for each in passages if each.owner.kind is TargetKind.GAME]
        self._passages = [each for each in passages if each not in written_up] + written_up[::-1]
        self._list(_FEW_BACKLINKS)

    def _list(self, count: int) -> None:
        shown = self._passages[:count]
        columns = Column("Where", strong=True), Column("What it says", weight=2.6, muted=True)
        table = ChoosableTable(Table(columns, tuple(map(self._row, shown))), "Mentioned in")
        table.chosen.connect(lambda place: go_to(self._session, shown[place].owner))
        layout = column(section("Mentioned in"), table, spacing=0)
        if count < len(self._passages):
            everything = partial(self._list, len(self._passages))
            layout.addLayout(row(button(f"Show all {len(self._passages):,}", everything, "link"), None))
        self.fill(layout)

    def _row(self, passage: Passage) -> tuple[str, str]:
        said = excerpt(bare_words(passage, self._session.links), self._target.name, words=14)
        return passage.owner.name, f"{passage_kind(passage)}: {said}"
