"""From entries to a state.

Replay never throws and never drops anything: what is illegal is held. It goes in one direction. The entries
are folded into a ledger; the ledger gives the book, the games and the holdings; those give each career; and
the game turns a career into a character.
"""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.holdings.events import CREW_HANDED_OVER
from manager.holdings.stocktaking import go_on_taking_stock, take_stock
from manager.journal.entries import Entry, MoveMade
from manager.journal.fold import Touched, fold
from manager.journal.ledger import Ledger
from manager.journal.steps import Change
from manager.replay import worlds
from manager.replay.books import book_of
from manager.replay.careers import Careers, game_stands
from manager.replay.order import games_in
from manager.replay.reuse import Reuse
from manager.rules.career import Event, Game
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.playing import PlayedInActions
from manager.rules.rulebook.storage import RULEBOOK_EVENT_KEYS
from manager.rules.state import State
from manager.rules.system import GameSystem
from manager.rules.things import Holdings

if TYPE_CHECKING:
    from manager.accounts.reckoning import Reckoning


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
    return _work_out(state.system, ledger, reuse=Reuse(state, fold(ledger, entries)))


def replay_beside(state: State, behind_it: Sequence[Entry], entries: Sequence[Entry]) -> State:
    """The same as a replay of `entries`, reusing what it can of `state`, which has other entries behind it.

    Where the two lists part, a character whom neither goes on to touch is the same in both states.
    """
    pairs = enumerate(zip(behind_it, entries, strict=False))
    unlike = (place for place, (one, other) in pairs if one is not other and one != other)
    shared = next(unlike, min(len(behind_it), len(entries)))
    if shared == len(behind_it):
        return advance(state, entries[shared:])
    ledger = Ledger()
    fold(ledger, entries[:shared])
    # Only characters and games can be reused. The book, the holdings and any pass cannot be wound back.
    touched = Touched(corrected=True, named=True)
    fold(ledger.copy(), behind_it[shared:], touched)
    fold(ledger, entries[shared:], touched)
    return _work_out(state.system, ledger, reuse=Reuse(state, touched))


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


def all_events(state: State, kinds: Container[str] | None = None) -> list[Event]:
    """Every readable event, or those of these kinds, held ones too, in the order of the timeline."""
    careers = Careers(state.system, state.book, state.ledger, (), state.until)
    recorded = (each for each in state.ledger.events.values() if kinds is None or each.kind in kinds)
    events = careers.events(recorded, [])
    of_the_present = (
        event for event in events if event.character is None or event.character in state.characters
    )
    standing = (event for event in of_the_present if game_stands(event, state.ledger))
    return sorted(standing, key=lambda event: (event.after, event.order))


def _work_out(
    system: GameSystem, ledger: Ledger, *, until: int | None = None, reuse: Reuse | None = None
) -> State:
    if reuse and reuse.book and not ledger.unreadable:
        book, loose = reuse.earlier.book, reuse.earlier.loose
    else:
        book, loose = book_of(system, ledger, until)
    if reuse and not reuse.touched.renumbered:
        games = games_in(ledger, reuse.earlier.games, reuse.touched.games)
    else:
        games = games_in(ledger, (), set())[:until]
    system = system.under(book)
    careers = Careers(system, book, ledger, games, until)
    reckoning, is_fresh = _reckoning(system, ledger, book, games, careers, reuse)
    if reuse and reuse.holdings and not reckoning and not reuse.earlier.statements:
        holdings = reuse.earlier.holdings
    else:
        holdings = _holdings(system, ledger, book, careers, reckoning, reuse)
    state = State(system, ledger, book, games, {}, None, loose, until, holdings, reckoning)

    if isinstance(system, PlayedInActions):
        world = worlds.going_on(state, careers, reuse) if reuse else None
        world = world or worlds.from_the_start(system, state, careers, reckoning)
        state = replace(state, characters=world.characters, world=world)
    else:
        known = reuse.characters(holdings, reckoning) if reuse and not is_fresh else {}
        characters: dict[str, Character] = {}
        for who in ledger.recruits:
            if who in known:
                characters[who] = known[who]
            elif careers.past(who):
                characters[who] = system.character(careers.with_rulebook(who, holdings, reckoning), book)
        state = replace(state, characters=characters)
    if reckoning:
        reckoning.read_the_base_game(state.characters)
    return state


def _reckoning(
    system: GameSystem,
    ledger: Ledger,
    book: Book,
    games: tuple[Game, ...],
    careers: Careers,
    reuse: Reuse | None,
) -> tuple["Reckoning | None", bool]:
    """The rulebook's pass, if there is or was a rulebook, and whether every character must be made anew."""
    had_one = bool(reuse and reuse.earlier.statements)
    if reuse and book is reuse.earlier.book and not had_one:
        return None, False
    left_behind = (event for event in ledger.events.values() if event.kind in RULEBOOK_EVENT_KEYS)
    if not (any(era.rulebook for era in book.eras) or any(left_behind)):
        return None, had_one
    from manager.replay import rulebook_pass

    if reuse and reuse.rules_of_the_pass:
        gone_on = rulebook_pass.going_on(reuse.earlier, reuse.touched, ledger, book, games, careers)
        if gone_on:
            return gone_on, False
    return rulebook_pass.from_the_start(system, ledger, book, games, careers), True


def _holdings(
    system: GameSystem,
    ledger: Ledger,
    book: Book,
    careers: Careers,
    reckoning: "Reckoning | None",
    reuse: Reuse | None,
) -> Holdings:
    """A rulebook's pass counts the transfers itself, since its awards and prices move things too."""
    unreadable: list[Held] = []
    if reckoning:
        holdings = reckoning.holdings
    elif reuse and (gone_on := _tallied_on(reuse, ledger, book, careers)):
        holdings = gone_on
    else:
        holdings = take_stock(careers.shared_events(ledger.events.values(), unreadable), book, careers)
    return replace(holdings, held=(*unreadable, *holdings.held), handovers=_handovers(system, ledger, book))


def _tallied_on(reuse: Reuse, ledger: Ledger, book: Book, careers: Careers) -> Holdings | None:
    """The earlier holdings with only the new transfers counted, if nothing else could differ."""
    if not reuse.transfers:
        return None
    unreadable: list[Held] = []
    events = careers.shared_events((ledger.events[key] for key in reuse.touched.events), unreadable)
    return None if unreadable else go_on_taking_stock(reuse.earlier.holdings, events, book, careers)


def _handovers(system: GameSystem, ledger: Ledger, book: Book) -> tuple[Event, ...]:
    """All of them, even when looking at the past: a later one says who played the crew then."""
    recorded = [event for event in ledger.events.values() if event.kind == CREW_HANDED_OVER.key]
    events = Careers(system, book, ledger, (), None).events(recorded, []) if recorded else []
    return tuple(sorted(events, key=lambda event: (event.after, event.order)))
