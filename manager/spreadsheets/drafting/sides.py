"""A log's columns for crews: whom each character played for, and who won or drew."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from manager.basics.english import some
from manager.basics.names import name_key, quoted, slug
from manager.changes.games import Victory, amend_game
from manager.changes.holdings.belongings import naming
from manager.journal.entries import CharacterEdited
from manager.journal.named import CREWS, PLAYERS
from manager.rules.career import Game
from manager.rules.state import State
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.log import LoggedGame
from manager.spreadsheets.kinds import NO_CREW
from manager.spreadsheets.values.records import Record

Cast = Mapping[str, Record]
"""A game's rows, by character id."""

_BETWEEN_NAMES = re.compile(r"\s*(?:[;,&/]|\band\b)\s*")
_YES = ("yes", "y", "true", "1", "x", "w", "won", "win")
_NO = ("no", "n", "false", "0", "l", "lost", "loss", "none", "nobody", "-", "–", "—")
_A_DRAW = ("draw", "drawn", "drew", "tie", "d")


def played_for(record: Record) -> str | None:
    """The crew that a row names. It is empty for no crew, and None where the row does not say."""
    crew: str | None = record.values.get("crew")
    return "" if crew == NO_CREW else crew


def first_crews(games: Sequence[LoggedGame]) -> dict[str, str | None]:
    """The crew that each character played their first game for, by the `slug` of their name."""
    crews: dict[str, str | None] = {}
    for record in (record for game in games for record in game.records):
        crews.setdefault(slug(record.values.get("character") or ""), played_for(record))
    return crews


class Sides:
    """Moves characters between crews as the log goes, and afterwards gives the games their winners."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._moved_to: dict[str, str] = {}

    def line_up(self, cast: Cast, after: str | None) -> None:
        """Moves each character to the crew that their row names, after the game whose id is `after`."""
        state = self._draft.state
        for who, record in cast.items():
            crew = played_for(record)
            now = self._moved_to.get(who, str(state.characters[who].values["crew"]))
            if crew is not None and name_key(crew) != name_key(now):
                self._moved_to[who] = crew
                move = CharacterEdited(id=who, values=naming("crew", crew, state), after=after)
                self._draft.entries.append(move)

    def decide(self, casts: Mapping[str, Cast]) -> set[str]:
        """Sets who won or drew, and returns the ids of the games that changed.

        A game that already has a winner or a draw keeps it.
        """
        draft, state = self._draft, self._draft.state
        games = {game.id: game for game in state.games}
        decided: set[str] = set()
        kept, unknown = [], []
        for game_id, cast in casts.items():
            if not any(record.values.get("won") or record.values.get("drew") for record in cast.values()):
                continue
            game = games[game_id]
            reading = _Reading(game, cast, state)
            unknown += [f"{quoted(name)} in game {game.number}" for name in reading.unknown]
            own = tuple({state.holdings.present(crew) for crew in crews} for crews in (game.won, game.drew))
            if own == (reading.won, reading.drew):
                continue
            if any(own):
                kept.append(game.number)
            else:
                victory = Victory(sorted(reading.won), sorted(reading.drew))
                first_row = next(iter(cast.values()))
                if draft.attempt(amend_game(game_id, {}, victory=victory), first_row):
                    decided.add(game_id)
        if unknown:
            draft.findings.warn(None, f"Only a crew that played can win or draw. Left out: {some(unknown)}.")
        if kept:
            draft.findings.warn(None, f"The campaign keeps its own winner for game {some(kept)}.")
        draft.settle()
        return decided


class _Reading:
    """The ids of the crews that one game's rows say won or drew.

    A cell may name crews, or a character or player who stands for one. It may say yes of its own row's crew.
    """

    def __init__(self, game: Game, cast: Cast, state: State) -> None:
        self.won: set[str] = set()
        self.drew: set[str] = set()
        self.unknown: list[str] = []
        sides = {who: state.characters[who].career.side_in(game.number) for who in cast}
        crew_of = {who: state.holdings.present(side.crew) for who, side in sides.items()}
        self._playing = {crew for crew in crew_of.values() if crew}
        self._by_name: dict[str, set[str]] = {}
        """From the `name_key` of a character, a player or a crew to the crews that it could stand for."""
        for who, crew in crew_of.items():
            player = sides[who].player or state.book.items[CREWS].get(crew, {}).get("player", "")
            for name in (state.characters[who].name, state.book.name_in(PLAYERS, player)):
                self._by_name.setdefault(name_key(name), set()).add(crew)
        self._by_name |= {name_key(state.book.name_in(CREWS, crew)): {crew} for crew in self._playing}
        says_of_each_row = all(record.values.get("won") for record in cast.values())
        for who, record in cast.items():
            won, drew = record.values.get("won") or "", record.values.get("drew") or ""
            says_draw = name_key(won) in _A_DRAW and name_key(won) not in self._by_name
            if not says_draw:
                self.won.update(self._crews_in(won, crew_of[who]))
            elif not says_of_each_row:
                self.drew |= self._playing
            elif crew_of[who]:
                self.drew.add(crew_of[who])
            self.drew.update(self._crews_in(drew, crew_of[who]))

    def _crews_in(self, cell: str, own_crew: str) -> Iterator[str]:
        names: Iterable[str] = [cell] if name_key(cell) in self._by_name else _BETWEEN_NAMES.split(cell)
        for name in filter(None, names):
            key = name_key(name)
            crews = self._by_name.get(key) or ({own_crew} if key in _YES else set())
            if len(crews) == 1 and crews <= self._playing:
                yield from crews
            elif key not in _NO and name not in self.unknown:
                self.unknown.append(name)
