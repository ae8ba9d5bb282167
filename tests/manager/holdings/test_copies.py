"""Crews and things across merges, and under anything that a user may do."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from manager.basics.errors import Refusal
from manager.changes.games import Victory, amend_game
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import count_equipment, give, set_stash
from manager.holdings.events import as_transfer
from manager.replay.replay import all_events
from manager.rules.things import OUTSIDE
from manager.rules.weapons import identify
from manager.sharing.merge.conflicts import preferring
from tests.support.doings import any_intent, replayed, seeded_ids, seen
from tests.support.holdings import has, held, play, standings, who_has_what
from tests.support.merging import merge, plan


def add_loot(campaign, **found):
    campaign.apply(with_loot(amend_game(1, {}), Loot(found), 1))


def test_two_copies_that_each_add_loot_merge_with_no_conflict(club, copy_of):
    play(club)
    theirs = copy_of(club)
    add_loot(club, Ada="Petrol x2")
    add_loot(theirs, Cleo="petrol; Rope")
    theirs.apply(give("Petrol", None, "Ada"))
    assert not merge(club, theirs).conflicts
    assert [sum(has(club, who).values()) for who in ("Ada", "Cleo")] == [3, 2]
    assert [item["name"].lower() for item in club.state.book.items["armoury"].values()].count("petrol") == 1
    assert not merge(theirs, club).conflicts
    assert theirs.report() == club.report()


def test_two_copies_that_spend_the_same_thing_never_double_it(club, copy_of):
    club.apply(give("Rifle", None, "Ada"))
    theirs = copy_of(club)
    club.apply(give("Rifle", "Ada", "Bram"))
    theirs.apply(give("Rifle", "Ada", "Cleo"))
    merge(club, theirs)
    merge(theirs, club)
    (owner,) = [who for who in ("Ada", "Bram", "Cleo") if has(club, who)]
    other = {"Bram": "Cleo", "Cleo": "Bram"}[owner]
    assert held(club) == [
        f"The gift of Rifle from Ada to {other} is held. Ada has no Rifle, nor anything else."
    ]
    assert theirs.report() == club.report()


def test_two_records_of_one_game_bring_its_loot_once(club, copy_of):
    theirs = copy_of(club)
    for campaign in (club, theirs):
        play(campaign, title="Low Tide", won=["Dogs"], found={"Ada": "Rope x2"})
    merge(club, theirs, "ours")
    assert (len(club.state.games), has(club, "Ada"), held(club)) == (1, {"Rope": 2}, [])


def test_joined_records_bring_the_loot_of_both_and_none_of_it_twice(club, copy_of):
    theirs = copy_of(club)
    play(club, title="Low Tide", found={"Ada": "Rope x2; Petrol"})
    play(theirs, title="Low Tide", found={"Ada": "Rope x3; Petrol", "Cleo": "Chalk"})
    merge(club, theirs, preferring(None, join=True))
    assert (has(club, "Ada"), has(club, "Cleo")) == ({"Rope": 3, "Petrol": 1}, {"Chalk": 1})
    assert (len(club.state.games), held(club)) == (1, [])


def test_two_copies_that_count_the_same_equipment_count_it_once(club, copy_of):
    club.edit("Ada", equipment="2 torches")
    theirs = copy_of(club)
    for campaign in (club, theirs):
        campaign.apply(count_equipment("Ada", "Torches x2", ""))
    merge(club, theirs)
    assert has(club, "Ada") == {"Torches": 2}


@pytest.mark.parametrize(("theirs_says", "conflicts", "count"), [(3, 0, 3), (4, 1, 4), (7, 1, 7)])
def test_two_copies_that_set_one_count_never_apply_both(club, copy_of, theirs_says, conflicts, count):
    club.edit("Ada", carries="Rope x5")
    theirs = copy_of(club)
    club.edit("Ada", carries="Rope x3; Map")
    theirs.edit("Ada", carries=f"Rope x{theirs_says}; Chalk")
    for campaign in (club, theirs):
        campaign.apply(set_stash("Dogs", "Caps x100"))
    assert len(merge(club, theirs, "theirs").conflicts) == conflicts
    assert (has(club, "Ada"), has(club, "Dogs")) == ({"Rope": count, "Map": 1, "Chalk": 1}, {"Caps": 100})


def test_a_weapon_given_away_in_one_copy_and_altered_in_the_other_is_not_doubled(club, copy_of):
    club.apply(give("Rifle", None, "Ada"))
    theirs = copy_of(club)
    club.apply(give("Rifle", "Ada", "Bram"))
    play(theirs)
    theirs.edit("Ada", weapons="Rifle: 3 Lethal")
    merge(club, theirs)
    assert (has(club, "Ada"), has(club, "Bram"), len(held(club))) == ({}, {"Rifle": 1}, 1)


def test_copies_agree_on_a_crew_that_each_named_and_one_renamed(club, copy_of):
    theirs = copy_of(club)
    club.add("Edda", crew="Rats")
    theirs.add("Finn", crew="rats")
    theirs.add("Gus", crew="Dogs")
    club.apply(save_crew("Dogs", {"name": "Wolves"}))
    assert not merge(club, theirs).conflicts
    crews = {crew["name"].lower(): sorted(crew["members"]) for crew in club.report()["crews"]}
    assert crews == {"rats": ["Edda", "Finn"], "saints": ["Cleo", "Dov"], "wolves": ["Ada", "Bram", "Gus"]}


def test_two_winners_of_one_game_are_a_conflict(club, copy_of):
    play(club)
    theirs = copy_of(club)
    club.apply(amend_game(1, {}, victory=Victory(["Dogs"])))
    theirs.apply(amend_game(1, {}, victory=Victory(["Saints"])))
    (conflict,) = plan(club, theirs).conflicts
    assert "Dogs" in str(conflict) and "Saints" in str(conflict)
    merge(club, theirs, "theirs")
    assert standings(club) == [("Saints", 1, 1, 0, 0), ("Dogs", 1, 0, 0, 1)]


def books_balance(state):
    """All that is held is what was brought, and came from outside, less what went there."""
    without_effect = {each.event for each in state.held}
    expected = Counter()
    for character in state.characters.values():
        rows = character.career.stored.get("weapons", ())
        expected.update(identify(row, state.book, state.weapons_field)[0] for row in rows)
    for event in all_events(state):
        if event.kind == "transfer" and event.id not in without_effect:
            for leg in as_transfer(event).legs:
                expected[leg.item] += leg.amount * ((leg.giver == OUTSIDE) - (leg.taker == OUTSIDE))
    in_hand = Counter()
    for holder in (*state.characters, *(crew.id for crew in state.crews)):
        for thing in state.things(holder):
            assert thing.count > 0
            in_hand[thing.item] += thing.count
    assert in_hand == expected


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_created_or_lost_by_transfers_corrections_or_merges(any_club, copy_of, seed):
    rng = random.Random(seed)
    with seeded_ids(seed):
        if any_club.state.weapons_field:
            any_club.edit("Ada", weapons="Pistol; Old spade")
        copies = any_club, copy_of(any_club)
        for step in range(1, 61):
            campaign = rng.choice(copies)
            with suppress(Refusal):
                if rng.random() < 0.1:
                    campaign.undo()
                else:
                    campaign.apply(any_intent(campaign.state, rng, with_things=0.75))
            books_balance(campaign.state)
            if step % 20 == 0:
                merge(*copies, rng.choice(("ours", "theirs")))
                merge(*copies[::-1], "theirs")
                books_balance(copies[0].state)
                assert who_has_what(copies[0].state) == who_has_what(copies[1].state)
                assert seen(replayed(copies[0])) == seen(copies[0].state)
