import random
from contextlib import suppress

import pytest

from manager.basics.errors import Refusal
from manager.changes.games import record_game
from manager.changes.play import act, mark, next_turn, start_game
from manager.dice.rolling import faces_of
from manager.play.board import Board
from manager.play.system import tracker_of
from manager.replay.replay import advance
from manager.rules.playing import PlayedInGames
from tests.support.contract import check_blocks, do, examples, needed


def usable_inputs(check, rulings):
    """The fewest inputs that it takes."""
    least = needed(check.inputs)
    more = ({**least, field.key: value} for field in check.inputs for value in examples(field)[:2])
    for inputs in (least, *more):
        with suppress(Refusal):
            check.odds(inputs, rulings)
            return inputs
    pytest.fail(f"{check.key} refuses every simple input")


def test_rolls_real_dice_and_odds_agree(system, empty):
    rulings, rng = empty.book.rulings, random.Random(1)
    assert system.checks
    for check in system.checks:
        inputs = usable_inputs(check, rulings)
        odds = check.odds(inputs, rulings)
        assert sum(odds.values()) == 1 and all(odds.values()), check.key
        assert all(isinstance(result, int) or result in check.words for result in odds), check.key
        for _ in range(10):
            roll = check.roll(inputs, rulings, rng=rng)
            assert roll.result in odds and roll.why, check.key
            assert check.roll(inputs, rulings, faces_of(roll.dice)) == roll
        with pytest.raises(Refusal, match="Too many dice"):
            check.roll(inputs, rulings, [*faces_of(roll.dice), 1])
        with pytest.raises(Refusal, match="no input called"):
            check.roll({**inputs, "nonsense": 1}, rulings)


def test_a_character_fills_in_only_what_a_check_takes(state):
    for check in state.checks:
        fields = {field.key: field for field in check.inputs}
        for way in (
            way for c in state.characters.values() for way in state.system.fills(c, check.key).values()
        ):
            assert way.keys() <= fields.keys(), check.key
            for key, value in way.items():
                fields[key].parse(value)


def any_move(scene, table, rng):
    gauges = [(piece.id, gauge) for piece in scene.pieces for gauge in piece.gauges]
    if rng.random() < 0.1:
        return next_turn(table)
    if gauges and rng.random() < 0.2:
        piece, gauge = rng.choice(gauges)
        return mark(table, piece, gauge.key, gauge.track.first + rng.randrange(gauge.track.slots))
    owners = [*((piece.id, piece) for piece in scene.pieces), *(("", group) for group in scene.groups)]
    piece, owner = rng.choice([(key, owner) for key, owner in owners if owner.actions])
    action = rng.choice(owner.actions)
    values = {f.key: rng.choice(examples(f)) for f in action.fields if f.required and examples(f)}
    values |= rng.choice([{}, *(action.fills or {}).values()])
    return act(table, piece, action.key, values, overrule=True, rng=rng)


@pytest.mark.parametrize("seed", range(2))
def test_any_play_at_the_table_ends_in_a_result(state, seed):
    tracker, rng = tracker_of(state.system), random.Random(seed)
    if not isinstance(state.system, PlayedInGames):
        assert tracker is None
        return
    line_up = [character.id for character in state.characters.values() if character.active][:3]
    start = start_game(line_up)(state)
    state, table, moves = advance(state, start.entries), start.subject, []
    for _ in range(60):
        scene = tracker.scene(Board(state, table, moves))
        assert len({piece.id for piece in scene.pieces}) == len(list(scene.pieces))
        for piece in scene.pieces:
            check_blocks((*piece.blocks, *(gauge.track for gauge in piece.gauges)))
            assert len({action.key for action in piece.actions}) == len(piece.actions), piece.name
        assert all(scene.action(due.piece, due.action) for due in scene.due if due.action)
        with suppress(Refusal):
            moves += any_move(scene, table, rng)(state, moves).entries
    assert len(moves) > 20
    ended = do(state, record_game(tracker.results(Board(state, table, moves)), game_id=table))
    assert list(ended.games[-1].results) == line_up and not ended.held
