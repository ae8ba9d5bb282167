"""A scenario in the Games view: its row, its page, and its part of the page of the game that played it."""

from functools import partial

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted
from manager.changes.notebook import copy_scenario, reveal
from manager.changes.play import play_scenario
from manager.changes.scenarios import remove_scenario
from manager.notebook.scenario_blocks import gm_blocks, line_up_blocks, objective_blocks, subtitle, who_plays
from manager.notebook.scenarios import SCENARIOS, Scenario, plans_of, scenario_called
from manager.play.board import table_playing
from manager.rules.career import Game
from manager.sheet.blocks import Block
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.dialogs.game.form import GameDialog
from ui.desktop.dialogs.writing.actions import plan_game
from ui.desktop.session.navigation import GAMES, PRINT, TABLE, ViewId
from ui.desktop.session.session import Session
from ui.desktop.views.notebook.parts import backlinks, reading
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Part, button, column, frame, row, section
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.lists import Line


def scenario_line(scenario: Scenario, *, is_next: bool) -> Line:
    text = dotted(_standing(scenario, is_next), who_plays(scenario))
    return Line(scenario.id, scenario.title, text, show_date(scenario.values["date"]))


def scenario_page(session: Session, scenario: Scenario, *, is_next: bool) -> QLayout:
    head = column(
        Label(scenario.title, "title", wrap=True),
        Label(dotted(_standing(scenario, is_next), subtitle(scenario)), "muted", wrap=True),
        column(_actions(session, scenario), margins=(0, 8, 0, 0)),
        spacing=0,
    )
    nobody = Label("Nobody is in the line-up yet. Edit it to choose who plays.", "muted", wrap=True)
    return column(
        head,
        *_unrevealed(session, scenario),
        *_told(session, scenario),
        *(_blocks(line_up_blocks(scenario)) or [nobody]),
        *_for_the_gm(session, scenario),
        *backlinks(session, scenario.id),
        None,
        spacing=18,
        margins=(26, 20, 26, 24),
    )


def as_played(session: Session, game: Game) -> list[Part]:
    """Nothing, for a game that had no scenario."""
    if game.scenario not in session.state.book.items[SCENARIOS.key]:
        return []
    scenario = scenario_called(game.scenario, session.state)
    buttons = (
        button("Copy to play again", partial(_copy, session, scenario.id), "small"),
        button("Edit the scenario", partial(plan_game, session, scenario.id), "small"),
    )
    for each in buttons:
        each.setEnabled(session.editable)
    told = _told(session, scenario)
    return [*_unrevealed(session, scenario), *told, *_for_the_gm(session, scenario), row(*buttons, None)]


def _standing(scenario: Scenario, is_next: bool) -> str:
    if table_playing(scenario.id, scenario.state):
        return "On the table"
    return dotted("Next game" if is_next else "Planned", "GM only" if scenario.is_secret else "")


def _actions(session: Session, scenario: Scenario) -> QWidget:
    """While it is on the table, its result is recorded from there."""
    if table := table_playing(scenario.id, scenario.state):
        playing = [button("Continue", partial(session.go, TABLE, table), "primary")]
    else:
        playing = [
            button("Play", partial(_play, session, scenario.id), "primary"),
            button("Record the result", partial(_record, session, scenario)),
        ]
    more = button("More…", name="More for this scenario")
    menu = QMenu(more)
    menu.addAction(chat.TITLE, partial(chat.copy_briefing, session, scenario.id))
    menu.addAction("Copy to play again", partial(_copy, session, scenario.id))
    menu.addAction("Remove", lambda: session.attempt(remove_scenario(scenario.id)))
    more.setMenu(menu)
    printing = button("Print the pack", partial(session.go, PRINT, scenario.id))
    edit = button("Edit", partial(plan_game, session, scenario.id))
    buttons = [playing[0], printing, *playing[1:], edit, more]
    for each in buttons:
        each.setEnabled(session.editable)
    return Flow(buttons, gap=8)


def _unrevealed(session: Session, scenario: Scenario) -> list[Part]:
    if not scenario.is_secret:
        return []
    publish = button("Reveal", lambda: session.attempt(reveal(SCENARIOS.key, scenario.id)), "small")
    publish.setEnabled(session.editable)
    known = "only its game’s result" if scenario.game else "nothing of this scenario yet"
    words = Label(f"The players know {known}.", wrap=True)
    layout = row(words, publish, margins=(14, 6, 6, 6))
    layout.setStretch(0, 1)
    return [frame(layout, "banner")]


def _told(session: Session, scenario: Scenario) -> list[Part]:
    return [
        *_text(session, scenario, "briefing", "Briefing"),
        *_blocks(objective_blocks(scenario)),
        *_text(session, scenario, "special-rules", "Special rules"),
    ]


def _for_the_gm(session: Session, scenario: Scenario) -> list[Part]:
    parts = [*_text(session, scenario, "secrets", "Secrets"), *_blocks(tuple(gm_blocks(scenario)))]
    if scenario.plan_in_words and (plans := plans_of(scenario.state)):
        go = partial(session.go, ViewId(plans.view, capital(plans.view)), scenario.values["plan"])
        parts.append(row(button("Prepare the plan", go, "small"), None))
    title = Label("For the GM only", "strong")
    return [frame(column(title, *parts, spacing=12, margins=16), "card")] if parts else []


def _text(session: Session, scenario: Scenario, key: str, title: str) -> list[Part]:
    text = scenario.values[key]
    return [column(section(title), reading(session, title, text, scenario.id, key))] if text else []


def _blocks(blocks: tuple[Block, ...]) -> list[Part]:
    return [lay_out(blocks)] if blocks else []


def _play(session: Session, item: str) -> None:
    if effect := session.attempt(play_scenario(item)):
        session.go(TABLE, effect.change.subject)


def _record(session: Session, scenario: Scenario) -> None:
    results = {character.id: character.next_result() for character in scenario.line_up}
    GameDialog(session, results=results or None, values=scenario.details, scenario=scenario.id).open()


def _copy(session: Session, item: str) -> None:
    if effect := session.attempt(copy_scenario(item)):
        session.go(GAMES, effect.change.subject)
