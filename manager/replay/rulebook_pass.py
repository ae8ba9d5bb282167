"""Running a rulebook's pass over a ledger: from the start, or on from where an earlier one stopped."""

from collections.abc import Iterable, Sequence

from manager.accounts.accounts import Accounts
from manager.accounts.order_of_play import Happening, happenings, joining_names
from manager.accounts.reckoning import BEFORE_EVERYTHING, Reckoning
from manager.holdings.events import CREWS_JOINED
from manager.holdings.stocktaking import Stocktaking, take_stock
from manager.journal.fold import Touched
from manager.journal.ledger import Ledger
from manager.replay.careers import Careers
from manager.rulebooks.rulebook import Rulebook
from manager.rules.career import Game
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.state import State
from manager.rules.system import GameSystem


def from_the_start(
    system: GameSystem, ledger: Ledger, book: Book, games: Sequence[Game], careers: Careers
) -> Reckoning:
    earliest = book.eras[0]
    rulebook = earliest.rulebook or Rulebook(system.as_base(book))
    joinings = (event for event in ledger.events.values() if event.kind == CREWS_JOINED.key)
    joined_today = take_stock(careers.shared_events(joinings, []), book, careers).joined
    accounts = Accounts(
        Stocktaking(book, careers), earliest, rulebook, joining_names(book.eras), joined_today
    )
    everything = _happenings(ledger.recruits, games, ledger.events, ledger, book, careers)
    return Reckoning(accounts, everything, len(games))


def going_on(
    earlier: State, touched: Touched, ledger: Ledger, book: Book, games: Sequence[Game], careers: Careers
) -> Reckoning | None:
    """The earlier state's pass with only what is new added, so that an everyday action stays quick.

    It is None if anything was corrected or entered for an earlier point, or if crews have joined, which can
    change whom an earlier game names. The rules must be unchanged.
    """
    if touched.corrected or touched.renumbered or not isinstance(earlier.statements, Reckoning):
        return None
    known = len(earlier.ledger.order)
    characters = [who for who in touched.characters if who in ledger.recruits]
    characters.sort(key=ledger.order.__getitem__)
    events = touched.events
    if any(ledger.events[key].kind == CREWS_JOINED.key for key in events):
        return None
    found = _happenings(characters, games[len(earlier.games) :], events, ledger, book, careers)
    new = [each for each in found if each.entered >= known]
    return earlier.statements.going_on(new, len(games), book, careers)


def _happenings(
    characters: Iterable[str],
    games: Iterable[Game],
    events: Iterable[str],
    ledger: Ledger,
    book: Book,
    careers: Careers,
) -> list[Happening]:
    pasts = {who: past for who in characters if (past := careers.past(who))}
    unreadable: list[Held] = []
    of_nobody = careers.shared_events((ledger.events[key] for key in events), unreadable)
    found = happenings(pasts, ((game, ledger.order[game.id]) for game in games), of_nobody, book)
    return [*(_holding(held, ledger) for held in unreadable), *found]


def _holding(held: Held, ledger: Ledger) -> Happening:
    """An event that cannot be read has no place in the order of play, so it is held before all else."""
    return Happening(
        BEFORE_EVERYTHING, lambda accounts: accounts.held.append(held), ledger.order[held.subject]
    )
