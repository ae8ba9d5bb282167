"""A game log's rows, gathered into games in their order of play."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from manager.basics.english import capital, some
from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted
from manager.basics.numbers import read_whole
from manager.rules import common
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.values.records import Record

_BEFORE_A_NUMBER = re.compile(r"^(?:game|session|no\.?|g)?\s*#?\s*(?=\d)")
_NO_TITLE = re.compile(r"\d|^\W*(n/?a|nan|inf|infinity|null|none|tbd)?\W*$")


@dataclass
class LoggedGame:
    """The rows of a log that belong to one game, and the game's own title, date, ending and notes."""

    label: int | str
    """A number, or the `name_key` of a title."""
    written: str
    records: list[Record] = field(default_factory=list)
    values: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return f"game {self.label}" if isinstance(self.label, int) else quoted(self.written)

    @property
    def cast(self) -> set[str]:
        return {name_key(name) for record in self.records if (name := record.values.get("character"))}

    def said(self, key: str) -> str:
        """The `name_key` of the first date or title that its rows give."""
        return name_key(next((value for record in self.records if (value := record.values.get(key))), ""))


def gather(draft: Draft, records: Sequence[Record]) -> list[LoggedGame]:
    """The games that these rows tell of. Where several sheets tell of one game, their rows are joined."""
    games: list[LoggedGame] = []
    by_label: dict[int | str, list[LoggedGame]] = {}
    joined, apart = False, []
    for _, rows in groupby(records, lambda record: record.sheet):
        for game in _in_order(draft, _grouped(draft, list(rows))):
            namesakes = [other for other in by_label.get(game.label, ()) if other.cast.isdisjoint(game.cast)]
            if same := next((other for other in namesakes if _is_one_game(draft, other, game)), None):
                same.records += game.records
                joined = True
                continue
            if namesakes and not _differ(namesakes[0], game):
                apart.append(game.name)
            by_label.setdefault(game.label, []).append(game)
            games.append(game)
    if joined and all(isinstance(game.label, int) for game in games):
        games.sort(key=lambda game: game.label)
    if apart:
        advice = "If they are the same games, give them dates, or say that the sheets are named after crews."
        draft.findings.warn(
            None, f"Several sheets have {some(dict.fromkeys(apart))}, and each is added. {advice}"
        )
    for game in games:
        _describe(draft, game)
    return games


def _is_one_game(draft: Draft, first: LoggedGame, second: LoggedGame) -> bool:
    """Whether two sheets tell of one game, as when each crew keeps its own log."""
    each_is_a_crews = all(draft.findings.tables[game.records[0].sheet].named for game in (first, second))
    on_one_day = first.said("date") and first.said("date") == second.said("date")
    return bool(each_is_a_crews or on_one_day) and not _differ(first, second)


def _differ(first: LoggedGame, second: LoggedGame) -> bool:
    """Whether both give a date, or both a title, and these are not the same."""
    pairs = ((first.said(key), second.said(key)) for key in ("date", "title"))
    return any(one and other and one != other for one, other in pairs)


def _label(written: str) -> int | str:
    try:
        return read_whole(_BEFORE_A_NUMBER.sub("", name_key(written)))
    except Refusal:
        return name_key(written)


def _grouped(draft: Draft, records: Sequence[Record]) -> list[LoggedGame]:
    """One sheet's rows, by the game that each names."""
    cells = [record.values.get("game") for record in records]
    labels = {cell: _label(cell) for cell in set(cells) if cell}
    # Many logs name a game on its first row alone. Where others are named throughout, a gap is a slip.
    labelled = {record.row for record, cell in zip(records, cells, strict=True) if cell}
    first_rows_only = len(labels) == len(labelled)
    games: dict[int | str, LoggedGame] = {}
    game, carried = None, []
    for record, cell in zip(records, cells, strict=True):
        if cell:
            game = games.setdefault(labels[cell], LoggedGame(labels[cell], cell))
        elif "game" not in record.values:
            continue
        elif game is None or not first_rows_only:
            draft.refuse(
                record, "Game is needed: a number or a title, the same on each row of a game.", "game"
            )
            continue
        else:
            carried.append(record.row)
        game.records.append(record)
    if carried:
        draft.findings.warn(
            records[0].sheet, f"A row with no game belongs to the one above: {some(dict.fromkeys(carried))}."
        )
    return list(games.values())


def _in_order(draft: Draft, games: list[LoggedGame]) -> list[LoggedGame]:
    """Sorts games by number if all have one, since many logs put the newest on top.

    Others stay as they are.
    """
    titled = [game for game in games if isinstance(game.label, str)]
    if not titled:
        return sorted(games, key=lambda game: game.label)
    dates = [date for game in games if (date := game.records[0].values.get("date"))]
    doubt = ""
    if len(titled) < len(games):
        slips = [game for game in titled if _NO_TITLE.search(str(game.label))]
        for game in slips:
            slip = f"{game.name} is not a number, as other games have. Give this game’s number."
            draft.refuse(game.records[0], slip, "game")
        doubt = "" if slips else f"There is no number for {some(game.name for game in titled)}."
    elif any(earlier > later for earlier, later in pairwise(dates)):
        doubt = "The dates do not run in the order of the rows."
    if doubt:
        advice = "The games are added from the top down. Number them all to set their order."
        draft.findings.warn(games[0].records[0].sheet, f"{doubt} {advice}")
    return games


def _describe(draft: Draft, game: LoggedGame) -> None:
    """Gathers a game's title, date, ending and notes. Any row may give them, but the rows must agree."""
    for about in common.GAME:
        said = [(record, value) for record in game.records if (value := record.values.get(about.key))]
        if not said:
            continue
        first, value = said[0]
        if about.key == "notes":
            game.values["notes"] = "\n".join(dict.fromkeys(note for _, note in said))
            continue
        game.values[about.key] = value
        for record, other in said:
            if other != value and name_key(other) != name_key(value):
                where = capital(draft.row_of(first))
                clash = f"{where} has {quoted(value)} for {game.name}, and this one has {quoted(other)}."
                draft.refuse(record, f"{clash} Make them agree, or give each game its own number.", about.key)
    if isinstance(game.label, str):
        game.values.setdefault("title", game.written)
