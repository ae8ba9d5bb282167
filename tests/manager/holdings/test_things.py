import pytest

from manager.basics.errors import Refusal
from manager.changes.characters import duplicate_character, remove_character
from manager.changes.games import amend_game, delete_game, move_game
from manager.changes.holdings.armoury import complete_weapon
from manager.changes.holdings.loot import Loot, loot_of, with_loot
from manager.changes.holdings.things import (
    buy,
    correct_transfer,
    count_equipment,
    enter_figures,
    give,
    sell,
    trade,
)
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.holdings.equipment import read_equipment
from manager.holdings.origins import origins
from manager.holdings.story import story
from manager.sharing.copies import Copy
from manager.sharing.veterans import bring_veterans
from tests.support.holdings import has, held, play


def weapons(campaign, name):
    return next(each for each in campaign.report()["characters"] if each["name"] == name)["weapons"]


def told(campaign, name):
    return [chapter.text for chapter in story(campaign.state.character(name), campaign.state)]


def open_shop(campaign, caps=10):
    campaign.apply(add_item("armoury", {"name": "Caps", "money": True}))
    campaign.apply(add_item("armoury", {"name": "Rope", "price": 3}))
    campaign.apply(give({"Caps": caps}, None, "Dogs"))


def test_things_are_found_given_and_used_in_every_game(any_club):
    any_club.apply(give("Petrol x3; Rope", None, "Ada"))
    any_club.apply(give("petrol x2", "Ada", "Dogs"))
    any_club.apply(give("Rope", "Ada", None))
    report = any_club.report()
    assert report["characters"][0]["items"] == {"Petrol": 1}
    assert report["crews"][0]["stash"] == {"Petrol": 2}
    assert told(any_club, "Ada")[:3] == [
        "Ada lost Rope",
        "Ada gave Petrol ×2 to Dogs",
        "Ada found Petrol ×3 and Rope",
    ]


@pytest.mark.parametrize(
    ("things", "refusal"),
    [
        ("Rope", "Ada has no Rope, only Petrol ×2."),
        ("Petrol x3", "Ada has only 2 of Petrol, and 3 are needed."),
        ("Petrol; Rifle", "Ada has no Rifle, only Petrol ×2."),
    ],
)
def test_giving_what_one_lacks_is_refused_with_what_one_has(club, things, refusal):
    club.apply(give("Petrol x2", None, "Ada"))
    with pytest.raises(Refusal) as refused:
        club.apply(give(things, "Ada", "Bram"))
    assert str(refused.value) == refusal
    assert (has(club, "Ada"), has(club, "Bram")) == ({"Petrol": 2}, {})


def test_a_count_cannot_pass_the_limit(club):
    club.apply(give({"Caps": 1_000_000}, None, "Ada"))
    with pytest.raises(Refusal, match="the limit is 1,000,000"):
        club.apply(give("Caps", None, "Ada"))


def test_deleting_the_game_that_found_a_rifle_holds_its_gift_until_undo(club):
    play(club, found={"Ada": "Rifle"})
    club.apply(give("Rifle", "Ada", "Bram"))
    assert [weapon["name"] for weapon in weapons(club, "Bram")] == ["Rifle"]
    club.apply(delete_game(1))
    assert held(club) == ["The gift of Rifle from Ada to Bram is held. Ada has no Rifle, nor anything else."]
    assert weapons(club, "Ada") == weapons(club, "Bram") == []
    club.undo()
    assert (held(club), has(club, "Ada"), has(club, "Bram")) == ([], {}, {"Rifle": 1})


def test_loot_moves_with_its_game_and_shows_as_of_any_game(club):
    play(club, found={"Ada": "Rope"})
    play(club, lost={"Ada": "Rope"})
    assert [club.report(after)["characters"][0]["items"] for after in (0, 1, 2)] == [{}, {"Rope": 1}, {}]
    club.apply(move_game(2, 1))
    assert len(held(club)) == 1 and has(club, "Ada") == {"Rope": 1}


def test_a_correction_replaces_only_the_lists_that_it_names(club):
    play(club, found={"Ada": "Rope x2; Petrol", "Saints": "Caps x9"})
    club.apply(with_loot(amend_game(1, {}), Loot({"Ada": "Rope x3"}), 1))
    state = club.state
    assert loot_of(state.game(1).id, state).found == {
        state.holder("Ada"): {"Rope": 3},
        state.holder("Saints"): {"Caps": 9},
    }


def test_a_purchase_is_paid_from_the_stash_at_the_price_of_its_day(any_club):
    open_shop(any_club)
    any_club.apply(buy("rope", "Ada", 2))
    any_club.apply(edit_item("armoury", "Rope", {"price": 1}))
    assert (has(any_club, "Ada"), has(any_club, "Dogs")) == ({"Rope": 2}, {"Caps": 4})
    any_club.apply(sell("Rope", "Ada"))
    assert (has(any_club, "Ada"), has(any_club, "Dogs")) == ({"Rope": 1}, {"Caps": 5})
    with pytest.raises(Refusal, match="Dogs has only 5 of Caps, and 6 are needed"):
        any_club.apply(buy("Rope", "Bram", 6))


def test_a_purchase_that_can_no_longer_be_paid_is_held_whole(club):
    open_shop(club)
    club.apply(buy("Rope", "Ada", 3))
    windfall = club.state.holdings.transfers[0]
    club.apply(correct_transfer(windfall.event.id, [windfall.legs[0]._replace(amount=8)]))
    assert (has(club, "Ada"), has(club, "Dogs"), len(held(club))) == ({}, {"Caps": 8}, 1)


def test_a_trade_moves_both_sides_or_neither(club):
    club.apply(give("Rope", None, "Ada"))
    club.apply(give("Petrol x2", None, "Saints"))
    with pytest.raises(Refusal):
        club.apply(trade("Ada", "Rope", "Saints", "Petrol x3"))
    club.apply(trade("Ada", "Rope", "Saints", "Petrol x2"))
    assert (has(club, "Ada"), has(club, "Saints")) == ({"Petrol": 2}, {"Rope": 1})


def test_a_name_means_the_character_unless_the_crew_is_asked_for(club):
    club.add("Dogs")
    club.apply(give("Rope", None, "dogs"))
    club.apply(give("Petrol", None, "crew:dogs"))
    assert (has(club, "Dogs"), has(club, "crew:Dogs")) == ({"Rope": 1}, {"Petrol": 1})


def test_a_weapon_keeps_its_own_figures_as_it_changes_hands(club):
    club.edit("Ada", weapons="Pistol: 5 Lethal, 9in, 2 shots; Blunt")
    club.apply(give("Pistol", "Ada", "Dogs"))
    club.apply(give("Pistol", "Dogs", "Bram"))
    club.apply(edit_item("armoury", "Pistol", {"lethal": 1}))
    assert [weapon["name"] for weapon in weapons(club, "Ada")] == ["Blunt"]
    assert weapons(club, "Bram") == [
        {"name": "Pistol", "lethal": 5, "bash": None, "range": 9, "shots": 2, "gun": True}
    ]
    assert club.report()["characters"][1]["items"] == {}


def test_editing_weapons_after_a_gift_neither_doubles_nor_holds_it(club):
    club.edit("Ada", weapons="Pistol; Blunt")
    club.apply(give("Pistol", "Ada", "Bram"))
    club.edit("Ada", weapons="Axe: 2 Lethal")
    club.edit("Bram", weapons="Pistol; Blunt")
    assert (has(club, "Ada"), has(club, "Bram"), held(club)) == ({"Axe": 1}, {"Pistol": 1, "Blunt": 1}, [])


def test_a_figure_that_was_never_published_is_entered_once_for_everybody(club):
    club.edit("Ada", weapons="rifle")
    club.apply(give("Rifle", None, "Bram"))
    assert club.state.system.unpublished_figures(weapons(club, "Bram")[0])
    club.apply(enter_figures("Rifle", {"lethal": 4}))
    club.add("Edda", weapons="Rifle")
    assert [weapons(club, name)[0]["lethal"] for name in ("Ada", "Bram", "Edda")] == [4, 4, 4]


@pytest.mark.parametrize(
    ("heir", "ada", "stash"),
    [("Ada", {"Pistol": 1, "Rope": 1}, {}), ("Dogs", {}, {"Pistol": 1, "Rope": 1}), (None, {}, {})],
)
def test_the_dead_keep_leave_or_lose_their_things(club, heir, ada, stash):
    club.edit("Ada", weapons="Pistol")
    play(club, "Cleo", died="Ada", found={"Ada": "Rope"}, heirs={"Ada": heir})
    assert (has(club, "Ada"), has(club, "Dogs")) == (ada, stash)


def test_a_gift_from_somebody_since_removed_is_held(club):
    club.edit("Ada", carries="Rope")
    club.apply(give("Rope", "Ada", "Bram"))
    club.apply(remove_character("Ada"))
    assert has(club, "Bram") == {} and "removed" in held(club)[-1]


def test_an_item_that_has_been_found_cannot_be_removed(club):
    club.apply(give("Rope", None, "Ada"))
    with pytest.raises(Refusal, match="has been found"):
        club.apply(remove_item("armoury", "Rope"))


def test_a_renamed_item_keeps_its_holders_and_frees_its_name(club):
    club.apply(give("Rope x2", None, "Ada"))
    club.apply(edit_item("armoury", "Rope", {"name": "Cable"}))
    club.apply(give("Rope", None, "Ada"))
    assert has(club, "Ada") == {"Cable": 2, "Rope": 1}


def test_every_item_shows_where_it_came_from(club):
    play(club, found={"Ada": "Petrol x2"})
    club.apply(give("Petrol", None, "Ada"))
    club.apply(give("Petrol x3", "Ada", "Bram"))
    state = club.state
    lots = origins(state.holder("Bram"), state.item("armoury", "Petrol")[0], state)
    assert [(lot.count, [state.describe(each.event) for each in lot.trail]) for lot in lots] == [
        (2, ["Ada found Petrol ×2", "Ada gave Petrol ×3 to Bram"]),
        (1, ["Ada found Petrol", "Ada gave Petrol ×3 to Bram"]),
    ]


@pytest.mark.parametrize(
    ("text", "counts", "rest"),
    [
        ("rope, 2 torches; Petrol x3", {"Rope": 1, "Torches": 2, "Petrol": 3}, ""),
        ("- a crowbar\r\n- 1,200 caps\r\n", {"Crowbar": 1, "Caps": 1200}, ""),
        ("50 ft rope, flares (3), and Rope", {"50 ft rope": 1, "Flares": 3, "Rope": 1}, ""),
        ("Bag (red, torn)", {"Bag (red, torn)": 1}, ""),
        ("Rope\nShe owes the ferryman a great deal.", {"Rope": 1}, "She owes the ferryman a great deal."),
    ],
)
def test_equipment_text_is_read_as_things(text, counts, rest):
    reading = read_equipment(text)
    assert (reading.counts, reading.rest) == (counts, rest)


def test_counting_equipment_is_one_step(any_club):
    any_club.edit("Ada", equipment="2 torches\nShe owes the ferryman.")
    before = any_club.report()
    any_club.apply(count_equipment("Ada", {"Torches": 2}, "She owes the ferryman."))
    assert has(any_club, "Ada") == {"Torches": 2}
    assert any_club.state.character("Ada").values["equipment"] == "She owes the ferryman."
    any_club.undo()
    assert any_club.report() == before


def test_a_found_weapon_with_other_figures_is_still_the_one_that_was_found(club):
    play(club, found={"Ada": "Rifle"})
    club.edit("Ada", weapons="Rifle: 3 Lethal, 24in")
    club.apply(give("Rifle", "Ada", "Bram"))
    assert [weapon["range"] for weapon in weapons(club, "Bram")] == [24]
    state = club.state
    (lot,) = origins(state.holder("Bram"), state.things(state.holder("Bram"))[0].item, state)
    assert [state.describe(each.event) for each in lot.trail] == [
        *("Ada found Rifle", "Ada changed the figures of Rifle", "Ada gave Rifle to Bram")
    ]
    club.apply(delete_game(1))
    assert (has(club, "Ada"), has(club, "Bram"), len(held(club))) == ({}, {}, 2)


def test_a_stashed_weapon_of_somebodys_own_can_be_given_its_figures(club):
    club.edit("Ada", weapons="Crossbow: 20in")
    club.apply(give("Crossbow", "Ada", "Dogs"))
    stash = club.state.holder("Dogs")
    club.apply(complete_weapon(stash, club.state.things(stash)[0], {"lethal": 2}))
    assert [(thing.weapon["lethal"], thing.weapon["range"]) for thing in club.state.things(stash)] == [
        (2, 20)
    ]


def test_a_bequest_is_held_while_its_giver_is_alive(club):
    play(club, "Cleo", died="Ada", found={"Ada": "Rope"}, heirs={"Ada": "Bram"})
    club.apply(amend_game(1, {"Ada": {"outcome": "survived"}}))
    assert (has(club, "Ada"), has(club, "Bram")) == ({"Rope": 1}, {})
    assert held(club) == ["The bequest of Rope from Ada to Bram is held. Ada did not die in that game."]
    club.apply(amend_game(1, {"Ada": {"outcome": "died"}}))
    assert (has(club, "Bram"), held(club)) == ({"Rope": 1}, [])


def test_a_bequest_follows_a_correction_to_what_the_dead_found(club):
    play(club, "Cleo", died="Ada", found={"Ada": "Petrol x3"}, heirs={"Ada": "Bram"})
    club.apply(with_loot(amend_game(1, {}), Loot({"Ada": "Petrol x2; Map"}), 1))
    assert (has(club, "Ada"), has(club, "Bram"), held(club)) == ({}, {"Petrol": 2, "Map": 1}, [])


def test_a_character_carries_no_more_weapons_than_a_sheet_can_list(club):
    club.apply(give("Pistol x600", None, "Dogs"))
    with pytest.raises(Refusal, match="Ada can carry 500 weapons at most"):
        club.apply(give("Pistol x501", "Dogs", "Ada"))


def test_a_weapon_that_somebody_brought_stays_a_weapon(club):
    club.edit("Ada", weapons="Pistol")
    with pytest.raises(Refusal, match="Ada brought it as one"):
        club.apply(edit_item("armoury", "Pistol", {"weapon": False}))


def test_a_duplicate_gets_none_of_the_loot(any_club):
    any_club.apply(give("Gold x100", None, "Ada"))
    any_club.apply(duplicate_character("Ada"))
    assert has(any_club, "Ada II") == {}


def test_a_veterans_things_keep_their_prices(club, new_campaign):
    open_shop(club)
    club.apply(buy("Rope", "Ada"))
    other = new_campaign(name="Other")
    home = Copy.of(club)
    other.apply(bring_veterans(home, [club.state.character("Ada")]))
    assert (has(other, "Ada"), other.state.item("armoury", "Rope")[1]["price"]) == ({"Rope": 1}, 3)
