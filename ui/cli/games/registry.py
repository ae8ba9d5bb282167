"""The games' own commands, result options and actions, in the order in which the help lists them."""

from manager.games.fallout import options as fallout
from manager.games.necropolis import options as necropolis
from manager.games.nomicnecron import options as nomicnecron
from manager.games.wdf import options as wdf
from ui.cli.games.necropolis import commands as necropolis_commands

GAME_COMMANDS = (necropolis_commands,)
RESULT_OPTIONS = (*necropolis.RESULT_OPTIONS, *fallout.RESULT_OPTIONS, *wdf.RESULT_OPTIONS)
SWITCH_OPTIONS = necropolis.SWITCH_OPTIONS
ACTIONS = {"the Nomicnecron": nomicnecron.ACTIONS}
"""By the game's name, as it reads inside a sentence."""
