"""From the ledger to each character's career, holding what cannot have happened."""

from collections.abc import Iterable, Mapping
from typing import Any

from manager.basics import limits
from manager.basics.english import when
from manager.fields.field import sound
from manager.journal.entries import EventRecorded
from manager.journal.ledger import Ledger
from manager.rules import common
from manager.rules.book import Book
from manager.rules.career import Career, Event, Game, Played, Status, adjustments
from manager.rules.held import PLAYING, Held
from manager.rules.playing import PlayedInGames
from manager.rules.system import GameSystem
from manager.sheet.explained import Part, explain

UNREADABLE = "This version of Gravebook cannot read it."


class Careers:
    """Reads careers out of one ledger, as far as the given games go."""

    def __init__(
        self, system: GameSystem, book: Book, ledger: Ledger, games: Iterable[Game], until: int | None
    ) -> None:
        self._ledger = ledger
        self._counts_games = isinstance(system, PlayedInGames)
        self._games = {game.id: game for game in games}
        self._until = len(ledger.games) if until is None else until
        self._anchors = anchors(ledger)
        self._fields = system.character_fields(book)
        self._result_fields = (common.OUTCOME, *system.result_fields(book))
        self._event_fields = {kind.key: kind.fields(book) for kind in system.event_kinds}

    def career(self, who: str) -> Career | None:
        """None for somebody who has not joined yet."""
        recruit = self._ledger.recruits[who]
        joined = self._anchors.get(recruit.after, 0)
        games = [g for key in self._ledger.games_of.get(who, ()) if (g := self._games.get(key))]
        games = [game for game in games if who in game.results]
        if joined > self._until and not games:
            return None
        values, unfit = sound(self._fields, self._values(who))
        name = values["name"] = values["name"] or "Unnamed"
        held = [Held(f"{name}’s {field.label}", UNREADABLE, who, part=field.key) for field in unfit]
        recorded = (self._ledger.events.get(key) for key in self._ledger.events_of.get(who, ()))
        events = self.events((event for event in recorded if event and event.character == who), held)
        moments: list[Played | Event] = [*(self._played(game, who, name, held) for game in games), *events]
        moments.sort(key=lambda m: (m.game.number, -1) if isinstance(m, Played) else (m.after, m.order))

        at_first = Status(values["status"])
        if at_first is not Status.ACTIVE and joined <= self._until:
            place = sum(isinstance(m, Played) and m.game.number <= joined for m in moments)
            moments.insert(place, Event("", "status", who, {"status": at_first}, joined, 0))
        status, timeline = _live_through(moments, who, name, held)

        lived = sum(isinstance(moment, Played) and moment.survived for moment in timeline)
        survived = explain(
            Part(lived, "played and ended alive"),
            Part(values["games-survived"] if self._counts_games else 0, "before joining"),
            *(adjustments(events, "games-survived") if self._counts_games else ()),
        ).within(0, limits.COUNT)
        order = self._ledger.order[who]
        return Career(who, values, joined, order, status, tuple(timeline), survived, tuple(held))

    def events(self, recorded: Iterable[EventRecorded], held: list[Held]) -> list[Event]:
        """Those that can be read and are not in the future. The unreadable are added to `held`."""
        events = []
        for entry in recorded:
            after = self._anchors.get(entry.after, 0)
            if after > self._until:
                continue
            values, unfit = sound(self._event_fields.get(entry.kind, ()), entry.values)
            if unfit or entry.kind not in self._event_fields:
                held.append(Held("An event", UNREADABLE, entry.character, event=entry.id))
            else:
                order = self._ledger.order[entry.id]
                events.append(
                    Event(entry.id, entry.kind, entry.character, values, after, order, entry.secret)
                )
        return events

    def _values(self, who: str) -> dict[str, Any]:
        values = dict(self._ledger.recruits[who].values)
        for edit in self._ledger.edits.get(who, ()):
            past = self._anchors.get(edit.after, 0) <= self._until
            values |= {key: value for key, value in edit.values.items() if past or key in common.TIMELESS}
        return values

    def _played(self, game: Game, who: str, name: str, held: list[Held]) -> Played:
        values, unfit = sound(self._result_fields, game.results[who])
        held += [
            Held(f"{name}’s {f.label} in {game.name}", UNREADABLE, who, game.id, part=f.key) for f in unfit
        ]
        return Played(game, values["outcome"] == "survived", values)


def anchors(ledger: Ledger) -> Mapping[str | None, int]:
    """Each game's number. A deleted game has the number of the one before it."""
    numbers: dict[str | None, int] = {}
    number = 0
    for game in ledger.sequence:
        number += game in ledger.games
        numbers[game] = number
    return numbers


def _live_through(
    moments: list[Played | Event], who: str, name: str, held: list[Held]
) -> tuple[Status, list[Played | Event]]:
    status, since = Status.ACTIVE, ""
    timeline: list[Played | Event] = []
    for moment in moments:
        if isinstance(moment, Played):
            if status is not Status.ACTIVE:
                held.append(
                    Held(
                        f"{name}’s result in game {moment.game.number}",
                        since,
                        who,
                        moment.game.id,
                        part=PLAYING,
                    )
                )
                continue
            if not moment.survived:
                status, since = Status.DEAD, f"{name} died in game {moment.game.number}."
        elif moment.kind == "status":
            wanted = Status(moment.values["status"])
            if moment.id and status is Status.DEAD and wanted in (Status.RETIRED, Status.IDLE):
                held.append(Held(f"{name}’s retirement", since, who, event=moment.id))
                continue
            status, since = wanted, f"{name} is {wanted.value}, since {when(moment.after)}."
            if not moment.id:
                continue
        timeline.append(moment)
    return status, timeline
