"""Merging copies of a campaign."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import find
from ui.cli.shared import DryRun, File, carry_out, open_campaign, say

if TYPE_CHECKING:
    from manager.sharing.merge.conflicts import Conflict
    from manager.sharing.merge.merging import MergePlan
    from manager.sharing.merge.review.review import Review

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
    join: Annotated[
        bool, typer.Option("--join", help="Make two records of one game one, with the results of both.")
    ] = False,
    decline: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="Leave out the change with this number in --dry-run. Repeatable."),
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Whose copy it is, to point out changes to others’ characters."),
    ] = None,
    as_veterans: Annotated[
        bool, typer.Option("--as-veterans", help="Bring in the living characters of another campaign.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Bring in what is new in another copy of the campaign."""
    from manager.sharing.merge.conflicts import Keep, preferring
    from manager.sharing.merge.merging import Merge, OtherCampaign, read_copy
    from manager.sharing.veterans import bring_veterans, living

    settles_conflicts = prefer is not None or keep_both or join
    if as_veterans and settles_conflicts:
        raise typer.BadParameter(
            "--as-veterans has no conflicts for --prefer, --keep-both or --join to settle."
        )
    if as_veterans and (decline or player):
        raise typer.BadParameter("--as-veterans has no changes to review with --decline or --player.")
    campaign = open_campaign(file)
    if as_veterans:
        copy = read_copy(other)
        carry_out(campaign, bring_veterans(copy, living(copy)), dry_run=dry_run)
        return
    try:
        merging = Merge(campaign, read_copy(other, beside=campaign))
    except OtherCampaign as refusal:
        raise Refusal(f"{refusal} To bring its characters in as veterans, add --as-veterans.") from None
    review, decide = merging.review, preferring(Keep(prefer) if prefer else None, both=keep_both, join=join)
    review.work_out()
    if player and review.proposals:
        player = find(player, ((name, name) for name in review.players), "player")
    plan = merging.plan(decide, [_key_of(number, review) for number in decline or ()])
    changes = list(_changes(review, plan, other.name, player))
    if plan.unsettled:
        raise Refusal(_unsettled(plan.unsettled, changes))
    carry_out(campaign, plan.intent, dry_run=dry_run)
    for line in changes:
        say(line)
    for conflict in plan.conflicts:
        say(f"{_side_by_side(conflict)}\n  kept:   {decide(conflict)}")
    for conflict in plan.optional:
        kept = "joined" if join else "both. With --join they would be one."
        say(f"{_side_by_side(conflict)}\n  kept:   {kept}")


def _key_of(number: int, review: Review) -> str:
    if not 1 <= number <= len(review.proposals):
        count = plural(len(review.proposals), "new change")
        raise Refusal(f"There is no change {number} to decline: that copy has {count}. --dry-run lists them.")
    return review.proposals[number - 1].key


def _changes(review: Review, plan: MergePlan, file_name: str, given_player: str | None) -> Iterator[str]:
    """The other copy's changes in full, numbered for `--decline`."""
    player = given_player or review.likely_player
    if review.proposals:
        verb = "is" if given_player or review.made_for else "seems to be"
        yield f"Changes in {file_name}" + (f", which {verb} {player}’s copy:" if player else ":")
    for number, proposal in enumerate(review.proposals, 1):
        yield f"  {number}. {'Declined' if proposal.key in plan.declined else 'New'}: {proposal.title}"
        details, remark = review.details(proposal), review.remark(proposal, player)
        said = (
            f"! {remark}" if remark else review.whose(proposal),
            "That copy has it from yet another." if review.is_passed_on(proposal) else "",
            plan.declined.get(proposal.key, ""),
            *(row.sentence for row in details.rows),
            *details.notes,
        )
        yield from (indent(text.strip("\n"), "     ") for text in said if text)


def _unsettled(conflicts: list[Conflict], changes: list[str]) -> str:
    both = " With --keep-both, two that only look alike both stay." if any(c.both for c in conflicts) else ""
    join = " With --join, two records of a game become one." if any(c.joined for c in conflicts) else ""
    return "\n".join(
        (
            f"Nothing was merged: the copies have {plural(len(conflicts), 'conflict')}.",
            *changes,
            *map(_side_by_side, conflicts),
            f"Add --prefer ours or --prefer theirs, or choose one by one in the window.{both}{join}",
        )
    )


def _side_by_side(conflict: Conflict) -> str:
    ours, theirs = ("\n".join(v.lines).replace("\n", f"\n{'':10}") for v in (conflict.ours, conflict.theirs))
    return f"{conflict.title}\n  ours:   {ours}\n  theirs: {theirs}"
