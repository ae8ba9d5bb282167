"""Measures the speed budgets, each beside its baseline, and prints the ratios."""

import argparse
import compileall
import os
import platform
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.campaigns import Campaigns

GROUPS = (
    "launches",
    "everyday",
    "nomicnecron",
    "stalking",
    "printing",
    "phone",
    "merging",
    "importing",
)
"""Each is a module here, whose `budgets(campaigns)` gives `Row`s."""


def line(row):
    measured, baseline = (
        f"{each:,.{1 if each < 20 else 0}f} {row.unit}" for each in (row.measured, row.baseline)
    )
    budget = f"{row.budget}, missed" if row.is_missed else row.budget or ""
    return f"| {row.what} | {measured} | {row.against}, {baseline} | {row.ratio:.2f} | {budget} |"


def main():
    parser = argparse.ArgumentParser("dev.py bench", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}; or else all")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep the campaigns there, for the next run"
    )
    asked = parser.parse_args()
    if unknown := set(asked.groups) - set(GROUPS):
        parser.error(f"there is no group {min(unknown)}: choose from {', '.join(GROUPS)}")
    # An installed app has its bytecode, whatever PYTHONDONTWRITEBYTECODE says here.
    for package in ("manager", "resources", "ui", "tests/benchmarks"):
        compileall.compile_dir(package, quiet=1)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| What | Measured | Baseline | Ratio | Budget |\n|---|---|---|---|---|")
    with TemporaryDirectory() as folder:
        os.environ |= {"GRAVEBOOK_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        campaigns = Campaigns(Path(folder), asked.keep)
        for group in asked.groups or GROUPS:
            for row in import_module(f"tests.benchmarks.{group}").budgets(campaigns):
                print(line(row), flush=True)


if __name__ == "__main__":
    main()
