"""A game at the table, played by the names on its cards."""

from manager.changes import play as changes
from manager.changes.ending import Ending
from manager.changes.games import record_game
from manager.changes.holdings.loot import with_loot
from manager.play.board import Board
from manager.play.system import tracker_of


class Tabletop:
    def __init__(self, campaign, names=(), title="", *, scenario="", table=""):
        """It starts a game or a scenario, or takes up a `table` that is already in play."""
        self.campaign = campaign
        start = changes.play_scenario(scenario) if scenario else changes.start_game(names, title)
        self.id = table or campaign.apply(start).change.subject

    @property
    def tracker(self):
        return tracker_of(self.campaign.state.system)

    @property
    def board(self):
        campaign = self.campaign
        watched = {scope: campaign.moves(scope) for scope in self.tracker.watches(campaign.state)}
        return Board(campaign.state, self.id, campaign.moves(self.id), watched)

    @property
    def scene(self):
        return self.tracker.scene(self.board)

    @property
    def due(self):
        return " ".join(due.text for due in self.scene.due)

    def __getitem__(self, name):
        return next(piece for piece in self.scene.pieces if piece.name == name)

    def button(self, name, label):
        """By how its label starts. With no name it is a group's."""
        owners = [self[name]] if name else self.scene.groups
        return next(a for owner in owners for a in owner.actions if a.label.startswith(label))

    def act(self, name, key, values, faces, overrule=False):
        piece, watched = name and self[name].id, self.board.watched
        move = changes.act(self.id, piece, key, values, faces=faces, overrule=overrule, watched=watched)
        return self.campaign.play(self.id, move).change.label

    def do(self, name, label, /, *faces, overrule=False, **values):
        return self.act(name, self.button(name, label).key, values, faces or None, overrule)

    def mark(self, name, slot, key="injury"):
        self.campaign.play(self.id, changes.mark(self.id, self[name].id, key, slot))

    def marker(self, name, key="injury"):
        return self.scene.gauge(self[name].id, key).track.marker

    def next_turn(self):
        self.campaign.play(self.id, changes.next_turn(self.id))

    def results(self):
        results = self.tracker.results(self.board)
        return {self.campaign.state.character(who).name: result for who, result in results.items()}


def as_it_ended(board, tracker):
    """The intent that records a game just as the table has it, as the untouched game form would."""
    ending = Ending.of(board, tracker)
    game = record_game(
        ending.results,
        ending.values,
        game_id=ending.table,
        tallies=ending.tallies,
        objectives=ending.objectives,
    )
    return with_loot(game, ending.loot)
