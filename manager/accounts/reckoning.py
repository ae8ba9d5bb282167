"""A finished pass. It can also be gone on with, when all that is new comes after all that it has taken."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace

from manager.accounts.accounts import Accounts
from manager.accounts.numbers import Numbers
from manager.accounts.opening import open_crew
from manager.accounts.order_of_play import Happening, Place
from manager.accounts.statements import AccountStatement
from manager.basics import limits
from manager.holdings.stocktaking import Roster
from manager.journal.named import CREWS
from manager.rules.career import Event
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.rulebook.statement import Rolled, Statement
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK

BEFORE_EVERYTHING: Place = (-1, 0, 0)
_MOST = limits.POINTS
"""The largest adjustment that a base game takes."""
_LAST = 2**62
"""The order of an adjustment, which comes after all that was entered between the same two games."""


class Reckoning:
    """The accounts after some happenings. It is the `Statements` of a state."""

    def __init__(
        self, accounts: Accounts, happenings: Sequence[Happening], games: int, last: Place = BEFORE_EVERYTHING
    ) -> None:
        """Takes the happenings, changing `accounts`. `games` is how many have been played in all."""
        for happening in happenings:
            happening.take(accounts)
        self._so_far, self._games = accounts, games
        self._last = happenings[-1].place if happenings else last
        # A crew that nothing has happened to yet has its start too, but only until something does.
        self._accounts = accounts.fork()
        for crew, values in accounts.book.items[CREWS].items():
            if values["founded"]:
                open_crew(self._accounts, crew, games)
        self.holdings = replace(self._accounts.stock.holdings(), crews_ruled=accounts.crew_events)
        self._statements: dict[str, Statement] = {}
        self._for_careers = copy(self._accounts)
        self._for_careers.worked_out = {}
        self._with_careers: list[str] = []

    def going_on(
        self, happenings: Sequence[Happening], games: int, book: Book, roster: Roster
    ) -> "Reckoning | None":
        """This pass with more happenings taken, or None if any of them belongs earlier.

        `book` has the same rules as before, and may have more in its armoury.
        """
        if happenings and happenings[0].place <= self._last:
            return None
        accounts = self._so_far.fork()
        accounts.book = accounts.stock.book = book
        accounts.stock.roster = roster
        return Reckoning(accounts, happenings, games, self._last)

    @property
    def held(self) -> Sequence[Held]:
        return self._accounts.held

    @property
    def rolls(self) -> Mapping[str, Sequence[Rolled]]:
        return self._accounts.rolls

    def of(self, holder: str) -> Statement:
        if holder not in self._statements:
            accounts = self._accounts
            if holder not in accounts:
                accounts = accounts.fork()
                accounts.characters = self._accounts.characters
                return AccountStatement(accounts, open_crew(accounts, holder, self._games))
            self._statements[holder] = AccountStatement(accounts, holder)
        return self._statements[holder]

    def for_a_career(self, who: str) -> Statement:
        """Like `of`, for a character to keep. It knows only of the characters that are made with them.

        Later states reuse a character. If each held on to all the others of their day, and those to all of
        theirs, no state could ever be freed.
        """
        self._with_careers.append(who)
        return AccountStatement(self._for_careers, who)

    def reached(self, characters: set[str]) -> set[str]:
        """Whose statements may differ from the earlier pass's, if these characters have changed too."""
        accounts = self._accounts
        changed = {holder for holder in self._so_far.edited | characters if holder in accounts}
        if not accounts.rulebook.members_read_their_crew:
            return changed
        crews = {accounts[holder].crew or holder for holder in changed}
        return changed.union(*(accounts[crew].members for crew in crews))

    def for_the_base_game(self, who: str) -> list[Event]:
        """The statuses that tables gave, and an adjustment for each trait and item that changes a figure."""
        accounts = self._accounts
        account, numbers = accounts[who], Numbers(accounts, who)
        events = list(account.statuses)
        for key in sorted(accounts.rulebook.base.adjustable):
            for part in (
                each for each in accounts.rulebook.changers.get(key, ()) if numbers.number(each.key)
            ):
                amount = numbers.number(part.key) * numbers.result(part.changes[key])
                gains = (gain.cause.after for gain in reversed(account.gains) if gain.key == part.key)
                values = {
                    "figure": key.replace("_", "-"),
                    "amount": max(-_MOST, min(amount, _MOST)),
                    "note": part.label,
                }
                events.append(
                    Event(FROM_THE_RULEBOOK, "adjust", who, values, next(gains, self._games), _LAST)
                )
        return events

    def read_the_base_game(self, characters: Mapping[str, Character]) -> None:
        """Lets figures read the base game's numbers, now that it has worked them out."""
        self._accounts.characters = dict(characters)
        self._for_careers.characters = {who: characters[who] for who in self._with_careers}
        self._accounts.worked_out.clear()
        self._for_careers.worked_out.clear()
