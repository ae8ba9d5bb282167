"""Checking, backing up and restoring."""

import typer

commands = typer.Typer()
