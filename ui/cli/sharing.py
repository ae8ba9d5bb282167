"""Merging copies of a campaign."""

import typer

commands = typer.Typer()
