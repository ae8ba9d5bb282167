"""What the sheets of one import say about each other, and what their names say of their rows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from manager.basics.names import name_key
from manager.spreadsheets.kinds import GAMES, MONSTERS, ROSTER, TableKind, spelling
from manager.spreadsheets.shapes.captions import PEOPLE, game_in, name_of, status_in, words_in
from manager.spreadsheets.shapes.table import Table, Use
from manager.spreadsheets.subjects.recognising import is_about_people

_NOT_CHARACTERS = {
    *("players", "members", "contacts", "attendance", "rules", "notes", "readme", "instructions", "lookup"),
    *("lookups", "lists", "skills", "perks", "spells", "traits", "classes", "scenarios", "missions"),
    *("locations", "places", "territories", "standings", "league", "schedule", "npcs"),
}
_MORE_PEOPLE = {
    *PEOPLE,
    "guests",
    "reserves",
    "recruits",
    "newcomers",
    "veterans",
    "others",
    "extras",
    "bench",
    "party",
}
_SAY_NOTHING = {
    *_MORE_PEOPLE,
    *_NOT_CHARACTERS,
    *("season", "year", "page", "part", "campaign", "data", "main", "master", "old", "backup", "archive"),
    *("log", "game", "games", "results", "spring", "summer", "autumn", "fall", "winter", "crew", "untitled"),
    *("tabelle", "feuil", "feuille", "hoja", "foglio", "blad", "arkusz", "planilha", "лист"),
}
"""A sheet whose name has no other word is not named after a crew."""


def has_strange_monsters(table: Table, kind: TableKind) -> bool:
    """Whether it lists monsters with figures, none of which this game's monsters have.

    One whose header says "Monster" is no guess, so it is refused for its columns and not left out.
    """
    has_only_names = set(table.columns.values()) <= {"monster", "notes"}
    says_so = any(spelling(str(cell)) == "monster" for cell in table.headings.cells)
    return kind.key == MONSTERS and has_only_names and not says_so and bool(table.unused_places)


def without_other_lists(tables: Sequence[Table]) -> list[Table]:
    """Leaves out each list of names that stands beside a roster, and has nothing of a roster's."""
    rosters = [table for table in tables if table.kind == ROSTER and table.sheet.book]
    with_plain_roster = {
        table.sheet.book
        for table in rosters
        if not PEOPLE.isdisjoint(words_in(table.sheet.name)) and is_about_people(table.columns.values())
    }
    rosters_in_book = Counter(table.sheet.book for table in rosters)

    def is_another_list(table: Table) -> bool:
        if table.kind != ROSTER or rosters_in_book[table.sheet.book] < 2:
            return False
        words, keys = words_in(table.sheet.name), set(table.columns.values())
        if words and words[-1] in _NOT_CHARACTERS:
            return not is_about_people(keys - {"crew", "role", "equipment"})
        is_named_for_people = not words or status_in(table.sheet.name) or not _MORE_PEOPLE.isdisjoint(words)
        return table.sheet.book in with_plain_roster and not is_named_for_people and not is_about_people(keys)

    why = "nothing in it says that its names are characters"
    return [left_out(table, why) if is_another_list(table) else table for table in tables]


def left_out(table: Table, why: str) -> Table:
    return replace(table, kind="", columns={}, roles={}, signs={}, why_unused=why, guessed=False)


def with_sheet_names_as_headings(tables: Sequence[Table]) -> list[Table]:
    """Makes a heading of each sheet's name that is a crew, a status or a game."""
    sheets_like_crews = Counter((table.sheet.book, table.kind) for table in tables if _may_be_a_crew(table))
    with_a_status = {table.sheet.book for table in tables if _says_status(table)}
    rosters = Counter(
        table.sheet.book for table in tables if table.kind == ROSTER and not _says_status(table)
    )
    line_ups = [_who_played(table) for table in tables]
    appearances = Counter(name for line_up in line_ups for name in line_up)

    def is_a_heading(table: Table, line_up: set[str]) -> bool:
        book = table.sheet.book
        if _says_status(table):
            return len(tables) > 1
        if table.kind == GAMES and table.place_of("game") is None:
            only_its_name_tells_the_game = bool(book) and table.place_of("date") is None
            return bool(game_in(name_of(table.sheet))) or only_its_name_tells_the_game
        if not _may_be_a_crew(table):
            return False
        if table.kind == GAMES:
            on_other_sheets = [name for name in line_up if appearances[name] > 1]
            most_are_on_no_other_sheet = 2 * len(on_other_sheets) < len(line_up)
            return sheets_like_crews[book, GAMES] > 1 and most_are_on_no_other_sheet
        is_the_only_crew = rosters[book] == 1 and book in with_a_status
        lacks_crew_column = table.place_of("crew", Use.CREW_ONCE) is None
        return lacks_crew_column and (sheets_like_crews[book, ROSTER] > 1 or is_the_only_crew)

    return [
        replace(table, named=is_a_heading(table, line_up))
        for table, line_up in zip(tables, line_ups, strict=True)
    ]


def says_something(name: str) -> bool:
    """Whether a sheet's name is more than "Sheet1", "Roster" or "Season 2"."""
    return not _SAY_NOTHING.issuperset(words_in(name))


def _says_status(table: Table) -> bool:
    return table.kind == ROSTER and status_in(name_of(table.sheet)) is not None


def _may_be_a_crew(table: Table) -> bool:
    """Whether a workbook's sheet has a name that is no status, no stock word and none of its players'."""
    if table.kind not in (ROSTER, GAMES) or not table.sheet.book or _says_status(table):
        return False
    player = table.place_of("player")
    players = set() if player is None else {name_key(str(row.at(player))) for row in table.data}
    return says_something(table.sheet.name) and name_key(table.sheet.name) not in players


def _who_played(table: Table) -> set[str]:
    """The `name_key`s in a log's column of characters."""
    place = table.place_of("character", Use.NAMES, Use.SURVIVORS) if table.kind == GAMES else None
    return set() if place is None else {name_key(str(cell)) for cell in {row.at(place) for row in table.data}}
