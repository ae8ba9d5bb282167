"""Commands about a campaign's own rules. Each change is a correction, unless it has `--from`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import capital, plural
from manager.basics.errors import Refusal
from ui.cli.shared import DryRun, File, From, Name, Pairs, carry_out, open_campaign, read_pairs, say

if TYPE_CHECKING:
    from manager.rules.state import State

commands = typer.Typer()


@commands.command()
def rule(file: File, pairs: Pairs = None, when: From = None, dry_run: DryRun = False) -> None:
    """List the rules, or set rulings. KEY=published goes back to the published figure.

    edition=N moves to that edition of the game’s tables.
    """
    from manager.changes.in_force.book import set_rulings

    values = read_pairs(pairs)
    if when is not None and not values:
        raise typer.BadParameter("--from needs at least one KEY=VALUE.")
    campaign = open_campaign(file)
    if values:
        carry_out(campaign, set_rulings(values, when), dry_run=dry_run)
        return
    _list_rulings(campaign.state)
    _list_written_rules(campaign.state)
    if rulebook := campaign.state.book.rulebook:
        say(f"The rulebook has {plural(len(rulebook.parts), 'part')}. To see them, use gravebook rulebook.")
    _list_changes(campaign.state)
    for number, changes in campaign.state.system.later_editions(campaign.state.book.rulings).items():
        say(f"Edition {number} of the tables is available. {changes}")
        say(f"    To see what it would change here, give edition={number} --dry-run.")


@commands.command("written-rule")
def written_rule(
    file: File,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="Such as “A bite infects on a 1”.")],
    *,
    details: Annotated[str | None, typer.Option(metavar="TEXT", help="More about it.")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Strike it out.")] = False,
    when: From = None,
    dry_run: DryRun = False,
) -> None:
    """Write a rule that changes no figure, or change or remove one."""
    from manager.changes.in_force.book import remove_item, save_item
    from manager.rules.in_force.house_rules import WRITTEN_RULES

    if remove and details is not None:
        raise typer.BadParameter("--remove goes with no other change.")
    key, values = WRITTEN_RULES.key, {} if details is None else {"text": details}
    intent = remove_item(key, text, when) if remove else save_item(key, text, values, when)
    carry_out(open_campaign(file), intent, dry_run=dry_run)


@commands.command("rule-change")
def rule_change(
    file: File,
    number: Annotated[int, typer.Argument(metavar="CHANGE", help="Its number in the list of `rule`.")],
    *,
    when: From = None,
    take_back: Annotated[bool, typer.Option("--take-back", help="Take the change back.")] = False,
    dry_run: DryRun = False,
) -> None:
    """Move a change of rule to another game or time, or take it back."""
    from manager.changes.events import withdraw_event
    from manager.changes.in_force.dating import move_rule_change

    if take_back == (when is not None):
        raise typer.BadParameter("Give either --from or --take-back.")
    campaign = open_campaign(file)
    changes = campaign.state.book.changes
    if not 1 <= number <= len(changes):
        has = plural(len(changes), "change")
        raise Refusal(f"There is no change {number}: the campaign has {has} of rule.")
    change = changes[number - 1].id
    carry_out(
        campaign, withdraw_event(change) if when is None else move_rule_change(change, when), dry_run=dry_run
    )


@commands.command()
def location(file: File, name: Name, pairs: Pairs = None, when: From = None, dry_run: DryRun = False) -> None:
    """Add or change a Location, in the Nomicnecron. closed=yes closes it."""
    from manager.changes.in_force.book import save_item

    values = read_pairs(pairs)
    campaign = open_campaign(file)
    if "locations" not in campaign.state.book.items:
        raise Refusal(f"{campaign.state.system.name} has no Locations.")
    carry_out(campaign, save_item("locations", name, values, when), dry_run=dry_run)


def _list_rulings(state: State) -> None:
    from manager.rules.in_force.rulings import FigureRuling

    for ruling in state.rulings:
        if isinstance(ruling, FigureRuling):
            choices = f"published: {ruling.default}"
        else:
            own = ["your own"] if ruling.other else []
            choices = " | ".join([*(option.key for option in ruling.options), *own])
        since = state.book.since(ruling.key)
        say(
            f"{ruling.key} = {state.book.rulings[ruling.key]}  ({choices})"
            + (f", {since.words}" if since else "")
        )
        say(f"    {ruling.reason}")


def _list_written_rules(state: State) -> None:
    from manager.rules.in_force.house_rules import WRITTEN_RULES

    written = state.book.items.get(WRITTEN_RULES.key, {})
    if written:
        say("\nWritten rules")
    for item, values in written.items():
        since = state.book.item_since(WRITTEN_RULES.key, item)
        say(f"  {values['name']}" + (f" ({since.words})" if since else ""))
        for line in values["text"].splitlines():
            say(f"    {line}")


def _list_changes(state: State) -> None:
    from manager.changes.events import rule_change_sentence

    if state.book.changes:
        say("\nChanges of rule")
    for number, change in enumerate(state.book.changes, 1):
        told = rule_change_sentence(state, state.ledger.events[change.id])
        say(f"  {number}. {capital(change.start.words)}: {told}")
