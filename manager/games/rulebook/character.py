"""A character in a game of one's own. All their numbers are the rulebook's."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate

from manager.rulebooks.parts import Of
from manager.rules.character import Character
from manager.rules.rulebook.statement import Statement
from manager.rules.sheets.showing.progress import Climb, climbs


class RulebookCharacter(Character):
    """Somebody whose whole sheet is their statement."""

    @property
    def account(self) -> Statement:
        assert self.statement, "a game of one's own always runs its rulebook"
        return self.statement

    @cached_property
    def _score(self) -> int:
        key = self.account.rulebook.score
        return self.account.number(key) if key else self.games_survived

    @property
    def score(self) -> int:
        return self._score

    @property
    def climb(self) -> Climb | None:
        """The way to the pick or roll that the roster counts down to."""
        return next(iter(climbs(self.account.rulebook, Of.CHARACTER)), None)

    @property
    def nearness(self) -> float | None:
        return self.climb.nearness(self.account) if self.climb else None

    def progress(self) -> Mapping[str, int]:
        """The score after each game, worked back from today's. A score that is a figure has no such past."""
        gains = [gain for gain in self.account.gains if gain.key == self.account.rulebook.score]
        if not gains:
            return {}
        by_game = dict.fromkeys(range(max(gain.after for gain in gains), -1, -1), 0)
        for gain in gains:
            by_game[gain.after] += gain.amount
        since = dict(zip(by_game, accumulate(by_game.values(), initial=0), strict=False))
        return {each.game.id: self.score - since.get(each.game.number, 0) for each in self.career.played}
