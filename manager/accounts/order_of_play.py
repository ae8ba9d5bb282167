"""The pass: every joining, game, event and change of rule, each in its turn."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from operator import attrgetter

from manager.accounts.accounts import Accounts
from manager.accounts.between_games import OF_A_CHARACTER, change_crew, take_event
from manager.accounts.games import play
from manager.accounts.opening import open_character, remember_joining, start_values
from manager.basics.immutable import immutable
from manager.holdings.stocktaking import AFTER_THE_GAME, place_in_play
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook
from manager.rules.career import Event, Game, Played
from manager.rules.in_force.book import Book
from manager.rules.life import Past

Place = tuple[int, int, int]
"""The number of a game, then how far through that game or past it, then the order of entry."""
_THE_GAME_ITSELF = -1


@immutable(eq=False, slots=True)
class Happening:
    """One thing for the pass to take."""

    place: Place
    take: Callable[[Accounts], None]
    entered: int
    """Its place in the journal, by which a pass that goes on tells the new from the old."""


def happenings(
    pasts: Mapping[str, Past], games: Iterable[tuple[Game, int]], events: Iterable[Event], book: Book
) -> list[Happening]:
    """All that these characters, games and events of nobody's bring, in the order of play.

    Each game comes with its place in the journal.
    """
    results: dict[str, dict[str, Played]] = defaultdict(dict)
    found: list[Happening] = []
    for who, past in pasts.items():
        found += _of_a_character(who, past)
        for moment in past.moments:
            if isinstance(moment, Played):
                results[moment.game.id][who] = moment
    for game, order in games:
        take = partial(_play, game, results[game.id], pasts)
        found.append(Happening((game.number, _THE_GAME_ITSELF, 0), take, order))
    found += [
        Happening(place_in_play(event), partial(take_event, event=event), event.order) for event in events
    ]
    place: Place = (0, AFTER_THE_GAME, 0)
    for change, era in zip(book.changes, book.eras[1:], strict=True):
        # In a game of dated actions, the changes are in order of time, which may not be that of entry.
        place = max(place, (change.start.after, AFTER_THE_GAME, change.order))
        found.append(Happening(place, partial(_change_rules, era, change.start.after), change.order))
    return sorted(found, key=attrgetter("place"))


def joining_names(eras: Sequence[Book]) -> frozenset[str]:
    """Each KEY that any of these rules read as `joined.KEY`."""
    rulebooks = {era.rulebook for era in eras if era.rulebook}
    used = (name for rulebook in rulebooks for name in rulebook.names_used)
    return frozenset(name.removeprefix("joined.") for name in used if name.startswith("joined."))


def _of_a_character(who: str, past: Past) -> Iterator[Happening]:
    def between_games(after: int, order: int, take: Callable[[Accounts], None]) -> Happening:
        return Happening((after, AFTER_THE_GAME, order), partial(_once_joined, who, past, after, take), order)

    yield between_games(past.joined, past.order, lambda accounts: None)
    for side in past.sides[1:]:
        is_since_joining = side.after > past.joined or _played_before_joining(past)
        if is_since_joining:
            move = partial(change_crew, who=who, crew=side.crew, after=side.after)
            yield between_games(side.after, side.order, move)
    for event in past.moments:
        # Moving a game can put an event before their joining. Whatever its kind, it then opens their account.
        if isinstance(event, Event) and (event.kind in OF_A_CHARACTER or event.after < past.joined):
            order = event.order if event.id else past.order
            yield between_games(event.after, order, partial(take_event, event=event))


def _once_joined(
    who: str, past: Past, after: int, take: Callable[[Accounts], None], accounts: Accounts
) -> None:
    open_character(accounts, who, past, after)
    take(accounts)


def _played_before_joining(past: Past) -> bool:
    return any(isinstance(moment, Played) and moment.game.number <= past.joined for moment in past.moments)


def _play(game: Game, results: Mapping[str, Played], pasts: Mapping[str, Past], accounts: Accounts) -> None:
    for who in results:
        if who not in accounts:  # Nearly all are open, and this spares a call for every result.
            open_character(accounts, who, pasts[who], game.number - 1)
    play(accounts, game, results)


def _change_rules(era: Book, after: int, accounts: Accounts) -> None:
    accounts.book = era
    rulebook = era.rulebook or Rulebook(accounts.rulebook.base)
    if rulebook is accounts.rulebook:
        return
    accounts.rulebook = rulebook
    accounts.worked_out.clear()
    for holder in accounts:
        start_values(accounts, holder, after)
    for who in (holder for holder in accounts if accounts[holder].of is Of.CHARACTER):
        remember_joining(accounts, who, accounts.joining_names)
