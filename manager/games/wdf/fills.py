"""What a character brings to a check: their scores."""

from collections.abc import Mapping

from manager.fields.field import Values
from manager.games.wdf.character import Hero


def fills(hero: Hero, check: str) -> Mapping[str, Values]:
    if check == "monster-xp":
        return {"As a monster": hero.scores}
    if check in ("possess", "exorcise"):
        return {"As the host": {"host": hero.scores["intelligence"]}}
    return {}
