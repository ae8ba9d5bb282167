"""The two ways in which a campaign moves on: by games with results, or by dated actions."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple

from manager.basics.english import plural, when
from manager.fields.field import Field, Values
from manager.journal.entries import ItemSaved
from manager.journal.steps import Change
from manager.rules import common
from manager.rules.career import Career, Event
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from manager.rules.state import Intent, State
from manager.rules.system import GameSystem, World
from manager.sheet.blocks import Blank, Block, On, Strip

Tallies = tuple[tuple[Blank, ...], ...]


class Switch(NamedTuple):
    """A tick box in the game form. It sets a flag in every result of one game, and shows one more column."""

    flag: str
    """The key of a result's field."""
    label: str
    shows: Field


class Plans(NamedTuple):
    """A game's stalking plans, of which a scenario can name one."""

    catalogue: Catalogue
    for_table: Callable[[str, str], Intent]
    """Adds an empty plan, from its name and the size of a table as a user types it."""
    view: str
    """The key of the view in which a plan is prepared."""


class Playable(GameSystem):
    """A game's rules, and what it does to a campaign.

    A `State` holds a `GameSystem`, so whatever takes a `State` is declared here, above them both.
    """

    @abstractmethod
    def sample(self) -> Iterator[Intent]:
        """The steps that make a campaign to look around in."""

    def keepsakes(self, state: State) -> Iterator[ItemSaved]:
        """Items that today's rules have dropped and characters still have, for the next season to know."""
        return iter(())


class PlayedInGames(Playable):
    """A game whose campaign is a row of numbered games, each with a result for everybody who played."""

    closing_columns = (common.CARRIES, common.GUEST, common.FATE)
    plans: Plans | None = None

    def tallies(self, book: Book) -> Tallies:
        """The game's own rows in the strip at the foot of a sheet."""
        return ()

    def switches(self, book: Book) -> tuple[Switch, ...]:
        """What one game that is played under these rules can do differently."""
        return ()

    def vet_results(self, results: Mapping[str, Values], entered: Collection[str], state: State) -> None:
        """Refuses results that contradict one another, if one of those just `entered` is to blame."""
        return

    def games_played(self, count: int) -> str:
        return plural(count, "game")

    def as_of(self, games: int) -> str:
        return f"as of game {games}" if games else "before the first game"

    def when(self, after: int) -> str:
        return when(after)

    def closing_strip(self, book: Book) -> tuple[Block, ...]:
        rows = (
            (Blank("Scenario", weight=3), Blank("Date", weight=2)),
            *self.tallies(book),
            (Blank("Survived", boxes=1), Blank("Died", boxes=1), Blank("Found or lost", weight=4)),
        )
        return (Strip(rows, title="After this game", on=On.SHEET),)


class Told(NamedTuple):
    """One line of a game's public log."""

    when: str
    what: str


class PlayedInActions(Playable):
    """A game whose characters take dated actions, which affect one another. Its campaign has no games."""

    @abstractmethod
    def world(self, careers: Sequence[Career], events: Sequence[Event], book: Book) -> World:
        """Works out every character at once. Replay calls this in place of `character`."""

    @abstractmethod
    def act(
        self,
        state: State,
        action: str,
        inputs: Values,
        faces: Sequence[int] | None,
        at: datetime,
        rng: Random,
    ) -> Change:
        """Takes an action at a given time. `faces` are real dice; without them it rolls with `rng`."""

    @abstractmethod
    def latest_action(self, state: State) -> datetime | None:
        """The time of the latest action, if any has been taken."""

    @abstractmethod
    def doubt_about(self, state: State, at: datetime) -> str:
        """A sentence, if this time is so far from the latest action that it may be mistyped."""

    @abstractmethod
    def lost_in_merge(self, before: State, after: State) -> Iterator[str]:
        """A sentence on each secret action that a merge leaves without effect. No preview lists those."""

    def games_played(self, count: int) -> str:
        return ""

    def public_log(self, state: State) -> dict[str, Told]:
        """What has happened, for the game's blog: by id, the oldest first."""
        return {}

    def as_of(self, games: int) -> str:
        return ""

    def when(self, after: int) -> str:
        return ""

    def closing_strip(self, book: Book) -> tuple[Block, ...]:
        return ()
