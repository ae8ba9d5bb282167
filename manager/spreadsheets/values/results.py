"""One record for each character in each game, however the log is laid out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from manager.basics.english import some
from manager.basics.errors import Refusal
from manager.basics.names import clean, name_key, quoted
from manager.fields.compound import NO_ITEMS
from manager.spreadsheets.cells.days import is_a_day
from manager.spreadsheets.cells.marks import mark_in
from manager.spreadsheets.cells.worksheets import Broken, Cell, is_blank
from manager.spreadsheets.findings import Question, SheetFindings
from manager.spreadsheets.shapes.captions import game_in
from manager.spreadsheets.shapes.table import Use
from manager.spreadsheets.subjects.columns import AND, BETWEEN_NAMES
from manager.spreadsheets.values.columns import DASHES
from manager.spreadsheets.values.dates import Dates, NoYear, question_about
from manager.spreadsheets.values.fates import (
    ABSENT,
    DIED,
    SURVIVED,
    Outcomes,
    plays_on,
    says_yes,
    without_death_mark,
)
from manager.spreadsheets.values.records import Record
from manager.spreadsheets.values.rows import ReadRow

_FULL_STOP = re.compile(r"\w{3}\.$")
_NOBODY = (*NO_ITEMS, *DASHES, "nobody", "no one", "no-one")
_EVERYBODY = {"all", "everyone", "everybody", "the rest", "rest", "everyone else", "the others", "same"}


def results_across(findings: SheetFindings, rows: Sequence[ReadRow], day_first: bool | None) -> list[Record]:
    """The results in a roster that has a column for each game."""
    table = findings.table
    places = sorted(place for place, key in table.columns.items() if key == Use.ONE_GAME)
    if not places:
        return []
    games = {place: _game_called(table.headings.at(place)) for place in places}
    numbers = [game.get("game") for game in games.values()]
    dates = {place: game.pop("date") for place, game in games.items() if "date" in game}
    for place, day in _read_dates(findings, dates, day_first, across=True, in_order=all(numbers)).items():
        games[place]["date"] = day
    if not all(numbers) or len(set(numbers)) < len(numbers):
        is_dated = all("date" in game for game in games.values())
        in_order = sorted(places, key=lambda place: games[place]["date"]) if is_dated else places
        for number, place in enumerate(in_order, 1):
            games[place]["game"] = str(number)
    lines = [[read.row.at(place) for place in places] for read in rows]
    outcomes = _grid(lines)
    records = [
        Record(findings.sheet, read.row.number, games[place] | result, sound=True)
        for place in places
        for read in rows
        if read.values.get("name")
        for result in _result(findings, read, place, read.values["name"], outcomes)
    ]
    findings.warn(*outcomes.warnings)
    return records


class LogReader:
    """Reads the rows of a log. `known` are the `name_key`s of the roster, which are never taken apart."""

    def __init__(self, findings: SheetFindings, rows: Sequence[ReadRow], known: set[str]) -> None:
        self._findings, self._table, self._rows, self._known = findings, findings.table, rows, known
        table = self._table
        # The places of the columns, where the table has them.
        self._date = table.place_of("date")
        self._outcome, self._dead = table.place_of("outcome"), table.place_of(Use.DEAD)
        self._lists = {p: key for p, key in table.columns.items() if key in (Use.NAMES, Use.SURVIVORS)}
        self._people = [place for place, key in table.columns.items() if key == Use.ONE_CHARACTER]

        self._outcomes = Outcomes(self._cells(self._outcome))
        self._grid = _grid([self._cells(place) for place in self._people])
        self._marks_of_death = {mark_in(cell) for cell in self._cells(self._dead)}
        self._unsplit: dict[str, None] = {}
        """The cells that were read as one name, though they may be several."""

    def records(self, day_first: bool | None) -> list[Record]:
        self._give_games(day_first)
        records, empty = [], []
        for read in self._rows:
            results = self._results(read)
            names_nobody = read.sound and not results
            if names_nobody and self._outcome is None:
                empty.append(self._table.row_name(read.row.number))
            if read.under.crew and not read.values.get("crew"):
                read.values["crew"] = read.under.crew
            # A row that names nobody may still carry its game's label, for the rows below.
            for result in results or [{}]:
                records.append(
                    Record(self._findings.sheet, read.row.number, read.values | result, read.sound)
                )
        self._findings.warn(*self._outcomes.warnings, *self._grid.warnings)
        if empty:
            self._findings.warn(f"Nobody played in {self._table.row_word} {some(empty)}.")
        if self._unsplit:
            advice = "If that is several, head its column “Characters”, or import the roster too."
            self._findings.warn(f"One name is read from {some(map(quoted, self._unsplit), 3)}. {advice}")
        return records

    def _cells(self, place: int | None) -> list[Cell]:
        return [] if place is None else [read.row.at(place) for read in self._rows]

    def _give_games(self, day_first: bool | None) -> None:
        """Gives each row its date, and its game if that is told by a heading or only by the date."""
        self._heed_headings()
        cells = {read.row.number: cell for read in self._rows if not is_blank(cell := self._date_of(read))}
        numbers = {read.row.number: _number_of(read.values.get("game")) for read in self._rows}
        in_order = all(numbers[row] for row in cells)
        if in_order:
            cells = {row: cells[row] for row in sorted(cells, key=lambda row: numbers[row])}
        days = _read_dates(self._findings, cells, day_first, across=False, in_order=in_order)

        has_no_column = self._table.place_of("game") is None
        goes_by_date = has_no_column and not any(read.under.game for read in self._rows)
        ranks = {day: str(rank) for rank, day in enumerate(sorted(set(days.values())), 1)}
        for read in self._rows:
            if day := days.get(read.row.number):
                read.values["date"] = day
                if goes_by_date:
                    read.values["game"] = ranks[day]
            elif has_no_column and read.row.number not in cells:
                read.values.setdefault("game", None)

    def _heed_headings(self) -> None:
        """Gives a row that names no game the number and the title in its heading."""
        for read in self._rows:
            headed = _game_called(read.under.game) if read.under.game else {}
            if headed and not read.values.get("game"):
                read.values["game"] = headed.get("game") or read.under.game
                read.values["title"] = read.values.get("title") or headed.get("title")

    def _date_of(self, read: ReadRow) -> Cell:
        """A row's date as it is written: in its own cell, or else in its heading."""
        own = "" if self._date is None else read.row.at(self._date)
        if own and own not in DASHES:
            return own
        headed: Cell = _game_called(read.under.game).get("date", "") if read.under.game else ""
        return headed

    def _results(self, read: ReadRow) -> list[dict[str, Any]]:
        """The character and the outcome of each result in one row."""
        outcome = self._outcome_of(read)
        name = read.values.pop("character", None)
        names = [(each, outcome) for each in self._as_several(name)] if name else []
        for place, use in self._lists.items():
            names += [
                (each, SURVIVED if use == Use.SURVIVORS else outcome) for each in self._names(read, place)
            ]
        is_a_list = self._dead is not None and mark_in(read.row.at(self._dead)) is None
        dead = {name_key(n): n for n in self._names(read, self._dead)} if is_a_list else {}
        results = []
        for name, own in names:
            may_be_marked = name_key(name) not in self._known and (self._lists or own == DIED)
            unmarked = without_death_mark(name) if may_be_marked else None
            is_among_the_dead = dead.pop(name_key(unmarked or name), None) is not None
            fate = DIED if is_among_the_dead or unmarked else own
            if fate != ABSENT:
                results.append({"character": unmarked or name, **({"outcome": fate} if fate else {})})
        results += [{"character": name, "outcome": DIED} for name in dead.values()]
        for result in results:
            if (key := name_key(result["character"])) in _EVERYBODY and key not in self._known:
                self._findings.refuse(read.row.number, f"Who is {quoted(result['character'])}? Name each.")
        for place in self._people:
            results += _result(self._findings, read, place, self._table.heading(place), self._grid)
        return results

    def _outcome_of(self, read: ReadRow) -> str | None:
        """The outcome for those whom the row names, or None where it has been refused."""
        has_died = self._dead is not None and says_yes(read.row.at(self._dead), self._marks_of_death)
        if self._outcome is None or has_died:
            return DIED if has_died else SURVIVED
        cell = read.row.at(self._outcome)
        if is_blank(cell) or cell in DASHES:
            problem = "Outcome is needed. Fill it in, or delete the row."
        elif outcome := self._outcomes.read(cell):
            return outcome
        else:
            problem = _no_outcome(cell)
        self._findings.refuse(read.row.number, problem, self._outcome)
        read.sound = False
        return None

    def _as_several(self, cell: str) -> list[str]:
        """The names in a cell that should have only one. It is read as several only if all are known."""
        names = self._split(cell)
        if len(names) < 2:
            return [cell]
        if all(name_key(name) in self._known for name in names):
            return names
        self._unsplit[cell] = None
        return [cell]

    def _names(self, read: ReadRow, place: int | None) -> list[str]:
        cell = "" if place is None else read.row.at(place)
        if isinstance(cell, Broken):
            self._findings.refuse(read.row.number, f"The cell holds {cell}. Type the names in.", place)
            return []
        return [] if name_key(str(cell)) in _NOBODY else self._split(self._without_stop(str(cell)))

    def _without_stop(self, text: str) -> str:
        """A list of names without its closing full stop. That of "Jr." or of a known name stays."""
        last = BETWEEN_NAMES.split(text)[-1]
        is_a_stop = _FULL_STOP.search(text[-9:]) and self._known.isdisjoint(map(name_key, (text, last)))
        return text[:-1] if is_a_stop else text

    def _split(self, text: str) -> list[str]:
        if name_key(text) in self._known:
            return [clean(text)]
        parts = filter(None, map(clean, BETWEEN_NAMES.split(text)))
        pieces = ([part] if name_key(part) in self._known else AND.split(part) for part in parts)
        return [name for names in pieces for name in names if name]


def _grid(lines: Sequence[Sequence[Cell]]) -> Outcomes:
    """The reader for a grid of outcomes. `lines` has each character's cells, in the order of the games."""
    cells = (cell for line in lines for cell in line)
    return Outcomes(cells, in_a_grid=True, play_on=any(map(plays_on, lines)))


def _result(
    findings: SheetFindings, read: ReadRow, place: int, name: str, outcomes: Outcomes
) -> Iterator[dict[str, Any]]:
    """What one cell of a grid says, which is nothing for somebody who did not play."""
    cell = read.row.at(place)
    outcome = ABSENT if is_blank(cell) else outcomes.read(cell)
    if outcome is None:
        findings.refuse(read.row.number, _no_outcome(cell), place)
    elif outcome != ABSENT:
        yield {"character": name, "outcome": outcome}


def _no_outcome(cell: Cell) -> str:
    return f"{quoted(str(cell))} is not Survived or Died. Write one of those."


def _game_called(heading: Cell) -> dict[str, Any]:
    """What "Game 2: The Pier", "2" or "12 March" says of a game. A date is left as it is written."""
    text = clean(str(heading))
    numbered = game_in(f"Game {text}" if text.lstrip("#").isdecimal() else text)
    game: dict[str, Any] = {"game": str(numbered.number)} if numbered else {}
    rest = numbered.rest if numbered else heading
    if is_a_day(rest):
        return game | {"date": rest}
    return game | {"title": clean(str(rest))[:200]} if rest else game


@lru_cache(maxsize=1024)
def _number_of(label: str | None) -> int:
    """A game's number, or 0."""
    return int(_game_called(label).get("game", 0)) if label else 0


def _read_dates(
    findings: SheetFindings,
    cells: Mapping[int, Cell],
    day_first: bool | None,
    *,
    across: bool,
    in_order: bool,
) -> dict[int, str]:
    """The dates that can be read. They are known by their rows' numbers, or if `across` by their columns."""
    table, place = findings.table, findings.table.place_of("date")
    heading = "" if place is None else table.heading(place)
    dates = Dates(cells, day_first, table.year, in_order=in_order, heading=heading)
    days, asked = {}, set()
    for at, cell in cells.items():
        try:
            days[at] = dates.read(at)
        except Refusal as refusal:
            question = question_about(refusal)
            if type(refusal) in asked:
                continue
            if question:
                asked.add(type(refusal))
                findings.ask(Question.YEAR if isinstance(refusal, NoYear) else Question.DAY_ORDER)
            problem = (
                f"The cell holds {cell}. Type the date in." if isinstance(cell, Broken) else str(refusal)
            )
            row, column = (0, at) if across else (at, place)
            findings.refuse(row, question or problem, column)
    findings.warn(*dates.warnings)
    return days
