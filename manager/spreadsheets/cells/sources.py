"""From a file or the clipboard to sheets. What a file holds counts, and not what it is called."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.files.writing import read_refusal
from manager.rules.state import State
from manager.spreadsheets.cells.delimited import read_delimited
from manager.spreadsheets.cells.encodings import decode
from manager.spreadsheets.cells.markdown import before_first_table, read_markdown
from manager.spreadsheets.cells.workbooks import is_workbook, read_workbook
from manager.spreadsheets.cells.worksheets import HEADER_DEPTH, Cell, Legacy, Worksheet
from manager.spreadsheets.kinds import kinds_of

PASTED = "Pasted cells"
"""The name of the sheet that comes from the clipboard."""
_TOO_BIG = f"is past the limit of {limits.TABLE_BYTES // limits.MEGABYTE} MB for a table."
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_ANY_SEPARATOR = re.compile("[,;\t]")
_NOT_TABLES = (
    (rb"SQLite format 3\x00", "a campaign or another database, not a table. A campaign is opened or merged."),
    (rb"%PDF-", "a PDF, not a table. Copy its cells into a spreadsheet, and import that."),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)", "a web page or XML. Save it as xlsx or CSV."),
)


def read_file(
    path: Path, state: State, progress: Progress = unwatched, encoding: str = ""
) -> list[Worksheet]:
    """The sheets of a file. `encoding` is for text that is not Unicode, and is guessed if it is empty."""
    try:
        if path.is_dir():
            raise Refusal(f"{path} is a folder, not a table.")
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise read_refusal(path, error) from None
    return read_bytes(path.name, data, state, progress, encoding)


def read_bytes(
    name: str, data: bytes, state: State, progress: Progress = unwatched, encoding: str = ""
) -> list[Worksheet]:
    if len(data) > limits.TABLE_BYTES:
        raise Refusal(f"{name} {_TOO_BIG}")
    for start, what in _NOT_TABLES:
        if re.match(start, data):
            raise Refusal(f"{name} is {what}")
    try:
        if is_workbook(data):
            sheets = [replace(sheet, book=name) for sheet in read_workbook(data, progress) if sheet.rows]
        else:
            sheets = _decoded_sheets(name, data, encoding, state)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    if not sheets:
        raise Refusal(f"{name} is empty.")
    return [replace(sheets[0], hidden=False)] if len(sheets) == 1 else sheets


def read_pasted(text: str, state: State) -> list[Worksheet]:
    if len(text) > limits.TABLE_BYTES:
        raise Refusal(f"What is on the clipboard {_TOO_BIG}")
    sheets = _text_sheets(PASTED, text, state)
    if not sheets:
        raise Refusal("The clipboard has no cells. Copy some from a spreadsheet, with their header.")
    return sheets


def in_encoding(legacy: Legacy, encoding: str, state: State) -> Worksheet:
    """The same sheet, from its file read in another encoding."""
    sheets = read_bytes(legacy.name, legacy.data, state, encoding=encoding)
    return sheets[min(legacy.place, len(sheets) - 1)]


def _decoded_sheets(name: str, data: bytes, chosen: str, state: State) -> list[Worksheet]:
    text, encoding, warnings = decode(data, chosen)
    return [
        replace(sheet, warnings=warnings, legacy=Legacy(name, data, encoding, place) if encoding else None)
        for place, sheet in enumerate(_text_sheets(name, text, state))
    ]


def _text_sheets(name: str, text: str, state: State) -> list[Worksheet]:
    kinds = kinds_of(state).values()

    def fit(cells: Sequence[Cell]) -> int:
        return max(len(kind.found(cells)) for kind in kinds)

    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
    text = _TERMINAL_COLOURS.sub("", text)
    above = before_first_table(text)
    if above is not None:
        # A write-up in a quoted cell of a CSV file may have a table of its own.
        lines = above.split("\n")[:HEADER_DEPTH]
        has_a_header = any(fit(_ANY_SEPARATOR.split(line.replace('"', ""))) > 1 for line in lines)
        is_in_a_cell = has_a_header and above.count('"') % 2 == 1
        if not is_in_a_cell:
            return read_markdown(name, text)
    sheet = read_delimited(name, text, fit)
    return [sheet] if sheet.rows else []
