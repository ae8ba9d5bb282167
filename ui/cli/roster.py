"""Commands about characters and monsters."""

from typing import Annotated

import typer

from manager.basics.errors import Refusal
from manager.basics.names import slug
from ui.cli.shared import DryRun, File, From, Name, Overrule, Pairs, Who, carry_out, open_campaign, read_pairs

commands = typer.Typer()


@commands.command()
def add(file: File, name: Name, pairs: Pairs = None, overrule: Overrule = None) -> None:
    """Recruit a character. The keys are the roster's columns, and a rulebook's kind and values."""
    from manager.changes.characters import add_character

    values = read_pairs(pairs)
    if "name" in values:
        raise Refusal("Name is given twice.")
    carry_out(open_campaign(file), add_character({"name": name, **values}), explain=False, overrule=overrule)


@commands.command()
def edit(file: File, name: Name, pairs: Pairs = None) -> None:
    """Change a character's columns. For example: name=Ash status=retired gm-note=TEXT."""
    from manager.changes.characters import edit_character
    from manager.changes.intents import together
    from manager.changes.notebook import write_gm_note

    if not pairs:
        raise typer.BadParameter("Give at least one KEY=VALUE.")
    values = read_pairs(pairs)
    notes = [write_gm_note(name, values.pop(key)) for key in list(values) if slug(key) == "gm-note"]
    editing = edit_character(name, values, exactly=True)
    carry_out(open_campaign(file), together([*notes, editing]) if notes else editing)


@commands.command()
def pick(
    file: File,
    who: Who,
    choice: Annotated[str, typer.Argument(metavar="CHOICE")],
    spell: Annotated[str, typer.Option(metavar="NAME", help="The spell that the pick brings, if any.")] = "",
    overrule: Overrule = None,
) -> None:
    """Spend a pick on a skill, a score, or a trait of the rulebook."""
    from manager.changes.answers import pick_and_answer

    carry_out(open_campaign(file), pick_and_answer(who, choice, spell), overrule=overrule)


@commands.command()
def monster(file: File, name: Name, pairs: Pairs = None, when: From = None, dry_run: DryRun = False) -> None:
    """Add or change an entry in the bestiary."""
    from manager.changes.in_force.book import save_item

    values = read_pairs(pairs)
    campaign = open_campaign(file)
    system = campaign.state.system
    if system.bestiary is None:
        raise Refusal(f"{system.name} has no bestiary.")
    carry_out(campaign, save_item(system.bestiary.key, name, values, when), dry_run=dry_run)
