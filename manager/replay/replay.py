"""From entries to a state. Replay never throws and never drops: what is illegal is held."""

from collections.abc import Iterable
from dataclasses import replace

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.fields.field import Values, sound
from manager.journal.entries import Entry, GameRecorded, MoveMade
from manager.journal.fold import Touched, fold
from manager.journal.ledger import Ledger
from manager.journal.steps import Change
from manager.replay.careers import UNREADABLE, Careers
from manager.rules import common
from manager.rules.book import Book
from manager.rules.career import Event, Game
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.playing import PlayedInActions
from manager.rules.state import State
from manager.rules.system import GameSystem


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
    return _work_out(state.system, ledger, earlier=state, touched=fold(ledger, entries))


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
    """What is held, of the subjects that had to take effect."""
    if not strict:
        return []
    already = {held.subject for held in before.held}
    mine = (held for held in after.held if held.subject in strict)
    return [held for held in mine if held.subject not in already or held.game or held.event]


def all_events(state: State) -> list[Event]:
    """Every readable event, held ones too, in the order of the timeline."""
    careers = Careers(state.system, state.book, state.ledger, (), state.until)
    events = careers.events(state.ledger.events.values(), [])
    present = (event for event in events if event.character is None or event.character in state.characters)
    return sorted(present, key=lambda event: (event.after, event.order))


def _work_out(
    system: GameSystem,
    ledger: Ledger,
    *,
    until: int | None = None,
    earlier: State | None = None,
    touched: Touched | None = None,
) -> State:
    touched = touched or Touched()
    same_book = earlier and not (touched.rulings or touched.catalogues or ledger.unreadable)
    book, loose = (earlier.book, list(earlier.loose)) if earlier and same_book else _book(system, ledger)
    games = _games(ledger, earlier, touched)[:until]
    careers = Careers(system, book, ledger, games, until)
    state = State(system, ledger, book, games, {}, None, tuple(loose), until)

    if isinstance(system, PlayedInActions):
        everyone = [career for who in ledger.recruits if (career := careers.career(who))]
        unreadable: list[Held] = []
        world = system.world(everyone, careers.events(ledger.events.values(), unreadable), book)
        world = replace(world, held=(*world.held, *(h for h in unreadable if h.character is None)))
        return replace(state, characters=world.characters, world=world)

    shaping = any(c.shapes_characters and c.key in touched.catalogues for c in system.catalogues)
    known = earlier.characters if earlier and not (touched.rulings or touched.renumbered or shaping) else {}
    characters: dict[str, Character] = {}
    for who in ledger.recruits:
        if who in known and who not in touched.characters:
            characters[who] = known[who]
        elif career := careers.career(who):
            characters[who] = system.character(career, book)
    return replace(state, characters=characters)


def _games(ledger: Ledger, earlier: State | None, touched: Touched) -> tuple[Game, ...]:
    known = earlier.games if earlier and not touched.renumbered else ()
    ids = (key for key in ledger.sequence if key in ledger.games)
    return tuple(
        known[index]
        if index < len(known) and key not in touched.games
        else _game(ledger.games[key], index + 1)
        for index, key in enumerate(ids)
    )


def _game(entry: GameRecorded, number: int) -> Game:
    values, _ = sound(common.GAME, entry.values)
    title, date, ending, notes = (values[field.key] for field in common.GAME)
    return Game(entry.id, number, title, date, ending, notes, entry.results, entry.source)


def _book(system: GameSystem, ledger: Ledger) -> tuple[Book, list[Held]]:
    held = [Held("An entry in the journal", UNREADABLE) for _ in ledger.unreadable]
    rulings = {}
    for ruling in system.stored_rulings:
        try:
            rulings[ruling.key] = ruling.read(ledger.rulings.get(ruling.key, ruling.default))
        except Refusal:
            rulings[ruling.key] = ruling.default
            held.append(Held(f"The ruling on {ruling.title}", UNREADABLE, part=ruling.key))
    items: dict[str, dict[str, Values]] = {}
    for catalogue in system.catalogues:
        published = catalogue.published(rulings)
        own = ledger.items.get(catalogue.key, {})
        items[catalogue.key] = {}
        for key in {**published, **own}:
            values, unfit = sound(catalogue.fields, {**published.get(key, {}), **own.get(key, {})})
            if unfit:
                held.append(Held(f"The {catalogue.noun} {values['name']}".strip(), UNREADABLE, part=key))
            else:
                items[catalogue.key][key] = values
    return Book(rulings, items), held
