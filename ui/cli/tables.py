"""Importing and exporting."""

import typer

commands = typer.Typer()
