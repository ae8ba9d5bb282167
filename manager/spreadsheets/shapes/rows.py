"""Which rows of a table are headings, totals and notes, and which are its data."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from manager.basics.names import name_key
from manager.rules.career import Status
from manager.spreadsheets.cells.marks import Mark, mark_in
from manager.spreadsheets.cells.worksheets import Broken, Row, filled, is_blank, is_number
from manager.spreadsheets.kinds import GAMES, ROSTER, TableKind
from manager.spreadsheets.shapes.captions import bare, game_in, is_ornamented, status_in
from manager.spreadsheets.shapes.headings import is_a_list
from manager.spreadsheets.shapes.phrases import (
    is_a_note,
    is_a_placeholder,
    is_a_sentence,
    is_a_word,
    total_in,
)
from manager.spreadsheets.shapes.table import Role, Sign, Table, Use

_WELL_FILLED = 3
"""Among rows with this many cells, one that has only a name stands out."""


def sort_rows(
    table: Table, kind: TableKind, known: Collection[str], crews: Collection[str], elsewhere: Collection[int]
) -> Table:
    """The table with each row's role.

    `known` and `crews` are the campaign's `name_key`s. `elsewhere` are the numbers of other tables' rows.
    """
    sorter = _Sorter(table, kind, known, crews)
    sorter.sort(elsewhere)
    return replace(table, roles=sorter.roles, signs=sorter.signs)


class _Sorter:
    """Looks at each row beside its neighbours. A row with one cell is the hard case: it may be anything."""

    def __init__(self, table: Table, kind: TableKind, known: Collection[str], crews: Collection[str]) -> None:
        self._table, self._kind, self._known, self._looks = table, kind, known, table.sheet.looks
        self.roles: dict[int, Role] = {}
        self.signs: dict[int, Sign] = {}

        # The places of the columns that tell the most: the names, the crews, and those that hold lists.
        self._subject = table.place_of(kind.subject_key)
        self._crew = table.place_of("crew") if kind.key in (ROSTER, GAMES) else None
        self._lists = {
            p for p, key in table.columns.items() if key in kind.by_key and is_a_list(kind.by_key[key])
        }
        self._is_wide = len(filled(table.headings.cells)) > 1

        # A row is lone if it has one cell filled, and full if it has several.
        sizes = {row.number: len(filled(row.cells)) for row in table.rows}
        self._lone = {number for number, size in sizes.items() if size == 1}
        self._full = [row for row in table.rows if row.number not in self._lone]

        # What is usual in this table, for a row to stand out against.
        self._usual_size = median_low([sizes[row.number] for row in self._full] or [0])
        self._names_are_capitals = 2 * sum(self._name(row).isupper() for row in self._full) > len(self._full)
        self._names_are_sentences = any(is_a_sentence(self._name(row)) for row in self._full)
        self._crews = set(crews)
        if self._crew is not None:
            self._crews.update(name_key(str(cell)) for cell in {row.at(self._crew) for row in self._full})
        self._starts_with_a_heading = any(
            row.number in self._lone or self._is_louder(self._name(row)) for row in table.rows[:1]
        )
        self._last_data = 0
        """The number of the last row with several cells that is data."""

    def sort(self, elsewhere: Collection[int]) -> None:
        self._leave_out_the_plain_cases(elsewhere)
        self._sort_the_rest()
        self._sort_first_row()
        self._sort_above_header()

    def _leave_out_the_plain_cases(self, elsewhere: Collection[int]) -> None:
        """Leaves out the rows that are plainly not data, and finds where the data ends."""
        for row in self._table.rows:
            if row.number in elsewhere:
                self._note(row, Role.LEFT_OUT, Sign.OTHER_TABLE)
            elif self._repeats_header(row):
                self._note(row, Role.LEFT_OUT)
            elif self._is_total(row):
                self._note(row, Role.LEFT_OUT, Sign.TOTAL)
            elif self._keeps_a_place(row):
                self._note(row, Role.LEFT_OUT, Sign.PLACEHOLDER)
            elif row.number not in self._lone:
                self._last_data = row.number

    def _sort_the_rest(self) -> None:
        """Judges each remaining row by the rows before and after it."""
        rows = self._table.rows
        in_blocks = self._is_in_blocks()
        for at, row in enumerate(rows):
            if row.number in self.roles:
                continue
            before = rows[at - 1] if at else self._table.headings
            after = rows[at + 1] if at + 1 < len(rows) else None
            if at and self._continues(row, before):
                is_merged = (row.number, self._subject) in self._looks.merged_from_above
                self._note(row, Role.CONTINUED, None if is_merged else Sign.NAMELESS)
            elif row.number in self._lone:
                self._sort_lone(row, before, after, in_blocks)
            elif self._kind.key == ROSTER:
                self._doubt_character(row)
            if row.number not in self.roles:
                self._heed_looks(row)

    def _note(self, row: Row, role: Role, sign: Sign | None = None) -> None:
        if role is not Role.DATA:
            self.roles[row.number] = role
        if sign:
            self.signs[row.number] = sign

    def _name(self, row: Row) -> str:
        return "" if self._subject is None else str(row.at(self._subject))

    def _repeats_header(self, row: Row) -> bool:
        """Whether the row is the header again, as over each crew, or where two exports were joined."""
        headings, columns = self._table.headings, self._table.columns
        if not columns or not self._is_wide:
            return False
        is_alike = all(
            row.at(place) == headings.at(place) or self._kind.key_of(row.at(place)) == key
            for place, key in columns.items()
        )
        return is_alike and (len(columns) > 1 or filled(row.cells) == filled(headings.cells))

    def _is_total(self, row: Row) -> bool:
        """Whether it says so, and has nothing else but figures, remarks and perhaps its crew."""
        words = {place for place, cell in enumerate(row.cells) if is_a_word(cell)}
        name = self._name(row)
        candidates = [self._subject] if is_a_word(name) or self._says_total(name) else sorted(words)
        # Beside a name, a remark such as "best total" does not make a total of the row.
        said = next((p for p in candidates if p is not None and self._says_total(str(row.at(p)))), None)
        if said is None or not self._is_wide:
            return False
        has_other_words = any(p not in (said, self._crew) and p in self._table.columns for p in words)
        has_figures = any(is_number(cell) or isinstance(cell, Broken) for cell in row.cells)
        return not has_other_words and (has_figures or self._kind.key == ROSTER)

    def _says_total(self, cell: str) -> bool:
        said = total_in(cell, self._crews, in_a_log=self._kind.key == GAMES)
        return bool(said) and said not in self._known

    def _keeps_a_place(self, row: Row) -> bool:
        """Whether a roster's row has "TBD" or the like for a name, and nothing of a character's."""
        if self._kind.key != ROSTER or not self._is_unnamed(row):
            return False
        read = (row.at(place) for place in self._table.columns if place != self._crew)
        return all(is_a_placeholder(str(cell)) or not is_a_word(cell) for cell in read)

    def _is_unnamed(self, row: Row) -> bool:
        name = self._name(row)
        return is_a_placeholder(name) and name_key(name) not in self._known

    def _continues(self, row: Row, before: Row) -> bool:
        """Whether its name is merged down from above, or it has no name and only adds to lists."""
        follows_data = self.roles.get(before.number, Role.CONTINUED) is Role.CONTINUED
        has_named_rows = self._kind.key != GAMES and self._subject is not None
        if not has_named_rows or not follows_data:
            return False
        if (row.number, self._subject) in self._looks.merged_from_above:
            return True
        read = {place for place in self._table.columns if not is_blank(row.at(place))}
        return bool(read) and read <= self._lists and row.number == before.number + 1

    def _is_in_blocks(self) -> bool:
        """Whether lone cells stand over blocks of well-filled rows, from the top down."""
        rows = [row for row in self._table.rows if row.number <= self._last_data]
        rows = [row for row in rows if row.number not in self.roles]
        lone = [at for at, row in enumerate(rows) if row.number in self._lone]
        starts_the_first_of_several = len(lone) > 1 and lone[0] == 0
        if not starts_the_first_of_several or self._crew is not None:
            return False
        each_has_rows = all(rows[at + 1].number not in self._lone for at in lone)
        each_follows_a_gap = all(rows[at].number > rows[at - 1].number + 1 for at in lone[1:])
        each_is_a_group = all(self._name(rows[at]).lower().startswith("the ") for at in lone)
        have_several_each = len(rows) >= 3 * len(lone)
        stand_out = self._usual_size >= _WELL_FILLED and have_several_each
        return each_has_rows and (each_follows_a_gap or each_is_a_group or stand_out)

    def _sort_lone(self, row: Row, before: Row, after: Row | None, in_blocks: bool) -> None:
        """Decides whether a row with one cell is a heading, a note, or only a name."""
        place = next(place for place, cell in enumerate(row.cells) if not is_blank(cell))
        text = str(row.at(place))
        if name_key(text[:400]) in self._known or isinstance(row.at(place), Broken):
            return
        follows_a_gap = row.number > before.number + 1
        if after and self._is_heading(row, place, after, in_blocks):
            is_certain = (row.number, place) in self._looks.merged_across or self._repeats_header(after)
            self._note(row, Role.HEADING, None if is_certain else Sign.HEADING)
        elif self._is_note(row, place, before):
            self._note(row, Role.LEFT_OUT, Sign.NOTE)
        elif self._kind.key == ROSTER and place == self._subject:
            stands_out = self._usual_size >= _WELL_FILLED or (follows_a_gap and len(self._table.columns) > 2)
            may_head_a_block = self._table.rows[0].number in self._lone and self._usual_size > 1
            is_one_of_several = may_head_a_block and self._crew is None and len(self._lone) > 1
            if stands_out or is_one_of_several or self._is_louder(text):
                self._note(row, Role.DATA, Sign.ALONE)

    def _is_heading(self, row: Row, place: int, after: Row, in_blocks: bool) -> bool:
        text, spot = str(row.at(place)), (row.number, place)
        if not bare(text) or (is_a_sentence(bare(text)) and not game_in(text)):
            return False
        if is_ornamented(text) and not is_a_note(text.strip("*# ")):
            return True
        if not self._is_wide:
            return False
        if self._repeats_header(after) or spot in self._looks.merged_across:
            return True
        if self._kind.key == GAMES:
            return bool(game_in(text)) or name_key(text) in self._crews
        is_a_crew = name_key(bare(text)) in self._crews or place == self._crew
        if self._kind.key == ROSTER and (status_in(text) or is_a_crew):
            return True
        if after.number in self._lone and row.number > self._last_data:
            return False
        is_bolder = spot in self._looks.bold and (after.number, self._subject) not in self._looks.bold
        is_outdented = self._subject is not None and place < self._subject and not is_number(text)
        # One name in capitals, among rows that are under no heading, is likelier to be a name.
        is_louder = self._is_louder(text) and self._starts_with_a_heading
        return is_bolder or is_outdented or (self._kind.key == ROSTER and (in_blocks or is_louder))

    def _is_note(self, row: Row, place: int, before: Row) -> bool:
        text = str(row.at(place))
        is_a_rule = len(text) > 2 and not bare(text)
        if is_a_rule or is_a_note(text):
            return True
        if not self._is_wide:
            return False
        if (row.number, place) in self._looks.merged_across:
            return True
        is_under_the_table = 0 < self._last_data < row.number
        follows_the_end = self.signs.get(before.number) in (Sign.TOTAL, Sign.NOTE)
        is_set_apart = is_under_the_table or row.number > before.number + 1
        reads_as_a_note = is_a_sentence(text) and not self._names_are_sentences
        return (is_under_the_table and follows_the_end) or (is_set_apart and reads_as_a_note)

    def _doubt_character(self, row: Row) -> None:
        """A row with several cells is a character, but a heading or a note may have a remark beside it."""
        name, cells, columns = self._name(row), filled(row.cells), self._table.columns
        if self._is_unnamed(row):
            self._note(row, Role.DATA, Sign.PLACEHOLDER)
        elif self._says_total(name):
            self._note(row, Role.DATA, Sign.UNLIKE_A_NAME)
        elif len(cells) < self._usual_size and name_key(name) not in self._known:
            is_merged = (row.number, self._subject) in self._looks.merged_across
            stands_out = is_merged or is_ornamented(name) or self._is_louder(name)
            is_all_that_is_read = [p for p in columns if not is_blank(row.at(p))] == [self._subject]
            has_only_remarks = is_all_that_is_read and len(columns) > 2 and all(map(is_a_word, cells))
            if has_only_remarks and is_a_note(name):
                self._note(row, Role.LEFT_OUT, Sign.NOTE)
            elif has_only_remarks and stands_out:
                self._note(row, Role.HEADING, Sign.HEADING)
            elif has_only_remarks or stands_out:
                self._note(row, Role.DATA, Sign.UNLIKE_A_NAME)

    def _is_louder(self, text: str) -> bool:
        """Whether it is in capitals, among names that are not. "B-9" and "TJ" are names."""
        is_capitals = text.isupper() and len(text) > 3 and not any(map(str.isdigit, text))
        return is_capitals and not self._names_are_capitals

    def _sort_first_row(self) -> None:
        """Where later crews have headings, a lone cell at the top is the first crew's."""
        first = self._table.rows[0].number if self._table.rows else 0
        headings = (row for row in self._table.rows if self.roles.get(row.number) is Role.HEADING)
        has_crews = any(not status_in(str(filled(row.cells)[0])) for row in headings)
        has_its_own_above = any(map(self._repeats_header, self._table.rows))
        lacks_a_heading = has_crews and not has_its_own_above
        if lacks_a_heading and self.signs.get(first) is Sign.ALONE:
            self.roles[first], self.signs[first] = Role.HEADING, Sign.HEADING

    def _heed_looks(self, row: Row) -> None:
        """A struck-out name has left a roster, unless its row says how. Elsewhere it only gets a warning."""
        if (row.number, self._subject) in self._looks.struck:
            has_left = self._kind.key == ROSTER and not self._says_how_they_left(row)
            self._note(row, Role.LEFT_OUT if has_left else Role.DATA, Sign.STRUCK)
        elif row.number in self._looks.hidden_rows:
            self._note(row, Role.DATA, Sign.HIDDEN)

    def _says_how_they_left(self, row: Row) -> bool:
        for place, key in self._table.columns.items():
            cell = row.at(place)
            says_yes = not is_blank(cell) and mark_in(cell) is not Mark.NO
            if key in (Use.DEAD, Use.RETIRED) and says_yes:
                return True
            is_gone = mark_in(cell) in (Mark.DIED, Mark.NO) or status_in(str(cell)) is Status.RETIRED
            if key == "status" and is_gone:
                return True
        return False

    def _sort_above_header(self) -> None:
        """Where each block has a heading and then the header, the first heading is above the table."""
        table = self._table
        pairs = pairwise(table.rows)
        headings_come_first = any(
            self.roles.get(row.number) is Role.HEADING and self._repeats_header(after) for row, after in pairs
        )
        if headings_come_first and table.header:
            above = table.sheet.rows[table.header - 1]
            if len(filled(above.cells)) == 1:
                self.roles[above.number] = Role.HEADING
