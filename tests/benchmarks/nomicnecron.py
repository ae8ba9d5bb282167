"""The budget for an action in the Nomicnecron, with the map and its log on show."""

import random
from datetime import timedelta
from functools import partial

from manager.changes.intents import intent
from tests.benchmarks.measuring import Row, best_of_turns
from tests.benchmarks.windows import TimedWindow
from ui.desktop.games.nomicnecron.navigation import MAP

_ACTIONS = {
    "A Nomicnecron order": ("travel", {"who": "Survivor 1", "location": "tower"}),
    "An Hourglass": ("hourglass", {}),
}


def budgets(campaigns):
    young, old = best_of_turns(*((play, partial(campaigns.spare, age)) for age in ("one year", "ten years")))
    for what in _ACTIONS:
        yield Row(f"{what}, after ten years", old[what], "after one", young[what], 2)


def play(path):
    timed = TimedWindow(path)
    timed.session.go(MAP)
    for _ in range(9):
        for what, (action, inputs) in _ACTIONS.items():
            timed.time(what, timed.session.apply, _half_a_day_later(action, inputs))
    return timed.medians()


@intent
def _half_a_day_later(state, action, inputs):
    at = state.system.latest_action(state) + timedelta(hours=12)
    return state.system.act(state, action, inputs, None, at, random.Random(1))
