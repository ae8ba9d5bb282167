"""Each game's parts of the window. No other shared module names a game."""

from manager.games import OWN_GAME
from ui.desktop.games.fallout.parts import PARTS as FALLOUT
from ui.desktop.games.necropolis.parts import PARTS as NECROPOLIS
from ui.desktop.games.nomicnecron.parts import PARTS as NOMICNECRON
from ui.desktop.games.rulebook.parts import PARTS as RULEBOOK
from ui.desktop.games.wdf.parts import PARTS as WDF

GAME_PARTS = {
    "necropolis": NECROPOLIS,
    "wdf": WDF,
    "fallout": FALLOUT,
    "nomicnecron": NOMICNECRON,
    OWN_GAME: RULEBOOK,
}
"""By the keys of `manager.games.GAMES`, and that of a game of one's own."""

TOOLS = tuple(tool for parts in GAME_PARTS.values() for tool in parts.tools)
