"""Commands about a campaign as a whole."""

from typing import Annotated

import typer

from manager.games import GAMES
from ui.cli.rulebooks import BOOK_HELP, read_book
from ui.cli.shared import (
    File,
    Output,
    carry_out,
    look_at,
    open_campaign,
    say,
    say_warnings,
)

commands = typer.Typer()

_SYSTEM = typer.Option("--system", metavar="SYSTEM", help=", ".join(GAMES))
System = Annotated[str, _SYSTEM]


@commands.command()
def new(
    file: File,
    system: Annotated[str | None, _SYSTEM] = None,
    rulebook: Annotated[str | None, typer.Option(metavar="BOOK.toml", help=BOOK_HELP)] = None,
    name: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
) -> None:
    """Start a campaign of a built-in game, or one played by a rulebook. It never overwrites a file."""
    from manager.campaign import Campaign

    if system is not None and rulebook is None:
        state = Campaign.create(file, system, name).state
    elif rulebook is not None and system is None:
        state = Campaign.from_rulebook(file, read_book(rulebook), name).state
    else:
        raise typer.BadParameter("Give either --system or --rulebook. A rulebook names its own base game.")
    say(f"Began {state.name} ({state.system.name}) in {file}.")


@commands.command()
def sample(file: File, system: System) -> None:
    """Make a campaign with some history, to look around in."""
    from manager.campaign import Campaign

    say(f"Made the sample {Campaign.sample(file, system).state.name} in {file}.")


@commands.command()
def season(
    file: File, output: Output, name: Annotated[str | None, typer.Option(metavar="TEXT")] = None
) -> None:
    """Begin the next season in a new file. It never overwrites one."""
    from manager.sharing.season import begin_season

    state = begin_season(open_campaign(file), output, name).state
    say(f"Began {state.name} ({state.system.name}) in {output}.")
    say_warnings(held.sentence for held in state.held)


@commands.command()
def rename(file: File, text: Annotated[str, typer.Argument(metavar="TEXT")]) -> None:
    """Rename the campaign."""
    from manager.changes.in_force.book import rename_campaign

    carry_out(open_campaign(file), rename_campaign(text))


@commands.command()
def undo(file: File) -> None:
    """Undo the latest step."""
    campaign = open_campaign(file)
    label = campaign.undo()
    say(f"Undid: {label}." if label else "Nothing to undo.")
    say_warnings(filter(None, [campaign.upgrade_notice]))


@commands.command()
def redo(file: File) -> None:
    """Redo the step that was last undone."""
    campaign = open_campaign(file)
    label = campaign.redo()
    say(f"Redid: {label}." if label else "Nothing to redo.")
    say_warnings(filter(None, [campaign.upgrade_notice]))


@commands.command()
def log(file: File) -> None:
    """List every step, oldest first."""
    from manager.replay.history import history

    campaign = look_at(file)
    for line in history(campaign.journal, campaign.state):
        say(f"{line.at[:16].replace('T', ' ')}  {line.text}{'  (undone)' if line.undone else ''}")
        for move in line.folded:
            say(f"{'':20}{move.text}{'  (undone)' if move.undone else ''}")
