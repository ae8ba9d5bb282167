"""The table in a game of one's own: a card for each character, made from the rulebook as it now stands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from manager.basics import limits
from manager.basics.english import capital, dotted
from manager.fields.field import Values
from manager.fields.simple import Whole
from manager.games.rulebook.tokens import Counted, Marker, Standing, id_of
from manager.play.board import Board
from manager.play.tracker import Action, Done, Gauge, Given, Group, Piece, Scene, Tracker, counter
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules.character import Character
from manager.rules.rulebook_storage import TALLY_PREFIX
from manager.rules.showing.numbers import Numbers
from manager.sheet.blocks import Band, Figures, Track


class RulebookTracker(Tracker):
    def scene(self, board: Board) -> Scene:
        crews: dict[str, list[Piece]] = {}
        for character in board.line_up:
            crews.setdefault(character.values["crew"], []).append(_Card(board, character).piece())
        no_crew = "No crew" if len(crews) > 1 else "In play"
        return Scene(tuple(Group(crew or no_crew, tuple(pieces)) for crew, pieces in crews.items()))

    def results(self, board: Board) -> Mapping[str, Values]:
        return {character.id: _Card(board, character).result() for character in board.line_up}


class _Card:
    """One character at the table. A token for a part that has since gone is simply not read."""

    def __init__(self, board: Board, character: Character) -> None:
        assert character.statement, "a game of one's own always runs its rulebook"
        self._board, self._character, self._statement = board, character, character.statement
        self._name, self._standing = character.name, board.get(Standing, character.id)
        self._tallies = self._statement.rulebook.all(parts.Tally, Of.CHARACTER)

    def piece(self) -> Piece:
        numbers, fate = Numbers(self._statement.rulebook, Of.CHARACTER, self._statement), self._standing.fate
        tiles = numbers.tiles([part for part in numbers.tiled if not isinstance(part, parts.Tally)])
        return Piece(
            self._character.id,
            self._name,
            note=self._board.state.sheet(self._character).summary,
            tags=(capital(fate),) if fate else (),
            out=bool(fate),
            gauges=tuple(self._gauge(key, track) for key, track in numbers.tracks.items()),
            blocks=(Figures(tuple(tiles)),) if tiles else (),
            actions=(*map(self._counting, self._tallies), *self._fates(), *self._correction()),
        )

    def result(self) -> Values:
        counts = {TALLY_PREFIX + tally.key: self._count(tally) for tally in self._tallies}
        return {"outcome": "died" if self._standing.fate == "dead" else "survived", **counts}

    def _gauge(self, key: str, track: Track) -> Gauge:
        """A marker starts where the sheet has it. Boxes to tick off start empty."""
        marker = self._board.get(Marker, id_of(self._character.id, key))

        def move(slot: int) -> Done:
            return Done(f"{self._name}: {track.title} {track.name(slot)}", (marker.but(slot=slot),))

        if track.marker is None:
            return counter(key, track.title, max(0, min(marker.slot or 0, track.slots)), track.slots, move)
        slot = track.marker if marker.slot is None else marker.slot
        is_only_numbers = not (track.names or track.bands[0].label)
        if track.first == 1 and is_only_numbers:
            # Health that is never below 1 between games can still run out in one.
            track = replace(track, bands=(Band("", track.slots + 1),), first=0)
        within = max(track.first, min(slot, track.first + track.slots - 1))
        return Gauge(key, replace(track, marker=within, hint="", inline=True), move)

    def _most(self, tally: parts.Tally) -> int:
        return (
            max(0, min(self._statement.result_of(tally.max), limits.POINTS)) if tally.max else limits.POINTS
        )

    def _token(self, tally: parts.Tally) -> Counted:
        return self._board.get(Counted, id_of(self._character.id, tally.key))

    def _count(self, tally: parts.Tally) -> int:
        return min(self._token(tally).count, self._most(tally))

    def _counting(self, tally: parts.Tally) -> Action:
        """A tick box goes on and off, and any other tally goes up by one."""
        count, most = self._count(tally), self._most(tally)
        if tally.is_tick_box:
            wanted, shown, said = 1 - count, "yes" if count else "no", "no" if count else "yes"
        else:
            wanted = min(count + 1, most)
            shown, said = f"{count:,}", f"{wanted:,}"
        done = Done(f"{self._name}: {tally.label} {said}", (self._token(tally).but(count=wanted),))
        return Action(
            TALLY_PREFIX + tally.key,
            tally.label,
            partial(_doing, done),
            cost=shown,
            text=dotted("" if tally.is_tick_box else "Adds one", tally.text),
            barred=f"{tally.label} stops at {most:,} in a game." if wanted == count else "",
        )

    def _fates(self) -> Iterator[Action]:
        fates = {"out": ("Out", "is out"), "dead": ("Dead", "died"), "": ("Back in", "is back in")}
        for fate, (label, said) in fates.items():
            if fate != self._standing.fate:
                done = Done(f"{self._name} {said}", (self._standing.but(fate=fate),))
                yield Action(fate or "back", label, partial(_doing, done), minor=fate == "dead")

    def _correction(self) -> Iterator[Action]:
        def correct(given: Given) -> Done:
            tokens = tuple(self._token(each).but(count=given[each.key] or 0) for each in self._tallies)
            return Done(f"Corrected {self._name}’s tallies", tokens)

        fields = tuple(
            Whole(each.key, each.label, default=self._count(each), maximum=self._most(each))
            for each in self._tallies
        )
        if fields:
            yield Action("correct", "Correct the tallies", correct, fields=fields, minor=True)


def _doing(done: Done, given: Given) -> Done:
    return done


TRACKER = RulebookTracker()
