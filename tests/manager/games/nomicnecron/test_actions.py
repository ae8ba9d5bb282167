from collections import Counter

import pytest

from manager.basics.errors import Refusal
from manager.changes.characters import add_character


def test_the_locations_start_with_their_corpses(reaper):
    assert reaper.corpses == {
        "Tower": 0,
        "Graveyard": 4,
        "Library": 0,
        "Dungeon": 5,
        "Cellar": 0,
        "Beast's Den": 3,
        "Battlefield": 50,
        "Ancient Portal": 0,
        "Another Dimension": 0,
    }


def test_a_newcomer_gets_the_means_of_the_active_unless_figures_are_given(reaper):
    reaper.add("First")
    assert reaper.of("First", "mana", "knowledge", "location", "cohort") == (0, 0, "Tower", "0S, 0Z, 0G")
    reaper.add("Rich", mana=15, cohort="2S, 3Z, 1G")
    assert reaper.of("Rich", "attack", "defense") == (4, 3)
    reaper.add("Away", mana=900, cohort="0S, 90Z, 0G", status="idle")
    reaper.add("New")
    reaper.add("Poor", mana=0)
    assert reaper.of("New", "mana", "cohort") == (7, "0S, 1Z, 0G")
    assert reaper.of("Poor", "mana", "cohort") == (0, "0S, 1Z, 0G")
    reaper("hourglass")
    reaper.add("Late")
    assert reaper.of("Late", "mana") == (10 + 25 + 17 + 10) // 4


def test_an_action_takes_its_time_as_the_window_writes_it(reaper, gravebook):
    reaper.add("Ash")
    gravebook("act Test.gravebook possess who=Ash location=den --at '2 Jan 2024, 18:30'")
    assert "Mana from 0 to 10" in gravebook("act Test.gravebook hourglass --at '2024-01-02 9:00 UTC'")


@pytest.mark.parametrize(
    ("dice", "nudge", "cohort"),
    [
        ((40,), None, "1S, 0Z, 0G"),
        ((39, 5), None, "0S, 1Z, 0G"),
        ((1, 6), "none", "0S, 0Z, 1G"),
        ((39,), "age+1", "1S, 0Z, 0G"),
        ((39, 2), "age+1", "1S, 0Z, 0G"),
        ((40, 8), "age-1", "0S, 0Z, 1G"),
        ((9, 5), "malevolence+1", "0S, 0Z, 1G"),
        ((9, 6), "malevolence-1", "0S, 1Z, 0G"),
    ],
)
def test_what_the_dice_raise(reaper, dice, nudge, cohort):
    reaper.add("Ash", mana=5, location="graveyard")
    reaper("reanimate", "Ash", *dice, nudge=nudge)
    assert reaper.of("Ash", "cohort", "mana") == (cohort, 0)
    assert reaper.corpses["Graveyard"] == 3


def test_the_odds_of_a_reanimate(gravebook):
    odds = gravebook.json("odds nomicnecron reanimate")["odds"]
    assert odds == {"skeleton": "61/100", "zombie": "39/160", "ghoul": "117/800"}
    assert gravebook.json("roll nomicnecron reanimate --dice 39,6")["result"] == "ghoul"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("reanimate who=Poor", "costs 5 Mana, and Poor has 4"),
        ("reanimate who=Away", "Away is idle"),
        ("reanimate who=Ash --dice 40,3", "Too many dice"),
        ("reanimate who=Ash --dice 39", "Too few dice"),
        ("reanimate who=Ash --dice 101", "cannot show 101"),
        ("reanimate who=Ash nudge=age+1", "Only the Graveyard"),
        ("reanimate who=Ash ghoul=yes", "only on the Battlefield"),
        ("study who=Ash", "needs the Library"),
        ("study who=Poor", "costs 10 Mana"),
        ("travel who=Ash location=library", "outside Ash’s Area (Ruined Castle)"),
        ("possess who=Ash location=cellar", "no Corpse in the Cellar"),
        ("restock who=Ash location=battlefield", "cannot be restocked"),
        ("hourglass --dice 3", "Too many dice"),
        ("adjust who=Ash reason=x", "at least one figure"),
        ("adjust who=Ash mana=-1 reason=x", "outside the limits"),
        ("adjust who=Ash mana=+5 reason=x", "give the new total"),
        ("adjust location=cellar corpses=+5 reason=x", "give the new total"),
        ("adjust who=Ash mana=1", "Reason is needed"),
        ("adjust location=cellar mana=3 reason=x", "a Location and its Corpses"),
        ("stun who=Ash --at 9999-12-31T00:00Z", "outside the limits"),
        ("stun", "Who is needed"),
        ("reanimte who=Ash", "Did you mean “reanimate”"),
    ],
)
def test_a_refusal_names_the_condition_and_changes_nothing(reaper, gravebook, line, reason):
    reaper.add("Ash", mana=20, location="dungeon")
    reaper.add("Poor", mana=4, location="library")
    reaper.add("Away", mana=20, status="idle")
    reaper("travel", "Ash", location="tower")
    before = reaper.campaign.path.read_bytes()
    assert reason in gravebook.refused(f"act Test.gravebook {line}")
    assert reaper.campaign.path.read_bytes() == before


def test_a_reanimate_is_once_a_utc_day_even_for_nothing(reaper, gravebook):
    reaper.add("Ash", mana=20)
    line = "act Test.gravebook reanimate who=ash --at"
    assert "wastes the Mana and the day" in gravebook.run(line, "2024-01-01T00:00Z").err
    assert "next on 2 Jan 2024" in gravebook.refused(line, "2024-01-02T00:59+01:00")
    gravebook(line, "2024-01-02T00:00Z")
    reaper.campaign.refresh()
    assert reaper.of("Ash", "mana", "cohort") == (10, "0S, 0Z, 0G")


def test_each_location_is_restocked_once_a_week_among_all(reaper):
    reaper.add("Ash")
    reaper.add("Bea")
    for place in ("graveyard", "dungeon", "cellar", "Beast’s Den"):
        reaper("restock", "Ash", location=place, day=5)
    assert [reaper.corpses[p] for p in ("Graveyard", "Dungeon", "Cellar", "Beast's Den")] == [14, 10, 3, 6]
    with pytest.raises(Refusal, match="next on Monday 8 Jan 2024"):
        reaper("restock", "Bea", location="cellar", day=6)
    reaper("restock", "Bea", location="cellar", day=7)
    reaper.rule("restock", "present")
    assert len(reaper.held) == 5
    assert reaper.corpses["Cellar"] == 0


@pytest.mark.parametrize(
    ("day", "mana", "ghoul", "after"),
    [
        (0, 9, False, ("0S, 1Z, 0G", 4)),
        (1, 7, True, ("0S, 0Z, 1G", 0)),
        (2, 9, True, ("0S, 0Z, 1G", 2)),
        (2, 6, True, ("0S, 1Z, 0G", 1)),
        (3, 9, False, ("0S, 1Z, 0G", 4)),
        (4, 9, False, ("1S, 0Z, 0G", 4)),
        (4, 9, True, ("1S, 0Z, 0G", 4)),
        (5, 9, False, ("1S, 0Z, 0G", 4)),
        (6, 9, False, ("0S, 1Z, 0G", 4)),
        (7, 9, False, ("0S, 0Z, 0G", 4)),
    ],
)
def test_the_phases_of_the_battlefield(reaper, day, mana, ghoul, after):
    reaper.rule("battlefield-day-zero", "2024-01-01")
    reaper.add("Ash", mana=mana, location="battlefield")
    reaper("reanimate", "Ash", 10, 2, ghoul=ghoul, day=day)
    assert reaper.of("Ash", "cohort", "mana") == after
    assert reaper.of("Ash", "location") == ("Tower" if day == 7 else "Battlefield")


def test_a_rolled_ghoul_is_not_paid_for(reaper):
    reaper.add("Ash", mana=9, location="battlefield")
    reaper("hourglass")
    reaper("reanimate", "Ash", 10, 8, ghoul=True, day=1)
    assert reaper.of("Ash", "cohort", "mana") == ("0S, 0Z, 1G", 4)
    reaper.campaign.edit("Ash", mana=9)
    with pytest.raises(Refusal, match="this is day 3"):
        reaper("reanimate", "Ash", ghoul=True, day=3)


def test_the_hourglass_does_effects_then_moves_then_ends_stuns(reaper):
    for name in ("Leaves", "Dazed", "Away"):
        reaper.add(name, mana=0)
    reaper.add("Fed", location="beasts-den", cohort="0S, 2Z, 0G")
    reaper.add("Bare", location="beasts-den", cohort="0S, 0Z, 0G")
    reaper("possess", "Leaves", location="graveyard")
    reaper("possess", "Leaves", location="dungeon")
    reaper("possess", "Away", location="dungeon")
    reaper("stun", "Dazed")
    reaper("idle", "Away")
    assert reaper.of("Leaves", "location") == "Tower"
    change = reaper("hourglass")
    assert change.report == (
        "Leaves gained 10 Mana in the Tower.",
        "Dazed is Stunned, so the Tower has no effect.",
        "Fed lost a Zombie to the Beast, and the Den gained a Corpse.",
        "Bare had no Shambler and was sent to the Tower, and the Den gained a Corpse.",
        "Leaves possessed a Corpse in the Dungeon.",
        "Dazed is no longer Stunned.",
    )
    assert change.warnings[0].startswith("Away’s order lapsed")
    assert list(change.entries[0].values["moves"]["by"]) == [reaper.campaign.state.character("Leaves").id]
    assert reaper.of("Leaves", "mana", "location") == (10, "Dungeon")
    assert reaper.of("Bare", "mana", "location") == (0, "Tower")
    assert (reaper.corpses["Beast's Den"], reaper.corpses["Dungeon"]) == (5, 5)
    reaper("return", "Away")
    assert reaper.of("Away", "status", "mana", "location") == ("active", 0, "Tower")


def test_the_beast_takes_any_kind_of_shambler(reaper):
    for number in range(30):
        values = {"name": f"Prey {number}", "location": "beasts-den", "cohort": "1S, 1Z, 1G"}
        reaper.apply(add_character(values, f"prey-{number}"))
    reaper("hourglass")
    left = Counter(each["cohort"] for each in reaper.campaign.report()["characters"])
    assert left.keys() == {"0S, 1Z, 1G", "1S, 0Z, 1G", "1S, 1Z, 0G"}


def test_a_stunning_hourglass_spares_the_tower_and_can_stun_both(reaper):
    reaper.rule("hourglass-stuns", "yes")
    for name, place, cohort in (("A", "beasts-den", "2Z"), ("B", "beasts-den", "1Z"), ("C", "tower", "9Z")):
        reaper.add(name, location=place, cohort=cohort, mana=0)
    reaper.add("D", mana=0, cohort="0Z")
    reaper("hourglass")
    assert [reaper.of(name, "cohort") for name in "AB"] == ["0S, 2Z, 0G", "0S, 1Z, 0G"]
    assert reaper.of("D", "mana") == 10


def test_study_and_the_reapers_hand_explain_themselves(reaper):
    reaper.add("Ash", mana=3)
    reaper("adjust", "Ash", mana=25, location="library", cohort="1G", stunned="yes", reason="A new rule")
    reaper("study", "Ash")
    reaper("study", "Ash")
    reaper("adjust", location="cellar", corpses=7, reason="A flood")
    assert reaper.of("Ash", "mana", "knowledge", "cohort", "stunned") == (5, 2, "0S, 0Z, 1G", True)
    assert reaper.corpses["Cellar"] == 7
    mana = reaper.campaign.state.sheet(reaper.campaign.state.character("Ash")).blocks()[0].figures[0]
    assert mana.parts == (("3", "on joining"), ("+22", "A new rule"), ("−20", "spent on study"))


def test_an_edit_sets_figures_from_now_on(reaper):
    reaper.add("Ash", mana=5, location="dungeon")
    reaper("reanimate", "Ash", 50)
    reaper.campaign.edit("Ash", mana=2, location="tower", status="idle")
    assert reaper.of("Ash", "mana", "cohort", "location", "status") == (2, "1S, 0Z, 0G", "Tower", "idle")
    assert not reaper.held
