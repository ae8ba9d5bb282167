"""Necromancers whom a rulebook's table has killed or retired."""

import pytest

from manager.basics.errors import Refusal
from manager.changes.by_rulebook.accounts import roll_on
from manager.changes.in_force.rulebooks import remove_part, save_part
from manager.sharing.season import begin_season


def meet_fate(reaper, status):
    reaper.add("Ash", mana=20)
    rows = [{"on": "1-6", "label": "The end", "status": status}]
    reaper.apply(save_part("tables.fate", {"dice": "d6", "rows": rows}))
    reaper.apply(roll_on("fate", "Ash"))


@pytest.mark.parametrize("status", ["dead", "retired"])
def test_they_are_called_what_they_are_and_take_no_action_until_brought_back(reaper, status):
    meet_fate(reaper, status)
    reaper("hourglass")
    assert reaper.of("Ash", "status", "mana") == (status, 20)
    assert repr(status.title()) in repr(reaper.campaign.state.world.blocks)
    for action in ("reanimate", "return", "idle"):
        with pytest.raises(Refusal, match=f"Ash is {status}"):
            reaper(action, "Ash")
    reaper.campaign.edit("Ash", status="active")
    reaper("hourglass")
    assert reaper.of("Ash", "status", "mana") == ("active", 30)


def test_the_dead_stay_dead_in_the_next_season_even_without_the_rulebook(reaper, tmp_path):
    meet_fate(reaper, "dead")
    season = begin_season(reaper.campaign, tmp_path / "next.gravebook")
    season.apply(remove_part("tables.fate"))
    assert season.state.character("Ash").status == "dead" and not season.state.held


def test_the_roster_lists_the_fallen_and_brings_them_back(reaper, user):
    meet_fate(reaper, "dead")
    user.open(reaper.campaign, "Roster")
    user.menu("Bring back", of="More")
    assert user.state.character("Ash").active
