"""The standings, by crew and by player."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from manager.basics.english import capital
from manager.rules.sheets.crew import RECORD, games_counted, scores, standings_blocks
from manager.rules.standings import Contender, Crew
from manager.rules.state import State
from manager.sheet.blocks import Table
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.dialogs.crews.player import PlayerDialog
from ui.desktop.session.navigation import PRINT, ROSTER
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.choosable import ChoosableTable, width_needed
from ui.desktop.widgets.controls import Label, button, column, row, section
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled, scaled

_GAP = 28


class _Rankings(QWidget):
    """Tables side by side, or one under the other where that would leave no room for the names."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = row(spacing=_GAP)
        self._widths: list[int] = []
        self.setLayout(self._layout)

    def add(self, ranking: QLayout, width: int) -> None:
        self._layout.addLayout(ranking)
        self._widths.append(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fits = self.width() >= scaled(sum(self._widths)) + _GAP
        self._layout.setDirection(
            QBoxLayout.Direction.LeftToRight if fits else QBoxLayout.Direction.TopToBottom
        )
        for place, width in enumerate(self._widths):
            self._layout.setStretch(place, width if fits else 0)


def standings(session: Session) -> list[QLayout]:
    """The standings under their heading, or nothing in a campaign with neither crews nor players."""
    state = session.shown
    groups: list[Sequence[Contender]] = [group for group in (state.crews, state.players) if group]
    if not groups:
        return []
    tables = _Rankings()
    for table, contenders in zip(standings_blocks(state), groups, strict=True):
        tables.add(_ranking(table, contenders, state, partial(_open, session)), width_needed(table))
    head = row(Label("Standings", "subtitle"), None)
    if _could_have_points(session):
        head.addWidget(button("League points…", partial(_set_up_points, session)))
    if session.state.games:
        head.addWidget(_as_of(session), stretch=20)
    head.addWidget(button(chat.TITLE, partial(chat.copy_standings, session)))
    head.addWidget(button("Print", partial(session.go, PRINT, "standings"), name="Print the standings"))
    return [column(head, tables, spacing=10)]


def _could_have_points(session: Session) -> bool:
    """Whether there are crews to rank, and no rulebook ranks them yet."""
    state = session.state
    is_ranked = state.book.rulebook and state.book.rulebook.standings
    return session.editable and bool(state.crews) and not is_ranked


def _set_up_points(session: Session) -> None:
    from ui.desktop.views.rules.rulebook.league import LeagueDialog

    LeagueDialog(session, session.window, reveal=lambda part: None).open()


def _ranking(
    table: Table, contenders: Sequence[Contender], state: State, choose: Callable[[Contender], None]
) -> QLayout:
    def explain(place: int, column_number: int) -> str:
        label, contender = table.columns[column_number].label, contenders[place]
        if label not in RECORD:
            parts = next((score.parts for score in scores(contender, state) if score.label == label), ())
            return "\n".join(" ".join(part) for part in parts)
        games = (capital(game) for game in games_counted(contender, label, state))
        return "\n".join(games) or "No games"

    rows = ChoosableTable(table, table.title, explain)
    rows.chosen.connect(lambda place: choose(contenders[place]))
    return column(section(table.title, table.hint), rows, None, spacing=0)


def _open(session: Session, contender: Contender) -> None:
    if isinstance(contender, Crew):
        session.go(ROSTER, contender.id)
    else:
        PlayerDialog(session, contender).open()


def _as_of(session: Session) -> QWidget:
    """Looks back with the whole window, so that a crew's page and the print agree with the standings."""
    box = ComboBox()
    box.setAccessibleName("As of")
    keep_scaled(box.setMinimumWidth, 180)
    keep_scaled(box.setMaximumWidth, 280)
    box.addItem("As of today", None)
    for game in reversed(session.state.games):
        box.addItem(f"After {game.name}", game.number)
    box.addItem("Before the first game", 0)
    until = session.shown.until
    box.setCurrentIndex(0 if until is None else box.findData(until))
    box.activated.connect(lambda: session.look_back(box.currentData()))
    return box
