"""Asking a past guest to play again. A new guest is a character who is added with `guest=True`."""

from manager.changes.events import coming_back
from manager.changes.intents import intent
from manager.journal.steps import Change
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.state import State


def past_guests(state: State) -> list[Character]:
    """The guests who have had their game, and lived."""
    return [each for each in state.characters.values() if each.guest and each.status is Status.RETIRED]


@intent
def invite_back(state: State, who: str, game: int) -> Change:
    """Lets them play the game of this number, which need not be recorded yet. They leave again after it."""
    guest = state.character(who)
    entry = coming_back(guest.id, after=state.game(game - 1).id if game > 1 else None)
    return Change(f"Invited {guest.name} back", (entry,), frozenset({entry.id}), subject=guest.id)
