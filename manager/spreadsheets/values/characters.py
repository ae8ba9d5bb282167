"""A roster's crews and statuses, wherever the sheet says them: in a column, a heading or a mark."""

from collections.abc import Sequence

from manager.basics.english import some
from manager.basics.names import clean, name_key, quoted
from manager.rules.career import Status
from manager.rules.state import State
from manager.spreadsheets.cells.marks import Mark, mark_in
from manager.spreadsheets.cells.worksheets import Broken, is_blank
from manager.spreadsheets.findings import SheetFindings
from manager.spreadsheets.shapes.blocks import Under
from manager.spreadsheets.shapes.captions import bare, status_in, words_in
from manager.spreadsheets.shapes.table import Role, Use
from manager.spreadsheets.values.columns import DASHES
from manager.spreadsheets.values.fates import says_yes, without_death_mark
from manager.spreadsheets.values.rows import ReadRow

_QUESTIONS = {Use.DEAD: Status.DEAD, Use.RETIRED: Status.RETIRED}
_NOBODY = {*DASHES, "none", "n/a", "no crew", "?", "tbd"}
_BARE_ANSWERS = {Mark.YES, Mark.NO, Mark.TICK, Mark.CROSS}


def complete_characters(findings: SheetFindings, rows: Sequence[ReadRow], state: State) -> None:
    """Fills in the crew and the status of each row whose own cell is empty or missing."""
    _add_surnames(findings, rows)
    _give_crews(findings, rows)
    _clear_nobodies(rows, state)
    _doubt_bare_answers(findings, rows)
    _heed_marked_names(findings, rows, state)
    for use, status in _QUESTIONS.items():
        for place in (place for place, key in findings.table.columns.items() if key == use):
            _heed_question(findings, rows, place, status)
    for read in rows:
        if findings.table.role(read.row) is Role.DEAD:
            read.values["status"] = Status.DEAD.value
        elif read.under.status and not read.values.get("status"):
            read.values["status"] = read.under.status.value
    _heed_not_dead(findings, rows, state)


def _heed_not_dead(findings: SheetFindings, rows: Sequence[ReadRow], state: State) -> None:
    """A no under "Dead?" brings back the dead, and leaves the retired as they are."""
    place = findings.table.place_of(Use.DEAD)
    if place is None:
        return
    for read in rows:
        known = state.by_name.get(name_key(read.values.get("name") or ""))
        is_said_alive = not is_blank(read.row.at(place)) and not read.values.get("status")
        if is_said_alive and (known is None or known.status is Status.DEAD):
            read.values["status"] = Status.ACTIVE.value


def _add_surnames(findings: SheetFindings, rows: Sequence[ReadRow]) -> None:
    place = findings.table.place_of(Use.SURNAME)
    for read in rows:
        if place is not None and read.values.get("name"):
            read.values["name"] = clean(f"{read.values['name']} {read.row.at(place)}")


def _clear_nobodies(rows: Sequence[ReadRow], state: State) -> None:
    """A dash or "none" is no crew and no player, unless the campaign has one of that name."""
    for key, known in (("crew", state.crews), ("player", state.players)):
        nobodies = _NOBODY - {name_key(each.name) for each in known}
        for read in rows:
            if (read.values.get(key) or "").lower() in nobodies:
                read.values[key] = None


def _give_crews(findings: SheetFindings, rows: Sequence[ReadRow]) -> None:
    """A crew that is named once lasts down to the next, or to a heading."""
    place, above, under = findings.table.place_of(Use.CREW_ONCE), "", Under()
    for read in rows:
        if read.under != under:
            above, under = "", read.under
        if place is not None and not is_blank(cell := read.row.at(place)):
            above = bare(str(cell))
        if not read.values.get("crew") and (crew := above or read.under.crew):
            read.values["crew"] = crew


def _doubt_bare_answers(findings: SheetFindings, rows: Sequence[ReadRow]) -> None:
    """A yes under "Alive?" is plain. Under "Status" it could as well mean dead."""
    table, place = findings.table, findings.table.place_of("status")
    if place is None or not {"alive", "living"}.isdisjoint(words_in(table.heading(place))):
        return
    if any(mark_in(read.row.at(place)) in _BARE_ANSWERS for read in rows):
        reading = f"Under {quoted(table.heading(place))}, yes is read as active and no as dead."
        findings.warn(f"{reading} If it is the other way round, head it “Dead?”.")


def _heed_marked_names(findings: SheetFindings, rows: Sequence[ReadRow], state: State) -> None:
    marked = []
    for read in rows:
        name = read.values.get("name") or ""
        may_be_a_mark = not read.values.get("status") and name_key(name) not in state.by_name
        if may_be_a_mark and (unmarked := without_death_mark(name)):
            read.values |= {"name": unmarked, "status": Status.DEAD.value}
            marked.append(quoted(name))
    if marked:
        findings.warn(f"The mark in {some(marked)} is read as a death, and is no part of the name.")


def _heed_question(findings: SheetFindings, rows: Sequence[ReadRow], place: int, status: Status) -> None:
    """Reads a column such as "Dead?". Anything but a no is a yes, such as the game that they died in."""
    marks = {mark_in(read.row.at(place)) for read in rows}
    heading, guessed, clashes = quoted(findings.table.heading(place)), {}, []
    for read in rows:
        cell = read.row.at(place)
        if isinstance(cell, Broken):
            findings.refuse(read.row.number, f"The cell holds {cell}. Write yes or no.", place)
        if is_blank(cell) or (answer := says_yes(cell, marks)) is False:
            continue
        said = status_in(str(cell)) if answer is None else status
        if said is None:
            guessed[quoted(str(cell))] = True
        given = read.values.get("status")
        if given and given != (said or status):
            clashes.append(read.values.get("name") or findings.table.row_name(read.row.number))
        read.values["status"] = given or (said or status).value
    if guessed:
        findings.warn(f"Under {heading}, {some(guessed, 3)} is read as yes.")
    if clashes:
        findings.warn(
            f"The sheet gives {some(clashes)} another status, so {heading} is passed over for them."
        )
