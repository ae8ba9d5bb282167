"""From a file or the clipboard to sheets. What a file holds counts, and not what it is called."""

import re
from dataclasses import replace
from pathlib import Path

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.files.writing import read_refusal
from manager.rules.state import State
from manager.spreadsheets.cells.delimited import read_delimited
from manager.spreadsheets.cells.encodings import decode
from manager.spreadsheets.cells.workbooks import is_workbook, read_workbook
from manager.spreadsheets.cells.worksheets import Worksheet
from manager.spreadsheets.kinds import kinds_of

_TOO_BIG = f"is past the limit of {limits.TABLE_BYTES // limits.MEGABYTE} MB for a table."
_NOT_TABLES = (
    (rb"SQLite format 3\x00", "a campaign or another database, not a table. A campaign is opened or merged."),
    (rb"%PDF-", "a PDF, not a table. Copy its cells into a spreadsheet, and import that."),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)", "a web page or XML. Save it as xlsx or CSV."),
)


def read_file(path: Path, state: State, progress: Progress = unwatched) -> list[Worksheet]:
    try:
        if path.is_dir():
            raise Refusal(f"{path} is a folder, not a table.")
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise read_refusal(path, error) from None
    return read_bytes(path.name, data, state, progress)


def read_bytes(name: str, data: bytes, state: State, progress: Progress = unwatched) -> list[Worksheet]:
    if len(data) > limits.TABLE_BYTES:
        raise Refusal(f"{name} {_TOO_BIG}")
    for start, what in _NOT_TABLES:
        if re.match(start, data):
            raise Refusal(f"{name} is {what}")
    try:
        if is_workbook(data):
            sheets = [sheet for sheet in read_workbook(data, progress) if sheet.rows]
        else:
            sheets = _text_sheets(name, *decode(data), state=state)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    if not sheets:
        raise Refusal(f"{name} is empty.")
    return [replace(sheets[0], hidden=False)] if len(sheets) == 1 else sheets


def read_pasted(text: str, state: State) -> list[Worksheet]:
    if len(text) > limits.TABLE_BYTES:
        raise Refusal(f"What is on the clipboard {_TOO_BIG}")
    sheets = _text_sheets("Pasted cells", text, (), state=state)
    if not sheets:
        raise Refusal("The clipboard has no cells. Copy some from a spreadsheet, with their header.")
    return sheets


def _text_sheets(name: str, text: str, warnings: tuple[str, ...], *, state: State) -> list[Worksheet]:
    kinds = kinds_of(state).values()
    sheet = read_delimited(name, text, lambda cells: max(len(kind.found(cells)) for kind in kinds), warnings)
    return [sheet] if sheet.rows else []
