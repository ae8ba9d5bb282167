import pytest

from manager.basics.errors import Refusal
from manager.changes.events import record_event
from manager.changes.games import delete_game
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.journal.entries import ItemRemoved
from manager.journal.steps import Change


def award(campaign, amount, who="Ada"):
    campaign.apply(record_event("adjust", who, {"figure": "xp", "amount": amount, "note": "Because"}))


def test_clues_monsters_and_survival_add_up(campaign, shown):
    campaign.record_game({"Ada": {"clues": 2, "kills": "Ghoul x2", "captures": "ghoul"}})
    assert shown()["xp"] == 10 + 12 + 6 + 5


def test_the_dead_keep_their_last_deeds(campaign, shown):
    campaign.record_game({"Ada": {"outcome": "died", "clues": 1, "kills": "Ghoul"}})
    assert shown()["xp"] == 11


@pytest.mark.parametrize(("rounding", "xp"), [("down", 18), ("nearest", 21), ("up", 21)])
def test_each_monster_is_rounded_by_itself(campaign, shown, rounding, xp):
    campaign.record_game({"Ada": {"outcome": "died", "kills": "Ghoul x3"}})
    campaign.rule("xp-rounding", rounding)
    assert shown()["xp"] == xp


def test_correcting_a_monster_corrects_its_awards_and_holds_a_pick(campaign, shown):
    campaign.record_game({"Ada": {"kills": "Ghoul x16"}})
    campaign.pick("Ada", "Leap")
    campaign.apply(edit_item("monsters", "Ghoul", {"armour": 0, "name": "Lesser Ghoul"}))
    assert (shown()["xp"], shown()["scores"]["attack"], "Leap" in shown()["skills"]) == (85, 4, False)
    assert "the next comes at 100 XP, and they have 85" in campaign.state.held[0].sentence
    campaign.record_game({"Ada": {"clues": 2}})
    assert "Leap" in shown()["skills"] and not campaign.state.held


def test_a_monster_that_was_met_stays_in_the_bestiary(campaign):
    campaign.record_game({"Ada": {"kills": "Ghoul"}}, title="Crypt")
    campaign.record_game({"Ada": {"captures": "Ghoul"}})
    with pytest.raises(Refusal, match=r"game 1 \(Crypt\) and game 2"):
        campaign.apply(remove_item("monsters", "Ghoul"))
    for _ in range(2):
        campaign.apply(delete_game(1))
    campaign.apply(remove_item("monsters", "Ghoul"))
    assert not campaign.state.book.items["monsters"]


def test_a_monster_lost_in_a_merge_holds_only_its_own_xp(campaign, shown):
    campaign.record_game({"Ada": {"clues": 1, "kills": "Ghoul"}})
    removal = ItemRemoved(catalogue="monsters", id=campaign.state.item("monsters", "Ghoul")[0])
    campaign.apply(lambda state: Change("Removed elsewhere", (removal,)))
    assert shown()["xp"] == 10
    assert "no longer in the bestiary" in campaign.state.held[0].sentence


@pytest.mark.parametrize(
    ("xp", "level", "following", "picks", "attack", "intelligence", "choices"),
    [
        (99, 1, 100, 0, 4, 3, 0),
        (100, 2, 200, 1, 5, 3, 0),
        (200, 3, 400, 2, 5, 4, 0),
        (400, 4, 700, 3, 5, 4, 1),
        (700, 5, 1000, 4, 6, 4, 1),
        (1499, 6, 1500, 5, 6, 5, 1),
        (1500, 8, 2000, 6, 6, 5, 2),
        (2000, 9, 3000, 7, 7, 5, 2),
        (3000, 10, None, 8, 7, 6, 2),
        (1_000_000, 10, None, 8, 7, 6, 2),
    ],
)
def test_the_printed_table(campaign, shown, xp, level, following, picks, attack, intelligence, choices):
    award(campaign, xp)
    ada = shown()
    assert (ada["level"], ada["next_level_at"]) == (level, following)
    assert (ada["picks_open"], ada["choices_open"]) == (picks, choices)
    assert list(ada["scores"].values()) == [attack, intelligence, 6, 1, 2]


@pytest.mark.parametrize(
    ("ruling", "xp", "level", "picks"),
    [
        ("renumbered", 1500, 7, 6),
        ("renumbered", 3000, 9, 8),
        (1250, 1249, 6, 5),
        (1250, 1250, 7, 6),
        (1001, 3000, 10, 9),
    ],
)
def test_level_seven(campaign, shown, ruling, xp, level, picks):
    award(campaign, xp)
    scores = shown()["scores"]
    campaign.rule("level-seven", ruling)
    assert (shown()["level"], shown()["picks_open"], shown()["scores"]) == (level, picks, scores)


@pytest.mark.parametrize("figure", [1000, 1500, "seven"])
def test_level_seven_lies_between_six_and_eight(campaign, figure):
    with pytest.raises(Refusal, match="skipped or renumbered"):
        campaign.rule("level-seven", figure)


@pytest.mark.parametrize(
    ("hero_class", "choice", "reason"),
    [
        ("chosen", "Gaze", "not on the Chosen list"),
        ("chosen", "Focus", "cannot enhance"),
        ("chosen", "Hits", "Hits never rise"),
        ("chosen", "Marksmen", "Did you mean “Marksman”"),
        ("arcane-sage", "Arcane Knowledge", "Arcane Sage class cannot enhance"),
        ("witch", "Combat", "not on the Witch list"),
    ],
)
def test_illegal_picks_are_refused(campaign, recruit, hero_class, choice, reason):
    recruit("Bo", hero_class, xp=400, choices_open=1)
    before = campaign.report()
    with pytest.raises(Refusal, match=reason):
        campaign.pick("Bo", choice)
    assert campaign.report() == before


def test_an_enhancement_belongs_to_the_class(campaign, recruit, shown):
    recruit("Bo", "White Witch", xp=400)
    for skill in ("Arcane Knowledge", "Throw"):
        campaign.pick("Bo", skill)
    with pytest.raises(Refusal, match="cannot enhance"):
        campaign.pick("Bo", "Throw")
    assert shown("Bo")["skills"] == {"Gaze": 1, "Arcane Knowledge": 2, "Throw": 1}


def test_enhancing_once_holds_the_second_and_frees_its_pick(campaign, shown):
    award(campaign, 200)
    for _ in range(2):
        campaign.pick("Ada", "Combat")
    assert shown()["skills"]["Combat"] == 3
    campaign.rule("enhancements", "once")
    assert (shown()["skills"]["Combat"], shown()["picks_open"], len(campaign.state.held)) == (2, 1, 1)


def test_choices_and_picks_are_spent_apart(campaign, shown):
    award(campaign, 400)
    campaign.pick("Ada", "armor")
    assert (shown()["scores"]["armour"], shown()["choices_open"], shown()["picks_open"]) == (2, 0, 3)
    with pytest.raises(Refusal, match="next comes at 1,500 XP"):
        campaign.pick("Ada", "Defence")


def test_xp_stays_within_its_limits(campaign, shown):
    award(campaign, 30)
    award(campaign, -10)
    for amount in (-21, 999_981):
        with pytest.raises(Refusal, match="between 0 and 1,000,000"):
            award(campaign, amount)
    campaign.apply(add_item("monsters", dict.fromkeys(shown()["scores"], 9999) | {"name": "Everything"}))
    campaign.record_game({"Ada": {"kills": "Everything x100"}})
    assert shown()["xp"] == campaign.state.character("Ada").experience.explained.value == 1_000_000


@pytest.mark.parametrize(
    ("result", "reason"), [({"clues": -1}, "outside the limits"), ({"kills": "Goul"}, "Did you mean “Ghoul”")]
)
def test_bad_results_are_refused(campaign, result, reason):
    with pytest.raises(Refusal, match=reason):
        campaign.record_game({"Ada": result})
    assert not campaign.state.games


def test_a_game_says_what_it_brought(campaign):
    campaign.record_game({"Ada": {"clues": 1}})
    campaign.record_game({"Ada": {"clues": 40}})
    ada = campaign.state.character("Ada")
    assert list(campaign.state.sheet(ada).earned().values()) == [
        "earned 10 XP",
        "earned 205 XP, reaching level 3",
    ]
    assert list(ada.progress().values()) == [10, 215]


def test_a_long_ledger_sums_its_oldest_lines(campaign):
    for _ in range(23):
        award(campaign, 2)
    ledger = campaign.state.sheet(campaign.state.character("Ada")).blocks()[-1]
    assert (ledger.rows[0][-1], ledger.rows[-1]) == ("46", ("Earlier", "3 entries", "+6", "6"))


def test_a_score_is_picked_as_the_log_writes_it(campaign, shown):
    campaign.edit("Ada", xp=400)
    campaign.pick("Ada", "Defence +1")
    assert shown()["scores"]["defence"] == 3


def test_a_held_pick_does_not_take_the_place_that_an_edit_frees(campaign, shown):
    campaign.edit("Ada", xp=200, skills="Leap; Drive")
    campaign.edit("Ada", xp=100)
    campaign.edit("Ada", skills="Hold")
    assert (list(shown()["skills"])[3:], campaign.report()["held"]) == (["Hold"], [])
