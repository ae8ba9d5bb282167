"""Figures of a club's own, changes from a game on, shared kills and bonuses."""

from pathlib import Path
from shutil import copyfile

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes.characters import edit_character, remove_character
from manager.changes.games import amend_game
from manager.changes.in_force.book import add_item, edit_item, remove_item, set_rulings
from manager.games.wdf.enhancements import enhanced
from manager.replay.replay import as_of
from manager.sharing.season import begin_season
from manager.sheet.blocks import Bar
from tests.manager.games.wdf.conftest import GHOUL


def rule(campaign, when=None, **values):
    campaign.apply(set_rulings({key.replace("_", "-"): value for key, value in values.items()}, when))


def reasons(explained):
    return [reason for _, reason in explained.lines]


def test_the_formula_is_tried_on_a_monster_and_never_gives_less_than_nothing(campaign, new_campaign):
    def tried(formula, state=campaign.state):
        return state.system.trial("monster-xp", {**state.book.rulings, "monster-xp": formula}, state)

    assert tried("attack * hits / 8") == "Ghoul: 5 × 4 ÷ 8 = 2½, rounded down to 2 XP"
    assert tried("hits - 9") == "Ghoul: 4 − 9 = −5, which counts as 0 XP"
    assert tried("3 + hits / (armour - 1)").endswith("= 3 XP (a division by zero counts as 0)")
    assert tried("hits", new_campaign("wdf", "Empty").state) == "An example monster: 4 = 4 XP"
    for values, reason in (
        ({"monster_xp": "atack + 1"}, "Nothing here is called “atack”"),
        ({"monster_xp": "d6"}, "Dice"),
        ({"monster_xp": "hits / (armour - armour)"}, "divides by zero for every monster"),
        ({"levels": "1,2,3,4,5,6,7", "level_seven": "5"}, "only 1 XP apart"),
        ({"levels": "100,90"}, "90 follows 100"),
        ({"levels": "100,200", "level_seven": "150"}, "stop at level 3"),
        ({"level_seven": "1500"}, "1,001 to 1,499"),
    ):
        with pytest.raises(Refusal, match=reason):
            rule(campaign, **values)


def test_a_ladder_of_any_length(campaign, shown):
    campaign.record_game({"Ada": {"clues": 23}})
    rule(campaign, levels="10,20,30,40,50,60,70,80,90,100,500")
    assert [shown()[key] for key in ("level", "picks_open", "choices_open", "next_level_at")] == [
        12,
        10,
        3,
        500,
    ]
    rule(campaign, levels="50", level_picks=2, level_points=3)
    assert [shown()[key] for key in ("level", "picks_open", "next_level_at")] == [2, 2, None]
    assert shown()["scores"]["attack"] == 7


def test_a_deed_is_scored_by_the_rules_of_its_game(campaign):
    result = {"Ada": {"clues": 1, "kills": "Ghoul"}}
    campaign.record_game(result)
    rule(campaign, "next", clue_xp=10, survival_xp=0)
    campaign.apply(edit_item("monsters", "Ghoul", {"xp": 40}, when="next"))
    campaign.apply(add_item("monsters", {**GHOUL, "name": "Wight"}, "next"))
    campaign.record_game(result)
    ada = campaign.state.character("Ada")
    assert list(ada.progress().values()) == [16, 66]
    assert "monsters killed: 1, by the rule from game 2" in reasons(ada.experience.explained)
    with pytest.raises(Refusal, match="Wight came into the bestiary after game 1"):
        campaign.apply(amend_game(1, {"Ada": {"kills": "Wight"}}))


def test_what_was_earned_stays_through_edits_a_spreadsheet_and_a_new_season(
    campaign, shown, gravebook, tmp_path
):
    campaign.apply(edit_item("classes", "Chosen", {"learns": "Leap; Howl"}))
    campaign.record_game({"Ada": {"clues": 80}})
    for choice in ("Howl", "Combat"):
        campaign.pick("Ada", choice)
    before = shown()
    rule(campaign, "next", levels="500,900", level_picks=0)
    changed = {"top": "defence", "starts": "Focus; Turn", "learns": "Drive"}
    campaign.apply(edit_item("classes", "Chosen", changed, when="next"))
    assert shown() == before | {"top": "defence", "next_level_at": None}
    assert not campaign.state.held
    with pytest.raises(Refusal, match="Leap is not on the Chosen list"):
        campaign.pick("Ada", "Leap")
    campaign.edit("Ada", skills="Howl; Combat x2; Turn", xp=410)
    ada = campaign.state.character("Ada")
    assert (ada.level.number, ada.skills["turn"], ada.picks.open, ada.choices.open) == (4, 1, 0, 1)
    bar = next(block for block in campaign.state.sheet(ada).blocks() if isinstance(block, Bar))
    assert ([mark.note for mark in bar.marks], bar.filled) == (["0", "kept", "kept", "kept"], 1)

    season = begin_season(campaign, tmp_path / "next.gravebook")
    assert (season.state.character("Ada").report(), season.state.held) == (shown(), ())
    gravebook("export", campaign.path, "roster", "-o", "roster.csv")
    season.apply(remove_character("Ada"))
    gravebook("import", season.path, "roster.csv")
    assert Campaign.open(season.path).state.character("Ada").report() == shown()


def test_a_lowered_ladder_lifts_at_once_and_alters_nothing_before(campaign, shown):
    for _ in range(2):
        campaign.record_game({"Ada": {"clues": 5}})
    rule(campaign, "next", levels="25,50,400")
    rule(campaign, "next", levels="published")
    assert (shown()["level"], shown()["next_level_at"]) == (3, 400)
    assert as_of(campaign.state, 1).character("Ada").level.number == 1
    attack = campaign.state.character("Ada").score_parts("attack")
    assert reasons(attack)[-1] == "level 2, top score, by the rule from game 3"


def test_shared_kills_and_bonuses_on_the_command_line_and_in_spreadsheets(campaign, recruit, gravebook):
    def xp(path=campaign.path):
        return [each.xp for each in Campaign.open(path).state.characters.values()]

    recruit("Bea", "witch")
    recruit("Cy", "warlock")
    gravebook("monster", campaign.path, "Ghoul", "xp=11")
    shared = '--shared-kill "Ghoul=Ada; Bea; Cy" --shared-kill "Ghoul x2=Ada; Bea"'
    gravebook(f'game {shared} --bonus Cy=4 --bonus-reason "Cy=A good speech"', campaign.path)
    assert xp() == [5 + 3 + 10, 5 + 3 + 10, 5 + 3 + 4]
    with pytest.raises(Refusal, match="killed or captured in game 1"):
        campaign.apply(remove_item("monsters", "Ghoul"))

    for kind in ("roster", "games", "monsters"):
        gravebook("export", campaign.path, kind, "-o", f"{kind}.csv")
    gravebook("new copy.gravebook --system wdf")
    gravebook("import copy.gravebook monsters.csv roster.csv games.csv")
    assert xp("copy.gravebook") == xp()
    assert "Ghoul (1/3); Ghoul x2 (1/2, party 2)" in Path("games.csv").read_text("utf-8")

    gravebook("rule", campaign.path, "xp-rounding=up")
    gravebook("amend", campaign.path, 1, "--absent", "Bea", "--bonus", "Cy=")
    assert xp() == [5 + 6 + 22, 0, 5 + 6]
    gravebook("amend", campaign.path, 1, "--absent", "Cy", "--shared-kill", "Ghoul=Ada, Bea")
    assert xp() == [11, 11, 0]
    gravebook("amend", campaign.path, 1, "--shared-kill", "Ghoul=")
    assert xp() == [5, 5, 0]
    assert "named twice" in gravebook.refused("game", campaign.path, "--shared-kill", "Ghoul=Ada; ada")


def test_a_merge_brings_a_shared_kill_its_monster_and_a_bonus(campaign, recruit_witch, gravebook):
    campaign.record_game({"Ada": {}, "Bea": {}})
    copyfile(campaign.path, "theirs.gravebook")
    gravebook("monster theirs.gravebook Wight attack=1 intelligence=1 hits=1 armour=0 defence=0 xp=30")
    gravebook("amend theirs.gravebook 1 --shared-kill 'Wight=Ada; Bea' --bonus Bea=2")
    campaign.record_game({"Ada": {}})
    gravebook("merge", campaign.path, "theirs.gravebook")
    assert [each["xp"] for each in gravebook.json("show", campaign.path)["characters"]] == [25, 22]


def test_an_anti_hero_who_is_killed_does_not_survive(campaign, recruit_witch):
    turning = campaign.apply(edit_character("Bea", {"class": "warlock"}))
    assert "Intelligence 2 and Attack 5" in turning.change.warnings[0]
    campaign.apply(add_item("monsters", {**GHOUL, "name": "Bea"}))
    with pytest.raises(Refusal, match="Bea cannot both survive and be killed by Ada"):
        campaign.record_game({"Ada": {"kills": "Bea"}, "Bea": {}})
    campaign.record_game({"Ada": {"captures": "Bea"}, "Bea": {}})
    with pytest.raises(Refusal, match="cannot both"):
        campaign.apply(amend_game(1, {"Ada": {"shared-kills": "Bea (1/2)"}}))


def test_enhancements_add_up():
    adds = "+1 damage", '+1" radius', "+1 spell", "+1d6", ""
    assert [enhanced(2, each) for each in adds] == [
        "+2 damage",
        '+2" radius',
        "+2 spells",
        "+1d6, twice",
        "enhanced twice",
    ]
