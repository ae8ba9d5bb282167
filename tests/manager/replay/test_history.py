from manager.journal.entries import GameRecorded
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.replay.history import history


def test_moves_fold_under_their_game_or_else_under_their_day(new_campaign):
    def step(counter, day, label, **rest):
        return Step(counter, label, f"2026-01-0{day}T20:00:00Z", StepAction.DO, label, **rest)

    steps = (
        step(1, 1, "shot", scope="game"),
        step(2, 1, "crept", scope="plan"),
        step(3, 2, "fled", scope="game"),
        step(4, 2, "Recorded", entries=(GameRecorded(id="game", values={}, results={}),)),
        step(5, 8, "crept again", scope="plan"),
    )
    lines = history(Journal(steps), new_campaign().state)
    assert [[move.text for move in line.folded] for line in lines] == [
        ["crept"],
        ["shot", "fled"],
        ["crept again"],
    ]
