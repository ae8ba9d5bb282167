"""Commands that record and correct play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from manager.core.errors import Refusal
from manager.core.text import quoted, slug
from ui.cli.shared import DryRun, Faces, File, Pairs, carry_out, open_campaign, read_pairs

if TYPE_CHECKING:
    from manager.core.state import State

commands = typer.Typer()

Survived = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Played, and ended alive.")]
Died = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Played, and died.")]
Wounds = Annotated[list[str] | None, typer.Option(metavar="NAME=4", help="Necropolis: wounds at the end.")]
Clues = Annotated[list[str] | None, typer.Option(metavar="NAME=2", help="WDF: clues solved.")]
Kill = Annotated[list[str] | None, typer.Option(metavar="NAME=MONSTER", help="WDF: one monster killed.")]
Capture = Annotated[list[str] | None, typer.Option(metavar="NAME=MONSTER", help="WDF: one monster captured.")]
HitPoints = Annotated[
    list[str] | None, typer.Option(metavar="NAME=12", help="Fallout: Hit Points at the end.")
]
Levels = Annotated[list[str] | None, typer.Option(metavar="NAME=1", help="Fallout: levels gained.")]
Words = Annotated[str | None, typer.Option(metavar="TEXT")]
Day = Annotated[str | None, typer.Option("--date", metavar="DATE")]


@commands.command()
def game(
    file: File,
    survived: Survived = None,
    died: Died = None,
    wounds: Wounds = None,
    clues: Clues = None,
    kill: Kill = None,
    capture: Capture = None,
    hit_points: HitPoints = None,
    levels: Levels = None,
    title: Words = None,
    date: Day = None,
    ending: Words = None,
    notes: Words = None,
    before: Annotated[int | None, typer.Option(metavar="N", help="Insert it before game N.")] = None,
    dry_run: DryRun = False,
) -> None:
    """Record a game. Whoever is named and did not die, survived."""
    from manager.changes.games import record_game

    campaign = open_campaign(file)
    results = _Results(campaign.state).read(survived, died, wounds, clues, kill, capture, hit_points, levels)
    values = _given(title=title, date=date, ending=ending, notes=notes)
    carry_out(campaign, record_game(results, values, before=before), dry_run=dry_run)


@commands.command()
def amend(
    file: File,
    number: Annotated[int, typer.Argument(metavar="N")],
    survived: Survived = None,
    died: Died = None,
    wounds: Wounds = None,
    clues: Clues = None,
    kill: Kill = None,
    capture: Capture = None,
    hit_points: HitPoints = None,
    levels: Levels = None,
    absent: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Did not play after all.")] = None,
    title: Words = None,
    date: Day = None,
    ending: Words = None,
    notes: Words = None,
    move_to: Annotated[int | None, typer.Option(metavar="N", help="Make it game N.")] = None,
    delete: Annotated[bool, typer.Option("--delete", help="Delete the game.")] = False,
    dry_run: DryRun = False,
) -> None:
    """Correct a past game. Only what is named changes."""
    from manager.changes.games import amend_game, delete_game, move_game
    from manager.changes.intents import together

    campaign = open_campaign(file)
    results: dict[str, Any] = _Results(campaign.state).read(
        survived, died, wounds, clues, kill, capture, hit_points, levels
    )
    for character in map(campaign.state.character, absent or ()):
        if results.setdefault(character.id, None) is not None:
            raise Refusal(f"{character.name} cannot both play and be absent.")
    values = _given(title=title, date=date, ending=ending, notes=notes)
    if delete and (results or values or move_to is not None):
        raise typer.BadParameter("--delete goes with no other change.")
    intents = [delete_game(number) if delete else amend_game(number, results, values)]
    intents += [] if move_to is None else [move_game(number, move_to)]
    carry_out(campaign, together(intents), dry_run=dry_run)


@commands.command()
def act(
    file: File,
    action: str,
    pairs: Pairs = None,
    dice: Faces = None,
    at: Annotated[
        str | None, typer.Option(metavar="2024-01-02T10:00Z", help="When. Now, unless given.")
    ] = None,
    dry_run: DryRun = False,
) -> None:
    """Take a dated action, in the Nomicnecron."""
    import random
    from datetime import UTC, datetime

    from manager.core.dates import read_moment
    from manager.core.dice import read_faces

    inputs = read_pairs(pairs)
    faces = None if dice is None else read_faces(dice)
    moment = datetime.now(UTC) if at is None else read_moment(at)
    carry_out(
        open_campaign(file),
        lambda state: state.system.act(state, action, inputs, faces, moment, random.Random()),
        dry_run=dry_run,
    )


def _given(**values: str | None) -> Mapping[str, str]:
    return {key: value for key, value in values.items() if value is not None}


class _Results:
    """Gathers the RESULT options into one result for each character."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._results: dict[str, dict[str, Any]] = {}

    def read(self, *options: list[str] | None) -> dict[str, dict[str, Any]]:
        survived, died, wounds, clues, kills, captures, hit_points, levels = (
            option or [] for option in options
        )
        for outcome, names in (("survived", survived), ("died", died)):
            for name in names:
                self._set(self._state.character(name).id, "outcome", outcome)
        for key, pairs in (
            ("wounds", wounds),
            ("clues", clues),
            ("hit-points", hit_points),
            ("levels", levels),
        ):
            for who, value in map(self._split, pairs):
                self._set(who, key, value)
        for key, pairs in (("kills", kills), ("captures", captures)):
            for who, monster in map(self._split, pairs):
                self._results.setdefault(who, {}).setdefault(key, Counter())[monster] += 1
        return self._results

    def _set(self, who: str, key: str, value: str) -> None:
        earlier = self._results.setdefault(who, {}).setdefault(key, value)
        if earlier != value:
            raise Refusal(f"{self._state.characters[who].name} has two results: {earlier} and {value}.")

    def _split(self, pair: str) -> tuple[str, str]:
        """A name may itself hold "=", so the cut is where the left side is somebody."""
        cuts = [(pair[:i], pair[i + 1 :]) for i, mark in enumerate(pair) if mark == "=" and pair[i + 1 :]]
        if not cuts:
            raise typer.BadParameter(f"{quoted(pair)} should be written NAME=VALUE.")
        names = {slug(character.name) for character in self._state.characters.values()}
        name, value = next((cut for cut in reversed(cuts) if slug(cut[0]) in names), cuts[0])
        return self._state.character(name).id, value
