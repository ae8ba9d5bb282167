"""What the Fallout homebrew declares to the window."""

from ui.desktop.games.parts import RECORD_A_GAME, GameParts
from ui.desktop.views.shared import BESTIARY, GAMES, HISTORY, NOTEBOOK, OVERVIEW, PRINT, ROSTER, RULES, TABLE

PARTS = GameParts(
    views=(ROSTER, GAMES, OVERVIEW, TABLE, BESTIARY, NOTEBOOK, PRINT, RULES, HISTORY),
    main_action=RECORD_A_GAME,
)
