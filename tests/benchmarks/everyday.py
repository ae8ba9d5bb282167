"""The budgets for everyday actions in the window, which must not grow with the campaign's history."""

from functools import partial

from manager.changes.by_rulebook.accounts import pick_trait, roll_on
from manager.changes.characters import add_character
from manager.changes.games import amend_game, record_game
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.changes.in_force.rulebooks import save_part
from manager.changes.notebook import save_note
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.rules.things import ARMOURY
from tests.benchmarks.campaigns import LINE_UP
from tests.benchmarks.measuring import Row, best_of_turns
from tests.benchmarks.windows import TimedWindow
from ui.desktop.session.navigation import OVERVIEW
from ui.desktop.views.overview.charts import Lifelines

ROUNDS, CORRECTIONS = 9, 3
_LARGE = {
    "Recording a game": 2,
    "Undoing it": 2,
    "Correcting game 1": 12,
    "Searching the roster": None,
    "A step of scrolling it": None,
    "Opening the overview": None,
    "A step of scrolling its chart": None,
}
_FULL = {
    "Recording a game": 2,
    "Undoing it": 2,
    "A transfer": 2,
    "A roll": 2,
    "A pick": 2,
    "A note": 2,
    "A new item": 2,
    "A move at the table": 2,
    "Correcting game 1": 12,
    "Correcting a formula": 12,
}


def budgets(campaigns):
    for work, small, big, limits in ((plain, "usual", "large", _LARGE), (full, "usual full", "full", _FULL)):
        baseline, measured = best_of_turns(*((work, partial(campaigns.spare, size)) for size in (small, big)))
        for what, budget in limits.items():
            yield Row(f"{what}, {big}", measured[what], small, baseline[what], budget)


def recording(path):
    """The milliseconds that recording a game takes, as a baseline for other groups."""
    timed = TimedWindow(path)
    _record(timed)
    return timed.medians()


def plain(path):
    timed = TimedWindow(path)
    roster = timed.view
    _record(timed)
    _correct(timed)
    for turn in range(ROUNDS):
        timed.time("Searching the roster", roster.model.search, f"vivor {turn % 4 + 1}")
        roster.model.search("")
    _scroll(timed, "A step of scrolling it", roster.table.verticalScrollBar())
    timed.time("Opening the overview", timed.session.go, OVERVIEW)
    _scroll(timed, "A step of scrolling its chart", timed.window.findChild(Lifelines).horizontalScrollBar())
    return timed.medians()


def full(path):
    timed = TimedWindow(path)
    session = timed.session
    _record(timed)
    # A recruit has a pick to make after two kills, whatever the others have spent.
    session.apply(add_character({"name": "Wren", "kind": "scavenger", "crew": "Latecomers"}))
    session.apply(record_game({"Wren": {"kills": 2, "downed": 1}}))
    timed.view.reveal(session.state.character("Wren").id)
    everyday = {
        "A transfer": give({"Find 1": 1}, None, "Wren"),
        "A roll": roll_on("wound", "Wren", (2, 2)),
        "A pick": pick_trait("Wren", "brawler"),
        "A note": save_note("The ferry", {"text": "[[Wren]] knows the way."}),
        "A new item": add_item(ARMOURY, {"name": "Lantern"}),
    }
    move = MoveMade(scope=session.state.last_game, kind="next-turn", values={"said": "Began turn 2"})
    for _ in range(ROUNDS):
        for what, intent in everyday.items():
            timed.time(what, session.apply, intent)
            session.undo()
        timed.time("A move at the table", session.play, move.scope, lambda *_: Change("Moved", (move,)))
    _correct(timed)
    for _ in range(CORRECTIONS):
        timed.time("Correcting a formula", session.apply, save_part("picks.skill", {"earned": "xp / 2"}))
        session.undo()
    return timed.medians()


def _record(timed):
    session = timed.session
    living = [character.id for character in session.state.characters.values() if character.active]
    timed.view.reveal(living[0])
    for _ in range(ROUNDS):
        timed.time("Recording a game", session.apply, record_game({who: {} for who in living[:LINE_UP]}))
        timed.time("Undoing it", session.undo)


def _correct(timed):
    first = next(iter(timed.session.state.games[0].results))
    timed.view.reveal(first)
    for _ in range(CORRECTIONS):
        timed.time("Correcting game 1", timed.session.apply, amend_game(1, {first: None}))
        timed.session.undo()


def _scroll(timed, name, bar):
    for step in range(1, 21):
        timed.time(name, bar.setValue, bar.maximum() * step // 20)
