import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.basics.names import clean
from manager.changes.characters import add_character, duplicate_character, edit_character
from manager.changes.events import record_event
from manager.changes.games import amend_game, delete_game
from manager.games.fallout.lists import MODIFIERS, OTHER_SKILLS, WEAPONS


@pytest.fixture
def campaign(new_campaign):
    campaign = new_campaign("fallout")
    campaign.add("Ada")
    return campaign


def ada(campaign, *keys, after=None):
    report = campaign.report(after)["characters"][0]
    return tuple(report[key] for key in keys or ("level", "current_hit_points", "hit_points"))


def adjust(campaign, who, figure, amount):
    campaign.apply(record_event("adjust", who, {"figure": figure, "amount": amount, "note": "Mutation"}))


FIGURES = ("action_points", "hit_points", "armour_class", "detection", "critical_chance")


def test_figures_follow_the_attributes(campaign):
    assert ada(campaign, *FIGURES) == (7, 35, 5, 50, 5)
    campaign.edit("Ada", strength=6, endurance=8, agility=10, perception=7, luck=9, level=4, armour=15)
    assert ada(campaign, *FIGURES) == (10, 54, 25, 70, 9)


def test_each_figure_takes_a_labelled_modifier(campaign):
    campaign.edit(
        "Ada", modifiers="Boots: +1 AP; Hide +4 HP; Hat: -2 Armor Class; Scope: 10 detection; Die: +5% crit"
    )
    assert ada(campaign, *FIGURES) == (8, 39, 3, 60, 10)
    assert campaign.state.character("Ada").derived.action_points.lines[-1] == ("+1", "Boots")


def test_level_and_hit_points_follow_the_games_and_their_corrections(campaign):
    campaign.record_game({"Ada": {"hit-points": 12, "levels": 1}})
    campaign.record_game({"Ada": {"levels": 2}})
    assert ada(campaign) == (4, 12, 44)
    assert ada(campaign, after=1) == (2, 12, 38)
    assert list(campaign.state.sheet(campaign.state.character("Ada")).earned().values()) == [
        "reached level 2",
        "reached level 4",
    ]
    campaign.apply(amend_game(1, {"Ada": {"hit-points": 20}}))
    assert ada(campaign) == (4, 20, 44)
    campaign.apply(delete_game(1))
    assert ada(campaign) == (3, 41, 41)


def test_the_unhurt_stay_unhurt_when_the_maximum_moves(campaign):
    campaign.record_game({"Ada": {"hit-points": 35}})
    campaign.record_game({"Ada": {"levels": 1}})
    assert ada(campaign) == (2, 38, 38)
    for endurance, most in ((9, 48), (1, 29)):
        campaign.edit("Ada", endurance=endurance)
        assert ada(campaign) == (2, most, most)
    assert not campaign.state.held


@pytest.mark.parametrize(("left", "now"), [(34, 34), (35, 38), (37, 37)])
def test_a_level_gained_unhurt_brings_its_hit_points(gravebook, left, now):
    gravebook("new w.gravebook --system fallout")
    gravebook("add w.gravebook Ada")
    gravebook(f"game w.gravebook --hit-points Ada={left} --levels Ada=1")
    assert gravebook.json("show w.gravebook")["characters"][0]["current_hit_points"] == now


def test_the_hurt_keep_their_count_when_the_maximum_moves(campaign):
    campaign.edit("Ada", hit_points=30)
    campaign.edit("Ada", level=3)
    assert ada(campaign) == (3, 30, 41)
    campaign.edit("Ada", level=1, endurance=1)
    assert ada(campaign) == (1, 27, 27)
    assert not campaign.state.held


def test_an_empty_count_heals(campaign):
    campaign.record_game({"Ada": {"hit-points": 3}})
    campaign.edit("Ada", hit_points="")
    assert ada(campaign) == (1, 35, 35)
    assert not campaign.apply(edit_character("Ada", {"hit-points": ""})).change


def test_more_hit_points_than_the_maximum_are_refused(campaign):
    for change in (
        lambda: campaign.add("Bo", hit_points=36),
        lambda: campaign.edit("Ada", hit_points=36),
        lambda: campaign.record_game({"Ada": {"hit-points": 36}}),
    ):
        with pytest.raises(Refusal, match="35 Hit Points at most, not 36"):
            change()


def test_a_count_that_a_correction_makes_too_high_is_held(campaign):
    campaign.record_game({"Ada": {"levels": 1}})
    campaign.record_game({"Ada": {"hit-points": 37}})
    campaign.apply(delete_game(1))
    assert ada(campaign) == (1, 35, 35)
    assert "count of 37 Hit Points is held" in campaign.report()["held"][0]


def test_a_level_can_be_set_below_what_the_games_gave(campaign):
    campaign.record_game({"Ada": {"levels": 3}})
    campaign.edit("Ada", level=2)
    assert ada(campaign) == (2, 38, 38)


@pytest.mark.parametrize(
    ("skills", "reason"), [("sneak 50", "place of its own"), ("Barter 5; barter 6", "twice")]
)
def test_a_skill_has_one_rating(campaign, skills, reason):
    with pytest.raises(Refusal, match=reason):
        campaign.add("Bo", skills=skills)
    with pytest.raises(Refusal, match=reason):
        campaign.edit("Ada", skills=skills)


def test_a_roster_row_says_how_a_character_stands_now(sample, new_campaign):
    old, new = sample("fallout"), new_campaign("fallout")
    adjust(old, "Doc Rivet", "hit-points", 9)
    adjust(old, "Moth", "level", 2)
    for character in old.state.characters.values():
        row = {f.key: f.format(character.columns()[f.key]) for f in old.state.character_fields}
        assert not old.apply(edit_character(character.id, row)).change
        new.apply(add_character(row))
        assert new.state.character(character.name).columns() == character.columns()
    assert new.report()["characters"] == old.report()["characters"]


def test_an_adjustment_is_edited_with_the_modifiers(campaign):
    adjust(campaign, "Ada", "action-points", 2)
    campaign.edit("Ada", modifiers="Mutation: +2 AP; Boots: +1 AP")
    assert ada(campaign, "action_points") == (10,)
    campaign.edit("Ada", modifiers="Boots: +1 AP")
    assert ada(campaign, "action_points") == (8,)


def test_a_duplicate_starts_fresh(sample):
    campaign = sample("fallout")
    campaign.apply(duplicate_character("June Tumbleweed"))
    twin = campaign.report()["characters"][-1]
    assert (twin["level"], twin["current_hit_points"], twin["skills"]["Small Guns"]) == (1, 34, 90)


@pytest.mark.parametrize(
    ("field", "typed", "written"),
    [
        (WEAPONS, "punch", "punch: 3 AP, unarmed"),
        (WEAPONS, "10mm Pistol (5 AP)", "10mm Pistol: 5 AP, ranged"),
        (WEAPONS, "Knife 3ap, Melee, 1d6+1", "Knife: 3 AP, melee, damage 1d6+1"),
        (WEAPONS, "SMG: 6, burst of 5, silencer", "SMG: 6 AP, ranged, burst 5, silenced"),
        (WEAPONS, "AK 47", "AK 47: ranged"),
        (OTHER_SKILLS, "Small Guns 75%; Barter=20; Speech x5", "Small Guns: 75; Barter: 20; Speech: 5"),
        (OTHER_SKILLS, "Lockpick; Area 51:", "Lockpick; Area 51:"),
        (MODIFIERS, "Boots (−1 ap)", "Boots: -1 Action Points"),
    ],
)
def test_lists_read_as_people_type_them(field, typed, written):
    assert field.format(field.parse(typed)) == written


WORDS = st.text('ab 5x:;,"()+AP', min_size=1, max_size=12).filter(clean)


@given(WORDS, WORDS)
def test_any_name_survives_a_spreadsheet_cell(name, damage):
    rows = {"damage": damage}, {"rating": 5}, {}, {"figure": "AP", "amount": -1}
    for field, row in zip((WEAPONS, OTHER_SKILLS, OTHER_SKILLS, MODIFIERS), rows, strict=True):
        value = field.parse([{"name": name, **row}] * 2)
        assert field.parse(field.format(value)) == value
