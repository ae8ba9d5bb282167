"""Importing a table into an empty campaign, to see how it was read."""

from manager.games import find_system
from manager.replay.replay import replay
from tests.support.spreadsheets import columns, plan

EMPTY = replay(find_system("necropolis"), ())


def imported(*files, state=EMPTY, **answers):
    planned = plan(state, *files, recruit=True, **answers)
    planned.change()
    return planned.effect.after, " ".join(planned.effect.change.warnings)


def column(key, *files, **more):
    state, warnings = imported(*files, **more)
    return {name: row[key] for name, row in columns(state).items()}, warnings


def first_problem(*files):
    return str(plan(EMPTY, *files, recruit=True).problems[0])
