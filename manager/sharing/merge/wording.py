"""Things and their fields in the user's words, for the two sides of a conflict."""

from collections.abc import Iterable

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted, plural
from manager.changes.events import event_sentence
from manager.fields.compound import Structured
from manager.fields.field import Field, Values, sound
from manager.fields.simple import Picture
from manager.rules import common
from manager.rules.career import Game
from manager.rules.state import State
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.sides import RESULT, Key, Kind, Side, Sides

_MOST_LINES = 8


def thing_title(key: Key, sides: Sides) -> str:
    side = sides.holder(key)
    match key.kind:
        case Kind.CHARACTER:
            return sides.name_of(key.id)
        case Kind.GAME:
            return capital(side.state.game(key.id).name)
        case Kind.EVENT:
            first = sides.base if key in sides.base.things else side
            return event_sentence(first.state, first.state.ledger.events[key.id])
        case Kind.ITEM:
            return f"The {side.state.system.catalogue(key.catalogue).noun} {side.things[key]['name']}"
    return "The campaign"


def field_title(key: Key, name: str, sides: Sides) -> str:
    state = sides.ours.state
    if key.kind is Kind.RULINGS:
        return f"The ruling on {next(r.title for r in state.system.stored_rulings if r.key == name)}"
    if key.kind is Kind.MOVES:
        places = (k for side in (sides.ours, sides.theirs) for k in side.things if k.id == name)
        place = next(places, None)
        return f"{thing_title(place, sides)}: moves" if place else "Moves at the table"
    if key.kind is Kind.EVENT:
        return f"{thing_title(key, sides)}: corrected in both copies"
    return f"{thing_title(key, sides)}: {field_label(key, name, sides)}"


def field_label(key: Key, name: str, sides: Sides) -> str:
    if key.kind is Kind.GAME and name.startswith(RESULT):
        return f"the result of {sides.name_of(name.removeprefix(RESULT)) or 'a removed character'}"
    field = _field(key, name, sides.ours.state)
    return field.label.lower() if field else name


def field_version(key: Key, name: str, side: Side, sides: Sides) -> Version:
    state, value = side.state, side.things[key].get(name)
    if key.kind is Kind.RULINGS:
        return Version((next(r.show(str(value)) for r in state.system.stored_rulings if r.key == name),))
    if key.kind is Kind.MOVES:
        shared = set(sides.base.things[key].get(name, ()))
        made = [side.journal.by_id[step].label for step in value or () if step not in shared]
        return some(made or ["Moves were undone"])
    if key.kind is Kind.EVENT:
        return Version((event_sentence(state, state.ledger.events[key.id]),))
    if key.kind is Kind.GAME and name.startswith(RESULT):
        return Version((capital(_result(value, state)),))
    field = _field(key, name, state)
    if isinstance(field, Picture):
        return Version(("This picture" if value else "No picture",), value or "")
    if isinstance(field, Structured) and key.kind is Kind.ITEM:
        summary = state.system.catalogue(key.catalogue).summary(side.things[key], state.book)
        return Version((summary or "As this copy has it",))
    return Version(((field.format(value) if field else str(value or "")) or "Left empty",))


def game_version(game: Game, state: State) -> Version:
    heading = dotted(capital(game.name), show_date(game.date), game.ending)
    results = sorted(
        f"{state.characters[who].name} {_result(result, state)}"
        for who, result in game.results.items()
        if who in state.characters
    )
    return Version((heading, *results, *filter(None, [game.notes])))


def some(lines: Iterable[str]) -> Version:
    lines = list(lines)
    more = len(lines) - _MOST_LINES
    return Version((*lines[:_MOST_LINES], f"and {plural(more, 'other')}") if more > 1 else tuple(lines))


def _field(key: Key, name: str, state: State) -> Field | None:
    fields: Iterable[Field] = ()
    if key.kind is Kind.CHARACTER:
        fields = state.character_fields
    elif key.kind is Kind.GAME:
        fields = common.GAME
    elif key.kind is Kind.ITEM:
        fields = state.system.catalogue(key.catalogue).fields
    return next((field for field in fields if field.key == name), None)


def _result(result: Values | None, state: State) -> str:
    if result is None:
        return "did not play"
    values, _ = sound((common.OUTCOME, *state.result_fields), result)
    given = (field for field in state.result_fields if values[field.key] != field.default)
    return ", ".join((values["outcome"], *(f"{f.label.lower()} {f.format(values[f.key])}" for f in given)))
