"""The skill picks that a career has earned, each by the schedule of its day."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from manager.basics import limits
from manager.games.necropolis.rulings import schedule_of
from manager.rules.career import Career, Played
from manager.rules.events import GAMES_SURVIVED
from manager.rules.in_force.book import Book


class Reward(NamedTuple):
    """One earned pick."""

    survived: int
    """The count of games survived that earned it."""
    game: str | None
    """None where it came with them on joining, or from the GM's adjustment."""
    book: Book


_Stride = tuple[Book, int, str | None]
"""One change to the count of games survived: the rules that it came under, its size, and any game."""


def rewards_of(career: Career, book: Book) -> list[Reward]:
    """Oldest first. An adjustment that takes games away takes the picks that they earned."""
    rewards: list[Reward] = []
    count = 0
    for then, strides in groupby(_strides(career, book), itemgetter(0)):
        schedule = schedule_of(then.rulings)
        next_pick = schedule.next_pick_at(count)
        for _, games, game in strides:
            was, count = count, count + games
            if count < was:
                rewards = [reward for reward in rewards if reward.survived <= count]
                next_pick = schedule.next_pick_at(count)
            while next_pick is not None and next_pick <= count and next_pick <= limits.COUNT:
                rewards.append(Reward(next_pick, game, then))
                next_pick = schedule.next_pick_at(next_pick)
    return rewards


def _strides(career: Career, book: Book) -> Iterator[_Stride]:
    yield book.between_games(career.joined, career.order), career.values[GAMES_SURVIVED.key], None
    for moment in career.timeline:
        if isinstance(moment, Played):
            if moment.survived:
                yield book.for_moment(moment), 1, moment.game.id
        elif moment.kind == "adjust" and moment.values["figure"] == GAMES_SURVIVED.key:
            yield book.for_moment(moment), moment.values["amount"], None
