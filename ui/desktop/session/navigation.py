"""The identities of views, so that any part of the window can ask for one without importing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from manager.rules.system import GameSystem


class ViewId(NamedTuple):
    """Names a view. Those that games share are below, and a game's own are in its package."""

    key: str
    """Its name in `gravebook screenshot --view`, and the name of its icon."""
    title: str


A_VIEW = "View"
"""The data of a menu item that goes to a view, and what the finder calls it."""
ROSTER = ViewId("roster", "Roster")
GAMES = ViewId("games", "Games")
OVERVIEW = ViewId("overview", "Overview")
TABLE = ViewId("table", "Table")
BESTIARY = ViewId("bestiary", "Bestiary & items")
ARMOURY = ViewId("armoury", "Armoury")
NOTEBOOK = ViewId("notebook", "Notebook")
PRINT = ViewId("print", "Print")
RULES = ViewId("rules", "Rules")
HISTORY = ViewId("history", "History")
THE_DRAFT = "rulebook-draft"
"""What to ask `RULES` for, to be shown an edit to the rulebook that is not saved."""


def armoury_view(system: GameSystem) -> ViewId:
    """The armoury sits with the bestiary, in a game that has one."""
    return BESTIARY if system.bestiary else ARMOURY
