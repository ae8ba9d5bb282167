"""What the contract needs of a game it has never met: values for its fields, and a look at all it shows."""

import json
from contextlib import suppress
from functools import cache

from manager.basics.errors import Refusal
from manager.fields.compound import Counts, Numbers, Rows
from manager.fields.simple import Choice, Date, Flag, Text, Whole
from manager.games import find_system
from manager.holdings.story import story
from manager.replay.replay import advance, all_events, enforce, replay
from manager.rules.sheets.whole import blank_sheet, sheet_for
from manager.sheet.blocks import Bar, Figures, Table, Track

AWKWARD = 'Zoë "x2"; <b>O’Neil</b>, (E +1) x3'
ODD = (
    None,
    True,
    -1,
    10**12,
    1.5,
    "",
    "gone",
    "x" * 64,
    [],
    [None],
    [{}],
    {},
    {"gone": 1},
    {"a": None},
    [1, 2, 3],
)


def do(state, intent):
    """What `Campaign.apply` does, without a file."""
    change = intent(state)
    after = advance(state, change.entries)
    enforce(change, state, after)
    return after


@cache
def sample_of(game):
    """The sample's entries, and its state."""
    system = find_system(game)
    entries, state = [], replay(system, ())
    for intent in system.sample():
        change = intent(state)
        entries += change.entries
        state = advance(state, change.entries)
    return tuple(entries), state


def all_fields(state):
    system, book = state.system, state.book
    yield from (*state.character_fields, *state.result_fields)
    yield from (field for kind in system.event_kinds for field in kind.fields(book))
    yield from (field for catalogue in system.catalogues for field in catalogue.fields)
    yield from (field for check in system.checks for field in check.inputs)


def examples(field):
    """Values at the edges of what a field takes."""
    values = []
    for raw in _candidates(field):
        with suppress(Refusal):
            values.append(field.parse(raw))
    return values


def _candidates(field):
    match field:
        case Whole():
            return [max(field.minimum, min(field.maximum, 4)), field.minimum, field.maximum]
        case Flag():
            return [False, True]
        case Choice():
            return [option.key for option in field.options]
        case Date():
            return ["2024-02-29"]
        case Text():
            return [AWKWARD, "4", "Two\nlines"]
        case Counts():
            keys = [AWKWARD] if field.options is None else [option.key for option in field.options]
            return [{}, *({key: 1} for key in keys[:3]), dict.fromkeys(keys, 2)]
        case Numbers():
            return [[part.minimum for part in field.parts], [part.maximum for part in field.parts]]
        case Rows():
            typed = [column for column in field.columns if column.in_forms]
            rows = [*field.presets, {c.key: value for c in typed for value in examples(c)[:1]}]
            return [[], *([row] for row in rows), rows]
    return []


def needed(fields):
    return {field.key: value for field in fields if field.required for value in examples(field)[:1]}


def roster_row(character, state):
    """As a spreadsheet has it: text."""
    columns = character.columns()
    return {
        field.key: field.format(columns[field.key]) for field in state.character_fields if field.in_tables
    }


def with_value(entry, key, value):
    return entry.model_copy(update={"values": {**entry.values, key: value}})


def look_at(state, characters=None):
    """Asks for everything that a view, a page or a command could ask for."""
    json.dumps(state.report())
    for character in state.characters.values() if characters is None else characters:
        check_blocks(sheet_for(character, state).blocks)
        words = (
            state.sheet(character).summary,
            state.sheet(character).roster_note,
            state.sheet(character).prompt,
            *state.sheet(character).facts().values(),
        )
        assert all(isinstance(text, str) for text in (*words, *state.sheet(character).earned().values()))
        assert character.nearness is None or 0 <= character.nearness <= 1
        assert character.to_choose >= 0 and isinstance(character.score, int)
        story(character, state)
        roster_row(character, state)
        state.system.recruit_like(character)
        for check in state.system.checks:
            state.system.fills(character, check.key)


def look_at_rules(state):
    system, book = state.system, state.book
    check_blocks((*system.reference(book), *blank_sheet(state).blocks))
    assert all(state.describe(event) for event in all_events(state))
    for catalogue in system.catalogues:
        for key, values in book.items[catalogue.key].items():
            check_blocks(catalogue.describe(values, book))
            assert isinstance(catalogue.summary(values, book) + catalogue.in_use(key, state), str)


def check_blocks(blocks):
    for block in blocks:
        match block:
            case Table():
                assert all(len(row) == len(block.columns) for row in block.rows), block.title
            case Track():
                assert 0 < block.slots <= 400, block.title
                assert block.marker is None or 0 <= block.marker - block.first < block.slots, block.title
            case Bar():
                assert [mark.at for mark in block.marks] == sorted({mark.at for mark in block.marks})
            case Figures():
                assert all(isinstance(figure.value, str) for figure in block.figures)
