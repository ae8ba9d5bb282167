"""Checking, backing up and restoring."""

from pathlib import Path
from typing import Annotated

import typer

from ui.cli.shared import File, Output, open_campaign, say, say_warnings

commands = typer.Typer()


@commands.command()
def check(file: File) -> None:
    """Test the file, and replay all of it."""
    from manager import safety

    campaign = open_campaign(file)
    say(safety.check(campaign))
    say_warnings(held.sentence for held in campaign.state.held)


@commands.command()
def backups(file: File) -> None:
    """List the automatic backups, the latest first."""
    from manager import safety

    listings = [safety.describe(backup) for backup in safety.backups_of(file).all()]
    for listing in listings:
        say(f"{listing.backup.path}\n    {listing.when}: {listing.contents}")
    if not listings:
        say("There are no backups yet. The first is made before the next change.")


@commands.command()
def restore(
    backup: Annotated[Path, typer.Argument(metavar="BACKUP", readable=False)], output: Output
) -> None:
    """Copy a backup to a new file."""
    from manager.store import backups

    name = open_campaign(backup).state.name
    backups.restore(backup, output)
    say(f"Restored {name} to {output}.")
