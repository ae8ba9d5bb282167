"""The models that stand for a Stalker once it is on the table."""

from manager.games.necropolis.play.models import foes, new_models
from manager.games.necropolis.play.tokens import Antagonist, Cluster, Emerged, Joined
from manager.games.necropolis.stalking.plan import StalkerModels
from manager.play.board import Board, Token


def has_emerged(board: Board, key: str) -> bool:
    """Whether the Stalker or the nest with this key has ever been brought onto the table."""
    return board.holds(Emerged(id=key)) or board.holds(Joined(id=key))


def models_of(board: Board, key: str) -> list[Antagonist | Cluster]:
    ids = board.get(Emerged, key).models
    antagonists = (token for token in board.all(Antagonist) if token.id in ids or token.stalker == key)
    return [*antagonists, *(cluster for cluster in board.all(Cluster) if cluster.id in ids)]


def all_dead(board: Board, key: str) -> bool:
    """Whether every model of a Stalker is dead. It is not, while it has none on the table."""
    living = {foe.token.id for foe in foes(board) if foe.alive}
    living |= {cluster.id for cluster in board.all(Cluster) if cluster.active or cluster.down}
    ids = {model.id for model in models_of(board, key)}
    return bool(ids) and ids.isdisjoint(living)


def emerging(board: Board, key: str, kind: StalkerModels) -> tuple[Token, ...]:
    models = new_models(board, kind.creature, kind.count, name=kind.name, aware=True)
    return *models, Emerged(id=key, models=tuple(model.id for model in models))


def dying(board: Board, key: str) -> tuple[Token, ...]:
    return tuple(
        model.but(dead=True)
        if isinstance(model, Antagonist)
        else model.but(standing=0, knocked_down=0, down=0)
        for model in models_of(board, key)
    )
