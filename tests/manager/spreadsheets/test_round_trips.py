"""An exported workbook imports to the same roster, crews and things, or else the export has said why not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manager.changes import characters, games
from manager.changes.events import record_event
from manager.changes.in_force import book, rulebooks
from manager.replay.replay import replay
from manager.rulebooks.files import document_from
from manager.sharing import season
from manager.sharing.copies import Copy
from manager.sharing.veterans import bring_veterans
from manager.spreadsheets.exporting import export_all, roster_markdown
from manager.spreadsheets.veterans import has_a_lapsed_skill
from manager.spreadsheets.writers import as_xlsx
from tests.support.round_trips import SETTINGS, random_campaign
from tests.support.rulebooks import InMemory
from tests.support.spreadsheets import columns, plan


def with_todays_rules(state):
    rules = {"rulebook", *(each.key for each in state.system.catalogues if each.view == "rules")}
    items = (entry for entry in season._catalogues(state) if entry.catalogue in rules)
    return replay(state.system, [*season._rulings(state), *items])


def standing(state):
    report = state.report()
    return {(kind, each["name"]): each for kind in ("characters", "crews") for each in report[kind]}


def is_somewhere_closed(necromancer, new_realm):
    """Closed by now, or by a rule from a later day, which is among the rules that the new campaign has."""
    place, realm = necromancer.standing.location, necromancer.realm
    return realm.is_closed(place, realm.today) or new_realm.is_closed(new_realm.place(place.key), None)


def round_trip(state):
    """The campaign that the workbook makes, and the export's warnings."""
    tables = export_all(state)
    workbook = as_xlsx(tables)
    there = plan(with_todays_rules(state), workbook)
    there.change()
    assert not plan(state, workbook).change().entries
    return there.effect.after, " ".join(warning for table in tables for warning in table.warnings)


@pytest.mark.parametrize(("game", "rulebook"), SETTINGS)
@settings(max_examples=max(1, settings().max_examples // 100))
@given(seed=st.integers(0, 10**6))
def test_any_campaign_comes_back(game, rulebook, seed):
    old = random_campaign(game, rulebook, seed)
    new, said = round_trip(old)
    before, after = standing(old), standing(new)
    for character in old.characters.values():
        key = "characters", character.name
        if has_a_lapsed_skill(character, old):
            assert "no longer in the rules" in said
            del before[key], after[key]
        elif old.world and is_somewhere_closed(character, new.character(character.name).realm):
            assert "closed" in said
            del before[key]["location"], after[key]["location"]
    assert after == before


@pytest.mark.parametrize("game, rulebook", [("wdf", ""), ("fallout", "ashfall"), ("nomicnecron", "")])
def test_the_roster_as_markdown_imports_into_a_new_campaign(game, rulebook):
    old = random_campaign(game, rulebook, 1)
    there = plan(with_todays_rules(old), roster_markdown(old))
    there.change()
    keys = ("name", "crew", "status", "class", "kind", "xp", "attack", "endurance", "mana")
    shown = [
        {name: [row.get(key) for key in keys] for name, row in columns(state).items()}
        for state in (old, there.effect.after)
    ]
    assert shown[0] == shown[1]


def test_a_level_from_the_log_counts_once():
    old = InMemory(system="fallout")
    old.add("Edda")
    old.apply(games.record_game({"Edda": {"levels": 1}}))
    assert standing(round_trip(old.state)[0]) == standing(old.state)


def test_a_held_result_is_left_out_and_somebody_who_came_back_plays_on():
    old = InMemory(system="necropolis")
    old.add("Ada")
    old.add("Bo")
    old.apply(games.record_game({"Ada": {}, "Bo": {"outcome": "died"}}))
    old.apply(characters.edit_character("Bo", {"status": "active"}))
    old.apply(games.record_game({"Ada": {}, "Bo": {}}))
    old.apply(games.amend_game(1, {"Ada": {"outcome": "died"}}))
    new, said = round_trip(old.state)
    assert [len(game.results) for game in new.games] == [2, 1]
    assert standing(new) == standing(old.state)
    assert "What is held is left out of game 2." in said


@pytest.mark.parametrize("date", ["1888-11-09", "1899-12-31", "1900-02-28", "1900-03-01"])
def test_an_old_date_comes_back_and_a_game_of_nobodys_is_warned_of(date):
    old = InMemory(system="necropolis")
    for name in ("Ada", "Bo"):
        old.add(name)
        old.apply(games.record_game({name: {}}, {"date": date}))
    old.apply(characters.remove_character("Bo"))
    new, said = round_trip(old.state)
    assert [game.date for game in new.games] == [date]
    assert "Game 2 is left out" in said


def test_wounds_from_a_longer_track_come_back_on_the_last_living_slot():
    old = InMemory(system="necropolis")
    old.add("Ada")
    old.apply(book.set_rulings({"wounds-between-games": "carry"}))
    old.apply(games.record_game({"Ada": {"wounds": 7}}))
    old.apply(book.set_rulings({"slots": "3/2/2"}, when="next"))
    assert round_trip(old.state)[0].character("Ada").wounds == 6


def test_what_the_gm_gave_comes_back():
    old = InMemory(system="necropolis")
    old.add("Ada")
    old.apply(record_event("grant", "Ada", {"choice": "Dodge", "note": 'A gift; "so": +1'}))
    ada = round_trip(old.state)[0].character("Ada")
    assert [each.values for each in ada.career.events("grant")] == [
        {"choice": "dodge", "note": 'A gift; "so": +1'}
    ]


def test_a_veteran_keeps_a_skill_that_rests_on_a_rulebooks_gift(new_campaign):
    old, new = new_campaign("necropolis", "Old"), new_campaign("necropolis", "New")
    for campaign in (old, new):
        text = 'base = "necropolis"\n[traits.gifted]\nchanges = { picks = 1 }'
        campaign.apply(rulebooks.set_rulebook(document_from(text)))
    old.add("Ada", traits="gifted", skills="Dodge")
    new.apply(bring_veterans(Copy.of(old), old.state.characters.values()))
    for state in (new.state, round_trip(old.state)[0]):
        assert standing(state) == standing(old.state)
        assert state.character("Ada").has("dodge")
