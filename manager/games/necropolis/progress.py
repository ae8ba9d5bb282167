"""The skill picks that a career has earned, each by the schedule of its day."""

from collections.abc import Iterator
from itertools import groupby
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


class _Stride(NamedTuple):
    """One change to the count of games survived, and the rules that it came under."""

    games: int
    game: str | None
    book: Book


def rewards_of(career: Career, book: Book) -> list[Reward]:
    """Oldest first. An adjustment that takes games away takes the picks that they earned."""
    rewards: list[Reward] = []
    count = 0
    for then, strides in groupby(_strides(career, book), lambda stride: stride.book):
        schedule = schedule_of(then.rulings)
        next_pick = schedule.next_pick_at(count)
        for games, game, _ in strides:
            was, count = count, count + games
            if count < was:
                rewards = [reward for reward in rewards if reward.survived <= count]
                next_pick = schedule.next_pick_at(count)
            elif next_pick is not None and count >= next_pick:
                passed = schedule.between(was, min(count, limits.COUNT))
                rewards += (Reward(survived, game, then) for survived in passed)
                next_pick = schedule.next_pick_at(count)
    return rewards


def _strides(career: Career, book: Book) -> Iterator[_Stride]:
    yield _Stride(career.values[GAMES_SURVIVED.key], None, book.between_games(career.joined, career.order))
    for moment in career.timeline:
        if isinstance(moment, Played):
            if moment.survived:
                yield _Stride(1, moment.game.id, book.for_moment(moment))
        elif moment.kind == "adjust" and moment.values["figure"] == GAMES_SURVIVED.key:
            yield _Stride(moment.values["amount"], None, book.for_moment(moment))
