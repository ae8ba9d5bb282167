"""What every group of budgets measures with."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple


class Row(NamedTuple):
    """A figure beside its baseline. `budget` is the largest ratio allowed, if there is one."""

    what: str
    measured: float
    against: str
    baseline: float
    budget: float | None
    unit: str = "ms"

    @property
    def ratio(self):
        return self.measured / self.baseline

    @property
    def is_missed(self):
        return self.budget is not None and self.ratio > self.budget


def in_a_fresh_process(function, *arguments):
    """The function's result, from a process that no earlier measurement has filled or warmed."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def best_of_turns(*measures):
    """Each measure's figures by name, at their best of three turns, each in a fresh process.

    A measure is a function, and another that gives it a path. They take turns, as a machine's speed drifts.
    """
    turns = [[in_a_fresh_process(work, new_path()) for work, new_path in measures] for _ in range(3)]
    return [{name: min(run[name] for run in runs) for name in runs[0]} for runs in zip(*turns, strict=True)]
