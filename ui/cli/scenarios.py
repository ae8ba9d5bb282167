"""The command that plans a game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import dotted
from manager.basics.names import slug
from ui.cli.shared import AsJson, DryRun, File, Pairs, carry_out, open_campaign, read_pairs, say, say_json
from ui.cli.show import block_lines

if TYPE_CHECKING:
    from manager.notebook.scenarios import Scenario

commands = typer.Typer()


@commands.command()
def scenario(
    file: File,
    title: Annotated[str, typer.Argument(metavar="TITLE")],
    pairs: Pairs = None,
    copy: Annotated[bool, typer.Option("--copy", help="Copy it, to play it again.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Remove it.")] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Plan a game, or change a plan. With no values, show it.

    The keys are date, line-up, briefing, objectives, turn-limit, special-rules and title, and for the GM
    creatures, loot, grid, secrets and secret. Lists are parted by semicolons. grid is a saved stalking plan,
    or a table's size such as 72x48 for a new one.
    """
    from manager.changes.notebook import copy_scenario
    from manager.changes.scenarios import remove_scenario, save_scenario, scenario_titled
    from manager.notebook.scenarios import scenario_called

    if len([each for each in (pairs, copy, remove, as_json) if each]) > 1:
        raise typer.BadParameter("Give only one of KEY=VALUE, --copy, --remove and --json.")
    values = {key: _as_stored(key, text) for key, text in read_pairs(pairs).items()}
    campaign = open_campaign(file)
    known = scenario_titled(title, campaign.state)
    renames = any(slug(key) in ("name", "title") for key in values)
    only_looks = known and not values
    if copy or remove:
        carry_out(campaign, copy_scenario(title) if copy else remove_scenario(title), dry_run=dry_run)
    elif as_json:
        say_json(_report(scenario_called(title, campaign.state)))
    elif only_looks:
        for line in _page(scenario_called(known, campaign.state)):
            say(line.rstrip())
    elif known or renames:
        carry_out(campaign, save_scenario(title, values), dry_run=dry_run, explain=False)
    else:
        carry_out(campaign, save_scenario("", {"name": title, **values}), dry_run=dry_run, explain=False)


def _as_stored(key: str, text: str) -> str:
    """Objectives are stored one to a line."""
    is_a_list = slug(key) == "objectives" and "\n" not in text
    return "\n".join(each.strip() for each in text.split(";")) if is_a_list else text


def _page(planned: Scenario) -> Iterator[str]:
    from manager.markup.parsing import plain_text
    from manager.notebook.links import LinkIndex
    from manager.notebook.scenario_blocks import gm_blocks, line_up_blocks, objective_blocks, subtitle

    links, game = LinkIndex(planned.state), planned.game

    def text(key: str, title: str) -> list[str]:
        words = plain_text(planned.values[key], links.following(planned.id, key))
        return ["", title.upper(), *(f"  {line}" for line in words.splitlines())] if words.strip() else []

    played = f"played as game {game.number}" if game else ""
    yield dotted(planned.title, subtitle(planned), played, "GM only" if planned.is_secret else "")
    yield from text("briefing", "Briefing")
    yield from block_lines(objective_blocks(planned))
    yield from text("special-rules", "Special rules")
    yield from block_lines(line_up_blocks(planned))
    if private := [*block_lines(list(gm_blocks(planned))), *text("secrets", "Secrets")]:
        yield from ("", "For the GM only:", *private)


def _report(planned: Scenario) -> dict[str, object]:
    values, game, plan = planned.values, planned.game, planned.plan_in_words
    return {
        "title": planned.title,
        "date": values["date"],
        "line_up": [character.name for character in planned.line_up],
        "briefing": values["briefing"],
        "objectives": planned.objectives,
        "turn_limit": values["turn-limit"],
        "special_rules": values["special-rules"],
        "creatures": {creature["name"]: count for _, creature, count in planned.creatures},
        "loot": values["loot"],
        "grid": plan[0] if plan else None,
        "secrets": values["secrets"],
        "secret": planned.is_secret,
        "game": game.number if game else None,
    }
