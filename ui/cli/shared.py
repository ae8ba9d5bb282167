"""The arguments and the ways of printing that the commands share."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.printing.pdf.paper import Paper

if TYPE_CHECKING:
    from manager.campaign import Campaign
    from manager.rules.state import Intent

File = Annotated[
    Path, typer.Argument(metavar="FILE", help="The campaign.", show_default=False, readable=False)
]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Who = Annotated[
    str, typer.Argument(metavar="WHO", help="A character or a crew. crew:NAME is always the crew.")
]
Output = Annotated[
    Path, typer.Option("-o", "--output", metavar="OUT", help="The file to write.", readable=False)
]
Pairs = Annotated[list[str] | None, typer.Argument(metavar="KEY=VALUE", show_default=False)]
RuleOptions = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="A ruling to follow.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would change, and change nothing.")]
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="N",
        help="Apply it from game N on, or from “next”. In the Nomicnecron, give a time. "
        "Without this it is a correction: it was always so.",
    ),
]
Overrule = Annotated[
    str | None,
    typer.Option(metavar="NOTE", help="Do it although it breaks a limit of the rulebook, and say why."),
]
After = Annotated[int | None, typer.Option(metavar="N", help="As it stood before game N+1.")]
PaperSize = Annotated[
    Paper | None, typer.Option("--paper", case_sensitive=False, help="The locale’s, unless given.")
]
Faces = Annotated[str | None, typer.Option("--dice", metavar="8,3", help="The faces of real dice.")]

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str = "") -> None:
    """Prints a line without control characters: somebody else's campaign may hold terminal escapes."""
    print(_CONTROLS.sub("", text))


def warn(text: str) -> None:
    print(_CONTROLS.sub("", text), file=sys.stderr)


def say_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(f"Warning: {warning}")


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def read_pairs(pairs: Iterable[str] | None) -> dict[str, str]:
    values: dict[str, str] = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise typer.BadParameter(f"{quoted(pair)} should be written KEY=VALUE.")
        if key in values:
            raise Refusal(f"{quoted(key)} is given twice.")
        values[key] = value
    return values


def open_campaign(path: Path) -> Campaign:
    from manager.campaign import Campaign

    return Campaign.open(path)


def look_at(path: Path) -> Campaign:
    """Opens a campaign for a command that only reads it, and warns of what that command cannot show."""
    campaign = open_campaign(path)
    say_warnings(campaign.unread.sentences)
    return campaign


def carry_out(
    campaign: Campaign,
    intent: Intent,
    *,
    dry_run: bool = False,
    explain: bool = True,
    overrule: str | None = None,
) -> None:
    """Applies or previews a change, and says what it does and to whom.

    With `overrule`, which is the GM's reason, no limit of the rulebook stops it.
    """
    from manager.replay.limits import BreaksLimit

    if overrule is not None:
        from manager.changes.by_rulebook.accounts import overruling

        intent = overruling(intent, overrule)
    try:
        effect = campaign.preview(intent) if dry_run else campaign.apply(intent)
    except BreaksLimit as refusal:
        raise Refusal(f'{refusal} To allow it all the same, add --overrule "YOUR REASON".') from None
    label = effect.change.label.rstrip(".")
    say(f"Dry run, nothing saved: {label}." if dry_run and effect.change else f"{label}.")
    held = [] if dry_run else [held.sentence for held in effect.newly_held]
    if explain or dry_run:
        from manager.replay.items_told import told_of_items

        for sentence in effect.change.report or [
            *effect.sentences,
            *(each.sentence for each in told_of_items(effect)),
        ]:
            if sentence not in held:
                say(f"  {sentence}")
    say_warnings((*effect.change.warnings, *held))
