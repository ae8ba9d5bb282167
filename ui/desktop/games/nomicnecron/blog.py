"""The public state as text for the game's blog or wiki. Users' text stays text in both."""

import re
from collections.abc import Iterable

from manager.basics.english import dotted
from manager.sheet.blocks import Table
from manager.spreadsheets.markdown import escape, markdown_table

# An entity shows as its character, and MediaWiki never reads it as markup.
_WIKI_MARKUP = re.compile(r"[<>&|!\[\]{}~]|'(?=')|(?<=')'|_(?=_)|:(?=//)")


def as_markdown(tables: Iterable[Table]) -> str:
    def body(table: Table) -> str:
        header = [column.label for column in table.columns]
        return markdown_table(header, table.rows) if table.rows else f"{table.empty}\n"

    return "\n".join(f"### {escape(dotted(table.title, table.hint))}\n\n{body(table)}" for table in tables)


def as_wiki(tables: Iterable[Table]) -> str:
    return "\n".join(map(_wiki_table, tables))


def _wiki_table(table: Table) -> str:
    lines = [
        '{| class="wikitable sortable"',
        f"|+ {dotted(table.title, table.hint)}",
        "! " + " !! ".join(column.label for column in table.columns),
    ]
    for cells in table.rows:
        lines += ["|-", "| " + " || ".join(_WIKI_MARKUP.sub(_entity, str(cell)) for cell in cells)]
    return "\n".join((*lines, "|}\n"))


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"
