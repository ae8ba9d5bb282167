"""The `gravebook` command: exit 0 when done, 1 when refused, 2 for wrong usage."""

import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

import typer

import manager
from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug, suggestion
from manager.store.trouble import FileTrouble
from ui.cli import (
    campaigns,
    checks,
    crews,
    notes,
    play,
    printing,
    roster,
    rulebooks,
    rules,
    safety,
    scenarios,
    sharing,
    show,
    spreadsheets,
    window,
)
from ui.cli.games.registry import GAME_COMMANDS
from ui.cli.shared import say, warn


def _usual_spelling(word: str) -> str:
    return word.lower().replace("_", "-")


app = typer.Typer(
    help="A campaign manager for small horror and wasteland games.\n\n"
    "With no command, or with just a campaign FILE, it opens the window.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": _usual_spelling},
)
_GROUPS = (
    *(
        module.commands
        for module in (campaigns, rules, rulebooks, roster, crews, scenarios, play, notes, show, printing)
    ),
    *GAME_COMMANDS,
    *(module.commands for module in (checks, spreadsheets, sharing, safety, window)),
)
"""In the order in which the help lists them."""
_COMMANDS = [
    command.name or slug(getattr(command.callback, "__name__", ""))
    for group in _GROUPS
    for command in group.registered_commands
]
for group in _GROUPS:
    app.add_typer(group)


def _version(wanted: bool) -> None:
    if wanted:
        say(f"Gravebook {manager.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def is_command(word: str) -> bool:
    return _usual_spelling(word) in _COMMANDS


def run(arguments: Sequence[str]) -> int:
    """Runs one command, and gives its exit code."""
    _write_any_letter()
    starts_with_a_word = bool(arguments) and not arguments[0].startswith("-")
    if starts_with_a_word and not is_command(arguments[0]):
        warn(_not_a_command(*arguments))
        return 2
    try:
        _built()(list(arguments), prog_name="gravebook")
    except Refusal as refusal:
        warn(f"{refusal}{_way_forward(refusal)}")
        return 1
    except SystemExit as done:
        return int(done.code or 0)
    except Exception as error:
        from ui import crashes

        crashes.record(error)
        warn(f"Gravebook met an unexpected error: {error}. The details are in {crashes.log_path()}.")
        return 1
    return 0


@cache
def _built() -> Callable[..., object]:
    """Typer reads every command's signature to build this, so it is done once in a process."""
    return typer.main.get_command(app)


def _write_any_letter() -> None:
    """Has output to a file or a pipe use UTF-8. Windows would use a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if settled else "utf-8", errors="replace")


def _not_a_command(word: str, *rest: str) -> str:
    if rest and is_command(rest[0]):
        return f"The command comes first: gravebook {rest[0]} {word} ..."
    files = [] if rest else [(file.stem, file.name) for file in sorted(Path().glob("*.gravebook"))]
    known = [*((name, name) for name in _COMMANDS), *((name, name) for _, name in files), *files]
    missing = f"There is no {'command' if rest else 'command or file'} called {quoted(word)}."
    return f"{missing}{suggestion(word, known)} For the commands, see gravebook --help."


def _way_forward(refusal: Refusal) -> str:
    """Advice to add to a refusal: how to restore a campaign that is lost, if it has a backup."""
    if not (isinstance(refusal, FileTrouble) and refusal.lost):
        return ""
    from manager.store.backups import Backups

    backup = Backups(refusal.path).latest_sound()
    if backup is None:
        return ""
    return f'\nTo restore its latest backup: gravebook restore "{backup.path}" -o NEW.gravebook'
