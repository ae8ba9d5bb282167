"""What is wrong with a table as a whole, and what is in doubt, before any cell is read."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from manager.basics.english import capital, listed, some
from manager.basics.names import name_key, quoted
from manager.spreadsheets.cells.worksheets import Row, filled, is_blank, is_number
from manager.spreadsheets.findings import Question, SheetFindings
from manager.spreadsheets.kinds import MONSTERS, ROSTER, TableKind, spelling
from manager.spreadsheets.shapes.headings import has_doubtful_aside, is_a_list
from manager.spreadsheets.shapes.neighbours import stands_side_by_side
from manager.spreadsheets.shapes.table import Role, Sign, Table
from manager.spreadsheets.subjects.columns import fields_provided
from manager.spreadsheets.subjects.doubts import doubts_about_kind, doubts_about_status

_SLIP = 0.8
"""How like a column's name a heading must be, to be taken for a slip of the finger."""
_SIGNS = {
    (Sign.HEADING, Role.HEADING): ("is taken to be a heading", "are taken to be headings"),
    (Sign.TOTAL, Role.LEFT_OUT): ("is a total, and is left out", "are totals, and are left out"),
    (Sign.NOTE, Role.LEFT_OUT): ("looks like a note, and is left out", "look like notes, and are left out"),
    (Sign.OTHER_TABLE, Role.LEFT_OUT): (
        "looks like another table, and is left out",
        "look like another table, and are left out",
    ),
    (Sign.PLACEHOLDER, Role.LEFT_OUT): ("names nobody, and is left out", "name nobody, and are left out"),
    (Sign.PLACEHOLDER, Role.DATA): (
        "may name nobody, and is read as a character",
        "may name nobody, and are read as characters",
    ),
    (Sign.STRUCK, Role.LEFT_OUT): ("is struck out, and is left out", "are struck out, and are left out"),
    (Sign.STRUCK, Role.DATA): (
        "is struck out, and is read all the same",
        "are struck out, and are read all the same",
    ),
    (Sign.HIDDEN, Role.DATA): (
        "is hidden, and is read all the same",
        "are hidden, and are read all the same",
    ),
    (Sign.ALONE, Role.DATA): (
        "has only a name, and is not taken for a heading or a note",
        "have only a name, and are not taken for headings or notes",
    ),
    (Sign.UNLIKE_A_NAME, Role.DATA): (
        "may be a heading or a total, and is read as a character",
        "may be headings or totals, and are read as characters",
    ),
    (Sign.NAMELESS, Role.CONTINUED): (
        "has no name, and is read as more of the one before",
        "have no name, and are each read as more of the one before",
    ),
}
"""What to say of one such row, and of several."""


def check_header(findings: SheetFindings, kind: TableKind) -> bool:
    """Notes what is wrong with the header, and says whether the rows can be read."""
    table = findings.table
    if kind.lacking:
        findings.refuse(0, f"This is a table of {kind.key}. {kind.lacking}")
        return False
    problems = [*_doubled_columns(table, kind), *_missing_columns(table, kind)]
    only_names_are_read = list(table.columns.values()) == ["monster"] and bool(table.unused_places)
    if kind.key == MONSTERS and only_names_are_read:
        figures = listed(field.label for field in kind.fields[1:])
        problems.append(f"These look like another game’s monsters. Here the columns are {figures}.")
    for problem in problems:
        findings.refuse(0, problem)
    if problems:
        findings.ask(Question.KIND)
    return not problems


def warn_of_columns(findings: SheetFindings, kind: TableKind, keepable: list[str]) -> None:
    """Warns of the columns that are unused, hidden or read by a guess.

    `keepable` is what this table's unknown columns can be kept as.
    """
    table = findings.table
    for doubt in doubts_about_kind(table):
        findings.warn(doubt)
        findings.ask(Question.KIND)
    # In a text file, cells past the header's end are a stray separator's, and refuse their row.
    end = len(table.headings.cells) if table.sheet.delimited and table.header is not None else None
    if unused := [place for place in table.unused_places if end is None or place < end]:
        names = some(_column(table, place) for place in unused)
        subject = (
            f"{table.column_word} {names} is" if len(unused) == 1 else f"{table.column_word}s {names} are"
        )
        offer = f" {'It' if len(unused) == 1 else 'Each'} can be kept as {listed(keepable, 'or')}."
        findings.warn(f"The {subject} not used.{_hint(table, kind, unused)}{offer if keepable else ''}")
        findings.ask(Question.KEEPING)
    for place, key in table.columns.items():
        heading = table.heading(place)
        if key in kind.by_key and has_doubtful_aside(heading, kind.by_key[key]):
            label = kind.by_key[key].label
            findings.warn(f"{quoted(heading)} is read as {label}, whatever its brackets say.")
        if key == "player" and name_key(heading) == "name":
            findings.warn(f"{quoted(heading)} is read as the player’s name.")
    if hidden := sorted(table.sheet.looks.hidden_columns & table.columns.keys()):
        findings.warn(f"What is hidden under {some(_column(table, p) for p in hidden)} is read all the same.")


def warn_of_rows(findings: SheetFindings, kind: TableKind) -> None:
    """Warns of each row whose role was guessed, and of data that seems to stand above the header."""
    table = findings.table
    if not table.data:
        findings.warn("The table has a header and no rows.")
    by_sign: dict[tuple[Sign, Role], list[Row]] = {}
    for row in table.rows:
        if row.number in table.signs:
            by_sign.setdefault((table.signs[row.number], table.role(row)), []).append(row)
    for (sign, role), rows in by_sign.items():
        of_one, of_several = _SIGNS[sign, role]
        named = some(_row(table, row, kind) for row in rows)
        word = capital(table.row_word)
        findings.warn(f"{word} {named} {of_one}." if len(rows) == 1 else f"{word}s {named} {of_several}.")
        findings.ask(Question.ROWS)
    for doubt in doubts_about_status(table):
        findings.warn(doubt)
        findings.ask(Question.ROWS)
    _warn_of_struck_cells(findings, kind)
    above = table.sheet.rows[: table.header or 0]
    like_data = [row for row in above if len(filled(row.cells)) > 1 and any(map(is_number, row.cells))]
    if len(like_data) > 1:
        header = f"{table.row_word} {table.row_name(table.headings.number)}"
        findings.warn(
            f"The header is taken to be {header}. What stands before it looks like data, and is left out."
        )
        findings.ask(Question.KIND)


def _doubled_columns(table: Table, kind: TableKind) -> list[str]:
    """A sentence for each field that several columns give, though it holds only one value."""
    problems = []
    for key, count in Counter(table.columns.values()).items():
        holds_one_value = key in kind.by_key and not is_a_list(kind.by_key[key])
        if count > 1 and holds_one_value:
            places = [place for place, its in table.columns.items() if its == key]
            twins = listed(f"{table.column_name(place)} ({table.heading(place)})" for place in places)
            if key == kind.fields[0].key and stands_side_by_side(table, places):
                return [f"Tables stand side by side, at {twins}. Put one under the other."]
            label = kind.by_key[key].label
            problems.append(f"{capital(table.column_word)}s {twins} each give {label}. Keep one of them.")
    return problems


def _missing_columns(table: Table, kind: TableKind) -> Iterator[str]:
    """A sentence for each field that the table cannot do without, and has no column for."""
    given = fields_provided(table)
    if table.named or Role.HEADING in table.roles.values():
        given.add("game")
    for field in kind.missing(given):
        # Somebody who is already on the roster needs nothing but a name.
        if kind.key != ROSTER or field.key == "name":
            has = some(quoted(table.heading(place)) for place in table.used_places)
            yield f"The {kind.key} table needs a {table.column_word} called {field.label}. It has {has}."


def _warn_of_struck_cells(findings: SheetFindings, kind: TableKind) -> None:
    """Warns of struck-out cells in rows whose name is not struck out, such as a weapon that was lost."""
    table, struck = findings.table, findings.table.sheet.looks.struck
    subject = table.place_of(kind.subject_key)
    rows = (row for row in table.data if (row.number, subject) not in struck) if struck else ()
    cells = [
        f"{quoted(str(row.at(place)))} in {table.row_word} {table.row_name(row.number)}"
        for row in rows
        for place in table.columns
        if (row.number, place) in struck and not is_blank(row.at(place))
    ]
    if cells:
        findings.warn(f"What is struck out is read all the same: {some(cells)}.")


def _row(table: Table, row: Row, kind: TableKind) -> str:
    """A row's number and name, like: 5 (“Total”)."""
    subject = table.place_of(kind.subject_key)
    name = filled([] if subject is None else [row.at(subject)]) or filled(row.cells)
    return f"{table.row_name(row.number)} ({quoted(str(name[0]))})"


def _column(table: Table, place: int) -> str:
    return table.column_name(place) if is_blank(table.headings.at(place)) else quoted(table.heading(place))


def _hint(table: Table, kind: TableKind, unused: list[int]) -> str:
    """Offers a column for a heading that starts like its name and is nearly it. Kills are not Skills."""
    free = {spelling(f.label): f.label for f in kind.fields if f.key not in table.columns.values()}
    for place in unused:
        typed = spelling(table.heading(place))
        alike = [name for name in free if name[:1] == typed[:1] and name != typed and len(typed) > 3]
        if near := get_close_matches(typed, alike, n=1, cutoff=_SLIP):
            return f" Is {quoted(table.heading(place))} a slip for {quoted(free[near[0]])}?"
    return ""
