"""The rulebooks that come with Gravebook."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from manager.rulebooks.files import SHIPPED, SUFFIX, read_document

STARTER = SHIPPED / "starter.toml"
TALLOWMERE = SHIPPED / "tallowmere.toml"
"""The warband game, which the sample campaign plays."""
BREATHLESS = SHIPPED / "breathless.toml"


class Shipped(NamedTuple):
    """One of them, as it is offered to the user."""

    path: Path
    name: str
    text: str
    """The first paragraph of its own text."""
    base: str
    """The key of the game that it adds to. It is empty for a whole game."""


@cache
def shipped(base: str = "") -> tuple[Shipped, ...]:
    """The whole games, with the starter first. With a `base`, the house rules for that game."""
    paths = sorted((SHIPPED / base).glob(f"*{SUFFIX}")) if base else [STARTER, TALLOWMERE, BREATHLESS]
    return tuple(map(_described, paths))


def _described(path: Path) -> Shipped:
    document = read_document(path)
    return Shipped(path, document["name"], document["text"].partition("\n")[0], document.get("base", ""))
