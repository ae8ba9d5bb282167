import pytest

from manager.games.necropolis.stalking.catalogue import PLANS
from manager.games.necropolis.stalking.moves import Moves
from tests.support.night import evensong
from tests.support.tabletop import Tabletop


@pytest.fixture
def game(sample):
    campaign = sample()
    return Tabletop(campaign, [next(c.id for c in campaign.state.characters.values() if c.active)])


@pytest.fixture
def hunt(game):
    """Makes a move in a hunt whose Stalker A is on the table."""
    moves = Moves(next(iter(game.campaign.state.book.items[PLANS.key])))

    def play(move, *args, **options):
        game.campaign.play(moves.plan, move(moves, *args, **options))

    play(Moves.begin)
    play(Moves.reveal, "A")
    return play


def test_a_card_follows_its_stalker(game, hunt):
    assert game["Blood Roach 1"].note.startswith("Stalker A")
    hunt(Moves.vanish, "A", 10, in_sight=False)
    assert game["Blood Roach 1"].tags == ("Vanished",)
    hunt(Moves.end_turn)
    hunt(Moves.reveal, "A")
    assert game["Blood Roach 1"].tags == () and "Revealed on" not in game.due


def test_a_second_hunt_offers_the_same_letter_again(game, hunt):
    hunt(Moves.end)
    hunt(Moves.begin)
    hunt(Moves.reveal, "A")
    assert ["Stalker A" in game[f"Blood Roach {n}"].note for n in (1, 3)] == [False, True]


def test_the_gm_is_reminded_in_each_turn_to_move_the_hidden_stalkers(tmp_path):
    game = Tabletop(evensong(tmp_path / "night.gravebook"), scenario="Evensong")
    moves = Moves(game.board.scenario.values["plan"])
    for point in (10, 11):
        assert game.due == "Move the hidden Stalkers in the Stalking view, or leave them where they are."
        game.campaign.play(moves.plan, moves.step("A", point))
        assert game.due == ""
        game.next_turn()
