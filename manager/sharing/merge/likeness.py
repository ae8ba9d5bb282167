"""Finding the games, new in each of two copies, that look like one game."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from manager.basics.names import search_key
from manager.rules.career import Game

_AGREE, _SILENT, _DIFFER = 1, 0, -1
"""What two games' titles, or their dates, add to their likeness. A blank one says nothing either way."""
_ALIKE = 3
"""Added to the likeness of any two games that are alike, since 0 means that they are not."""
_NEARLY = 0.8
"""How alike two titles must be, from 0 to 1, for one to be a slip for the other."""
_ARTICLES = ("the", "a", "an")

Pair = tuple[Game, Game]


class Pairing:
    """Pairs our games with theirs. No game is in two pairs, and either copy would find the same ones."""

    def __init__(self, ours: Sequence[Game], theirs: Sequence[Game]) -> None:
        self._ours, self._theirs = list(ours), list(theirs)

    def twins(self) -> list[Pair]:
        """The games that look like one, the most alike first.

        Comparing each with each is slow where both copies have imported a long log. So the records that are
        plainly the same are first paired off in order.
        """
        pairs = self._in_order(
            lambda game: (*_heading(game), *sorted(game.results)) if game.results else None
        )
        pairs += self._in_order(lambda game: _heading(game) if game.title and game.date else None)
        return pairs + self._best_first(_likeness)

    def of_one_day(self) -> list[Pair]:
        """The remaining pairs of games with one date and no character in common.

        They may be halves of one game.
        """
        return self._best_first(_are_halves)

    def _in_order(self, key: Callable[[Game], Hashable]) -> list[Pair]:
        waiting: dict[Hashable, deque[Game]] = defaultdict(deque)
        for game in self._theirs:
            waiting[key(game)].append(game)
        waiting.pop(None, None)
        return self._take([(game, like.popleft()) for game in self._ours if (like := waiting.get(key(game)))])

    def _best_first(self, score: Callable[[Game, Game], float]) -> list[Pair]:
        def rank(pair: Pair) -> tuple[float, int, list[str]]:
            ours, theirs = pair
            return -score(ours, theirs), ours.number + theirs.number, sorted((ours.id, theirs.id))

        pairs: list[Pair] = []
        paired: set[str] = set()
        for ours, theirs in sorted((pair for pair in self._related() if score(*pair)), key=rank):
            if paired.isdisjoint((ours.id, theirs.id)):
                paired |= {ours.id, theirs.id}
                pairs.append((ours, theirs))
        return self._take(pairs)

    def _related(self) -> Iterator[Pair]:
        """The pairs with a title, a date or a character in common. No others can be alike."""
        sharing: dict[str, list[Game]] = defaultdict(list)
        for game in self._theirs:
            for mark in _marks(game):
                sharing[mark].append(game)
        for game in self._ours:
            others = {other.id: other for mark in _marks(game) for other in sharing.get(mark, ())}
            yield from ((game, other) for other in others.values())

    def _take(self, pairs: list[Pair]) -> list[Pair]:
        paired = {game.id for pair in pairs for game in pair}
        self._ours = [game for game in self._ours if game.id not in paired]
        self._theirs = [game for game in self._theirs if game.id not in paired]
        return pairs


def titles_differ(one: str, other: str) -> bool:
    return _title_agreement(one, other) == _DIFFER


def _heading(game: Game) -> tuple[str, str]:
    return _bare(game.title), game.date


def _marks(game: Game) -> Iterator[str]:
    return filter(None, (*_heading(game), *game.results))


def _likeness(one: Game, other: Game) -> float:
    """A score of how surely two records are of one game. It is 0 for two that are plainly different."""
    date = _agreement(one.date, other.date)
    if date == _DIFFER and _bare(one.title) != _bare(other.title):
        return 0
    title = _title_agreement(one.title, other.title)
    in_both, in_either = one.results.keys() & other.results.keys(), one.results.keys() | other.results.keys()
    overlap = len(in_both) / max(1, len(in_either))
    labels = title + date
    related = overlap > 0 or title == _AGREE
    alike = labels > _SILENT or (labels == _SILENT and overlap >= 0.5)
    if not (related and alike):
        return 0
    same_results = 1 if one.results == other.results else 0
    return _ALIKE + labels + overlap + same_results


def _are_halves(one: Game, other: Game) -> bool:
    on_one_day = _agreement(one.date, other.date) == _AGREE
    return (
        on_one_day
        and one.results.keys().isdisjoint(other.results)
        and not titles_differ(one.title, other.title)
    )


def _agreement(one: str, other: str) -> int:
    if not (one and other):
        return _SILENT
    return _AGREE if one == other else _DIFFER


def _title_agreement(one: str, other: str) -> int:
    """A title that is nearly the other, or is a part of it, says nothing. Night 1 and Night 2 do differ."""
    one, other = sorted((_bare(one), _bare(other)))
    agreement = _agreement(one, other)
    if agreement != _DIFFER or _numbers(one) != _numbers(other):
        return agreement
    is_a_part = f" {one} " in f" {other} " or f" {other} " in f" {one} "
    matcher = SequenceMatcher(None, one, other)
    is_a_slip = matcher.quick_ratio() >= _NEARLY and matcher.ratio() >= _NEARLY
    return _SILENT if is_a_part or is_a_slip else _DIFFER


def _numbers(title: str) -> list[str]:
    return re.findall(r"\d+|\b[ivx]+$", title)


@lru_cache(maxsize=10_000)
def _bare(title: str) -> str:
    """A title without its capitals, accents, punctuation and articles, unless that is all that it has."""
    words = re.findall(r"[^\W_]+", search_key(title).replace("'", ""))
    return " ".join(word for word in words if word not in _ARTICLES) or search_key(title)
