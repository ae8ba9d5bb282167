"""Printing a campaign."""

import typer

commands = typer.Typer()
