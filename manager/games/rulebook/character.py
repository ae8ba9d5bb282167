"""A character in a game of one's own. All their numbers are the rulebook's."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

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
        gained: Counter[int] = Counter()
        for gain in gains:
            gained[gain.cause.after] += gain.amount
        score, after_game = self.score, {}
        for number in range(max(gained), 0, -1):
            after_game[number] = score
            score -= gained[number]
        return {each.game.id: after_game.get(each.game.number, self.score) for each in self.career.played}
