"""Every character's and crew's account, as far as the pass has come."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Self

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.holdings.stocktaking import Stocktaking
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook
from manager.rules.career import Event, Status
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.life import Life
from manager.rules.rulebook.statement import Gain, Rolled
from manager.rules.standings import Verdict

RECORDED_AS = {
    Verdict.PLAYED: ("played",),
    Verdict.LOST: ("played", "lost"),
    Verdict.DREW: ("played", "drawn"),
    Verdict.WON: ("played", "won"),
}
"""The names in a formula that count each verdict."""


@dataclass(slots=True)
class Account:
    """What a rulebook keeps for one character or one crew. It never drops a key, even one that has gone."""

    id: str
    of: Of
    name: str
    life: Life
    kind: str = ""
    crew: str = ""
    members: dict[str, None] = field(default_factory=dict)
    """The ids of all who are in a crew, in order of joining, whatever their status."""
    amounts: dict[str, int] = field(default_factory=dict)
    """By name: a value without its changes, a trait, a tally, the picks or rolls made, or games."""
    entered: dict[str, int] = field(default_factory=dict)
    """The values that were given on joining. One may be waiting for its part to come into the rulebook."""
    starts: dict[str, tuple[int, str]] = field(default_factory=dict)
    """For each value that has started, its first amount and the reason for that."""
    used: dict[str, int] = field(default_factory=dict)
    """By pick or table, how much of what was earned is gone. An edit or an earlier season can lower it."""
    on_joining: dict[str, int] = field(default_factory=dict)
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    """A crew's, by the number of each game that it played."""
    misses: int = 0
    price: int = 0
    paid_for: dict[str, int] = field(default_factory=dict)
    """By the armoury's id, what was paid for all that they hold of each item."""
    weapons: dict[str, int] = field(default_factory=dict)
    """By id, those that a character brought. They count until a transfer names the character."""
    gains: list[Gain] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    statuses: list[Event] = field(default_factory=list)
    """The deaths and retirements that tables brought, for the base game."""

    @property
    def active(self) -> bool:
        return self.life.status is Status.ACTIVE

    @property
    def dead(self) -> bool:
        return self.life.status is Status.DEAD

    def amount(self, name: str) -> int:
        return self.amounts.get(name, 0)

    def record(self, game: int, verdict: Verdict) -> None:
        """Counts a game for a crew. One that it played on two sides counts once, as the better of them."""
        earlier = self.verdicts.get(game)
        if earlier is None or verdict > earlier:
            for name in RECORDED_AS[earlier] if earlier is not None else ():
                self.amounts[name] -= 1
            for name in RECORDED_AS[verdict]:
                self.amounts[name] = self.amount(name) + 1
            self.verdicts[game] = verdict

    def copy(self) -> "Account":
        return Account(*[held.copy() if type(held) in _CHANGEABLE else held for held in _all_held(self)])


_CHANGEABLE = frozenset({dict, list, Life})
_all_held = attrgetter(*Account.__slots__)


class Accounts:
    """All the accounts and all the holdings. A fork shares each account with its source until it edits it."""

    def __init__(
        self,
        stock: Stocktaking,
        book: Book,
        rulebook: Rulebook,
        joining_names: frozenset[str],
        joined_today: Mapping[str, str],
    ) -> None:
        self.stock = stock
        self.book = book
        self.rulebook = rulebook
        """These two are the rules in force where the pass stands."""
        self.joining_names = joining_names
        """The numbers to keep when a character joins, because some formula reads them as `joined.KEY`."""
        self.joined_today = joined_today
        """By each crew that has joined another by the end of the pass, the one that it is then part of."""
        self.held: list[Held] = []
        self.rolls: dict[str, list[Rolled]] = {}
        self.crew_events: tuple[Event, ...] = ()
        self.characters: dict[str, Character] = {}
        """The base game's characters. They are there only once the pass is over."""
        self.edited: set[str] = set()
        self.worked_out: dict[tuple[str, str], Any] = {}
        """The figures and values as last worked out, by holder and key. Any change empties it."""
        self._accounts: dict[str, Account] = {}
        self._may_miss: frozenset[str] = frozenset()
        """All who have a game to miss, and some who had. With it, a game need not look at every account."""

    def __contains__(self, holder: str) -> bool:
        return holder in self._accounts

    def __getitem__(self, holder: str) -> Account:
        """An account to read. To change one, use `edit`."""
        return self._accounts[holder]

    def __iter__(self) -> Iterator[str]:
        return iter(list(self._accounts))

    def open(self, account: Account) -> Account:
        self._accounts[account.id] = account
        self.edited.add(account.id)
        return self.edit(account.id)

    def edit(self, holder: str) -> Account:
        """An account to change at once: no formula may be worked out between this call and the change."""
        self.worked_out.clear()
        if holder not in self.edited:
            self._accounts[holder] = self._accounts[holder].copy()
            self.edited.add(holder)
        return self._accounts[holder]

    def fork(self) -> Self:
        fork = copy(self)
        fork.stock, fork.held, fork.rolls = self.stock.fork(), list(self.held), dict(self.rolls)
        fork._accounts, fork.edited, fork.worked_out, fork.characters = dict(self._accounts), set(), {}, {}
        return fork

    @contextmanager
    def all_or_nothing(self, holder: str) -> Iterator[None]:
        """On a refusal, puts a holder and their crew back as they were."""
        holders = [each for each in (holder, self[holder].crew) if each]
        saved = [(self.edit(each).copy(), self.stock.counts_of(each)) for each in holders]
        try:
            yield
        except Refusal:
            for account, counts in saved:
                self.open(account)
                self.stock.restore(account.id, counts)
            raise

    def count_of(self, holder: str, item: str) -> int:
        """How many a holder has of the rulebook's item with this key."""
        armoury_id = self.rulebook.armoury_ids.get(item, "")
        counts = self.stock.count(holder, armoury_id)
        return self[holder].weapons.get(armoury_id, 0) if counts is None else counts

    def add_misses(self, who: str, games: int) -> None:
        """Changes how many games somebody has yet to miss."""
        account = self.edit(who)
        account.misses = max(0, min(account.misses + games, limits.COUNT))
        if account.misses:
            self._may_miss |= {who}

    def missing_games(self) -> list[Account]:
        """All who have a game to miss, in no order."""
        missing = [self[who] for who in self._may_miss if self[who].misses]
        self._may_miss = frozenset(account.id for account in missing)
        return missing

    def active_members(self, crew: str) -> list[str]:
        return [who for who in self[crew].members if self[who].active]
