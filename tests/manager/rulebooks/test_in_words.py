"""What the editor and the lists say of formulas, changes of rule and rolls that are due."""

from manager.changes.in_force.dating import NEXT
from manager.changes.in_force.rulebooks import save_parts
from manager.dice.formulas.parsing import parse
from manager.replay.replay import all_events
from manager.rules.rulebook.due import Chance
from manager.rules.rulebook.trying_formulas import tried_on
from tests.support.rulebooks import the_first_game, the_kiln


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
