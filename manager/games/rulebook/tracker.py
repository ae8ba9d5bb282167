"""The table in a game of one's own: a card for each character, made from the rulebook as it now stands."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from manager.basics.english import capital
from manager.fields.field import Values
from manager.games.rulebook.tokens import Marker, Standing
from manager.play.board import Board
from manager.play.tallies import Tallies
from manager.play.tokens import id_of
from manager.play.tracker import Action, Done, Gauge, Given, Group, Piece, Scene, Tracker, counter
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules.character import Character
from manager.rules.sheets.showing.numbers import Numbers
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

    def piece(self) -> Piece:
        numbers, fate = Numbers(self._statement.rulebook, Of.CHARACTER, self._statement), self._standing.fate
        tiles = numbers.tiles([part for part in numbers.tiled if not isinstance(part, parts.Tally)])
        first_tally = next(Tallies(self._board, self._character.id).actions(), None)
        return Piece(
            self._character.id,
            self._name,
            note=self._board.state.sheet(self._character).summary,
            tags=(capital(fate),) if fate else (),
            out=bool(fate),
            likeliest=first_tally.key if first_tally and not fate else "",
            gauges=tuple(self._gauge(key, track) for key, track in numbers.tracks.items()),
            blocks=(Figures(tuple(tiles)),) if tiles else (),
            actions=tuple(self._fates()),
        )

    def result(self) -> Values:
        return {"outcome": "died" if self._standing.fate == "dead" else "survived"}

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

    def _fates(self) -> Iterator[Action]:
        fates = {"out": ("Out", "is out"), "dead": ("Dead", "died"), "": ("Back in", "is back in")}
        for fate, (label, said) in fates.items():
            if fate != self._standing.fate:
                done = Done(f"{self._name} {said}", (self._standing.but(fate=fate),))
                yield Action(fate or "back", label, partial(_doing, done), minor=fate == "dead")


def _doing(done: Done, given: Given) -> Done:
    return done


TRACKER = RulebookTracker()
