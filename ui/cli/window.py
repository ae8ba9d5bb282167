"""Commands about the window and the installation."""

import re
from enum import StrEnum
from typing import Annotated

import typer

from ui.cli.shared import File, Output, say

commands = typer.Typer()


class Theme(StrEnum):
    LIGHT = "light"
    DARK = "dark"


@commands.command()
def screenshot(
    file: File,
    output: Output,
    view: Annotated[str, typer.Option(metavar="NAME", help="A view in the side bar.")] = "roster",
    theme: Annotated[Theme, typer.Option(case_sensitive=False)] = Theme.LIGHT,
    size: Annotated[str, typer.Option(metavar="WxH")] = "1280x800",
) -> None:
    """Save a picture of the window."""
    match = re.fullmatch(r"([1-9]\d{2,3})\s*[xX×]\s*([1-9]\d{2,3})", size.strip())
    if not match:
        raise typer.BadParameter("Write the size like 1280x800.")
    from ui.desktop.app.screenshot import take_screenshot

    take_screenshot(file, output, view, theme.value, (int(match[1]), int(match[2])))
    say(f"Wrote {output}.")


@commands.command()
def self_test() -> None:
    """Open each sample, paint each view and print each document."""
    from ui import self_test

    for line in self_test.self_test():
        say(line)


@commands.command()
def associate(remove: Annotated[bool, typer.Option("--remove", help="Take it away again.")] = False) -> None:
    """On Windows and Linux, have a double click open a campaign."""
    from ui import associate

    for path in associate.associate(remove=remove):
        say(f"{'Removed' if remove else 'Wrote'} {path}.")
