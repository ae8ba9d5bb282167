"""From what a user gives for a game to what is stored: its results, tallies and objectives."""

from collections.abc import Iterable, Mapping
from typing import Any

from manager.basics.errors import Refusal
from manager.fields.field import Field, Values, parse_given
from manager.journal.named import CREWS
from manager.rules import common
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.state import State


def stored_objectives(met: Mapping[str, str], state: State) -> dict[str, str]:
    """The objectives as they are stored. One whose crew has since been removed was simply met."""
    crews = state.book.items[CREWS]
    present = {text: state.holdings.present(crew) for text, crew in met.items()}
    return {text: crew if crew in crews else "" for text, crew in present.items()}


def stored_crew_tallies(
    given: Mapping[str, Values],
    earlier: Mapping[str, Values],
    playing: Iterable[str],
    number: int,
    state: State,
) -> dict[str, dict[str, int]]:
    """What a rulebook counts for whole crews, as it is stored: `given` laid over `earlier`, without noughts.

    A count goes under the crew as it was in game `number`, which may since have joined another.
    """
    tallies = {crew: dict(counts) for crew, counts in earlier.items()}
    sides = _crews_that_played(playing, number, state) if given else []
    columns = _of_its_day(state.rulebook_columns.crew_result, state.columns_in_game(number).crew_result)
    for name, raw in given.items():
        crew = state.crew(name)
        counts = parse_given(columns, raw, "tally of a crew")
        then = next((side for side in sides if state.holdings.present(side) == crew.id), None)
        if then is None and any(counts.values()):
            raise Refusal(f"Nobody played game {number} for {crew.name}, so it has nothing to count.")
        whole = tallies.get(then or crew.id, {}) | counts
        tallies[then or crew.id] = {key: count for key, count in whole.items() if count}
    return {crew: counts for crew, counts in tallies.items() if counts}


def by_character_id(state: State, results: Mapping[str, Any]) -> dict[str, Any]:
    """The results by character id. It refuses a character who is named twice."""
    found: dict[str, Any] = {}
    for who, result in results.items():
        character = state.character(who)
        if character.id in found:
            raise Refusal(f"{character.name} is in the game twice.")
        found[character.id] = result
    return found


def stored_result(state: State, who: str, raw: Values, earlier: Values, number: int) -> dict[str, Any]:
    """A result to store, from `raw` laid over `earlier`: its outcome, and whatever is not a default."""
    fields = _of_its_day(state.result_fields, state.columns_in_game(number).result)
    # A tally that stays as it is needs no column: the rulebook may have dropped it, or lowered its most.
    fresh = {k: v for k, v in raw.items() if not k.startswith(TALLY_PREFIX) or v != earlier.get(k)}
    try:
        given = parse_given((common.OUTCOME, *fields), fresh, f"{state.system.name} result")
    except Refusal as refusal:
        raise Refusal(f"{state.characters[who].name}: {refusal}", field=refusal.field) from None
    values = {"outcome": common.OUTCOME.default, **earlier, **given}
    defaults = {field.key: field.default for field in fields}
    return {key: value for key, value in values.items() if value != defaults.get(key)}


def _crews_that_played(playing: Iterable[str], number: int, state: State) -> list[str]:
    """The ids of these characters' crews, as they were in the game with this number."""
    careers = (state.characters[who].career for who in playing if who in state.characters)
    return sorted({state.holdings.crew_then(career.side_in(number).crew, number) for career in careers})


def _of_its_day(today: Iterable[Field], then: Iterable[Field]) -> list[Field]:
    """Today's fields, with those of a game's own day laid over them."""
    return list({field.key: field for field in (*today, *then)}.values())
