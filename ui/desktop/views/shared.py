"""The views that any game can put in its side bar.

This module loads at launch, so each view is imported only when it is first opened.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ui.desktop.session import navigation
from ui.desktop.session.navigation import ViewId

if TYPE_CHECKING:
    from ui.desktop.session.session import Session
    from ui.desktop.views.view import View


class DeclaredView(NamedTuple):
    """A view's identity, and how to make it."""

    id: ViewId
    make: Callable[[Session], View]


def _roster(session: Session) -> View:
    from ui.desktop.views.roster.view import RosterView

    return RosterView(session)


def _games(session: Session) -> View:
    from ui.desktop.views.timeline import GamesView

    return GamesView(session)


def _overview(session: Session) -> View:
    from ui.desktop.views.overview.view import OverviewView

    return OverviewView(session)


def _table(session: Session) -> View:
    from ui.desktop.views.table.view import TableView

    return TableView(session)


def _bestiary(session: Session) -> View:
    from ui.desktop.views.bestiary import BestiaryView

    return BestiaryView(session)


def _armoury(session: Session) -> View:
    from ui.desktop.views.things.armoury import ArmouryPanel

    return ArmouryPanel(session)


def _notebook(session: Session) -> View:
    from ui.desktop.views.notebook.view import NotebookView

    return NotebookView(session)


def _print(session: Session) -> View:
    from ui.desktop.views.printing.view import PrintView

    return PrintView(session)


def _rules(session: Session) -> View:
    from ui.desktop.views.rules.view import RulesView

    return RulesView(session)


def _history(session: Session) -> View:
    from ui.desktop.views.history.view import HistoryView

    return HistoryView(session)


ROSTER = DeclaredView(navigation.ROSTER, _roster)
GAMES = DeclaredView(navigation.GAMES, _games)
OVERVIEW = DeclaredView(navigation.OVERVIEW, _overview)
TABLE = DeclaredView(navigation.TABLE, _table)
BESTIARY = DeclaredView(navigation.BESTIARY, _bestiary)
ARMOURY = DeclaredView(navigation.ARMOURY, _armoury)
NOTEBOOK = DeclaredView(navigation.NOTEBOOK, _notebook)
PRINT = DeclaredView(navigation.PRINT, _print)
RULES = DeclaredView(navigation.RULES, _rules)
HISTORY = DeclaredView(navigation.HISTORY, _history)
