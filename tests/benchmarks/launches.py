"""The budgets for launching, and for memory."""

import json
import subprocess
import sys
import time

from tests.benchmarks.measuring import Row

ROUNDS = 21
_TO_THE_ROSTER = {"usual": 1.4, "large": 1.8, "usual full": 1.4, "full": 2.2}


def budgets(campaigns):
    usual, sheet = campaigns.path("usual"), campaigns.folder / "sheet.pdf"
    launches = {
        "empty": ("empty_window",),
        "floor": ("floor",),
        "welcome": ("launch",),
        **{size: ("launch", campaigns.path(size)) for size in _TO_THE_ROSTER},
        "sheet": ("command", "print", usual, "sheets", "--only", "Survivor 1", "-o", sheet),
    }
    # They take turns, and each counts its best, since noise only ever adds. The first round warms caches.
    runs = [{name: probe(*how) for name, how in launches.items()} for _ in range(ROUNDS + 1)][1:]
    found = {name: {key: min(run[name][key] for run in runs) for key in runs[0][name]} for name in launches}
    empty, floor = ("the empty window", found["empty"]["at"]), ("the floor", found["floor"]["at"])
    yield Row("Launch to first paint", found["usual"]["first"], *empty, 2)
    yield Row("Launch to the welcome view", found["welcome"]["at"], *empty, 2)
    for size, budget in _TO_THE_ROSTER.items():
        yield Row(f"Launch to the roster, {size}", found[size]["at"], *floor, budget)
    yield Row("One sheet from the command line", found["sheet"]["at"], *floor, 1.2)
    for size, budget in (("large", 1.6), ("full", 1.8)):
        yield Row(
            f"Peak memory, {size}", found[size]["peak"], "the floor", found["floor"]["peak"], budget, "MiB"
        )


def probe(*arguments):
    """Runs one of `probes`. It gives the milliseconds from the start to each moment, and the peak in MiB."""
    command = [sys.executable, "-m", "tests.benchmarks.probes", *map(str, arguments)]
    began = time.time()
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
    moments = {key: (found[key] - began) * 1000 for key in ("at", "first") if key in found}
    return moments | {"peak": found["peak"]}
