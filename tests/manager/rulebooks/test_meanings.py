"""What each key and each name in a formula means. People pass these files around, so none may change."""

import pytest

from manager import Refusal
from manager.changes.by_rulebook.accounts import edit_account, pick_trait, roll_on
from manager.changes.characters import add_character, edit_character
from manager.changes.games import Victory, amend_game, record_game
from manager.changes.holdings import things
from manager.changes.in_force.rulebooks import save_part
from tests.support.rulebooks import ASHFALL, InMemory


def with_ada(text, **values):
    campaign = InMemory(text)
    campaign.add("Ada", crew="Kiln", **values)
    return campaign


def test_labels_scales_and_units():
    ada = with_ada("""
    values.lasting_injury = { start = "1 + 1", scale = ["d4", "d6", "d8"] }
    values.save = { label = "Armour", start = 4, unit = "+" }
    values.debt.start = -5
    """).statement("Ada")
    assert [(ada.figure(key).label, ada.figure(key).value) for key in ada.values] == [
        ("Lasting injury", "d6"),
        ("Armour", "4+"),
        ("Debt", "−5"),
    ]


def test_adding_stops_at_a_bound_without_the_changes_which_count_for_each_copy():
    campaign = with_ada("""
    values.might = { start = 3, max = 5 }
    values.fame.of = "crew"
    items.curse.changes = { might = -1, fame = 2 }
    awards = [{ add.might = 9 }]
    """)
    campaign.apply(things.give({"Curse": 2}, None, "Ada"))
    campaign.apply(record_game({"Ada": {}}))
    assert campaign.numbers("Ada", "might", "curse", "crew.fame") == (3, 2, 0)
    campaign.apply(things.give({"Curse": 2}, "Ada", "Kiln"))
    assert campaign.numbers("Ada", "might", "curse", "crew.fame") == (5, 0, 4)


def test_a_cost_is_worked_out_before_the_pick_and_stops_at_the_least():
    campaign = with_ada("""
    values.xp = { start = 17, min = -7 }
    picks.skill = {}
    traits.brawler = { group = "skill", limit = 9, costs.xp = "6 + 2 * brawler" }
    """)
    taken = [campaign.allows(pick_trait("Ada", "brawler")) for _ in range(4)]
    assert (taken, campaign.numbers("Ada", "xp", "brawler", "skill")) == ([True] * 3 + [False], (-7, 3, 3))


def test_a_price_is_stored_and_those_with_no_crew_or_from_elsewhere_pay_nothing():
    campaign = with_ada(ASHFALL, kind="leader")
    campaign.apply(things.buy("Machete", "Kiln"))
    campaign.apply(save_part("kinds.leader", {"price": 99}))
    campaign.apply(save_part("items.machete", {"price": 99}))
    campaign.add("Bram", kind="leader")
    campaign.apply(add_character({"name": "Cleo", "crew": "Kiln", "kind": "scavenger"}, paying=False))
    assert campaign.numbers("Kiln", "scrap", "worth", "members") == (125, 75, 2)
    assert campaign.numbers("Bram", "worth", "crew.scrap", "leader", "scavenger") == (0, 0, 1, 0)
    with pytest.raises(Refusal, match="Kind is needed"):
        campaign.add("Dov")


def test_a_rows_effects_and_dice_come_in_order():
    campaign = with_ada(
        """
    kinds = { lad = {}, hero = {} }
    values = { a = {}, b = {}, fame.of = "crew" }
    traits.scar.limit = 2
    tallies.downed = {}
    [tables.first]
    dice = "d6 - 3"
    [[tables.first.rows]]
    on = "1-2"
    roll = "second"
    miss = "hero * d4"
    kind = "hero"
    set.b = "a + d8"
    add = { a = "d10", scar = 5, "crew.fame" = 1 }
    [tables.second]
    dice = "d100"
    earned = 1
    rows = [{ on = "1-50", label = "Low" }, { on = "51-90", status = "retired" }]
    """,
        kind="lad",
    )
    campaign.apply(roll_on("first", "Ada", [1, 10, 8, 3, 50]))
    assert campaign.numbers("Ada", "a", "b", "scar", "crew.fame", "hero") == (10, 18, 2, 1, 1)
    ada = campaign.statement("Ada")
    assert (ada.misses, ada.due, campaign.numbers("Ada", "first", "second")) == (3, {"second": 1}, (1, 1))
    campaign.apply(roll_on("second", "Ada", [100]))
    assert campaign.state.character("Ada").status == "retired"


def test_a_crews_names_and_what_an_award_reads():
    campaign = with_ada("""
    tallies.kills = {}
    values = { before = {}, verdict = {}, rival = {} }
    figures.killers = { of = "crew", formula = "100 * count(kills) + sum(kills)" }
    [[awards]]
    add.before = "kills + games_played - before"
    add.verdict = "100 * game.won + 10 * game.drawn + game.lost"
    add.rival = "opponent.members - rival"
    """)
    for name, crew in (
        ("Bram", "Kiln"),
        ("Cleo", "Rats"),
        ("Dov", "Owls"),
        ("Edda", "Owls"),
        ("Finn", "Owls"),
    ):
        campaign.add(name, crew=crew)
    results = {"Ada": {"kills": 2}, "Bram": {"kills": 3}, "Cleo": {}, "Dov": {}}
    for victory in (Victory(["Kiln"]), Victory(drew=["Kiln", "Rats"]), Victory(["Owls"])):
        campaign.apply(record_game(results, victory=victory))
    assert campaign.numbers("Ada", "before", "verdict", "rival", "kills") == (6, 111, 3, 6)
    assert campaign.numbers("Finn", "verdict", "games_played") == (0, 0)
    campaign.apply(edit_character("Bram", {"crew": "Rats"}))
    assert campaign.numbers("Kiln", "played", "won", "drawn", "lost", "kills", "killers") == (
        3,
        1,
        1,
        1,
        15,
        106,
    )
    assert campaign.numbers("Rats", "kills", "killers") == (0, 109)
    campaign.apply(record_game({"Ada": {"outcome": "died"}}))
    assert campaign.numbers("Ada", "rival", "games_played", "games_survived") == (0, 4, 3)
    assert campaign.numbers("Kiln", "members", "killers") == (0, 0)


def test_a_change_to_earned_counts_again_and_what_was_spent_stays():
    campaign = with_ada("""
    picks.skill.earned = "2 * games_played"
    traits.tough = { group = "skill", limit = 9 }
    """)
    campaign.apply(record_game({"Ada": {}}))
    for _ in range(2):
        campaign.apply(pick_trait("Ada", "tough"))
    campaign.apply(save_part("picks.skill", {"earned": "games_played"}, "next"))
    due = []
    for _ in range(3):
        due.append(campaign.statement("Ada").due)
        campaign.apply(record_game({"Ada": {}}))
    assert (due, campaign.numbers("Ada", "tough")) == ([{}, {}, {"skill": 1}], (2,))
    campaign.apply(save_part("picks.skill", {"earned": "games_played"}))
    assert (campaign.numbers("Ada", "tough"), len(campaign.state.held)) == ((1,), 1)


def test_a_limit_that_a_game_or_a_correction_breaks_is_flagged_and_holds_nothing():
    campaign = with_ada('tallies.kills = {}\nlimits = [{ must = "kills <= 2", says = "Too bloody." }]')
    campaign.apply(record_game({"Ada": {"kills": 3}}))
    for kills, says in ((2, []), (4, ["Too bloody."])):
        campaign.apply(amend_game(1, {"Ada": {"kills": kills}}))
        assert [breach.says for breach in campaign.statement("Ada").breaches] == says
    assert not campaign.state.held


def test_a_result_out_of_range_is_flagged_and_no_figure_is_edited():
    campaign = with_ada('values.a.start = 1_000_000\nfigures.huge.formula = "0 - A × a"')
    huge = campaign.statement("Ada").figure("huge")
    assert (huge.value, huge.note) == ("−1,000,000,000", "flagged")
    assert not campaign.allows(edit_account("Ada", {"huge": 4}))
