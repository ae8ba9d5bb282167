"""Markdown for a chat or a forum, in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

_MARKUP = re.compile(r"[\\`*_~|<>\[\]&#$]")
# A chat would ring everybody's bell for @everyone, and no backslash stops that.
_MENTION = re.compile(r"(?<!\w)@(?=\w)")


def escape(text: str) -> str:
    """One line that shows as it was typed."""
    return _MENTION.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table in Markdown, with its columns of numbers to the right.

    The cells are padded, so that it also reads well where tables are not drawn.
    """
    rows = list(rows)
    places = range(len(header))
    right = [bool(rows) and all(isinstance(row[place], int) for row in rows) for place in places]
    lines = [[escape(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(3, *(len(line[place]) for line in lines)) for place in places]
    lines.insert(1, ["-" * (widths[place] - 1) + (":" if right[place] else "-") for place in places])

    def written(line: list[str]) -> str:
        cells = (line[p].rjust(widths[p]) if right[p] else line[p].ljust(widths[p]) for p in places)
        return f"| {' | '.join(cells)} |\n"

    return "".join(map(written, lines))
