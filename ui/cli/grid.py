"""The stalking kit, with no campaign."""

import typer

commands = typer.Typer()
