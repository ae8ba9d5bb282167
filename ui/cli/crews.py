"""Commands about crews, the armoury, and the things that change hands between games."""

from typing import Annotated

import typer

from manager.basics.names import slug
from ui.cli.shared import DryRun, File, Name, Overrule, Pairs, carry_out, open_campaign, read_pairs

commands = typer.Typer()

_WHO = "A character, or a crew for its stash. crew:NAME is always the crew."


def _somebody(who: str | None) -> str | None:
    """Refuses a blank name, so that a script's empty variable cannot turn a gift into a find or a loss."""
    if who is not None and not who.strip():
        raise typer.BadParameter("Name a character or a crew.")
    return who


_FROM = typer.Option("--from", metavar="WHO", help=_WHO, callback=_somebody)
_TO = typer.Option("--to", metavar="WHO", help=_WHO, callback=_somebody)
Item = Annotated[str, typer.Argument(metavar="ITEM")]
Count = Annotated[int, typer.Option(metavar="N", help="How many.")]
Price = Annotated[int | None, typer.Option(metavar="N", help="For each. The armoury’s, unless given.")]


@commands.command()
def crew(file: File, name: Name, pairs: Pairs = None, dry_run: DryRun = False) -> None:
    """Add or edit a crew. The keys are name, player, notes and its values in the rulebook."""
    from manager.changes.holdings.crews import save_crew
    from manager.journal.steps import Change
    from manager.rules.state import State

    values = read_pairs(pairs)

    def saved(state: State) -> Change:
        # A slip in the old name of a crew that is being renamed must not found another.
        renaming = "name" in map(slug, values)
        known = any(slug(each.name) == slug(name) for each in state.crews)
        return save_crew(state.crew(name).id if renaming or known else name, values)(state)

    carry_out(open_campaign(file), saved, dry_run=dry_run)


@commands.command()
def join(
    file: File,
    name: Annotated[str, typer.Argument(metavar="CREW")],
    into: Annotated[str, typer.Option(metavar="CREW", help="The crew that keeps its name.")],
    dry_run: DryRun = False,
) -> None:
    """Join a crew to another, with its members, stash and record."""
    from manager.changes.holdings.crews import join_crews

    carry_out(open_campaign(file), join_crews(name, into), dry_run=dry_run)


@commands.command()
def item(file: File, name: Name, pairs: Pairs = None, dry_run: DryRun = False) -> None:
    """Add or edit an item in the armoury. The keys are name, price, money, notes and a weapon's figures."""
    from manager.changes.in_force.book import edit_item, save_item
    from manager.rules.things import ARMOURY

    values = read_pairs(pairs)
    saving = edit_item if "name" in map(slug, values) else save_item
    carry_out(open_campaign(file), saving(ARMOURY, name, values), dry_run=dry_run)


@commands.command()
def give(
    file: File,
    item: Item,
    count: Count = 1,
    giver: Annotated[str | None, _FROM] = None,
    taker: Annotated[str | None, _TO] = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="For the story.")] = "",
    overrule: Overrule = None,
    dry_run: DryRun = False,
) -> None:
    """Move things. With no --from they are found, and with no --to they are used up or lost."""
    from manager.changes.holdings import things

    if giver is None and taker is None:
        raise typer.BadParameter("Give --from, --to or both.")
    giving = things.give({item: things.COUNT.parse(count)}, giver, taker, note=note)
    carry_out(open_campaign(file), giving, dry_run=dry_run, overrule=overrule)


@commands.command()
def buy(
    file: File,
    item: Item,
    taker: Annotated[str, _TO],
    count: Count = 1,
    price: Price = None,
    overrule: Overrule = None,
    dry_run: DryRun = False,
) -> None:
    """Buy things from the armoury, with money from the crew's stash."""
    from manager.changes.holdings import things

    carry_out(open_campaign(file), things.buy(item, taker, count, price), dry_run=dry_run, overrule=overrule)


@commands.command()
def sell(
    file: File,
    item: Item,
    giver: Annotated[str, _FROM],
    count: Count = 1,
    price: Price = None,
    overrule: Overrule = None,
    dry_run: DryRun = False,
) -> None:
    """Sell things. The money goes to the crew's stash."""
    from manager.changes.holdings import things

    carry_out(open_campaign(file), things.sell(item, giver, count, price), dry_run=dry_run, overrule=overrule)
