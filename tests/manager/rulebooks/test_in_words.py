"""What the editor and the lists say of formulas, changes of rule and rolls that are due."""

import pytest

from manager.changes.in_force.dating import NEXT
from manager.changes.in_force.rulebooks import save_parts
from manager.dice.formulas.parsing import parse
from manager.replay.replay import all_events
from manager.rules.rulebook.due import Chance
from manager.rules.rulebook.storage import ACCOUNT_EDITED, MISSES
from manager.rules.rulebook.trying_formulas import tried_on
from tests.support.rulebooks import InMemory, the_first_game, the_kiln


def test_an_award_is_tried_in_an_example_game(tmp_path):
    state = the_kiln(tmp_path).state
    bram = next(each.statement for each in state.characters.values() if each.name == "Bram")
    kiln = state.statement(state.crews[0].id)
    assert kiln.number("members") == 2
    for statement, formula, words in (
        (bram, "2 * game.survived + game.downed", "X (surviving, Downed 1): 2 × 1 + 1 = 3"),
        (kiln, "20 + 10 * game.won - game.lost", "X: 30 for a win, 20 for a draw, 19 for a loss"),
        (kiln, "game.survived + sum(game.survived)", "X (all surviving): 2 + 2 = 4"),
        (kiln, "3 * game.downed", "X (Downed 1 each): 3 × 2 = 6"),
        (bram, "opponent.members", "X (against an equal crew): 2"),
        (bram, "fight - joined.fight", ""),
    ):
        assert tried_on(parse(formula), statement, "X") == words


def test_a_change_to_a_part_is_told_by_its_labels(tmp_path):
    campaign = the_first_game(the_kiln(tmp_path))
    effect = campaign.apply(save_parts({"items.machete": {"changes": {"fight": "2*downed"}}}, NEXT))
    assert "changes from fight: 1 to fight: 2*downed" in " ".join(effect.sentences)
    told = [campaign.state.describe(event) for event in all_events(campaign.state)]
    assert any("The item Machete now changes Fight: 2 × Downed" in line for line in told), told


def test_a_table_that_is_called_a_roll_is_not_called_one_twice():
    names = [str(Chance("", "", label, is_roll=True)) for label in ("Advance roll", "Troll")]
    assert names == ["Advance roll", "Troll roll"]


@pytest.mark.parametrize(
    ("game", "figure", "amount", "words"),
    [
        ("necropolis", "picks", -1, "lost 1 Skill pick"),
        ("necropolis", "okay", 2, "gained 2 Okay slots"),
        ("necropolis", "games-survived", 1, "was credited with 1 survived game"),
        ("fallout", "games-survived", -2, "lost the credit for 2 survived games"),
        ("wdf", "xp", 1200, "gained 1,200 XP"),
    ],
)
def test_an_adjustment_is_a_gain_or_a_loss(game, figure, amount, words):
    state = InMemory(system=game).state
    values = {"figure": figure, "amount": amount, "note": "Why"}
    assert state.system.event_kind("adjust").describe(values, state.book) == f"{words}: Why"


def test_an_edit_is_a_gain_or_a_loss():
    book = InMemory("""
        format = 1
        values.nerve = {}
        picks.advance = { earned = 1 }
        traits.tough = { group = "advance" }
        tables.injury = { earned = 1, dice = 1, rows = [{ on = 1 }] }
    """).state.book
    for key, amount, words in (
        ("nerve", -2, "lost 2 Nerve"),
        ("advance", 1, "gained 1 Advance pick"),
        ("injury", -2, "lost 2 Injury rolls"),
        (MISSES, 2, "was given 2 games to miss"),
        (MISSES, -1, "was let off missing 1 game"),
    ):
        assert ACCOUNT_EDITED.describe({"key": key, "amount": amount, "note": "", "crew": ""}, book) == words
