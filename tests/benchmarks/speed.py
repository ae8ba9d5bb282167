"""Measures every speed budget beside its baseline, in one run, and prints the ratios."""

import compileall
import json
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.campaigns import SIZES, build, build_usual_full


def probe(*arguments):
    command = [sys.executable, "-m", "tests.benchmarks.probes", *map(str, arguments)]
    began = time.time()
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
    moments = {key: (found[key] - began) * 1000 for key in ("at", "first") if key in found}
    return found | moments | {"peak": found["peak"] / (2**20 if sys.platform == "darwin" else 2**10)}


def measure(folder, rounds):
    usual, large = (build(folder / f"{size}.gravebook", size).path for size in SIZES)
    sheet = ("command", "print", usual, "sheets", "--only", "Survivor 1", "-o", folder / "sheet.pdf")
    launches = {
        "empty": ("empty_window",),
        "floor": ("floor",),
        "welcome": ("launch",),
        "usual": ("launch", usual),
        "large": ("launch", large),
        "sheet": sheet,
    }
    # They take turns, and each counts its best, since noise only ever adds. The first round warms caches.
    runs = [{name: probe(*how) for name, how in launches.items()} for _ in range(rounds + 1)][1:]
    found = {name: {key: min(run[name][key] for run in runs) for key in runs[0][name]} for name in launches}
    for size, path in zip(SIZES, (usual, large), strict=True):
        found[f"{size} work"] = probe("work", shutil.copy(path, folder / f"{size} work.gravebook"))
    found["phone"] = probe("phone_page", build_usual_full(folder / "usual full.gravebook").path)
    stalking = {name: probe(name, folder / f"{name}.gravebook") for name in ("drag", "solo")}
    return found | stalking | {"pages": probe("pages", usual)}


def budgets(found):
    floor, usual, large = found["floor"], found["usual work"], found["large work"]
    return (
        ("Launch to first paint", found["usual"]["first"], "the empty window", found["empty"]["at"], 2),
        ("Launch to the welcome view", found["welcome"]["at"], "the empty window", found["empty"]["at"], 2),
        ("Launch to the roster, usual", found["usual"]["at"], "the floor", floor["at"], 1.4),
        ("Launch to the roster, large", found["large"]["at"], "the floor", floor["at"], 1.8),
        ("Recording a game, large", large["record"], "usual", usual["record"], 2),
        ("Undoing it, large", large["undo"], "usual", usual["undo"], 2),
        ("Correcting game 1, large", large["correct"], "usual", usual["correct"], 12),
        ("Dragging one of 400 points", found["drag"]["drag"], "recording a game", usual["record"], 2),
        ("Letting it go", found["drag"]["drop"], "recording a game", usual["record"], 2),
        ("Gravebook's turn on 400 points", found["solo"]["turn"], "recording a game", usual["record"], 2),
        ("One sheet from the command line", found["sheet"]["at"], "the floor", floor["at"], 1.2),
        ("Each further sheet", found["pages"]["sheet"], "a bare page", found["pages"]["bare"], 4),
        (
            "The phone page, usual full",
            found["phone"]["page"],
            "its sheets",
            found["phone"]["sheets"],
            2,
        ),
        ("Peak memory, large", found["large"]["peak"], "the floor", floor["peak"], 1.6),
    )


def main(rounds=15):
    # An installed app has its bytecode, whatever PYTHONDONTWRITEBYTECODE says here.
    for package in ("manager", "resources", "ui", "tests/benchmarks"):
        compileall.compile_dir(package, quiet=1)
    with TemporaryDirectory() as folder:
        os.environ |= {"GRAVEBOOK_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        found = measure(Path(folder), rounds)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Measured | Baseline | Ratio | Budget |\n|---|---|---|---|---|")
    for what, value, against, base, budget in budgets(found):
        unit = "MiB" if "memory" in what else "ms"
        figures = [f"{figure:.{int(figure < 20)}f} {unit}" for figure in (value, base)]
        verdict = "" if value / base <= budget else ", missed"
        print(f"| {what} | {figures[0]} | {against}, {figures[1]} | {value / base:.2f} | {budget}{verdict} |")
    size = found["phone"]["size"]
    print(f"\nThe page for phones is {size:.0f} kB. Its budget is 500{'' if size <= 500 else ', missed'}.")
    smooth = {
        "scroll": "scrolling the roster",
        "search": "searching it",
        "overview": "opening the overview",
        "chart": "scrolling its chart",
    }
    print(
        "\nWith large open: "
        + ", ".join(f"{what} {found['large work'][key]:.0f} ms" for key, what in smooth.items())
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
