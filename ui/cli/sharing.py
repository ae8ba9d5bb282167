"""Merging copies of a campaign."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import plural
from manager.basics.errors import Refusal
from ui.cli.shared import DryRun, File, carry_out, open_campaign, say

if TYPE_CHECKING:
    from manager.sharing.merge.conflicts import Conflict

commands = typer.Typer()


class Prefer(StrEnum):
    """The words that `--prefer` takes. The merge's own `Keep` would be too slow to import for the help."""

    OURS = "ours"
    THEIRS = "theirs"


@commands.command()
def merge(
    file: File,
    other: Annotated[Path, typer.Argument(metavar="OTHER", help="A copy, or its journal.", readable=False)],
    prefer: Annotated[
        Prefer | None, typer.Option(case_sensitive=False, help="Whose side to take in every conflict.")
    ] = None,
    keep_both: Annotated[
        bool, typer.Option("--keep-both", help="Keep both of two games or events that look like one.")
    ] = False,
    as_veterans: Annotated[
        bool, typer.Option("--as-veterans", help="Bring in the living characters of another campaign.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Bring in what is new in another copy of the campaign."""
    from manager.sharing.merge.conflicts import Keep, preferring
    from manager.sharing.merge.merging import Merge, OtherCampaign, read_copy
    from manager.sharing.veterans import bring_veterans, living

    settles_conflicts = prefer is not None or keep_both
    if as_veterans and settles_conflicts:
        raise typer.BadParameter("--as-veterans has no conflicts for --prefer or --keep-both to settle.")
    campaign, copy = open_campaign(file), read_copy(other)
    if as_veterans:
        carry_out(campaign, bring_veterans(copy, living(copy)), dry_run=dry_run)
        return
    try:
        merging = Merge(campaign, copy)
    except OtherCampaign as refusal:
        raise Refusal(f"{refusal} To bring its characters in as veterans, add --as-veterans.") from None
    decide = preferring(Keep(prefer) if prefer else None, both=keep_both)
    plan = merging.plan(decide)
    if plan.unsettled:
        raise Refusal(_unsettled(plan.unsettled))
    carry_out(campaign, plan.intent, dry_run=dry_run)
    for line in merging.news:
        say(f"  New: {line}")
    for conflict in plan.conflicts:
        say(f"{_side_by_side(conflict)}\n  kept:   {decide(conflict)}")


def _unsettled(conflicts: list[Conflict]) -> str:
    both = " With --keep-both, two that only look alike both stay." if any(c.both for c in conflicts) else ""
    return "\n".join(
        (
            f"Nothing was merged: the copies have {plural(len(conflicts), 'conflict')}.",
            *map(_side_by_side, conflicts),
            f"Add --prefer ours or --prefer theirs, or choose one by one in the window.{both}",
        )
    )


def _side_by_side(conflict: Conflict) -> str:
    ours, theirs = ("\n".join(v.lines).replace("\n", f"\n{'':10}") for v in (conflict.ours, conflict.theirs))
    return f"{conflict.title}\n  ours:   {ours}\n  theirs: {theirs}"
