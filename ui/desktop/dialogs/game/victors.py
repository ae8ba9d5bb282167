"""Who won a game, in words."""

from manager.basics.english import dotted, listed
from manager.basics.names import sort_key
from manager.journal.named import CREWS
from manager.rules.career import Game
from manager.rules.standings import crews_in
from manager.rules.state import State


def victors(game: Game, state: State) -> str:
    """Like "Won by Depot Dogs". A crew that had nobody in the game is marked as held."""
    played = set(crews_in(game, state)) if game.won or game.drew else set()

    def name(crew: str) -> str:
        held = "" if state.holdings.present(crew) in played else " (held)"
        return (state.book.name_in(CREWS, crew) or "a removed crew") + held

    sides = (("Won by", game.won), ("Drawn by", game.drew))
    return dotted(
        *(f"{words} {listed(sorted(map(name, crews), key=sort_key))}" for words, crews in sides if crews)
    )
