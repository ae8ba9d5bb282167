"""Commands that record and correct play."""

from typing import Annotated, Any

import typer

from manager.basics.english import listed
from manager.basics.errors import Refusal
from ui.cli.games.registry import ACTIONS, RESULT_OPTIONS
from ui.cli.results import GameOptions, takes_game_options
from ui.cli.shared import DryRun, Faces, File, Pairs, carry_out, open_campaign, read_pairs

commands = typer.Typer()

_ACTIONS = listed((action for actions in ACTIONS.values() for action in actions), "or")
_TALLIES = listed((f"--{option.name}" for option in RESULT_OPTIONS if option.tally), "or")


@commands.command()
@takes_game_options
def game(
    file: File,
    *,
    options: GameOptions,
    before: Annotated[int | None, typer.Option(metavar="N", help="Insert it before game N.")] = None,
    dry_run: DryRun = False,
) -> None:
    """Record a game. Whoever has a result and did not die, survived."""
    from manager.changes.games import record_game
    from manager.changes.holdings.loot import with_loot
    from manager.play.board import table_playing

    campaign = open_campaign(file)
    scenario, planned = options.scenario(campaign.state)
    table = table_playing(scenario, campaign.state) if scenario else ""
    results, loot = options.results(campaign.state), options.loot(campaign.state)
    recording = record_game(
        options.switched(results, {}),
        planned | options.details,
        before=before,
        game_id=table or None,
        scenario=scenario or "",
        victory=options.victory,
        tallies=options.tallies(campaign.state).of_crews,
    )
    carry_out(campaign, with_loot(recording, loot), dry_run=dry_run)


@commands.command(
    help="Correct a past game. Only what is named changes.\n\n"
    f"A character's {_TALLIES} options replace that whole tally, and NAME= empties it. "
    "--shared-kill replaces that monster's shared kills. "
    "--found and --lost do the same for one holder's list. --tally replaces that one count. "
    '--won and --drew together replace who won and drew, and --won "" leaves nobody.'
)
@takes_game_options
def amend(
    file: File,
    number: Annotated[int, typer.Argument(metavar="N", help="The game.")],
    *,
    options: GameOptions,
    absent: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Did not play after all.")] = None,
    move_to: Annotated[int | None, typer.Option(metavar="N", help="Make it game N.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the game.")] = False,
    dry_run: DryRun = False,
) -> None:
    from manager.changes.games import amend_game, delete_game, move_game
    from manager.changes.holdings.loot import with_loot
    from manager.changes.intents import together

    other_changes = options.says_anything or absent or move_to is not None
    if delete and other_changes:
        raise typer.BadParameter("--delete goes with no other change.")
    campaign = open_campaign(file)
    away = {character.id: character for character in map(campaign.state.character, absent or ())}
    game = campaign.state.game(number)
    results: dict[str, Any] = options.results(campaign.state, amending=game, absent=away)
    for character in away.values():
        if results.setdefault(character.id, None) is not None:
            raise Refusal(f"{character.name} cannot both play and be absent.")
    recorded = game.results
    on_the_roster = {who: result for who, result in recorded.items() if who in campaign.state.characters}
    results = options.switched(results, on_the_roster)
    loot = options.loot(campaign.state, clearing=True)
    tallies = options.tallies(campaign.state, clearing=True).of_crews
    scenario, planned = options.scenario(campaign.state, game.id)
    amending = amend_game(
        number,
        results,
        planned | options.details,
        victory=options.victory,
        tallies=tallies,
        scenario=scenario,
    )
    intents = [delete_game(number) if delete else with_loot(amending, loot, number)]
    if move_to is not None:
        intents.append(move_game(number, move_to))
    carry_out(campaign, together(intents), dry_run=dry_run)


@commands.command(help=f"Take a dated action, in {listed(ACTIONS, 'or')}.")
def act(
    file: File,
    action: Annotated[str, typer.Argument(metavar="ACTION", help=f"{_ACTIONS}.")],
    pairs: Pairs = None,
    dice: Faces = None,
    at: Annotated[
        str | None, typer.Option(metavar="2024-01-02T10:00Z", help="When. Now, unless given.")
    ] = None,
    dry_run: DryRun = False,
) -> None:
    import random
    from datetime import UTC, datetime

    from manager.basics.dates import read_moment
    from manager.dice.rolling import read_faces
    from manager.journal.steps import Change
    from manager.rules.playing import PlayedInActions
    from manager.rules.state import State

    inputs = read_pairs(pairs)
    faces = None if dice is None else read_faces(dice)
    moment = None if at is None else read_moment(at)

    def taken(state: State) -> Change:
        if not isinstance(state.system, PlayedInActions):
            raise Refusal(f"{state.system.name} is played by games, and has no dated actions.")
        # The clock is read inside the write lock, so that waiting for another script cannot backdate it.
        return state.system.act(state, action, inputs, faces, moment or datetime.now(UTC), random.Random())

    carry_out(open_campaign(file), taken, dry_run=dry_run)
