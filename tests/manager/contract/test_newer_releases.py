"""Telling what a newer release stored from what this one knows, and from plain damage."""

import pytest

from manager.games import GAMES, find_system
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.stalking.catalogue import PLANS
from manager.games.necropolis.weapons import weapons_field
from manager.games.nomicnecron.events import LOCATION
from manager.journal.entries import MoveMade
from manager.play.board import Token
from manager.play.system import tokens_of, tracker_of
from manager.play.tokens import SHARED_TOKENS

WEAPONS = weapons_field(EDITIONS.first)

PLAN = {"table": {"width": 72, "depth": 48}, "columns": 6, "rows": 4}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_knows_its_own_rulings_and_editions_only(game):
    system = find_system(game)
    assert system.knows_ruling("edition", "1")
    assert not system.knows_ruling("edition", str(system.latest_edition + 1))
    assert not system.knows_ruling("weather", "rain")
    for ruling in system.rulings:
        assert all(system.knows_ruling(ruling.key, option.key) for option in ruling.options)
        assert not system.knows_ruling(ruling.key, "by-moonlight")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_lists_every_token_of_its_tracker(game):
    system = find_system(game)
    assert bool(tracker_of(system)) == bool(tokens_of(system))
    declared = {token for token in Token.__subclasses__() if f".games.{game}." in token.__module__}
    assert set(tokens_of(system)) == declared | set(SHARED_TOKENS if declared else ())


@pytest.mark.parametrize(
    ("kind", "values", "known"),
    [
        ("hurt", {"said": "Ow", "changes": {"condition": {"a": {"wounds": 2}, "b": None}}}, True),
        ("hurt", {"said": 7, "changes": {"condition": {"a": {"wounds": "two"}, "b": 3}}, "dice": 1}, True),
        ("hurt", {"said": "Ow", "changes": {"condition": {"a": {"fever": 2}}}}, False),
        ("hurt", {"said": "Ow", "changes": {"antagonist": {"a": {"advance": "flees"}}}}, False),
        ("hurt", {"said": "Ow", "changes": {"fog": {"": {}}}}, False),
        ("hurt", {"said": "Ow", "dice": [{"sides": 6, "face": 1, "label": "", "colour": "red"}]}, False),
        ("hurt", {"said": "Ow", "sound": "thud"}, False),
        ("turn-ended", {}, True),
        ("stalker-stepped", {"stalker": "A", "point": "far"}, True),
        ("stalker-stepped", {"stalker": "A", "point": 3, "depth": 1}, False),
        ("stalker-burrowed", {}, False),
        ("hunt-began", {"plan": PLAN}, True),
        ("hunt-began", {"plan": PLAN | {"rows": 0}}, True),
        ("hunt-began", {"plan": PLAN | {"floors": 2}}, False),
    ],
)
def test_a_newer_move_is_told_from_a_damaged_one(kind, values, known):
    assert find_system("necropolis").knows_move(MoveMade(scope="x", kind=kind, values=values)) is known


BOARD = PLANS.fields[1]
MOVES = find_system("nomicnecron").event_kind("hourglass").fields(None)[-1]


@pytest.mark.parametrize(
    ("field", "value", "unknown"),
    [
        (LOCATION, "tower", False),
        (LOCATION, 7, False),
        (LOCATION, "lighthouse", True),
        (WEAPONS, [{"name": "Axe", "lethal": "many"}, 3], False),
        (WEAPONS, [{"name": "Axe", "weight": 2}], True),
        (BOARD, PLAN, False),
        (BOARD, PLAN | {"rows": "four"}, False),
        (BOARD, PLAN | {"floors": 2}, True),
        (BOARD, PLAN | {"table": {"width": 2, "depth": 2, "unit": "yd"}}, True),
        (MOVES, {"by": {"a": {"way": "travel", "location": "tower"}}}, False),
        (MOVES, {"by": {"a": {"way": "fly", "location": "tower"}}}, True),
    ],
)
def test_a_newer_value_is_told_from_a_damaged_one(field, value, unknown):
    assert field.unknown(value) is unknown
