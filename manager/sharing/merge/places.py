"""Places in the order of play. Deleted games count here: they keep their places, for what followed them."""

from manager.journal.ledger import Ledger


def place_for(game: str, holder: Ledger, ledger: Ledger) -> str | None:
    """The game in `ledger` that this one must go before, so as to follow what it followed in `holder`."""
    looking_back = reversed(holder.sequence[: holder.sequence.index(game) + 1])
    followed = next((other for other in looking_back if other in ledger.sequence), None)
    return game_after(followed, ledger) if followed else next(iter(ledger.sequence), None)


def game_after(game: str, ledger: Ledger) -> str | None:
    """The id of the next game, if any."""
    following = ledger.sequence.index(game) + 1
    return ledger.sequence[following] if following < len(ledger.sequence) else None
