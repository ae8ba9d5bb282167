"""What a table was taken for on little evidence, in a warning for each."""

from collections.abc import Iterator

from manager.basics.names import quoted
from manager.rules.career import Status
from manager.spreadsheets.cells.worksheets import filled
from manager.spreadsheets.kinds import GAMES, ROSTER, spelling
from manager.spreadsheets.shapes.captions import PEOPLE, name_of, status_in, words_in
from manager.spreadsheets.shapes.table import Role, Table, Use
from manager.spreadsheets.subjects.recognising import is_about_people, is_named_for


def doubts_about_kind(table: Table) -> Iterator[str]:
    """Warns where the kind was guessed from a column headed "Name", which could name anything."""
    if not table.guessed or table.kind == GAMES:
        return
    place = table.place_of("name") if table.kind == ROSTER else table.place_of("item", "monster", "crew")
    if place is None or spelling(table.heading(place)) != "name":
        return
    if not _is_plainly_so(table):
        what = "characters" if table.kind == ROSTER else table.kind
        guess = f"What is under {quoted(table.heading(place))} is taken to be {what}."
        yield f"{guess} If that is wrong, say what the table is."


def doubts_about_status(table: Table) -> Iterator[str]:
    """Doubts from a table's name: one called "Graveyard" may list the dead, or be a campaign's name."""
    tells_statuses = table.named or table.place_of("status", Use.DEAD, Use.RETIRED) is not None
    rows_tell_them = not {Role.DEAD, Role.HEADING}.isdisjoint(table.roles.values())
    is_settled = tells_statuses or rows_tell_them
    if table.kind != ROSTER or is_settled:
        return
    above = (str(filled(row.cells)[0]) for row in table.sheet.rows[: table.header or 0])
    for title in (name_of(table.sheet), table.sheet.title, *above):
        if (status := status_in(title)) and status is not Status.ACTIVE:
            yield f"The title {quoted(title)} is not taken to mean that everybody is {status.value}."


def _is_plainly_so(table: Table) -> bool:
    """Whether its sheet's name or its other columns say what it is. A roster is likeliest, so needs least."""
    name = name_of(table.sheet)
    if table.kind != ROSTER:
        return is_named_for(table.kind, name)
    is_named_for_people = status_in(name) is not None or not PEOPLE.isdisjoint(words_in(name))
    return is_named_for_people or is_about_people(table.columns.values()) or len(table.unused_places) < 2
