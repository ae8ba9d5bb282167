"""Spreadsheet files for tests, and a way to import them."""

from dataclasses import replace
from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from manager.spreadsheets.cells.sources import read_bytes
from manager.spreadsheets.importing import Answers, plan_import
from manager.spreadsheets.layout import lay_out


def xlsx(change=lambda book: None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def zipped(members):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods_cell(value):
    if isinstance(value, int):
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
    if value.startswith("<"):
        return value
    return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'


def ods(rows, more="", styles=""):
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "calcext", "style")
    )
    content = (
        f"<office:document-content {spaces}>{styles}<office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet1">{body}{more}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def lay(state, *files):
    """The tables of some files. Each is text or bytes, or a pair of a name and those."""
    named = [file if isinstance(file, tuple) else (f"file{n}", file) for n, file in enumerate(files, 1)]
    contents = [(name, data.encode() if isinstance(data, str) else data) for name, data in named]
    return lay_out([sheet for name, data in contents for sheet in read_bytes(name, data, state)], state)


def plan(state, *files, year=None, **answers):
    return plan_import(state, [replace(table, year=year) for table in lay(state, *files)], Answers(**answers))


def bring(campaign, *files, **answers):
    """Imports the files, and gives the change."""
    return campaign.apply(lambda state: plan(state, *files, **answers).change()).change


def problems(campaign, *files, **answers):
    return [str(problem) for problem in plan(campaign.state, *files, **answers).problems]


def columns(state):
    """Each character's row of the roster, by name."""
    fields = [field for field in state.character_fields if field.in_tables]
    rows = (character.columns() for character in state.characters.values())
    return {row["name"]: {field.key: row[field.key] for field in fields} for row in rows}
