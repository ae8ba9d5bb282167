"""What the Rulebook tab shows on a built-in game until it has a rulebook: the ways to begin one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from manager.rulebooks.shipped import shipped
from manager.rules.playing import PlayedInGames
from manager.rules.state import State
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook.files import add_pack, choose_rulebook
from ui.desktop.views.rules.rulebook.injuries import InjuriesDialog
from ui.desktop.views.rules.rulebook.league import LeagueDialog
from ui.desktop.widgets.controls import Label, button, column, frame, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.text_size import keep_scaled

Reveal = Callable[[str], None]
"""Shows the part with this id."""


class QuickStart(NamedTuple):
    """A common house rule, and the dialog that makes its parts."""

    title: str
    text: str
    dialog: Callable[[Session, QWidget, Reveal], Dialog]

    def open(self, session: Session, parent: QWidget, reveal: Reveal) -> None:
        self.dialog(session, parent, reveal).open()


def quick_starts(state: State) -> tuple[QuickStart, ...]:
    """Both follow from games, so a game of dated actions has neither."""
    league = QuickStart(
        "League points", "Points for a win, a draw and a loss, which rank the crews.", LeagueDialog
    )
    injuries = QuickStart(
        "Lasting injuries",
        "A tick box in the game form that earns a roll on a table of your own.",
        InjuriesDialog,
    )
    return (league, injuries) if isinstance(state.system, PlayedInGames) else ()


def invitation(session: Session, parent: QWidget, add: QPushButton, reveal: Reveal) -> QWidget:
    system = session.state.system
    words = (
        f"Add your club’s own columns, points and tables to {system.name}. You see who would change first."
    )
    content = column(
        column(Label("Rules of your own", "title"), Label(words, "muted", wrap=True)), spacing=22
    )
    starts = [
        _card(each.title, each.text, "Set up…", partial(each.open, session, parent, reveal))
        for each in quick_starts(session.state)
    ]
    packs = [
        _card(each.name, each.text, "Preview…", partial(add_pack, session, each.path))
        for each in shipped(system.key)
    ]
    for title, hint, cards in (("Quick starts", "", starts), ("Examples", "not published rules", packs)):
        if cards:
            content.addLayout(column(section(title, hint), *cards))
    content.addLayout(row(add, button("Load a file…", partial(choose_rulebook, session)), None))
    page = frame(content)
    keep_scaled(page.setMaximumWidth, 680)
    page.setEnabled(session.editable)
    centred = row(None, page, None)
    centred.setStretch(1, 20)
    return scrolling(column(centred, None, margins=26))


def _card(title: str, text: str, action: str, act: Callable[[], object]) -> QWidget:
    words = column(
        Label(title, "strong", wrap=True), Label(text.partition("\n")[0], "small", wrap=True), spacing=2
    )
    layout = row(words, button(action, act, name=f"{action.rstrip('…')}: {title}"), spacing=16, margins=14)
    layout.setStretch(0, 1)
    return frame(layout, "card")
