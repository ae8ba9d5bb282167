"""The games. Each is a package here, with a `system.SYSTEM`, and a folder of tables in `resources/rules`."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from manager.basics.names import find

if TYPE_CHECKING:
    from manager.rules.playing import Playable

GAMES = {
    "necropolis": "Necropolis",
    "wdf": "When Darkness Falls",
    "fallout": "Fallout homebrew",
    "nomicnecron": "The Nomicnecron",
}
OWN_GAME = "rulebook"
"""The key of the game that has no rules but a campaign's rulebook. It is not one to choose by name."""
SAMPLES = {**GAMES, OWN_GAME: "Tallowmere"}
"""By the key of each game that has a sample campaign, what the sample is offered as."""


def find_system(name: str) -> "Playable":
    """The game with this key or name. It is imported only when it is asked for."""
    named = [*((key, key) for key in GAMES), *((title, key) for key, title in GAMES.items())]
    key = OWN_GAME if name == OWN_GAME else find(name, named, "game")
    return cast("Playable", import_module(f"{__name__}.{key}.system").SYSTEM)
