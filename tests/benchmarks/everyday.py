"""The budgets for everyday actions in the window."""

import time
from statistics import median

from PySide6.QtCore import QEvent

from manager.campaign import Campaign
from manager.changes.games import amend_game, record_game
from tests.benchmarks.measuring import Row, in_a_fresh_process
from ui.desktop.app.launch import application
from ui.desktop.app.window import MainWindow
from ui.desktop.session.navigation import OVERVIEW
from ui.desktop.views.overview.charts import Lifelines


def budgets(campaigns):
    usual, large = (in_a_fresh_process(work, campaigns.spare(size)) for size in ("usual", "large"))
    yield Row("Recording a game, large", large["record"], "usual", usual["record"], 2)
    yield Row("Undoing it, large", large["undo"], "usual", usual["undo"], 2)
    yield Row("Correcting game 1, large", large["correct"], "usual", usual["correct"], 12)


def work(path):
    """Milliseconds from each action to the end of its repaint, as medians."""
    app, window = application("light"), MainWindow()
    window.show_campaign(Campaign.open(path))
    window.show()
    session, roster, times = window.workspace.session, window.workspace.view, {}

    def timed(name, act):
        began = time.perf_counter()
        act()
        app.processEvents()
        app.processEvents()
        times.setdefault(name, []).append((time.perf_counter() - began) * 1000)
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    living = [character.id for character in session.state.characters.values() if character.active]
    first = next(iter(session.state.games[0].results))
    for turn in range(15):
        roster.reveal(living[0])
        timed("record", lambda: session.apply(record_game({who: {} for who in living[:12]})))
        timed("undo", session.undo)
        roster.reveal(first)
        timed("correct", lambda: session.apply(amend_game(1, {first: None})))
        session.undo()
        timed("search", lambda: roster.model.search(f"vivor {turn % 4 + 1}"))
        roster.model.search("")
        app.processEvents()
    _scroll(timed, "scroll", roster.table.verticalScrollBar())
    timed("overview", lambda: session.go(OVERVIEW))
    _scroll(timed, "chart", window.findChild(Lifelines).horizontalScrollBar())
    return {name: median(taken) for name, taken in times.items()}


def _scroll(timed, name, bar):
    for step in range(1, 21):
        timed(name, lambda: bar.setValue(bar.maximum() * step // 20))
