"""A rulebook through joinings, moved changes of rule and new seasons, and on a base game."""

import pytest

from manager.basics.errors import Refusal
from manager.changes import events, games
from manager.changes.holdings import crews, things
from manager.changes.in_force.book import set_rulings
from manager.changes.in_force.dating import move_rule_change
from manager.changes.in_force.rulebooks import save_part
from manager.games import GAMES
from manager.sharing.season import begin_season
from tests.support.rulebooks import ASHFALL, InMemory, played_by, shown

RECORD = "played", "won", "drawn", "lost"


def test_formulas_count_a_joined_crews_games_as_the_standings_do():
    club = InMemory(ASHFALL)
    for name, crew in (("Ada", "Kiln"), ("Bram", "Rats"), ("Cleo", "Saints")):
        club.add(name, kind="scavenger", crew=crew)
    club.apply(games.record_game({"Ada": {}, "Bram": {}}, victory=games.Victory(["Kiln"])))
    club.apply(games.record_game({"Ada": {}, "Cleo": {}}))
    club.apply(crews.join_crews("Kiln", "Rats"))
    assert club.numbers("Rats", *RECORD) == (2, 1, 0, 0)

    club.apply(games.amend_game(2, {}, victory=games.Victory(["Rats"])))
    assert club.numbers("Rats", *RECORD) == tuple(club.state.crew("Rats").record.values()) == (2, 2, 0, 0)
    assert club.numbers("Rats", "points", "scrap") == (6, 2 * 175 + 2 * 10)

    club.apply(games.amend_game(2, {"Ada": None}))
    assert club.numbers("Saints", *RECORD) == tuple(club.state.crew("Saints").record.values()) == (1, 0, 0, 0)


def test_a_change_that_a_later_one_needs_cannot_be_taken_back_or_moved_past_it():
    club = InMemory('format = 1\nname = "Club"\nbase = "necropolis"', "necropolis")
    club.add("Ada")
    for _ in range(2):
        club.apply(games.record_game({"Ada": {}}))
    club.apply(save_part("values.fame", {"start": 1}, 1))
    club.apply(save_part("figures.renown", {"formula": "2 * fame"}, 2))
    first, second = (change.id for change in club.state.book.changes)
    for intent in (events.withdraw_event(first), move_rule_change(first, 3)):
        with pytest.raises(Refusal, match=r"(?s)the rulebook from game 2 has 1 problem.*fame"):
            club.apply(intent)
    assert club.allows(events.withdraw_event(second)) and club.allows(move_rule_change(first, 3))


def test_rulings_must_still_fit_when_a_change_or_its_game_is_moved():
    club = InMemory(system="necropolis")
    club.add("Ada")
    for _ in range(2):
        club.apply(games.record_game({"Ada": {}}))
    club.apply(set_rulings({"hardened-slots": 1}, 2))
    club.apply(set_rulings({"hardened-limit": 9}, 3))
    first = club.state.book.changes[0].id
    club.apply(set_rulings({"hardened-slots": 9}))
    for intent in (events.withdraw_event(first), games.move_game(2, 1)):
        with pytest.raises(Refusal, match=r"has rulings that do not fit\. Hardened 9 times, at 9 slots"):
            club.apply(intent)


def test_deleting_a_game_cannot_put_a_change_ahead_of_one_that_it_needs():
    club = InMemory('format = 1\nname = "Club"\nbase = "necropolis"', "necropolis")
    club.add("Ada")
    for _ in range(2):
        club.apply(games.record_game({"Ada": {}}))
    club.apply(set_rulings({"hardened-slots": 9}))
    club.apply(set_rulings({"hardened-slots": 1}, 1))
    club.apply(set_rulings({"hardened-limit": 9}, 3))
    club.apply(set_rulings({"hardened-slots": 2}, 2))
    club.apply(events.withdraw_event(club.state.book.changes[0].id))
    with pytest.raises(Refusal, match=r"from game 2 has rulings that do not fit\. Hardened 9 times"):
        club.apply(games.delete_game(2))
    assert not club.apply(games.delete_game(1)).warnings


def test_deleting_a_game_warns_when_another_change_of_rule_comes_last():
    club = InMemory(system="necropolis")
    club.add("Ada")
    for _ in range(2):
        club.apply(games.record_game({"Ada": {}}))
    club.apply(set_rulings({"skill-every": 5}, 3))
    club.apply(set_rulings({"skill-every": 4}, 2))
    (warning,) = club.apply(games.delete_game(2)).warnings
    assert "another order" in warning and club.state.book.rulings["skill-every"] == "4"


def test_a_new_season_keeps_the_way_to_the_next_pick_and_a_characters_tallies(tmp_path):
    book = """
        values.xp = { start = 3 }
        tallies.kills = {}
        awards = [{ add = { xp = "game.kills" } }]
        picks.skill.earned = "(xp - joined.xp) / 5"
        traits.runner.group = "skill"
        figures.gained.formula = "xp - joined.xp"
    """
    campaign = played_by(book, tmp_path)
    campaign.add("Ada", crew="Kiln")
    campaign.record_game({"Ada": {"kills": 4}})
    for name in ("two", "three"):
        campaign = begin_season(campaign, tmp_path / f"{name}.gravebook")
        assert shown(campaign, "Ada")["values"] == {"xp": 7, "kills": 4, "gained": 4}
        assert (shown(campaign, "Ada")["due"], shown(campaign, "Kiln")["values"]) == ({}, {"kills": 0})
    campaign.record_game({"Ada": {"kills": 1}})
    assert shown(campaign, "Ada")["due"] == {"skill": 1}


NECROPOLIS = "games_survived", "skills", "picks_open", "slots"
SAGE = {"class": "Chosen", "attack": 3, "defence": 3, "intelligence": 3, "hits": 3, "armour": 1}


@pytest.mark.parametrize("spends", [False, True])
@pytest.mark.parametrize(
    ("base", "changes", "recruit", "keys"),
    [
        ("necropolis", "games_survived = 1, okay = -1", {}, NECROPOLIS),
        ("necropolis", "picks = 1", {}, NECROPOLIS),
        ("wdf", "xp = 200", SAGE, ("xp", "level", "scores", "skills", "picks_open", "choices_open")),
    ],
)
def test_a_new_season_keeps_what_an_item_gives_the_base_game(tmp_path, base, changes, recruit, keys, spends):
    book = f'format = 1\nname = "Club"\nbase = "{base}"\n[items.tome]\nchanges = {{ {changes} }}'
    campaign = played_by(book, tmp_path)
    campaign.add("Ada", **recruit)
    campaign.apply(things.give({"Tome": 1}, None, "Ada"))
    for offer in campaign.state.character("Ada").offers() if spends else ():
        if offer.spendable:
            campaign.pick("Ada", next(option.key for option in offer.options if not option.barred))
    assert bool(campaign.state.character("Ada").career.events("pick")) is spends

    following = begin_season(campaign, tmp_path / "next.gravebook")
    before, after = ({key: shown(each, "Ada")[key] for key in keys} for each in (campaign, following))
    assert after == before and not following.state.held


@pytest.mark.parametrize("base", GAMES)
def test_a_figure_reads_each_of_a_base_games_numbers(base):
    club = InMemory(f'format = 1\nname = "Club"\nbase = "{base}"', base)
    club.add("Ada", **(SAGE if base == "wdf" else {}))
    (ada,) = club.report()["characters"]
    for name in club.state.system.numbers:
        club.apply(save_part("figures.read", {"formula": name}))
        assert club.numbers("Ada", "read") == ({**ada, **ada.get("scores", {})}[name],)


def test_an_event_of_any_kind_that_is_moved_before_a_joining_opens_the_account():
    club = InMemory('format = 1\nname = "Club"\nbase = "necropolis"\n[values.fame]\nstart = 1', "necropolis")
    club.add("Ada")
    club.apply(games.record_game({"Ada": {}}))
    club.add("Bram", **{"games-survived": 5})
    club.apply(games.record_game({"Ada": {}}))
    club.apply(events.pick("Bram", "hardened"))
    club.apply(games.record_game({"Ada": {}}))
    club.apply(save_part("values.fame", {"start": 9}, 3))
    club.apply(games.move_game(1, 3))
    bram = club.state.character("Bram").career
    assert (bram.events("pick")[0].after, bram.joined) == (1, 3)
    assert club.numbers("Bram", "fame") == (1,)
