"""Remembering that the user has put away the notice of what is held."""

from collections import Counter
from collections.abc import Iterable

from manager.rules.held import Held
from ui.desktop import preferences


class PutAway:
    """The held things that the user has seen in one campaign, and wants no more reminders of.

    This is a preference and no part of the campaign, so it adds no step and reaches no other player.
    """

    def __init__(self, campaign_id: str) -> None:
        self._preference = f"held put away/{campaign_id}"
        self._seen = Counter(map(str, preferences.recall(self._preference, list[object]())))

    def covers(self, held: Iterable[Held]) -> bool:
        """Whether all of these have been put away."""
        return _identities(held) <= self._seen

    def add(self, held: Iterable[Held]) -> None:
        self._remember(self._seen | _identities(held))

    def keep_only(self, held: Iterable[Held]) -> None:
        """Forgets whatever is no longer held, so that it counts as new if it is held again."""
        self._remember(self._seen & _identities(held))

    def _remember(self, seen: Counter[str]) -> None:
        if seen != self._seen:
            self._seen = seen
            preferences.remember(self._preference, list(seen.elements()))


def _identities(held: Iterable[Held]) -> Counter[str]:
    """Counts the identities of what is held, since a veteran's two picks of one skill have the same one."""
    return Counter("|".join(each.identity) for each in held)
