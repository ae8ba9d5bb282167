import pytest

from manager import Refusal
from manager.changes.in_force.book import set_rulings
from manager.games.fallout.rulings import tables_of
from manager.sharing.season import begin_season


@pytest.fixture
def campaign(new_campaign):
    campaign = new_campaign("fallout")
    campaign.add("Ada")
    return campaign


def ada(campaign, *keys):
    return tuple(campaign.report()["characters"][0][key] for key in keys)


def test_formulas_and_costs_reach_the_sheet_the_checks_and_the_reference(campaign):
    formulas = {"action-points": "agility / 2 + luck / 2 + level", "detection": "perception * 12"}
    campaign.apply(set_rulings({**formulas, "run": "2/1", "move-ap": "1/3/5", "punch-ap": 2}))
    state = campaign.state
    system, rulings = state.system, state.book.rulings
    assert ada(campaign, "action_points", "detection") == (6, 60)
    assert state.character("Ada").derived.action_points.lines[0] == ("2", "Agility 5 ÷ 2")
    assert system.trial("hit-points-a-level", rulings, state) == "Ada: 2 + 5 ÷ 3 = 3, rounded down"
    assert list(system.check("move").odds({"ap": 6, "running": True}, rulings)) == [12]
    assert list(system.check("move").odds({"ap": 6, "stance": "crouching"}, rulings)) == [2]
    assert tables_of(rulings).costs.punch == 2
    assert ("Detection", "Perception × 12") in system.reference(state.book)[0].rows
    for formula, reason in (
        ("9 / (luck - 3)", "division by zero"),
        ("0", "at least 1"),
        ("agilty", "agility"),
    ):
        with pytest.raises(Refusal, match=reason):
            campaign.rule("action-points", formula)


def test_every_figure_and_cost_of_the_edition_follows_a_ruling(campaign):
    def numbers():
        tables = tables_of(campaign.state.book.rulings)
        paces = {stance.key: stance.ap_a_hex for stance in tables.stances}
        return dict(tables.figures) | dict(tables.costs) | dict(tables.run) | paces

    published = numbers()
    keys = [ruling.key for ruling in campaign.state.system.rulings if ruling.key != "first-aid-ap"]
    rows = {"move-ap": "17/17/17", "run": "17/17", "trap-ap": "17/17", "shot-penalty": "17/17"}
    campaign.apply(set_rulings({key: rows.get(key, "17") for key in keys}))
    assert {key: str(number) for key, number in numbers().items()} == dict.fromkeys(published, "17")


def test_a_level_keeps_what_it_earned(campaign, tmp_path):
    campaign.record_game({"Ada": {"levels": 2}})
    campaign.apply(set_rulings({"hit-points-a-level": "10"}, "next"))
    assert ada(campaign, "hit_points") == (41,)
    campaign.record_game({"Ada": {"levels": 1}})
    campaign.edit("Ada", level=5)
    assert campaign.state.character("Ada").derived.hit_points.lines[-2:] == (
        ("+6", "2 levels after the first, at 3 each"),
        ("+20", "2 more levels, at 10 each (from game 2)"),
    )
    season = begin_season(campaign, tmp_path / "two.gravebook")
    assert ada(season, "level", "hit_points", "current_hit_points") == (5, 61, 61)


@pytest.mark.parametrize("when", [None, "next"])
def test_a_maximum_that_falls_leaves_the_living_alive(campaign, when):
    campaign.record_game({"Ada": {"hit-points": 30}})
    campaign.apply(set_rulings({"hit-points": "10 + endurance"}, when))
    assert ada(campaign, "current_hit_points", "hit_points", "status") == (15, 15, "active")
    assert not campaign.state.held
    with pytest.raises(Refusal, match="15 Hit Points at most"):
        campaign.record_game({"Ada": {"hit-points": 16}})
