"""A post is described, not written. Its text and its picture are both made from this."""

from collections.abc import Iterable

from manager.basics.english import dotted
from manager.basics.immutable import immutable
from manager.markup.tree import Part
from manager.sheet.blocks import Block, Column, Item, Table


@immutable
class Writing:
    """Something that a user wrote in Markdown, under a title."""

    title: str
    parts: tuple[Part, ...]


@immutable
class Post:
    """One thing to tell the players. The `kicker` is the small line above its title."""

    kicker: str
    title: str
    subtitle: str
    sections: tuple[Block | Writing, ...]
    verdict: str = ""
    """The news in one line, which stands out: who won, or an epitaph."""
    portrait: str = ""
    """The digest of a picture in the campaign."""


def as_items(table: Table) -> tuple[Item, ...]:
    """Each row as a name and its text, for where there is no room for columns.

    The name is the strong cell that begins the row, with its rank if it has one. The text has a line for the
    words, and one for the figures.
    """
    columns = table.columns
    named = name_width(table)
    items = []
    for row in table.rows:
        cells = [str(cell).replace("\n", " · ") for cell in row]
        rest = [(column, cell) for column, cell in zip(columns[named:], cells[named:], strict=False) if cell]
        words = _in_a_line((column, cell) for column, cell in rest if not column.right)
        figures = _in_a_line((column, cell) for column, cell in rest if column.right)
        items.append(Item(". ".join(filter(None, cells[:named])), f"{words}\n{figures}".strip()))
    return tuple(items)


def name_width(table: Table) -> int:
    """How many columns name a row. In a line of scores, all of which are strong, none does."""
    first, *others = table.columns
    if first.strong:
        return 0 if others and all(column.strong for column in others) else 1
    is_ranked = first.muted and bool(others) and others[0].strong
    return 2 if is_ranked else 0


def _in_a_line(cells: Iterable[tuple[Column, str]]) -> str:
    """Each cell after its column's label. A muted remark needs none."""
    told: list[str] = []
    for column, cell in cells:
        is_score_of_the_last = column.strong and not column.label and bool(told)
        if is_score_of_the_last:
            told[-1] += f" {cell}"
        elif column.muted or not column.label:
            told.append(cell)
        else:
            told.append(f"{column.label}{': ' if cell[0].isalpha() else ' '}{cell}")
    return dotted(*told)
