"""What the Fallout homebrew declares to the window."""

from ui.desktop.games.parts import RECORD_A_GAME, GameParts
from ui.desktop.views.shared import ARMOURY, GAMES, HISTORY, NOTEBOOK, OVERVIEW, PRINT, ROSTER, RULES, TABLE

PARTS = GameParts(
    views=(ROSTER, GAMES, OVERVIEW, TABLE, ARMOURY, NOTEBOOK, PRINT, RULES, HISTORY),
    main_action=RECORD_A_GAME,
)
