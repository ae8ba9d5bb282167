"""Each game's parts of the window. No other shared module names a game."""

from ui.desktop.games.fallout.parts import PARTS as FALLOUT
from ui.desktop.games.necropolis.parts import PARTS as NECROPOLIS
from ui.desktop.games.nomicnecron.parts import PARTS as NOMICNECRON
from ui.desktop.games.wdf.parts import PARTS as WDF

GAME_PARTS = {"necropolis": NECROPOLIS, "wdf": WDF, "fallout": FALLOUT, "nomicnecron": NOMICNECRON}
"""By the keys of `manager.games.GAMES`."""

TOOLS = tuple(tool for parts in GAME_PARTS.values() for tool in parts.tools)
