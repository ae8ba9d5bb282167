"""The `gravebook` command: exit 0 when done, 1 when refused, 2 for wrong usage."""

import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

import manager
from manager.core.errors import Refusal
from manager.store.trouble import FileTrouble
from ui.cli import campaigns, checks, games, grid, printing, roster, safety, sharing, show, tables, window
from ui.cli.shared import say, warn

app = typer.Typer(
    help="A campaign manager for small horror and wasteland games.\n\n"
    "With no command, or with just a campaign FILE, it opens the window.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for module in (campaigns, roster, games, show, printing, grid, checks, tables, sharing, safety, window):
    app.add_typer(module.commands)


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
    return word in getattr(typer.main.get_command(app), "commands", ())


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(list(arguments), prog_name="gravebook")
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


def _way_forward(refusal: Refusal) -> str:
    if not (isinstance(refusal, FileTrouble) and refusal.lost):
        return ""
    from manager.store.backups import Backups

    backup = Backups(refusal.path).latest_sound()
    return (
        f'\nTo restore its latest backup: gravebook restore "{backup.path}" -o NEW.gravebook'
        if backup
        else ""
    )
