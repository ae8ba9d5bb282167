"""Reading `--tally WHO.KEY=N`, for a character or a crew."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import typer

from manager.basics.errors import Refusal
from manager.basics.names import find, quoted
from manager.fields.field import Field
from manager.rules.state import State


class Tallies(NamedTuple):
    """What was typed, by the holder's id and then by the key of a column."""

    of_characters: dict[str, dict[str, Any]]
    of_crews: dict[str, dict[str, Any]]


def read_tallies(pairs: Iterable[str], state: State, *, clearing: bool) -> Tallies:
    """Reads the `--tally` options. With `clearing`, as in a correction, `WHO.KEY=` takes a tally away."""
    tallies = Tallies({}, {})
    for pair in pairs:
        named, _, count = pair.rpartition("=")
        if "." not in named or not (clearing or count.strip()):
            raise typer.BadParameter(f"{quoted(pair)} should be written WHO.KEY=N.")
        holder, column = _holder_and_column(named, state)
        side = tallies.of_characters if holder in state.characters else tallies.of_crews
        if column.key in side.setdefault(holder, {}):
            raise Refusal(f"{state.holder_name(holder)} has two counts of {column.label}. Give only one.")
        side[holder][column.key] = count
    return tallies


def _holder_and_column(named: str, state: State) -> tuple[str, Field]:
    """A name may have dots in it, and a key has none. A label may, so the earlier dots are tried too."""
    *earlier, last = (place for place, mark in enumerate(named) if mark == ".")
    for place in earlier:
        with suppress(Refusal):
            return _find(named[:place], named[place + 1 :], state)
    return _find(named[:last], named[last + 1 :], state)


def _find(who: str, key: str, state: State) -> tuple[str, Field]:
    columns = state.rulebook_columns
    if not (columns.result or columns.crew_result):
        raise Refusal("This campaign has no tallies. They come from its rulebook.")
    holder = state.holder(who.strip())
    is_a_character = holder in state.characters
    named = (
        (name, each)
        for each in (*columns.result, *columns.crew_result)
        for name in (each.label, *each.aliases)
    )
    column = find(key.strip(), named, "tally")
    if is_a_character and column in columns.crew_result:
        raise Refusal(f"{column.label} is counted for a whole crew. Write crew:NAME.{column.key}=N.")
    if not is_a_character and column in columns.result:
        raise Refusal(f"{column.label} is counted for each {state.system.noun}, and not for a crew.")
    return holder, column
