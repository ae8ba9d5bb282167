import pytest

from manager import Campaign, Refusal
from manager.changes.events import record_event
from manager.changes.in_force.book import add_item, remove_item, set_rulings
from manager.sharing.season import begin_season
from manager.sheet.blocks import Ladder


@pytest.fixture
def campaign(new_campaign):
    campaign = new_campaign()
    campaign.add("Ash")
    return campaign


def standing(campaign, *keys, place=0, after=None):
    return tuple(campaign.report(after)["characters"][place][key] for key in keys)


def play(campaign, games=1):
    for _ in range(games):
        campaign.record_game({"Ash": "survived"})


def from_now(campaign, values):
    campaign.apply(set_rulings(values, "next"))


def test_a_schedule_pays_only_for_its_own_games(campaign, tmp_path):
    campaign.add("Old", games_survived=4)
    play(campaign, 3)
    from_now(campaign, {"skill-games": "2,4", "skill-every": 1})
    campaign.add("New", games_survived=5)
    assert [standing(campaign, "picks_open", "next_skill_at", place=n) for n in range(3)] == [
        (2, 4),
        (2, 5),
        (3, 6),
    ]
    play(campaign)
    campaign.apply(record_event("adjust", "Old", {"figure": "games-survived", "amount": 2, "note": "Away"}))
    assert [standing(campaign, "picks_open", place=n) for n in range(2)] == [(3,), (4,)]
    assert standing(campaign, "picks_open", "next_skill_at", after=2) == (1, 3)
    from_now(campaign, {"skill-every": 0})
    play(campaign)
    assert standing(campaign, "picks_open", "next_skill_at") == (3, None)
    state = campaign.state
    sheet = state.sheet(state.character("Ash"))
    ladder = next(block for block in sheet.blocks() if isinstance(block, Ladder))
    assert [rung.number for rung in ladder.rungs if rung.reward] == [1, 3, 4]
    assert (sheet.roster_note, len(sheet.earned())) == ("no more", 3)
    assert state.system.trial("skill-every", state.book.rulings, state) == "Skills at 2, 4, and no more"
    assert (
        state.system.trial("skill-games", state.book.original.rulings, state) == "Skills at 1, 3, 6, 9, 12…"
    )
    season = begin_season(campaign, tmp_path / "two.gravebook")
    assert [each["picks_open"] for each in season.report()["characters"]] == [3, 4, 3]


def test_a_pick_is_judged_by_the_rules_of_its_day_and_lasts_into_the_next_season(campaign, tmp_path):
    campaign.edit("Ash", games_survived=9)
    campaign.add("Bo", games_survived=9)
    campaign.apply(add_item("house-skills", {"name": "Lucky"}))
    play(campaign)
    for skill in ("Hardened", "Hardened", "Lucky"):
        campaign.pick("Ash", skill)
    from_now(campaign, {"hardened-limit": 1, "hardened-slots": 2, "sprint-stops-at": "white"})
    campaign.apply(remove_item("house-skills", "Lucky", "next"))
    for skill in ("Hardened", "Sprint", "Sprint"):
        campaign.pick("Bo", skill)
    okay = campaign.state.character("Ash").slot_parts[0]
    assert okay.lines[1] == ("+2", "Hardened, after game 1 (2 each from game 2)")
    with pytest.raises(Refusal, match=r"only once \(from game 2\)"):
        campaign.pick("Bo", "Hardened")
    campaign.edit("Ash", skills="Hardened x2; Lucky; Pilot")
    campaign.edit("Ash", skills="Hardened x2; Lucky")
    for each in (campaign, begin_season(campaign, tmp_path / "two.gravebook")):
        assert standing(each, "skills", "picks_open") == ({"Hardened": 2, "Lucky": 1}, 1)
        assert standing(each, "movement", place=1) == ("white",)
        assert not each.state.held
        with pytest.raises(Refusal, match="no pick called"):
            each.pick("Bo", "Lucky")


def test_nonsense_is_refused_with_the_reason(campaign):
    for values, reason in (
        ({"skill-games": "3,1"}, "above the one before"),
        ({"skill-games": "0,1"}, "from 1 to"),
        ({"skill-every": -1}, "outside the limits"),
        ({"hardened-limit": 9, "hardened-slots": 9}, "room for 48"),
        ({"sprint-stops-at": "mauve"}, "mauve"),
    ):
        with pytest.raises(Refusal, match=reason):
            campaign.apply(set_rulings(values))


@pytest.mark.parametrize(("when", "grown_again"), [(None, 7), ("next", 6)])
def test_a_track_that_shrinks_leaves_the_living_on_its_last_slot(campaign, when, grown_again):
    campaign.rule("wounds-between-games", "carry")
    campaign.record_game({"Ash": {"wounds": 7}})
    campaign.apply(set_rulings({"slots": "3/2/2"}, when))
    assert standing(campaign, "wounds", "status") == (6, "active")
    assert not campaign.state.held
    for entering in (lambda: campaign.edit("Ash", wounds=7), lambda: campaign.add("Bo", wounds=7)):
        with pytest.raises(Refusal, match="would be death"):
            entering()
    from_now(campaign, {"wounds-between-games": "heal"})
    campaign.pick("Ash", "Hardened")
    assert standing(campaign, "wounds") == (grown_again,)
    campaign.record_game({"Ash": {"wounds": 2}})
    assert standing(campaign, "wounds") == (0,)


def test_one_game_carries_wounds_on_the_command_line_and_through_a_spreadsheet(gravebook, tmp_path):
    def wounds(file="a"):
        return [
            each["wounds"] for each in Campaign.open(tmp_path / f"{file}.gravebook").report()["characters"]
        ]

    for file in "ab":
        gravebook(f"new {file}.gravebook --system necropolis")
        gravebook(f"add {file}.gravebook Ash")
        gravebook(f"add {file}.gravebook Bo")
    gravebook("game a.gravebook --wounds Ash=4 --carry-wounds")
    gravebook("amend a.gravebook 1 --wounds Bo=2")
    gravebook("export a.gravebook games -o games.csv")
    gravebook("import b.gravebook games.csv")
    assert wounds() == wounds("b") == [4, 2]
    gravebook("amend a.gravebook 1 --no-carry-wounds")
    assert wounds() == [0, 0]
