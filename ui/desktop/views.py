"""The views, in the order of the side bar. Each is imported when it is first opened."""

from manager.core.system import GameSystem
from ui.desktop.session import Session
from ui.desktop.view import View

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
    wanted = _EVERYWHERE | system.views | ({"games", "overview"} if system.plays_games else set())
    return {key: title for key, title in TITLES.items() if key in wanted}


def make_view(key: str, session: Session) -> View:
    match key:
        case "games":
            from ui.desktop.games.view import GamesView

            return GamesView(session)
        case "overview":
            from ui.desktop.overview.view import OverviewView

            return OverviewView(session)
        case "map":
            from ui.desktop.nomicnecron.view import MapView

            return MapView(session)
        case "stalking":
            from ui.desktop.stalking.view import StalkingView

            return StalkingView(session)
        case "table":
            from ui.desktop.table.view import TableView

            return TableView(session)
        case "bestiary":
            from ui.desktop.catalogues.view import BestiaryView

            return BestiaryView(session)
        case "print":
            from ui.desktop.printing.view import PrintView

            return PrintView(session)
        case "rules":
            from ui.desktop.rules.view import RulesView

            return RulesView(session)
        case "history":
            from ui.desktop.history.view import HistoryView

            return HistoryView(session)
        case _:
            from ui.desktop.roster.view import RosterView

            return RosterView(session)
