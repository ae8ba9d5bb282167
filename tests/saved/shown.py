"""What a saved campaign shows, as plain data that can be kept beside it."""

import json

from manager.files.pictures import digest_of
from manager.games.necropolis.stalking.catalogue import PLANS
from manager.games.necropolis.stalking.hunt import replay_hunts
from manager.play.board import Board, in_play
from manager.play.system import tracker_of
from manager.replay.replay import all_events
from tests.saved.comparing import ANY

MAY_GROW = (
    ("now",),
    ("now", "characters", ANY),
    ("after game 2",),
    ("after game 2", "characters", ANY),
    *((when, side, ANY) for when in ("now", "after game 2") for side in ("crews", "players")),
    ("columns", ANY),
    ("rulings",),
    ("catalogues", ANY, ANY),
    ("catalogues", "classes", ANY, "starts", ANY),
    ("catalogues", "classes", ANY, "learns", ANY),
)


def shown(campaign):
    state = campaign.state
    portraits = (character.values["portrait"] for character in state.characters.values())
    everything = {
        "now": _without_wording(campaign.report()),
        "after game 2": _without_wording(campaign.report(min(2, len(state.games)))),
        "columns": [character.columns() for character in state.characters.values()],
        "games": [(game.title, game.date, game.ending, game.notes, game.results) for game in state.games],
        "events": [(event.kind, event.after, event.values) for event in all_events(state)],
        "rulings": state.book.rulings,
        "catalogues": {
            key: {item: state.book.items[key].get(item) for item in own}
            for key, own in state.ledger.items.items()
        },
        "portraits": [digest_of(campaign.picture(digest)) for digest in portraits if digest],
        "tables": tables(campaign),
        "hunts": [_hunts(campaign, plan) for plan in state.book.items.get(PLANS.key, ())],
        "undo": [step.label for step in campaign.journal.undo_stack[-3:]],
    }
    return json.loads(json.dumps(everything))


def tables(campaign):
    return [_table(campaign, table) for table in in_play(campaign.state)]


def _without_wording(report):
    return report | {"held": len(report["held"])}


def _table(campaign, table):
    board = Board(campaign.state, table, campaign.moves(table))
    tracker = tracker_of(campaign.state.system)
    pieces = campaign.state.system.tracker.scene(board).pieces
    markers = {piece.id: [gauge.track.marker for gauge in piece.gauges] for piece in pieces}
    return {"turn": board.turn, "markers": markers, "results": tracker.results(board)}


def _hunts(campaign, plan):
    hunts = [turns[-1] for turns in replay_hunts(campaign.moves(plan))]
    return [
        (hunt.over, [(each.letter, each.point, each.stance) for each in hunt.hunters.values()])
        for hunt in hunts
    ]
