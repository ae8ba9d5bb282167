"""Runs Gravebook from a checkout, in an environment of its own. It needs only the standard library.

usage: python3 packaging/dev.py COMMAND [ARGUMENT]...    (on Windows, py for python3)

  run       open the window, or pass the arguments to `gravebook`
  test      ruff, mypy, the import rules and pytest; arguments go to pytest alone
  bench     measure the speed budgets, or only the groups that are named
  kills     kill a writing process 500 times, and check the file after each
  fuzz      a long run of the fuzz tests
  pictures  make the manual's pictures again
  bundle    a folder and an archive that run without Python
  pin       write packaging/pins again from pyproject.toml
"""

# A Mac's own Python is 3.9, and must get far enough to be told so.
from __future__ import annotations

import hashlib
import os
import platform
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

import chromium
import qt_libraries

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "pins"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

CHECKS = (
    (PYTHON, "-m", "ruff", "check", "."),
    (PYTHON, "-m", "ruff", "format", "--check", "."),
    (PYTHON, "-m", "mypy"),
    (PYTHON.with_stem("lint-imports"), "--no-logo"),
)


def call(*command: object, cwd: Path | None = ROOT) -> int:
    return subprocess.call([str(part) for part in command], cwd=cwd)


def module(*arguments: object) -> int:
    return call(PYTHON, "-m", *arguments)


def prepare(*groups: str, window: bool = False, browser: bool = False) -> None:
    """Installs the app, these groups of pins and what they need of the system, unless all that is there."""
    # The browser comes while pip works. It is done before Qt's libraries, since apt does one job at a time.
    with ThreadPoolExecutor(1) as beside:
        browser_provided = beside.submit(chromium.provide) if browser else None
        install_pins(groups)
    if browser_provided:
        browser_provided.result()
    qt_libraries.provide(ENVIRONMENT, window=window)


def install_pins(groups: tuple[str, ...]) -> None:
    # Without bytecode, each process would compile the program and its libraries again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if not (PYTHON.exists() and (ENVIRONMENT / "app.stamp").exists()):
        print("Making the environment in .venv. This happens once.", file=sys.stderr)
        if call(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
            sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    for group in ("app", *groups):
        pins, stamp = PINS / f"{group}.txt", ENVIRONMENT / f"{group}.stamp"
        wanted = hashlib.sha256(pins.read_bytes() + os.fsencode(ROOT)).hexdigest()
        if not stamp.exists() or stamp.read_text() != wanted:
            print(f"Installing {pins.relative_to(ROOT)}.", file=sys.stderr)
            install("--requirement", pins)
            if group == "app":
                link_checkout()
            stamp.write_text(wanted)


def link_checkout() -> None:
    """Has the environment run this checkout's code.

    pip notes the checkout's path in UTF-8, and Python 3.11 on Windows reads it in the system's code page: in
    a folder called Łucja it could not start at all. A relative path has no such letters.
    """
    install("--editable", ROOT)
    for note in ENVIRONMENT.glob("**/site-packages/*gravebook*.pth"):
        note.write_text(os.path.relpath(ROOT, note.parent) + "\n", encoding="ascii")


def install(*arguments: object) -> None:
    command = [
        PYTHON,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        # Python compiles what is used as it is first imported, which is a small part of all that comes.
        "--no-compile",
        "--disable-pip-version-check",
        *arguments,
    ]
    if subprocess.call([str(part) for part in command], stdout=sys.stderr):
        sys.exit("The dependencies could not be installed: see above.")


def run(arguments: list[str]) -> int:
    prepare(window=bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")))
    # -P keeps a folder called "ui" or "manager" in the user's directory from shadowing ours.
    return call(PYTHON, "-P", "-m", "ui", *arguments, cwd=None)


def test(arguments: list[str]) -> int:
    prepare("dev", browser=True)
    if arguments:
        return module("pytest", *arguments)
    # The checks use one core between them, so they run beside the tests and report afterwards.
    with ThreadPoolExecutor(1) as beside:
        checks = beside.map(reported, CHECKS)
        results = [module("pytest", "--quiet", "--numprocesses=auto", "--dist=worksteal")]
        for check in checks:
            print(check.stdout, end="", flush=True)
            results.append(check.returncode)
    return 1 if any(results) else 0


def reported(command: tuple[object, ...]) -> subprocess.CompletedProcess[str]:
    """Runs a command, and keeps all that it prints."""
    words = [str(word) for word in command]
    return subprocess.run(
        words, cwd=ROOT, stdout=PIPE, stderr=STDOUT, text=True, errors="replace", check=False
    )


def pin() -> int:
    prepare()
    install("uv")
    export = ("uv", "export", "--quiet", "--no-emit-project", "--no-hashes", "--no-header", "--no-annotate")
    groups = {
        "app": ("--no-default-groups",),
        "dev": ("--only-group", "dev"),
        "bundle": ("--only-group", "bundle"),
    }
    return max(
        module(*export, *which, "--output-file", PINS / f"{group}.txt") for group, which in groups.items()
    )


def main(command: str = "", *rest: str) -> int:
    arguments = list(rest)
    scripts = {
        "bench": ("-m", "tests.benchmarks.speed"),
        "kills": ("-m", "tests.benchmarks.kills"),
        "fuzz": ("-m", "pytest", "tests/fuzz", "--numprocesses=auto", "--hypothesis-profile=long"),
        "pictures": ("packaging/pictures.py",),
        "bundle": ("packaging/bundle.py",),
    }
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gravebook needs Python 3.11 or later, and this is {platform.python_version()}.")
    if command in ("run", "test"):
        return run(arguments) if command == "run" else test(arguments)
    if command == "pin":
        return pin()
    if command in scripts:
        prepare("bundle" if command == "bundle" else "dev", window=command == "bundle")
        return call(PYTHON, *scripts[command], *arguments)
    print(__doc__, file=sys.stderr)
    return 0 if command in ("-h", "--help") else 2


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
