"""Games, results and long lists in the user's words, for the two sides of a conflict."""

from collections.abc import Iterable

from manager.basics.dates import is_stamp, show_date, show_stamp
from manager.basics.english import capital, dotted, plural
from manager.changes.events import event_sentence
from manager.fields.field import Values, sound
from manager.journal.entries import EventRecorded
from manager.rules import common
from manager.rules.career import Event, Game
from manager.rules.state import State
from manager.sharing.merge.conflicts import Version

_MOST_LINES = 8


def game_version(game: Game, loot: Iterable[Event], state: State) -> Version:
    heading = dotted(capital(game.name), show_date(game.date), game.ending)
    results = sorted(
        f"{state.characters[who].name} {result(values, state)}"
        for who, values in game.results.items()
        if who in state.characters
    )
    notes = [game.notes] if game.notes else []
    winners = [f"{state.holder_name(crew)} won" for crew in game.won]
    told = [capital(state.describe(transfer)) for transfer in loot]
    return Version((heading, *winners, *crew_tallies(game.tallies, state), *results, *told, *notes))


def event(recorded: EventRecorded, state: State) -> str:
    """An event in words, with all that can tell it from its like: its time, its start, or what was rolled."""
    sentence = event_sentence(state, recorded)
    if change := next((each for each in state.book.changes if each.id == recorded.id), None):
        return f"{sentence} ({change.start.words})"
    if is_stamp(at := recorded.values.get("at")):
        sentence += f" ({show_stamp(str(at))} UTC)"
    rolled = state.statements.rolls.get(recorded.id, ()) if state.statements else ()
    return f"{sentence}. That is {'; then '.join(map(str, rolled))}" if rolled else sentence


def name_of(key: str, state: State) -> str:
    """The name of the character or the item with this id."""
    item = next((items[key] for items in state.book.items.values() if key in items), None)
    return str(item["name"]) if item else state.holder_name(key)


def crew_tallies(tallies: Values, state: State) -> list[str]:
    """A line for each crew that counted something in a game, such as "Kiln: crates 2"."""
    labels = {column.key: column.label.lower() for column in state.rulebook_columns.crew_result}
    return [
        f"{state.holder_name(crew)}: "
        + ", ".join(f"{labels.get(key, key)} {n:,}" for key, n in counts.items())
        for crew, counts in tallies.items()
    ]


def result(stored: Values | None, state: State) -> str:
    """A character's result in words, such as "survived, clues 2"."""
    if stored is None:
        return "did not play"
    values, _ = sound((common.OUTCOME, *state.result_fields), stored)
    given = (field for field in state.result_fields if values[field.key] != field.default)
    details = (f"{field.label.lower()} {field.format(values[field.key])}" for field in given)
    return ", ".join((values["outcome"], *details))


def first_few(lines: Iterable[str]) -> Version:
    """A version with these lines. A long list is cut short, and ends by counting the rest."""
    lines = list(lines)
    more = len(lines) - _MOST_LINES
    if more <= 1:
        return Version(tuple(lines))
    return Version((*lines[:_MOST_LINES], f"and {plural(more, 'other')}"))
