"""From entries to a state.

Replay never throws and never drops anything: what is illegal is held. It goes in one direction. The entries
are folded into a ledger; the ledger gives the book, the games and the holdings; those give each career; and
the game turns a career into a character.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.holdings.events import CREW_HANDED_OVER, EVENT_KEYS, TRANSFER
from manager.holdings.tally import tally
from manager.journal.entries import RULE_CHANGED, Entry, MoveMade
from manager.journal.fold import Touched, fold
from manager.journal.ledger import Ledger
from manager.journal.steps import Change
from manager.replay.books import book_of
from manager.replay.careers import Careers
from manager.replay.order import games_in
from manager.rules.book import Book
from manager.rules.career import Event
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.playing import PlayedInActions
from manager.rules.state import State
from manager.rules.system import GameSystem, World
from manager.rules.things import Holdings


def replay(system: GameSystem, entries: Iterable[Entry]) -> State:
    ledger = Ledger()
    fold(ledger, entries)
    return _work_out(system, ledger)


def advance(state: State, entries: Iterable[Entry]) -> State:
    """The same as a replay with these entries added, reusing all that they do not touch."""
    entries = [entry for entry in entries if not isinstance(entry, MoveMade)]
    if not entries:
        return state
    ledger = state.ledger.copy()
    return _work_out(state.system, ledger, reuse=_Reuse(state, fold(ledger, entries)))


def as_of(state: State, game: int) -> State:
    """The campaign as it stood before the game after this one."""
    if not 0 <= game <= len(state.ledger.games):
        raise Refusal(f"There is no game {game}: the campaign has {plural(len(state.ledger.games), 'game')}.")
    return _work_out(state.system, state.ledger, until=game)


def enforce(change: Change, before: State, after: State) -> None:
    """Refuses a change whose own subject would be held."""
    if broken := breaches(change.strict, before, after):
        raise Refusal(broken[0].reason)


def breaches(strict: frozenset[str], before: State, after: State) -> list[Held]:
    """What is held, of the subjects that had to take effect.

    A character who already had something held can still be edited. A result or an event must be legal itself.
    """
    if not strict:
        return []
    already = {held.subject for held in before.held}
    cut = (count for character in after.characters.values() for count in character.cut)
    concerned = (held for held in (*after.held, *cut) if held.subject in strict)
    return [held for held in concerned if held.game or held.event or held.subject not in already]


def all_events(state: State) -> list[Event]:
    """Every readable event, held ones too, in the order of the timeline."""
    careers = Careers(state.system, state.book, state.ledger, (), state.until)
    events = careers.events(state.ledger.events.values(), [])
    of_the_present = (
        event for event in events if event.character is None or event.character in state.characters
    )
    standing = (event for event in of_the_present if _game_stands(event, state.ledger))
    return sorted(standing, key=lambda event: (event.after, event.order))


def _game_stands(event: Event, ledger: Ledger) -> bool:
    """What was found in a game goes when that game is deleted."""
    game = event.values.get("game") if event.kind == TRANSFER.key else None
    return not game or game in ledger.games


@dataclass(frozen=True)
class _Reuse:
    """An earlier state, and what has been touched since. It says how much of that state still holds."""

    earlier: State
    touched: Touched

    @property
    def book(self) -> bool:
        touched = self.touched
        changes_moved = touched.renumbered and bool(self.earlier.book.changes)
        return not (touched.rulings or touched.catalogues or touched.named or changes_moved)

    @property
    def holdings(self) -> bool:
        touched = self.touched
        holders_edited = not touched.edited.isdisjoint(self.earlier.holdings.counts)
        earlier = self.earlier.holdings
        games_corrected = not touched.games.isdisjoint(self.earlier.ledger.games)
        may_touch_a_bequest = games_corrected and bool(earlier.transfers or earlier.held)
        stale = touched.unowned_events, touched.named, holders_edited, may_touch_a_bequest
        return self._shape_is_the_same and not any(stale)

    def characters(self, holdings: Holdings) -> dict[str, Character]:
        before = self.earlier.holdings
        if not self._shape_is_the_same or holdings.joined != before.joined:
            return {}
        stale = set(self.touched.characters)
        if holdings is not before:
            holders = holdings.counts.keys() | before.counts.keys()
            stale |= {
                holder for holder in holders if holdings.counts.get(holder) != before.counts.get(holder)
            }
        return {who: each for who, each in self.earlier.characters.items() if who not in stale}

    @property
    def _shape_is_the_same(self) -> bool:
        """False when something has changed that any character's figures could depend on."""
        touched, catalogues = self.touched, self.earlier.system.catalogues
        shaping = any(each.shapes_characters and each.key in touched.catalogues for each in catalogues)
        return not (touched.rulings or touched.renumbered or shaping)


def _work_out(
    system: GameSystem, ledger: Ledger, *, until: int | None = None, reuse: _Reuse | None = None
) -> State:
    if reuse and reuse.book and not ledger.unreadable:
        book, loose = reuse.earlier.book, reuse.earlier.loose
    else:
        book, loose = book_of(system, ledger, until)
    if reuse and not reuse.touched.renumbered:
        games = games_in(ledger, reuse.earlier.games, reuse.touched.games)
    else:
        games = games_in(ledger, (), set())[:until]
    careers = Careers(system, book, ledger, games, until)
    holdings = (
        reuse.earlier.holdings if reuse and reuse.holdings else _holdings(system, ledger, book, careers)
    )
    state = State(system, ledger, book, games, {}, None, loose, until, holdings)

    if isinstance(system, PlayedInActions):
        world = _world(system, state, careers)
        return replace(state, characters=world.characters, world=world)

    known = reuse.characters(holdings) if reuse else {}
    characters: dict[str, Character] = {}
    for who in ledger.recruits:
        if who in known:
            characters[who] = known[who]
        elif career := careers.career(who, holdings):
            characters[who] = system.character(career, book)
    return replace(state, characters=characters)


def _holdings(system: GameSystem, ledger: Ledger, book: Book, careers: Careers) -> Holdings:
    unreadable: list[Held] = []
    recorded = (event for event in ledger.events.values() if event.kind in EVENT_KEYS and not event.character)
    events = (event for event in careers.events(recorded, unreadable) if _game_stands(event, ledger))
    holdings = tally(events, book, careers)
    return replace(holdings, held=(*unreadable, *holdings.held), handovers=_handovers(system, ledger, book))


def _handovers(system: GameSystem, ledger: Ledger, book: Book) -> tuple[Event, ...]:
    """All of them, even when looking at the past: a later one says who played the crew then."""
    recorded = [event for event in ledger.events.values() if event.kind == CREW_HANDED_OVER.key]
    events = Careers(system, book, ledger, (), None).events(recorded, []) if recorded else []
    return tuple(sorted(events, key=lambda event: (event.after, event.order)))


def _world(system: PlayedInActions, state: State, careers: Careers) -> World:
    """Characters who act on one another are worked out all at once, so none is ever reused."""
    everyone = [career for who in state.ledger.recruits if (career := careers.career(who, state.holdings))]
    shared = EVENT_KEYS | {RULE_CHANGED}
    actions = (event for event in state.ledger.events.values() if event.kind not in shared)
    unreadable: list[Held] = []
    world = system.world(everyone, careers.events(actions, unreadable), state.book)
    # An unreadable event of a character's is already held in their career.
    return replace(world, held=(*world.held, *(held for held in unreadable if held.character is None)))
