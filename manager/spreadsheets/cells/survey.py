"""A look through a zipped workbook before calamine opens it.

Calamine lays a whole sheet out in memory, however sparse, so each sheet's size is checked here. What it does
not see is noted on the way: failed formulas, fonts, hidden rows and columns, and merged cells in ods.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat
from zipfile import ZipFile

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.progress import Progress
from manager.spreadsheets.cells.survey_fonts import BOLD, STRUCK, Attributes, Fonts
from manager.spreadsheets.cells.worksheets import MOST_COLUMNS, Broken, Looks, check_size

Place = tuple[int, int]
"""A row and a column, from 0."""

_REFERENCE = re.compile(r"([A-Z]{1,4})(\d{1,9})")
_UNWORKED = "a formula with no value"
_CHUNK = 1 << 18
_STYLES = "xl/styles.xml"
_TELLING = re.compile(
    r"content\.xml|xl/(workbook\.xml|styles\.xml|_rels/workbook\.xml\.rels|worksheets/[^/]+)"
)


@dataclass
class Unseen:
    """What calamine does not see in a sheet."""

    broken: dict[Place, Broken] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)
    looks: Looks = field(default_factory=Looks)

    def note_effects(self, place: Place, effects: set[str]) -> None:
        row, column = place
        if BOLD in effects:
            self.looks.bold.add((row + 1, column))
        if STRUCK in effects:
            self.looks.struck.add((row + 1, column))

    def hide_columns(self, first: int, last: int) -> None:
        self.looks.hidden_columns.update(range(max(first, 0), min(last + 1, MOST_COLUMNS)))


def survey(archive: ZipFile, progress: Progress) -> dict[str, Unseen]:
    """What calamine will not see, by sheet name. It refuses a workbook that is past a limit."""
    total = sum(member.file_size for member in archive.infolist())
    if total > limits.TABLE_UNPACKED_BYTES:
        most = limits.TABLE_UNPACKED_BYTES // limits.MEGABYTE
        raise Refusal(
            f"The workbook unpacks to {total // limits.MEGABYTE:,} MB, past the limit of {most} MB."
        )
    book, done = _Book(), 0
    styles_first = sorted(archive.infolist(), key=lambda member: member.filename != _STYLES)
    for member in styles_first:
        parser = book.parser(member.filename)
        # Every member is read to its end, where one that lied about its size fails its checksum.
        with archive.open(member) as stream:
            while chunk := stream.read(_CHUNK):
                if parser:
                    parser.Parse(chunk)
                done += len(chunk)
                progress(done, total)
    return book.unseen()


@dataclass
class _Extent:
    """How far one sheet reaches, so far. `rows` counts only those with something in them."""

    unseen: Unseen = field(default_factory=Unseen)
    rows: int = 0
    height: int = 0
    width: int = 0


class _Book:
    """Follows the XML elements of a workbook as they stream by. Those of xlsx and of ods do not clash."""

    def __init__(self) -> None:
        self._sheets: dict[str, _Extent] = {}
        """By the sheet's name in ods, and by the name of its file in xlsx."""
        self._ids: dict[str, str] = {}
        """In xlsx, from a sheet's name to its id."""
        self._parts: dict[str, str] = {}
        """In xlsx, from a sheet's id to the name of its file."""
        self._fonts = Fonts()
        self._cells = 0
        """How many cells calamine would lay out for all the sheets so far."""

        # Where the stream is.
        self._part = ""
        self._sheet = _Extent()
        self._row = self._column = self._ods_columns = 0
        self._rows_at_once = 1
        self._row_is_hidden = False

        # The present cell.
        self._type = self._shown = self._style = ""
        self._formula = self._in_value = False

        self._starts: dict[str, Callable[[Attributes], None]] = {
            # xlsx
            "sheet": lambda given: self._ids.update({given.get("name", ""): given.get("id", "")}),
            "Relationship": self._relationship,
            "worksheet": lambda given: self._begin(self._part.rpartition("/")[2]),
            "col": self._xlsx_columns,
            "row": self._xlsx_row,
            "c": self._xlsx_cell,
            # ods
            "table": lambda given: self._begin(given.get("name", "")),
            "table-column": self._ods_column,
            "span": lambda given: self._ods_span(given.get("style-name", "")),
            "table-row": self._ods_row,
            "table-cell": self._ods_cell,
            "covered-table-cell": self._ods_cell,
            **self._fonts.starts,
        }

    def parser(self, part: str) -> expat.XMLParserType | None:
        """A parser for this member of the archive, or None if it says nothing of sheets."""
        if not _TELLING.fullmatch(part):
            return None
        self._part = part
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        return None if part.endswith(".bin") else parser

    def unseen(self) -> dict[str, Unseen]:
        keys = {name: self._parts.get(relation, "") for name, relation in self._ids.items()}
        keys = keys or {name: name for name in self._sheets}
        return {name: self._sheets[key].unseen for name, key in keys.items() if key in self._sheets}

    def _start(self, tag: str, given: Attributes) -> None:
        name = tag.rpartition(":")[2]
        if name in self._starts:
            # Cells and rows of xlsx are by far the commonest, and their attributes need no prefix taken off.
            self._starts[name](given if name in ("c", "row") else _without_prefixes(given))
        # In ods, a formula that came to "" has a paragraph, and one that was never worked out has none.
        self._formula = name == "f" or (self._formula and name != "p")
        self._in_value = name in ("v", "t", "p")

    def _text(self, text: str) -> None:
        if self._in_value and len(self._shown) < 40:
            self._shown += text[:40]

    def _end(self, tag: str) -> None:
        self._in_value = False
        if tag.rpartition(":")[2] not in ("c", "table-cell", "covered-table-cell"):
            return
        failed = self._type in ("e", "error")
        unworked = self._formula and not self._shown and self._type in ("", "n")
        if failed or unworked:
            self._sheet.unseen.broken[self._row - 1, self._column - 1] = Broken(self._shown or _UNWORKED)
        typed_in_ods = self._type and tag.endswith("table-cell")
        holds_something = failed or self._shown or self._formula or typed_in_ods
        if holds_something:
            self._grow()
            self._note_looks()

    def _note_looks(self) -> None:
        unseen = self._sheet.unseen
        if self._style:
            unseen.note_effects((self._row - 1, self._column - 1), self._fonts.effects(self._style))
        if self._row_is_hidden:
            unseen.looks.hidden_rows.add(self._row)

    def _grow(self) -> None:
        """Takes the present cell into its sheet's extent, and checks the limits."""
        sheet = self._sheet
        self._cells -= sheet.height * sheet.width
        if self._row > sheet.height:
            sheet.rows += self._rows_at_once
        sheet.height, sheet.width = max(sheet.height, self._row), max(sheet.width, self._column)
        self._cells += sheet.height * sheet.width
        check_size(sheet.rows, sheet.width, self._cells)

    def _relationship(self, given: Attributes) -> None:
        self._parts[given.get("Id", "")] = given.get("Target", "").rpartition("/")[2]

    def _begin(self, key: str) -> None:
        self._sheet = self._sheets[key] = _Extent()
        self._row = self._ods_columns = 0

    def _xlsx_columns(self, given: Attributes) -> None:
        if given.get("hidden") in ("1", "true"):
            self._sheet.unseen.hide_columns(int(given.get("min", 1)) - 1, int(given.get("max", 1)) - 1)

    def _xlsx_row(self, given: Attributes) -> None:
        self._row, self._column = int(given.get("r", self._row + 1)), 0
        self._row_is_hidden = given.get("hidden") in ("1", "true")

    def _xlsx_cell(self, given: Attributes) -> None:
        self._column += 1
        if found := _REFERENCE.fullmatch(given.get("r", "").upper()):
            self._column = _column_number(found[1])
            self._row = int(found[2])
        self._type, self._shown, self._formula = given.get("t", ""), "", False
        self._style = given.get("s", "")

    def _ods_column(self, given: Attributes) -> None:
        first = self._ods_columns
        self._ods_columns += max(1, int(given.get("number-columns-repeated", 1)))
        if given.get("visibility", "visible") != "visible":
            self._sheet.unseen.hide_columns(first, self._ods_columns - 1)

    def _ods_span(self, style: str) -> None:
        """Part of a cell's text may have a style of its own."""
        if self._fonts.effects(style):
            self._style = style

    def _ods_row(self, given: Attributes) -> None:
        self._rows_at_once = max(1, int(given.get("number-rows-repeated", 1)))
        self._row, self._column = self._row + self._rows_at_once, 0
        self._row_is_hidden = given.get("visibility", "visible") != "visible"

    def _ods_cell(self, given: Attributes) -> None:
        self._column += max(1, int(given.get("number-columns-repeated", 1)))
        self._type, self._shown, self._formula = given.get("value-type", ""), "", "formula" in given
        self._style = given.get("style-name", "")
        down, across = (int(given.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down > 1 or across > 1:
            top, place = self._row - 1, self._column - 1
            self._sheet.unseen.merged.append(((top, place), (top + down - 1, place + across - 1)))


def _without_prefixes(given: Attributes) -> Attributes:
    """Attributes by their bare names: "name" for "table:name"."""
    return {name.rpartition(":")[2]: value for name, value in given.items()}


def _column_number(letters: str) -> int:
    """A is 1, and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
