"""From the ledger to each character's career. What cannot have happened is held."""

from collections.abc import Iterable, Sequence
from heapq import merge
from typing import TYPE_CHECKING, Any

from manager.basics import limits
from manager.fields.field import Field, Values, sound
from manager.holdings.events import EVENT_KEYS, TRANSFER
from manager.holdings.stocktaking import Carrier
from manager.journal.entries import EventRecorded
from manager.journal.ledger import Ledger, edit_key
from manager.journal.named import CREWS, PLAYERS
from manager.replay.order import game_numbers
from manager.rules import common
from manager.rules.career import Career, Event, Game, Played, Side, Status, adjustments
from manager.rules.held import Held
from manager.rules.holders import Inventory, by_name
from manager.rules.in_force.book import Book
from manager.rules.life import Life, Past
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.storage import RULEBOOK_EVENT_KEYS
from manager.rules.system import GameSystem
from manager.rules.things import Holdings
from manager.rules.weapons import WEAPONS, identify, weapons_field
from manager.sheet.explained import Explained, Part, explain

if TYPE_CHECKING:
    from manager.accounts.reckoning import Reckoning

UNREADABLE = "This version of Gravebook cannot read it."

SHARED_KINDS = EVENT_KEYS | RULEBOOK_EVENT_KEYS
"""The kinds of event that every game has, for things and for a rulebook."""
_Moment = Played | Event
_CREW_ID, _PLAYER_ID = (link.key for link in common.SIDE)
_ONLY_STORED = _CREW_ID, _PLAYER_ID, OPENING.key


class Careers:
    """Reads careers and events out of one ledger. With `until`, it stops before the game after that one."""

    def __init__(
        self, system: GameSystem, book: Book, ledger: Ledger, games: Iterable[Game], until: int | None
    ) -> None:
        self._ledger = ledger
        self._book = book
        self._counts_games = isinstance(system, PlayedInGames)
        self._games = {game.id: game for game in games}
        self._until = len(ledger.games) if until is None else until
        self._numbers = game_numbers(ledger)
        self._fields = system.stored_columns(book)
        self.weapons_field = weapons_field(system.character_fields(book))
        self._result_fields = (common.OUTCOME, *system.result_fields(book))
        self._results_read: dict[str, tuple[Values, list[Field]]] = {}
        """Most results are alike, so each different one is checked only once."""
        self._pasts: dict[str, Past | None] = {}
        self._carriers: dict[str, Carrier] = {}
        self._event_fields = {kind.key: kind.fields(book) for kind in system.event_kinds}

    def past(self, who: str) -> Past | None:
        """One character's past, or None if they have not joined yet."""
        if who not in self._pasts:
            self._pasts[who] = self._past(who)
        return self._pasts[who]

    def career(
        self, who: str, holdings: Holdings, statement: Statement | None = None, ruled: Sequence[Event] = ()
    ) -> Career:
        """The career of somebody who has a `past`. `ruled` are the events that a rulebook adds to it."""
        past = self.past(who)
        assert past, "they have not joined yet"
        stored, held = past.stored, list(past.unreadable)
        moments = (
            list(merge(past.moments, sorted(ruled, key=_place_in_play), key=_place_in_play))
            if ruled
            else past.moments
        )
        status, timeline = _live_through(moments, who, stored, held)
        crew = holdings.present(past.sides[-1].crew)
        values = self._as_they_stand(who, stored, crew, holdings)
        survived = self._survived(timeline, stored, [each for each in moments if isinstance(each, Event)])
        history = status, timeline, survived, tuple(held)
        return Career(who, values, past.joined, past.order, *history, stored, past.sides, crew, statement)

    def with_rulebook(self, who: str, holdings: Holdings, reckoning: "Reckoning | None") -> Career:
        """Their `career`, with what a rulebook's pass made of them, if there was one."""
        if reckoning is None:
            return self.career(who, holdings)
        return self.career(who, holdings, reckoning.for_a_career(who), reckoning.for_the_base_game(who))

    def shared_events(self, recorded: Iterable[EventRecorded], held: list[Held]) -> list[Event]:
        """Like `events`, for those of no one character: transfers, and what crews do."""
        of_nobody = (event for event in recorded if not event.character and event.kind in SHARED_KINDS)
        return [event for event in self.events(of_nobody, held) if game_stands(event, self._ledger)]

    def _past(self, who: str) -> Past | None:
        joined = self._number(self._ledger.recruits[who].after)
        games = [self._games[key] for key in self._ledger.games_of.get(who, ()) if key in self._games]
        games = [game for game in games if who in game.results]
        if not games and (joined > self._until or self._is_guest_of_a_later_game(who)):
            return None
        stored, unfit = self._stored(who)
        name = stored["name"]
        held = [Held(f"{name}’s {field.label}", UNREADABLE, who, part=field.key) for field in unfit]

        recorded = (self._ledger.events.get(key) for key in self._ledger.events_of.get(who, ()))
        events = self.events((event for event in recorded if event and event.character == who), held)
        moments: list[_Moment] = [*(self._played(game, who, name, held) for game in games), *events]
        moments.sort(key=_place_in_play)
        status_on_joining = Status(stored["status"])
        if status_on_joining is not Status.ACTIVE and joined <= self._until:
            # It takes effect when they join, so that games from before then can still be entered for them.
            place = sum(isinstance(moment, Played) and moment.game.number <= joined for moment in moments)
            moments.insert(place, Event("", "status", who, {"status": status_on_joining}, joined, 0))
        return Past(stored, joined, self._ledger.order[who], moments, self._sides(who), tuple(held))

    def carrier(self, who: str) -> Carrier | None:
        """A character before any transfer, or None for one who has been removed."""
        if who not in self._ledger.recruits:
            return None
        if who not in self._carriers:
            past, field = self._pasts.get(who), self.weapons_field
            stored = past.stored if past else self._stored(who)[0]
            weapons = [identify(row, self._book, field) for row in stored[WEAPONS]] if field else []
            self._carriers[who] = Carrier(stored["name"], weapons)
        return self._carriers[who]

    def died_in(self, game: str, who: str) -> bool:
        results = self._ledger.games[game].results if game in self._ledger.games else {}
        return results.get(who, {}).get("outcome") == "died"

    def events(self, recorded: Iterable[EventRecorded], held: list[Held]) -> list[Event]:
        """The events that can be read and are not in the future. The unreadable are added to `held`."""
        events = []
        for entry in recorded:
            key, kind, after = entry.id, entry.kind, self._number(entry.after)
            if after > self._until:
                continue
            values, unfit = sound(self._event_fields.get(kind, ()), entry.values)
            if unfit or kind not in self._event_fields:
                held.append(Held("An event", UNREADABLE, entry.character, event=key))
            else:
                order = self._ledger.order[key]
                events.append(Event(key, kind, entry.character, values, after, order, entry.secret))
        return events

    def _is_guest_of_a_later_game(self, who: str) -> bool:
        """A guest is entered before their game is, but belongs to no moment before it."""
        ledger = self._ledger
        later = (key for key in ledger.games_of.get(who, ()) if self._number(key) > self._until)
        came_as_guest = ledger.recruits[who].values.get(common.GUEST.key)
        return bool(came_as_guest) and any(who in ledger.games[key].results for key in later)

    def _number(self, game: str | None) -> int:
        """0 for what came before every game, or followed one that has been undone."""
        return self._numbers.get(game or "", 0)

    def _stored(self, who: str) -> tuple[dict[str, Any], list[Field]]:
        """The values that they joined with, then each edit so far. Also the fields that cannot be read."""
        values = dict(self._ledger.recruits[who].values)
        for edit in self._ledger.edits.get(who, ()):
            has_happened = self._number(edit.after) <= self._until
            values |= {
                key: value for key, value in edit.values.items() if has_happened or key in common.TIMELESS
            }
        stored, unfit = sound(self._fields, values)
        stored["name"] = stored["name"] or "Unnamed"
        return stored, unfit

    def _as_they_stand(self, who: str, stored: Values, crew: str, holdings: Holdings) -> dict[str, Any]:
        """The stored values, with today's names for the crew and the player, and after every transfer."""
        values = {key: value for key, value in stored.items() if key not in _ONLY_STORED}
        values["crew"] = self._book.name_in(CREWS, crew)
        values["player"] = self._book.name_in(PLAYERS, stored[_PLAYER_ID])
        inventory = Inventory(holdings, self._book, self.weapons_field)
        if self.weapons_field and (carrier := self.carrier(who)):
            values[WEAPONS] = [row for _, row in inventory.weapons_after_transfers(who, carrier.weapons)]
        things = inventory.things(who) if who in holdings.counts else []
        values[common.CARRIES.key] = by_name(thing for thing in things if thing.weapon is None)
        return values

    def _sides(self, who: str) -> tuple[Side, ...]:
        """A move that is entered later and dated earlier takes the place of the moves after its date."""
        changes: list[tuple[int, int, dict[str, str]]] = []
        for count, edit in enumerate(self._ledger.edits.get(who, ()), 1):
            after, ids = self._number(edit.after), _side_in(edit.values)
            if ids and after <= self._until:
                for later_ids in (others for number, _, others in changes if number > after):
                    for key in ids:
                        later_ids.pop(key, None)
                changes.append((after, self._ledger.order[edit_key(who, count)], ids))
        now = {_CREW_ID: "", _PLAYER_ID: ""} | _side_in(self._ledger.recruits[who].values)
        sides = [Side(0, now[_CREW_ID], now[_PLAYER_ID])]
        for after, order, ids in sorted(changes, key=lambda change: change[0]):
            if now | ids != now:
                now |= ids
                sides.append(Side(after, now[_CREW_ID], now[_PLAYER_ID], order))
        return tuple(sides)

    def _played(self, game: Game, who: str, name: str, held: list[Held]) -> Played:
        written = repr(game.results[who])
        if written not in self._results_read:
            self._results_read[written] = sound(self._result_fields, game.results[who])
        values, unfit = self._results_read[written]
        for field in unfit:
            held.append(
                Held(f"{name}’s {field.label} in {game.name}", UNREADABLE, who, game.id, part=field.key)
            )
        return Played(game, values["outcome"] == "survived", values)

    def _survived(self, timeline: Sequence[_Moment], stored: Values, events: list[Event]) -> Explained:
        lived = len([moment for moment in timeline if isinstance(moment, Played) and moment.survived])
        parts = [Part(lived, "played and ended alive")]
        if self._counts_games:
            key = common.GAMES_SURVIVED.key
            parts += [Part(stored[key], "before joining"), *adjustments(events, key)]
        return explain(*parts).within(0, limits.COUNT)


def _side_in(values: Values) -> dict[str, str]:
    return {link.key: values[link.key] for link in common.SIDE if link.fits(values.get(link.key))}


def _place_in_play(moment: _Moment) -> tuple[int, int]:
    """A game comes before the events that followed it."""
    return (moment.game.number, -1) if isinstance(moment, Played) else (moment.after, moment.order)


def _live_through(
    moments: list[_Moment], who: str, stored: Values, held: list[Held]
) -> tuple[Status, tuple[_Moment, ...]]:
    """Goes through a life in order, and gives how it ends and what counted. The dead play no more games."""
    life = Life(who, stored["name"], bool(stored.get(common.GUEST.key)))
    timeline: list[_Moment] = []
    for moment in moments:
        if isinstance(moment, Played):
            refused, was_entered = life.play(moment), True
        else:
            refused = life.change_status(moment) if moment.kind == "status" else None
            was_entered = bool(moment.id)
        if refused:
            held.append(refused)
        elif was_entered:
            timeline.append(moment)
    return life.status, tuple(timeline)


def game_stands(event: Event, ledger: Ledger) -> bool:
    """What was found in a game goes when that game is deleted."""
    game = event.values.get("game") if event.kind == TRANSFER.key else None
    return not game or game in ledger.games
