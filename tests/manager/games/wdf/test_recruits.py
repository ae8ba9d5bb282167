import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.changes.characters import add_character, duplicate_character, edit_character
from manager.changes.events import record_event
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.replay.replay import advance

HUNTER = {
    "name": "Hunter",
    "top": "defence",
    "second": "attack",
    "starts": "Track (E +1 clue)",
    "learns": "Drive",
}


@pytest.mark.parametrize(
    ("hero_class", "top", "starts", "may_learn"),
    [
        ("chosen", "attack", ["Combat", "Sixth Sense", "Focus"], 12),
        ("dark-chosen", "attack", ["Combat", "Sixth Sense", "Focus"], 12),
        ("arcane-sage", "intelligence", ["Arcane Knowledge", "Librarian"], 8),
        ("techno-sage", "intelligence", ["IT Whiz", "Arcane Knowledge"], 7),
        ("wicker", "intelligence", ["Gaze", "Arcane Knowledge"], 8),
        ("warlock", "intelligence", ["Gaze", "Arcane Knowledge"], 8),
    ],
)
def test_the_published_classes(campaign, recruit, shown, hero_class, top, starts, may_learn):
    recruit("Bo", hero_class)
    bo = campaign.state.character("Bo")
    assert (shown("Bo")["top"], list(shown("Bo")["skills"])) == (top, starts)
    assert sum(not o.barred and o.label not in starts for o in bo.offers()[0].options) == may_learn


def test_scores_come_from_the_first_beginner_as_they_started(campaign, recruit, shown):
    campaign.edit("Ada", xp=200)
    recruit("Bo", "chosen", attack=9)
    campaign.add("Cy", **{"class": "dark chosen"}, armour=5)
    assert list(shown("Cy")["scores"].values()) == [4, 3, 6, 5, 2]


def test_a_warlock_copies_a_witch_with_a_change_and_a_warlock_without(campaign, recruit, shown):
    recruit("Bo", "witch")
    for name in ("Cy", "Di"):
        campaign.add(name, **{"class": "warlock"})
        assert list(shown(name)["scores"].values()) == [5, 2, 6, 1, 2]
    recruit("Ed", "warlock")
    assert shown("Ed")["scores"] == shown("Bo")["scores"]


def test_with_nobody_to_copy_the_missing_scores_are_named(campaign, recruit):
    recruit("Veteran", "witch", xp=100)
    with pytest.raises(Refusal, match="Intelligence, Armour and Defence are needed: no Warlock or Witch"):
        campaign.add("Bo", **{"class": "warlock"}, attack=1, hits=2)


def test_a_veteran_gives_current_scores(campaign, recruit, shown):
    recruit("Bo", "chosen", xp=450, skills="Combat x2; Focus; Leap")
    bo = shown("Bo")
    assert (bo["scores"], bo["picks_open"], bo["choices_open"]) == (shown()["scores"], 1, 0)
    assert bo["skills"] == {"Combat": 2, "Sixth Sense": 1, "Focus": 1, "Leap": 1}
    campaign.record_game({"Bo": {"clues": 49}})
    assert (shown("Bo")["level"], shown("Bo")["scores"]["attack"]) == (5, 5)


def test_a_veteran_with_no_scores_has_the_rises_and_only_the_choices_said_to_be_open(campaign, shown):
    campaign.add("Al", **{"class": "chosen"}, xp=700)
    assert shown("Al")["choices_open"] == 0
    campaign.add("Bo", **{"class": "chosen"}, xp=700, choices_open=1)
    assert (list(shown("Bo")["scores"].values()), shown("Bo")["choices_open"]) == ([6, 4, 6, 1, 2], 1)


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        ({"xp": 100, "skills": "Leap; Drive"}, "no skill pick to spend"),
        ({"xp": 100, "skills": "Gaze"}, "not on the Chosen list"),
        ({"xp": 400, "choices_open": 2}, "leave 1 score choice"),
        ({"hits": 0}, "outside the limits"),
        ({"xp": 1_000_001}, "outside the limits"),
    ],
)
def test_an_impossible_veteran_is_refused(campaign, recruit, columns, reason):
    with pytest.raises(Refusal, match=reason):
        recruit("Bo", "chosen", **columns)
    assert len(campaign.state.characters) == 1


def test_swapping_moves_the_rises(campaign, shown):
    campaign.edit("Ada", xp=100, swapped="yes")
    assert list(shown()["scores"].values()) == [4, 4, 6, 1, 2]


def test_a_row_from_paper_records_the_choice_that_it_shows(campaign):
    campaign.edit("Ada", xp=400)
    campaign.edit("Ada", defence=3, choices_open=0)
    parts = campaign.state.character("Ada").score_parts("defence")
    assert parts.lines == (("2", "at the start"), ("+1", "chosen before the first game"))
    campaign.edit("Ada", defence=2, choices_open=1)
    assert campaign.state.character("Ada").score_parts("defence").lines == (("2", "at the start"),)


def test_listing_skills_without_the_starting_ones_changes_nothing(campaign):
    campaign.edit("Ada", xp=100, skills="Leap")
    assert not campaign.apply(edit_character("Ada", {"skills": "Leap"})).change


def test_grants_use_no_pick_and_travel_in_their_own_column(campaign, recruit, shown):
    campaign.apply(record_event("grant", "Ada", {"choice": "Gaze", "note": "A curse"}))
    recruit("Bo", "chosen", granted=campaign.state.character("Ada").columns()["granted"])
    assert (
        shown("Bo")["skills"] == shown()["skills"] == {"Combat": 1, "Sixth Sense": 1, "Focus": 1, "Gaze": 1}
    )
    for name in ("Ada", "Bo"):
        campaign.edit(name, granted="Turn")
        assert list(shown(name)["skills"])[3:] == ["Turn"]


def test_a_duplicate_is_a_beginner(campaign, recruit, shown):
    recruit("Bo", "chosen", xp=700, skills="Leap", attack=8)
    campaign.apply(duplicate_character("Bo"))
    assert (shown("Bo II")["xp"], shown("Bo II")["scores"]["attack"], len(shown("Bo II")["skills"])) == (
        0,
        6,
        3,
    )


def test_a_class_of_ones_own(campaign, recruit, shown):
    campaign.apply(add_item("classes", HUNTER))
    campaign.apply(add_item("skills", {"name": "track", "note": "Finds a trail."}))
    recruit("Bo", "hunter")
    campaign.edit("Bo", xp=100)
    campaign.pick("Bo", "Track")
    assert (shown("Bo")["class"], shown("Bo")["scores"]["defence"]) == ("Hunter", 3)
    skills = next(
        block
        for block in campaign.state.sheet(campaign.state.character("Bo")).blocks()
        if block.title == "Skills"
    )
    assert skills.items[0].text == "+1 clue. Finds a trail."
    with pytest.raises(Refusal, match="the class of Bo"):
        campaign.apply(remove_item("classes", "Hunter"))
    campaign.apply(edit_item("classes", "Hunter", {"starts": "Track"}))
    assert "cannot enhance" in campaign.state.held[0].reason


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"second": "defence"}, "both the top score and the second"),
        ({"top": "hits"}, "no choice called"),
        ({"learns": "track"}, "twice"),
        ({"learns": "Armour"}, "is a score"),
        ({"name": "white witch"}, "is taken"),
    ],
)
def test_a_class_that_cannot_work_is_refused(campaign, values, reason):
    with pytest.raises(Refusal, match=reason):
        campaign.apply(add_item("classes", HUNTER | values))


def test_only_an_anti_hero_becomes_a_monster(campaign, recruit):
    recruit("Bo", "dark-chosen")
    campaign.edit("Bo", xp=100)
    state = campaign.state
    ada, bo = (state.system.bestiary.from_character(who, state) for who in state.characters)
    assert (ada, bo["name"], bo["attack"]) == (None, "Bo", 5)


@st.composite
def rows(draw):
    xp = draw(st.sampled_from([0, 100, 250, 400, 999, 1500, 3500]))
    picks = sum(xp >= at for at in (100, 200, 400, 700, 1000, 1500, 2000, 3000))
    return {
        "xp": xp,
        "swapped": draw(st.booleans()),
        **{
            score: draw(st.integers(1, 8))
            for score in ("attack", "intelligence", "hits", "armour", "defence")
        },
        "choices-open": draw(st.integers(0, (xp >= 400) + (xp >= 1500))),
        "skills": {"combat": 1 + draw(st.integers(0, picks)), "sixth-sense": 1, "focus": 1},
    }


@given(first=rows(), later=st.lists(rows(), max_size=3))
def test_a_character_comes_to_stand_as_any_row_says(campaign, first, later):
    state = advance(
        campaign.state, add_character({"name": "Bo", "class": "chosen", **first})(campaign.state).entries
    )
    for row in (first, *later):
        state = advance(state, edit_character("Bo", row)(state).entries)
        bo = state.character("Bo")
        assert {key: bo.columns()[key] for key in row} == row
        assert not bo.picks.held


@pytest.mark.parametrize(
    ("hero_class", "enhanced"),
    [
        ("chosen", {"combat", "back-flip", "throw", "improvise"}),
        ("arcane-sage", {"turn"}),
        ("techno-sage", {"control-ar"}),
        ("witch", {"gaze", "arcane-knowledge", "hot-date"}),
    ],
)
def test_what_each_class_can_enhance(campaign, recruit, hero_class, enhanced):
    recruit("Bo", hero_class)
    assert set(campaign.state.character("Bo").hero_class.enhancements) == enhanced
