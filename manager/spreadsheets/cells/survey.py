"""A look through a zipped workbook before calamine opens it.

Calamine lays a whole sheet out in memory, however sparse, and gives a failed formula as an empty
cell and knows nothing of merged cells in ods. So each sheet's size is checked here, and those are noted.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from xml.parsers import expat
from zipfile import ZipFile

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.progress import Progress
from manager.spreadsheets.cells.worksheets import Broken, check_size

Attributes = dict[str, str]
Place = tuple[int, int]
"""A row and a column, from 0."""

_REFERENCE = re.compile(r"([A-Z]{1,4})(\d{1,9})")
_UNWORKED = "a formula with no value"
_CHUNK = 1 << 18


@dataclass
class Unseen:
    """What calamine does not see in a sheet."""

    broken: dict[Place, Broken] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)


def survey(archive: ZipFile, progress: Progress) -> dict[str, Unseen]:
    """What calamine will not see, by sheet name. It refuses a workbook that is past a limit."""
    total = sum(member.file_size for member in archive.infolist())
    if total > limits.TABLE_UNPACKED_BYTES:
        most = limits.TABLE_UNPACKED_BYTES // limits.MEGABYTE
        raise Refusal(
            f"The workbook unpacks to {total // limits.MEGABYTE:,} MB, past the limit of {most} MB."
        )
    book, done = _Book(), 0
    for member in archive.infolist():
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
        self._ids: dict[str, str] = {}
        self._parts: dict[str, str] = {}
        self._sheet = _Extent()
        self._part = self._type = self._shown = ""
        self._row = self._column = self._cells = 0
        self._rows_at_once = 1
        self._formula = self._in_value = False
        self._starts: dict[str, Callable[[Attributes], None]] = {
            "sheet": lambda given: self._ids.update({given.get("name", ""): given.get("id", "")}),
            "Relationship": self._relationship,
            "sheetData": lambda given: self._begin(self._part.rpartition("/")[2]),
            "row": self._xlsx_row,
            "c": self._xlsx_cell,
            "table": lambda given: self._begin(given.get("name", "")),
            "table-row": self._ods_row,
            "table-cell": self._ods_cell,
            "covered-table-cell": self._ods_cell,
        }

    def parser(self, part: str) -> expat.XMLParserType | None:
        """A parser for this member of the archive, or None if it says nothing of sheets."""
        if not re.fullmatch(
            r"content\.xml|xl/(workbook\.xml|_rels/workbook\.xml\.rels|worksheets/[^/]+)", part
        ):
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
            plain = name in ("c", "row")
            self._starts[name](given if plain else {k.rpartition(":")[2]: v for k, v in given.items()})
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
        self._row = 0

    def _xlsx_row(self, given: Attributes) -> None:
        self._row, self._column = int(given.get("r", self._row + 1)), 0

    def _xlsx_cell(self, given: Attributes) -> None:
        self._column += 1
        if found := _REFERENCE.fullmatch(given.get("r", "").upper()):
            self._column = reduce(lambda total, letter: 26 * total + ord(letter) - 64, found[1], 0)
            self._row = int(found[2])
        self._type, self._shown, self._formula = given.get("t", ""), "", False

    def _ods_row(self, given: Attributes) -> None:
        self._rows_at_once = max(1, int(given.get("number-rows-repeated", 1)))
        self._row, self._column = self._row + self._rows_at_once, 0

    def _ods_cell(self, given: Attributes) -> None:
        self._column += max(1, int(given.get("number-columns-repeated", 1)))
        self._type, self._shown, self._formula = given.get("value-type", ""), "", "formula" in given
        if (down := int(given.get("number-rows-spanned", 1))) > 1:
            top, place = self._row - 1, self._column - 1
            self._sheet.unseen.merged.append(((top, place), (top + down - 1, place)))
