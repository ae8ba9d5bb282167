"""Whatever is typed or stored gives a result or a refusal, and never a traceback."""

import json
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.dates import read_date, read_moment
from manager.basics.errors import Refusal
from manager.dice.rolling import read_faces
from manager.games import GAMES, find_system
from manager.games.necropolis.stalking.sizes import read_size
from manager.holdings.story import story
from manager.journal.entries import decode, encode
from manager.replay.replay import advance, as_of, replay
from manager.rules.sheets.whole import sheet_for

PIECES = [
    *"0123456789 ,.;:/-x×\"'()=+eE\n",
    "٣",
    "²",
    "9999999999",
    "Jan",
    "Lethal",
    "ft",
    "cm",
    "48",
    "in",
    "S",
    "Z",
    "T",
    "shots",
    "yes",
]
TYPED = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
SCALARS = st.none() | st.booleans() | st.integers(-5, 50) | st.integers(-(2**70), 2**70) | TYPED
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TYPED, inner, max_size=3),
    max_leaves=5,
)


@cache
def sample_entries(game):
    system = find_system(game)
    state, entries = replay(system, ()), []
    for intent in system.sample():
        change = intent(state)
        entries += change.entries
        state = advance(state, change.entries)
    return entries, state


@given(TYPED)
def test_dates_times_dice_and_table_sizes(text):
    for read in (read_date, read_moment, read_faces, read_size):
        with suppress(Refusal):
            assert read(text) is not None


@pytest.mark.parametrize("game", GAMES)
@given(text=TYPED)
def test_every_field_and_ruling(game, text):
    state = sample_entries(game)[1]
    items = (field for catalogue in state.system.catalogues for field in catalogue.fields)
    for field in (*state.character_fields, *state.result_fields, *items):
        with suppress(Refusal):
            value = field.parse(text)
            assert value == field.default or field.fits(value)
    for ruling in state.system.rulings:
        with suppress(Refusal):
            value = ruling.parse(text)
            assert ruling.parse(value) == value


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_replay_of_tampered_entries(game, data):
    entries = list(sample_entries(game)[0])
    for _ in range(data.draw(st.integers(1, 4))):
        place = data.draw(st.integers(0, len(entries) - 1))
        kind, version, payload = encode(entries[place])
        entries[place] = decode(kind, version, json.dumps(_tampered(json.loads(payload), data)))
    state = replay(find_system(game), entries)
    for moment in (state, as_of(state, len(state.games) // 2)):
        assert json.dumps(moment.report())
        for character in moment.characters.values():
            assert sheet_for(character, moment).blocks
            story(character, moment)


def _tampered(value, data):
    if not isinstance(value, dict) or not value:
        return data.draw(JSON)
    key = data.draw(st.sampled_from(sorted(value)))
    how = data.draw(st.sampled_from(("deeper", "deeper", "replace", "drop")))
    rest = {other: inner for other, inner in value.items() if other != key}
    return (
        rest
        if how == "drop"
        else rest | {key: _tampered(value[key], data) if how == "deeper" else data.draw(JSON)}
    )
