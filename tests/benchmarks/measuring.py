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
