import json

import pytest

from manager.basics.errors import Refusal
from manager.changes.in_force.book import set_rulings
from manager.fields.field import find_field
from manager.games import GAMES, find_system
from manager.rules import common
from manager.sheet.blocks import Figures, On
from tests.support.contract import ODD, all_fields, do, examples, look_at, look_at_rules

SHARED_KEYS = "name player crew notes status games_survived"
RELEASED_KEYS = {
    "necropolis": "skills picks_open next_skill_at wounds movement slots",
    "wdf": "class xp level next_level_at scores skills picks_open choices_open",
    "fallout": "action_points hit_points armour_class detection",
    "nomicnecron": "mana knowledge location cohort attack defense stunned",
}
RELEASED_COLUMNS = {
    "necropolis": "games-survived skills movement slots wounds weapons",
    "wdf": "games-survived skills class xp attack intelligence hits armour defence choices-open spells",
    "fallout": "strength perception endurance charisma intelligence agility luck level armour sneak traps "
    "first-aid doctor hit-points perks weapons",
    "nomicnecron": "mana knowledge location cohort",
}


def test_it_is_in_the_registry(game, system):
    assert (system.key, system.name) == (game, GAMES[game])
    assert find_system(system.name.upper()) is system and system.credit


def test_released_json_keys_stay(game, state):
    report = json.loads(json.dumps(state.report()))
    assert {"name", "system", "games", "held", "characters"} <= report.keys()
    for character in report["characters"]:
        assert set(f"{SHARED_KEYS} {RELEASED_KEYS.get(game, '')}".split()) <= character.keys()
        assert character["status"] in ("active", "dead", "retired", "idle")


def test_released_columns_stay(game, empty):
    released = f"name player crew role status notes equipment {RELEASED_COLUMNS.get(game, '')}"
    assert set(released.split()) <= {field.key for field in empty.character_fields if field.in_tables}


def test_it_has_the_shared_fields(empty):
    keys = {field.key for field in empty.character_fields}
    assert {field.key for field in (*common.IDENTITY, *common.WRITING)} <= keys


def test_every_spelling_finds_its_own_field(state):
    system = state.system
    forms = (
        state.character_fields,
        (common.OUTCOME, *state.result_fields),
        *(catalogue.fields for catalogue in system.catalogues),
        *(check.inputs for check in system.checks),
    )
    for fields in forms:
        for field in fields:
            for spelling in (field.key, field.key.upper().replace("-", " "), *field.aliases):
                assert find_field(spelling, fields) is field


def test_keys_are_unique(system):
    for things in (system.rulings, system.catalogues, system.event_kinds, system.checks):
        assert len({thing.key for thing in things}) == len(things)


def test_a_field_reads_what_it_writes(state):
    for field in all_fields(state):
        assert field.required or field.default is None or field.fits(field.default), field.key
        for value in examples(field):
            assert field.fits(json.loads(json.dumps(value))), field.key
            assert field.parse(value) == field.parse(field.format(value)) == value, field.key


def test_a_field_reads_or_refuses_anything(state):
    for field in all_fields(state):
        for raw in ODD:
            try:
                value = field.parse(raw)
            except Refusal as refusal:
                assert refusal.field == field.key
            else:
                assert value is None or field.fits(value), (field.key, raw)


def test_every_option_of_every_ruling_works(state):
    for ruling in state.system.rulings:
        assert ruling.reason
        own = [ruling.other.format(value) for value in examples(ruling.other)] if ruling.other else []
        for value in (*(option.key for option in ruling.options), *own):
            try:
                state.system.vet_rulings({**state.book.rulings, ruling.key: ruling.parse(value)})
            except Refusal:
                assert value in own, "only a house answer can clash with the other rulings"
                continue
            ruled = do(state, set_rulings({ruling.key: value}))
            assert ruled.book.original.rulings[ruling.key] == ruling.parse(value)
            was_ours, is_ours = (each.book.rulings[ruling.key] != ruling.default for each in (state, ruled))
            assert len(ruled.house_rules) - len(state.house_rules) == is_ours - was_ours
            look_at(ruled, list(ruled.characters.values())[:2])
            look_at_rules(ruled)
            assert do(ruled, set_rulings({ruling.key: ruling.default})).report() == state.report()
        with pytest.raises(Refusal):
            ruling.parse("whatever we like")


def test_an_empty_campaign_has_a_reference_and_a_blank_sheet(system, empty):
    look_at(empty)
    look_at_rules(empty)
    assert system.reference(empty.book)
    first = system.blank(empty.book)[0]
    assert isinstance(first, Figures) and first.on & On.SHEET
