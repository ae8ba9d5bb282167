"""A log's columns for what a rulebook counts for whole crews. Any row of a crew may give its count."""

from collections.abc import Mapping

from manager.basics.english import some
from manager.changes.games import amend_game
from manager.rules.career import Game
from manager.rules.state import State
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.sides import Cast
from manager.spreadsheets.kinds import CREW_TALLY_PREFIX

_Counts = dict[str, dict[str, int]]
"""By a crew's id, and then by a tally's key."""


def tallies_today(game: Game, state: State) -> _Counts:
    """A game's counts, under the crews as they are now. Two that have since joined have their sum."""
    counts: _Counts = {}
    for crew, stored in game.tallies.items():
        own = counts.setdefault(state.holdings.present(crew), {})
        for key in (column.key for column in state.rulebook_columns.crew_result if column.key in stored):
            own[key] = own.get(key, 0) + stored[key]
    return {crew: own for crew, own in counts.items() if own}


def count_for_crews(draft: Draft, casts: Mapping[str, Cast]) -> set[str]:
    """Sets the crews' tallies in these games, and returns the ids of the games that changed.

    A game that already has tallies keeps them.
    """
    if not draft.state.rulebook_columns.crew_result:
        return set()
    counted, kept = set(), []
    for game in (game for game in draft.state.games if game.id in casts):
        cast, own = casts[game.id], tallies_today(game, draft.state)
        counts = _read(draft, game, cast)
        if not counts or counts == own:
            continue
        if own:
            kept.append(game.number)
        elif draft.attempt(amend_game(game.id, {}, tallies=counts), next(iter(cast.values()))):
            counted.add(game.id)
    if kept:
        draft.findings.warn(None, f"The campaign keeps its own crews’ tallies for game {some(kept)}.")
    draft.settle()
    return counted


def _read(draft: Draft, game: Game, cast: Cast) -> _Counts:
    state = draft.state
    counts: _Counts = {}
    for who, record in cast.items():
        character = state.characters[who]
        crew = state.holdings.present(character.career.side_in(game.number).crew)
        for column in state.rulebook_columns.crew_result:
            key = CREW_TALLY_PREFIX + column.key
            if not (count := record.values.get(key)):
                continue
            if not crew:
                no_crew = f"{column.label} is counted for a crew, and {character.name} played for none."
                draft.refuse(record, f"{no_crew} Name their crew, or empty this cell.", key)
                continue
            earlier = counts.setdefault(crew, {}).setdefault(column.key, count)
            if earlier != count:
                clash = f"An earlier row gives {state.holder_name(crew)} {earlier:,} in this game."
                draft.refuse(record, f"{clash} Give the whole crew’s count, on one of its rows.", key)
    return counts
