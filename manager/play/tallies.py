"""A rulebook's tallies, counted at the table as they happen."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics import limits
from manager.basics.english import dotted
from manager.fields.simple import Whole
from manager.play.board import Board
from manager.play.crews import crew_of, crews_in
from manager.play.tokens import Counted, id_of
from manager.play.tracker import Action, Done, Given, Group, Piece
from manager.rules.rulebook.storage import TALLY_PREFIX

KILLS = "kills"
"""A tally with this key counts kills by itself."""


class Tallies:
    """The tallies of one character or one crew. A token for one that has left the rulebook is not read."""

    def __init__(self, board: Board, holder: str) -> None:
        self._board, self._holder = board, holder
        self._name, self._statement = board.state.holder_name(holder), board.state.statement(holder)
        self._parts = {}
        if self._statement:
            # A campaign with no rulebook never imports its format.
            from manager.rulebooks.parts import Of, Tally

            of = Of.CHARACTER if holder in board.state.characters else Of.CREW
            self._parts = {part.key: part for part in self._statement.rulebook.all(Tally, of)}

    @property
    def counts(self) -> dict[str, int]:
        return {key: min(self._token(key).count, self._most(key)) for key in self._parts}

    @property
    def tags(self) -> tuple[str, ...]:
        """Each tally that is above nothing, for a row that has no room for their buttons."""
        counted = ((self._parts[key], count) for key, count in self.counts.items() if count)
        return tuple(part.label if part.is_tick_box else f"{part.label} {count:,}" for part, count in counted)

    def actions(self) -> Iterator[Action]:
        yield from (self._counting(key, count) for key, count in self.counts.items())
        if self._parts:
            yield self._correction()

    def stepped(self, key: str, step: int) -> tuple[Counted, ...]:
        """The tally, moved up or down within its bounds. Nothing, if there is no such tally."""
        if key not in self._parts:
            return ()
        return (self._token(key).but(count=max(0, min(self.counts[key] + step, self._most(key)))),)

    def _token(self, key: str) -> Counted:
        return self._board.get(Counted, id_of(self._holder, key))

    def _most(self, key: str) -> int:
        formula = self._parts[key].max
        if formula is None or self._statement is None:
            return limits.POINTS
        return max(0, min(self._statement.result_of(formula), limits.POINTS))

    def _counting(self, key: str, count: int) -> Action:
        """The action that counts a tally. A tick box goes on and off, and any other goes up by one."""
        tally, most = self._parts[key], self._most(key)
        if tally.is_tick_box:
            wanted = 0 if count else 1
            shown, said = ("yes", "no") if count else ("no", "yes")
        else:
            wanted = min(count + 1, most)
            shown, said = f"{count:,}", f"{wanted:,}"
        done = Done(f"{self._name}: {tally.label} {said}", (self._token(key).but(count=wanted),))
        return Action(
            TALLY_PREFIX + key,
            tally.label,
            lambda given: done,
            cost=shown,
            text=dotted("" if tally.is_tick_box else "Adds one", tally.text),
            barred=f"{tally.label} stops at {most:,} in a game." if wanted == count else "",
        )

    def _correction(self) -> Action:
        def correct(given: Given) -> Done:
            tokens = tuple(self._token(key).but(count=given[key] or 0) for key in self._parts)
            return Done(f"Corrected {self._name}’s tallies", tokens)

        fields = tuple(
            Whole(key, self._parts[key].label, default=count, maximum=self._most(key))
            for key, count in self.counts.items()
        )
        return Action("correct-tallies", "Correct the tallies", correct, fields=fields, minor=True)


def crew_groups(board: Board) -> Iterator[Group]:
    """A card for each crew, if the rulebook counts anything for crews."""
    tallies = {crew: Tallies(board, crew) for crew in crews_in(board)}
    if any(each.counts for each in tallies.values()):
        cards = (
            Piece(crew, name, tags=tallies[crew].tags, actions=tuple(tallies[crew].actions()))
            for crew, name in crews_in(board).items()
        )
        yield Group("Crews", tuple(cards))


def with_kill_counted(board: Board, done: Done) -> Done:
    """Counts a kill, or one that is taken back, where the rulebook has a tally of kills."""
    counted = *_kill(board, done.killers, 1), *_kill(board, done.former_killers, -1)
    return replace(done, put=(*done.put, *counted))


def _kill(board: Board, killers: tuple[str, ...], step: int) -> Iterator[Counted]:
    """Counts a kill for each who shared it, and once for each of their crews."""
    playing = [character for character in board.line_up if character.id in killers]
    holders = *(killer.id for killer in playing), *(crew_of(board, killer) for killer in playing)
    for holder in filter(None, dict.fromkeys(holders)):
        yield from Tallies(board, holder).stepped(KILLS, step)
