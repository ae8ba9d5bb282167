"""Each game's own documents, by the game's key. A game with none is not listed."""

from collections.abc import Mapping

from manager.printing.document import Document
from manager.printing.games.necropolis import declared as necropolis

GAME_DOCUMENTS: Mapping[str, tuple[Document, ...]] = {"necropolis": necropolis.DOCUMENTS}
