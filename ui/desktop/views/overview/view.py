"""The campaign at a glance: the standings, who lived and fell, who is near a reward, and the memorial."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QGridLayout, QLayout, QProgressBar, QWidget

from manager.basics.english import dotted, plural
from manager.replay.differences import Area
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.sheets.whole import fate
from manager.rules.state import State
from manager.sheet.blocks import Figure, Figures
from ui.desktop.dialogs.character_actions import write_epitaph
from ui.desktop.session.navigation import GAMES
from ui.desktop.session.session import Session
from ui.desktop.views.overview.charts import Lifelines, ProgressChart
from ui.desktop.views.overview.standings import standings
from ui.desktop.views.view import View
from ui.desktop.widgets.avatars import Avatar
from ui.desktop.widgets.blocks.figures import figure_tiles
from ui.desktop.widgets.controls import (
    Label,
    Slot,
    button,
    column,
    empty_state,
    frame,
    row,
    scrolling,
    section,
)

_LEADERS, _GRAVES = 6, 12


class OverviewView(View):
    """Totals and charts of the whole campaign. It can show the past."""

    shows = Area.ROSTER | Area.TIMELINE | Area.THINGS | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._slot = Slot()
        self._graves = _GRAVES
        self.setLayout(column(scrolling(self._slot)))

    def refresh(self) -> None:
        state = self.session.shown
        parts = [
            *standings(self.session),
            *(self._games(state) if state.games else self._before_games(state)),
        ]
        if parts:
            self._slot.fill(column(*parts, None, spacing=20, margins=(26, 20, 26, 24)))
        else:
            self._slot.fill(
                empty_state("Nothing to look back on yet", "Record a game, and the story is drawn here.")
            )

    def _before_games(self, state: State) -> list[QLayout]:
        """The memorial, if there is one before any game, as there can be in a new season."""
        anybody_fell = any(character.status is Status.DEAD for character in state.characters.values())
        return [self._memorial(state)] if anybody_fell else []

    def _games(self, state: State) -> list[QLayout]:
        chart = Lifelines(state)
        chart.game_chosen.connect(partial(self.session.go, GAMES))
        played = column(section("Who played", "a dot survived, a cross died"), chart)
        lower = row(spacing=28)
        for part in filter(None, (_nearest(state), self._memorial(state))):
            lower.addLayout(part, 1)
        return [figure_tiles(_totals(state)), played, *_progress(state), lower]

    def _memorial(self, state: State) -> QLayout:
        fallen = [character for character in state.characters.values() if character.status is Status.DEAD]
        fallen.sort(key=_game_of_death, reverse=True)
        graves = [self._grave(character) for character in fallen[: self._graves]]
        if len(fallen) > self._graves:
            graves.append(button(f"Show all {len(fallen)}", partial(self._show_graves, len(fallen))))
        return column(section("Memorial"), *(graves or [Label("Nobody has fallen.", "muted")]), None)

    def _show_graves(self, count: int) -> None:
        self._graves = count
        self.refresh()

    def _grave(self, character: Character) -> QWidget:
        epitaph = character.values["epitaph"]
        survived = f"survived {plural(character.games_survived, 'game')}"
        write = button(
            "Epitaph…",
            partial(write_epitaph, self.session, character.id),
            "link",
            f"Epitaph for {character.name}",
        )
        write.setEnabled(self.session.editable)
        top = row(Label(character.name, "strong", wrap=True), write)
        top.setStretch(0, 1)
        words = column(top, Label(dotted(fate(character), survived), "small", wrap=True), spacing=2)
        if epitaph:
            words.addWidget(Label(f"“{epitaph}”", wrap=True))
        return frame(
            row(
                column(Avatar(character, self.session.picture_if_idle, 46, 56), None),
                words,
                spacing=12,
                margins=12,
            ),
            "card",
        )


def _game_of_death(character: Character) -> int:
    """Its number, or 0 for somebody who died outside any game."""
    death = character.career.death
    return death.game.number if death else 0


def _totals(state: State) -> Figures:
    statuses = [character.status for character in state.characters.values()]
    results = [played for character in state.characters.values() for played in character.career.played]
    survived = len([played for played in results if played.survived])
    odds = f"{survived / max(1, len(results)):.0%}"
    parts = (f"{survived:,}", "games survived"), (f"÷ {len(results):,}", "games played, by everybody")
    return Figures(
        (
            Figure("Games", f"{len(state.games):,}"),
            Figure("Active", str(statuses.count(Status.ACTIVE))),
            Figure("Fallen", str(statuses.count(Status.DEAD))),
            Figure("Came back alive", odds, parts=parts),
        )
    )


def _progress(state: State) -> list[QLayout]:
    """A chart of the highest scores over time, in a game whose scores are worth one."""
    ranked = sorted(state.characters.values(), key=lambda character: -character.score)
    leaders = list(islice((character for character in ranked if character.progress()), _LEADERS))
    if not leaders:
        return []
    some_are_left_out = len(leaders) == _LEADERS and len(ranked) > _LEADERS
    hint = f"the {_LEADERS} highest" if some_are_left_out else "after each game"
    return [column(section(f"{state.system.score_title} over time", hint), ProgressChart(leaders, state))]


def _nearest(state: State) -> QLayout | None:
    """A bar for each of those who are nearest to their next reward, if anybody has one to come."""
    hopefuls = [c for c in state.characters.values() if c.active and c.nearness is not None]
    if not hopefuls:
        return None
    hopefuls.sort(key=lambda character: -(character.nearness or 0))
    grid = QGridLayout()
    grid.setSpacing(10)
    for place, character in enumerate(hopefuls[:_LEADERS]):
        bar = QProgressBar(textVisible=False, value=round(100 * (character.nearness or 0)))
        bar.setAccessibleName(character.name)
        grid.addWidget(Label(character.name, wrap=True), place, 0)
        grid.addWidget(bar, place, 1)
        grid.addWidget(Label(state.sheet(character).roster_note, "small"), place, 2)
    grid.setColumnStretch(0, 3)
    grid.setColumnStretch(1, 2)
    return column(section(f"Nearest to their {state.system.roster_note_title.lower()}"), grid, None)
