"""A character's way up the levels, each earned by the ladder and the class of its day."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.immutable import immutable
from manager.games.wdf.awards import by_the_rule
from manager.games.wdf.editions import SCORES, Level, Rise
from manager.games.wdf.experience import Gain
from manager.games.wdf.levels import LEVEL_RULINGS, levels_in, levels_on_joining
from manager.games.wdf.skill_keys import CLASSES_KEY
from manager.rules.in_force.book import Book
from manager.sheet.explained import Part


@immutable(slots=True)
class Rung:
    """A level that a character has earned, as it was when they did."""

    level: Level
    score: str
    """The key of the score that it raised by itself, if it did."""
    needs: int
    """The least XP that it has needed since. Only by falling below that is it lost."""
    book: Book

    @property
    def rise(self) -> tuple[float, str, int]:
        """What tells this rise from any other: the level's place, the score, and the points."""
        return self.level.step, self.score, self.level.points

    def explained(self, hero_class: str) -> Part:
        """Its rise, with the latest change to the levels or to this class that came before it."""
        changes = self.book.since(*LEVEL_RULINGS), self.book.item_since(CLASSES_KEY, hero_class)
        since = max(filter(None, changes), key=lambda start: start.after, default=None)
        level = self.level
        return Part(level.points, f"level {level.number}, {level.rise} score{by_the_rule(since)}")


class Climb:
    """Takes a character's gains of XP and the changes of rule in the order of play."""

    def __init__(
        self,
        gains: Iterable[Gain],
        *,
        brought: int,
        kept_level: int,
        joining: Book,
        today: Book,
        rising: Callable[[Book], Mapping[str, str]],
    ) -> None:
        """`rising` gives the character's top and second scores under the rules of one day."""
        self._today, self._rising = today, rising
        self._xp, self._era = brought, len(joining.changes)
        self.brought = [
            self._rung(level, level.xp if level.xp <= brought else 0, joining)
            for level in levels_on_joining(brought, kept_level, joining.rulings)
        ]
        """The levels that they joined with. Their stored scores already hold these rises."""
        self._rungs = {rung.level.step: rung for rung in self.brought}
        # While their XP stays from the first of these to just under the second, no level is won or lost.
        self._secure = self._climbs_at = brought
        self.reached_in: dict[str, int] = {}
        """By game id, the number of the level that the game took them to."""
        for gain in gains:
            self._take(gain)
        self._move_to(today)
        self.rungs = [self._rungs[step] for step in sorted(self._rungs)]
        self.ahead = [level for level in levels_in(today.rulings) if level.step not in self._rungs]

    @property
    def levels(self) -> list[Level]:
        """The levels that are earned, each with its number today and the XP that earned it."""
        numbers = {level.step: level.number for level in levels_in(self._today.rulings)}
        return [
            _as_it_stands(rung.level, numbers.get(rung.level.step, rung.level.number), rung.needs)
            for rung in self.rungs
        ]

    def next_level(self, rise: Rise | None = None) -> Level | None:
        """The next level, or with `rise` the next that brings that rise."""
        return next((level for level in self.ahead if rise in (None, level.rise)), None)

    def parts_of(self, score: str, hero_class: str) -> list[Part]:
        """What levels have added to a score since they joined, or taken from it."""
        brought = {rung.rise: rung for rung in self.brought if rung.score == score}
        held = {rung.rise: rung for rung in self.rungs if rung.score == score}
        lost = (rung.level for rise, rung in brought.items() if rise not in held)
        return [
            *(rung.explained(hero_class) for rise, rung in held.items() if rise not in brought),
            *(Part(-level.points, f"level {level.number}, lost") for level in lost),
        ]

    def latest_rises(self, unspent: int) -> str:
        """A sentence on the scores that were raised by the levels whose picks are still `unspent`."""
        rises: list[str] = []
        brought = [rung.rise for rung in self.brought]
        for rung in reversed(self.rungs):
            is_news = unspent > 0 and rung.rise not in brought
            if is_news and rung.score and rung.level.points:
                rises.insert(0, f"{SCORES[rung.score]} +{rung.level.points} at level {rung.level.number}")
            unspent -= rung.level.picks
        return f"Already added: {listed(rises)}." if rises else ""

    def _take(self, gain: Gain) -> None:
        self._move_to(gain.book)
        top = max(self._rungs)
        self._xp = gain.after
        if not self._secure <= self._xp < self._climbs_at:
            self._measure(gain.book)
        if gain.game and max(self._rungs) > top:
            self.reached_in[gain.game.id] = self._rungs[max(self._rungs)].level.number

    def _move_to(self, book: Book) -> None:
        """Goes on to the era of this book. The ladder of each era on the way can lift them.

        A game from before they joined belongs to an earlier era, and is measured by that era's ladder alone.
        """
        era = len(book.changes)
        if era != self._era:
            for each in book.eras[min(self._era + 1, era) :]:
                self._measure(each)
            self._era = era

    def _measure(self, book: Book) -> None:
        """Holds their XP against one ladder, and notes between which amounts nothing more can change."""
        levels = levels_in(book.rulings)
        for level in (level for level in levels if level.xp <= self._xp):
            rung = self._rungs.get(level.step) or self._rung(level, level.xp, book)
            self._rungs[level.step] = replace(rung, needs=level.xp) if level.xp < rung.needs else rung
        self._rungs = {step: rung for step, rung in self._rungs.items() if rung.needs <= self._xp}
        self._secure = max(rung.needs for rung in self._rungs.values())
        self._climbs_at = min((level.xp for level in levels if level.xp > self._xp), default=limits.POINTS)

    def _rung(self, level: Level, needs: int, book: Book) -> Rung:
        return Rung(level, self._rising(book).get(level.rise or "", ""), needs, book)


def _as_it_stands(level: Level, number: int, xp: int) -> Level:
    is_unchanged = (level.number, level.xp) == (number, xp)
    return level if is_unchanged else level.model_copy(update={"number": number, "xp": xp})
