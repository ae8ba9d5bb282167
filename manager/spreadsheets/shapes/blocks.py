"""The blocks that a table's headings part it into, and what each heading says of its block."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.immutable import immutable
from manager.rules.career import Status
from manager.spreadsheets.cells.worksheets import Row, filled
from manager.spreadsheets.kinds import GAMES
from manager.spreadsheets.shapes.captions import bare, game_in, name_of, status_in
from manager.spreadsheets.shapes.table import Role, Table


@immutable
class Under:
    """What the headings over a row say of it."""

    crew: str = ""
    status: Status | None = None
    game: str = ""


def rows_under_headings(table: Table) -> Iterator[tuple[Row, Under]]:
    """The rows that are data, each with what its headings say."""
    headings = (row for row in table.sheet.rows if table.role(row) is Role.HEADING)
    captions = {row.number: str(filled(row.cells)[0]) for row in headings}
    statuses = [status for caption in captions.values() if (status := status_in(caption))]
    a_status_repeats = len(statuses) > len(set(statuses))
    top = under = under_its_name(table) if table.named else Under()
    for row in table.sheet.rows:
        if row.number in captions:
            caption = captions[row.number]
            # One "Graveyard" at the end is everybody's. One under each crew is that crew's.
            adds_to_the_last = table.kind == GAMES or (a_status_repeats and status_in(caption))
            under = _with_heading(caption, under if adds_to_the_last else top, table)
        elif table.role(row) is not Role.LEFT_OUT and row.number > table.headings.number:
            yield row, under


def under_its_name(table: Table) -> Under:
    """What the sheet's name says, if it is taken as a heading."""
    return _with_heading(name_of(table.sheet), Under(), table)


def _with_heading(caption: str, under: Under, table: Table) -> Under:
    """A heading is a crew, unless it is a roster's status or a log's game."""
    if table.kind == GAMES:
        nothing_else_tells_the_game = table.place_of("game", "date") is None and not game_in(under.game)
        if game_in(caption) or nothing_else_tells_the_game:
            return replace(under, game=bare(caption))
    elif status := status_in(caption):
        return replace(under, status=status)
    return replace(under, crew=bare(caption))
