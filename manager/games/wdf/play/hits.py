"""Losing Hits, and getting them back."""

from functools import partial

from manager.basics.english import plural
from manager.fields.simple import Whole
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.tokens import Harm
from manager.play.tracker import Action, Done, Gauge
from manager.sheet.blocks import Band, Track

_LONGEST_TRACK = 20


def set_hits(cast: Cast, model: Model, hits: int) -> Done:
    hits = max(0, hits)
    harm = Harm(id=model.id, lost=model.scores["hits"] - hits)
    said = f"{model.name} is {'back' if hits > model.hits else 'down'} to {plural(hits, 'Hit')}"
    cast_out = Done("") if hits else lose_host(cast, model)
    return Done(said + cast_out.said, (harm, *cast_out.put))


def lose_host(cast: Cast, host: Model) -> Done:
    """Casts out the Visitation in a fallen host, if there is one. Its words continue another sentence.

    The Visitation has the rest of this turn, and all of the next, to find another host.
    """
    guest = cast.guest_of(host)
    if guest is None or guest.monster is None:
        return Done("")
    seeking = guest.monster.but(host="", last_turn=cast.board.turn + 1)
    return Done(f", and {guest.name} must find a new host", (seeking,))


def gauges(cast: Cast, model: Model) -> tuple[Gauge, ...]:
    if not 0 < model.scores["hits"] <= _LONGEST_TRACK:
        return ()
    bands = Band("", 1, shade=3), Band("", model.scores["hits"])
    return (Gauge("hits", Track(bands, model.hits, title="Hits left"), partial(set_hits, cast, model)),)


def hit_actions(cast: Cast, model: Model) -> tuple[Action, ...]:
    """The buttons that stand in for the gauge, for a model with more Hits than a track can show."""
    if model.scores["hits"] <= _LONGEST_TRACK:
        return ()
    field = Whole("hits", "Hits left", default=model.hits, maximum=model.scores["hits"])
    return (
        Action("lose-hit", "Lose a Hit", lambda given: set_hits(cast, model, model.hits - 1)),
        Action("set-hits", "Set Hits", lambda given: set_hits(cast, model, given["hits"]), fields=(field,)),
    )
