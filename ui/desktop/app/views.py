"""The views, in the order of the side bar. Each is imported when it is first opened."""

from manager.rules.playing import PlayedInGames
from manager.rules.system import GameSystem
from ui.desktop.session.session import Session
from ui.desktop.views.view import View

TITLES = {
    "roster": "Roster",
    "games": "Games",
    "overview": "Overview",
    "map": "Map",
    "stalking": "Stalking",
    "table": "Table",
    "bestiary": "Bestiary",
    "print": "Print",
    "rules": "Rules",
    "history": "History",
}
_EVERYWHERE = {"roster", "print", "rules", "history"}


def views_of(system: GameSystem) -> dict[str, str]:
    wanted = (
        _EVERYWHERE | system.views | ({"games", "overview"} if isinstance(system, PlayedInGames) else set())
    )
    return {key: title for key, title in TITLES.items() if key in wanted}


def make_view(key: str, session: Session) -> View:
    match key:
        case "games":
            from ui.desktop.views.timeline import GamesView

            return GamesView(session)
        case "overview":
            from ui.desktop.views.overview.view import OverviewView

            return OverviewView(session)
        case "map":
            from ui.desktop.games.nomicnecron.view import MapView

            return MapView(session)
        case "stalking":
            from ui.desktop.games.necropolis.view import StalkingView

            return StalkingView(session)
        case "table":
            from ui.desktop.views.table.view import TableView

            return TableView(session)
        case "bestiary":
            from ui.desktop.views.bestiary import BestiaryView

            return BestiaryView(session)
        case "print":
            from ui.desktop.views.printing.view import PrintView

            return PrintView(session)
        case "rules":
            from ui.desktop.views.rules.view import RulesView

            return RulesView(session)
        case "history":
            from ui.desktop.views.history.view import HistoryView

            return HistoryView(session)
        case _:
            from ui.desktop.views.roster.view import RosterView

            return RosterView(session)
