"""The tables in a Markdown text, as a chat, a forum or a wiki has them. Each becomes a sheet."""

import re
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from manager.spreadsheets.cells.worksheets import Looks, Row, Worksheet, check_size, filled

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_RULE = re.compile(r"\|?+ *+:?-++:? *+(?:\| *+:?-++:? *+)*+\|?")
"""The line under a table's header."""
_BAR = re.compile(r"(?<!\\)\|")
_TITLE = re.compile(r"#{1,6} +(.+)|\*\*([^*]+)\*\*:?")
_MARKUP = re.compile(r"[\\`*_~<\[&]")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_WIKI_LINK = re.compile(r"(?<!\\)(!?)\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_TAG = re.compile(r"(?<!\\)</?(a|b|i|u|s|em|strong|del|strike|span|font|small|sub|sup|img)(?: [^<>]*)?/?>")
_TAGS_AS_MARKUP = {"b": "**", "strong": "**", "s": "~~", "del": "~~", "strike": "~~"}


class _Plain(NamedTuple):
    """A cell without its markup."""

    text: str
    bold: bool = False
    struck: bool = False


def before_first_table(text: str) -> str | None:
    """All that stands above the first table's rule, or None if the text has no table."""
    lines = text.split("\n")
    rules = (at for at, pair in enumerate(pairwise(map(_unquoted, lines)), 1) if _starts_a_table(*pair))
    first = next(rules, None)
    return None if first is None else "\n".join(lines[:first])


def read_markdown(name: str, text: str) -> list[Worksheet]:
    """The tables in a Markdown text. If there are several, each is named after the heading above it."""
    tables: list[tuple[str, list[Row], Looks]] = []
    title, inside, cells = "", False, 0
    lines = [*map(_unquoted, text.split("\n")), ""]
    for number, (line, following) in enumerate(pairwise(lines), 1):
        if not inside and _starts_a_table(line, following):
            tables.append((title or f"Table {len(tables) + 1}", [], Looks()))
            title, inside = "", True
        inside = inside and "|" in line
        if inside and not _is_rule(line, following_header=len(tables[-1][1]) <= 1):
            _, rows, looks = tables[-1]
            row = _row(number, line, looks)
            if filled(row.cells):
                rows.append(row)
            cells += len(row.cells)
            check_size(len(rows), len(row.cells), cells)
        elif heading := _TITLE.fullmatch(line):
            title = _plain((heading[1] or heading[2]).rstrip("# ")).text
    several = len(tables) > 1
    return [
        Worksheet(title if several else name, rows, looks=looks, book=name if several else "", title=title)
        for title, rows, looks in tables
        if rows
    ]


def _unquoted(line: str) -> str:
    """A line without the ">" that quotes it."""
    return line.strip().lstrip("> ")


def _starts_a_table(line: str, following: str) -> bool:
    """Whether a line is a header with its rule below. "-|-" is no rule, but a row of empty cells."""
    is_a_rule = _RULE.fullmatch(following) and ("--" in following or following.startswith("|"))
    return "|" in line and "|" in following and bool(is_a_rule)


def _is_rule(line: str, *, following_header: bool) -> bool:
    """Whether a line is the rule under a header. Further down, a row of single dashes is empty cells."""
    return bool(_RULE.fullmatch(line)) and (following_header or "--" in line)


def _row(number: int, line: str, looks: Looks) -> Row:
    parts = _BAR.split(line.removeprefix("|"))
    cells = [_plain(part.strip()) for part in (parts if parts[-1] else parts[:-1])]
    looks.bold.update((number, place) for place, cell in enumerate(cells) if cell.bold)
    looks.struck.update((number, place) for place, cell in enumerate(cells) if cell.struck)
    return Row(number, [cell.text for cell in cells])


def _plain(cell: str) -> _Plain:
    if not _MARKUP.search(cell):
        return _Plain(cell)
    tokens = _parser().parseInline(_as_plain_markdown(cell))[0].children or []
    # A picture's description is read only where the cell has nothing else.
    words = [token for token in tokens if token.type != "image"]
    tokens = words if any(token.content.strip() for token in words) else tokens
    kinds = [token.type for token in tokens]
    text = "".join("\n" if token.type.endswith("break") else token.content for token in tokens)
    return _Plain(text.strip(), "strong_open" in kinds, "s_open" in kinds)


def _as_plain_markdown(cell: str) -> str:
    """A cell without what wikis and forums add to Markdown: [[links]], and some HTML."""
    text = _LINE_BREAK.sub("\n", cell.replace("\\|", "|"))
    text = _WIKI_LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _TAG.sub(lambda tag: _TAGS_AS_MARKUP.get(tag[1], ""), text)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("js-default")
