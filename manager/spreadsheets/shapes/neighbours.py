"""The other tables that share a sheet with the one that is read, such as the loot under a roster."""

from collections.abc import Collection, Iterator, Sequence

from manager.basics.names import name_key
from manager.spreadsheets.cells.worksheets import Row, filled, is_blank, is_number
from manager.spreadsheets.kinds import TableKind
from manager.spreadsheets.shapes.header import is_header
from manager.spreadsheets.shapes.phrases import is_a_word, names_another_list
from manager.spreadsheets.shapes.table import Table


def starts_a_known_table(row: Row, kinds: Collection[TableKind]) -> bool:
    """Whether it is the header of a table that could be imported. That is refused, and never left out."""
    first = filled(row.cells)[0]
    return any(kind.key_of(first) for kind in kinds) and any(is_header(row.cells, kind) for kind in kinds)


def rows_of_other_tables(table: Table, kinds: Collection[TableKind], known: Collection[str]) -> Iterator[Row]:
    """The rows of each block that an empty row sets off, and that starts as a table of something else.

    `known` are the `name_key`s of the roster.
    """
    first, *others = _blocks(table.rows) or [[]]
    columns_of_words = {place for place in table.columns if _has_only_words(first, place)}
    for block in others:
        title = str(filled(block[0].cells)[0])
        if len(block) < 2 or name_key(title[:400]) in known:
            continue
        is_another = names_another_list(title) or any(
            _heads_figures(block, place) for place in columns_of_words
        )
        if is_another and not any(starts_a_known_table(row, kinds) for row in block[:2]):
            yield from block


def stands_side_by_side(table: Table, places: Sequence[int]) -> bool:
    """Whether these columns, which have one heading, are those of tables with an empty column between."""
    used = set(table.used_places)
    return any(place not in used for place in range(min(places), max(places)))


def _blocks(rows: Sequence[Row]) -> list[list[Row]]:
    """The rows in unbroken runs. A gap in their numbers is an empty row of the sheet."""
    blocks: list[list[Row]] = []
    for row in rows:
        if blocks and row.number == blocks[-1][-1].number + 1:
            blocks[-1].append(row)
        else:
            blocks.append([row])
    return blocks


def _has_only_words(rows: Sequence[Row], place: int) -> bool:
    cells = [row.at(place) for row in rows if not is_blank(row.at(place))]
    return bool(cells) and all(map(is_a_word, cells))


def _heads_figures(block: Sequence[Row], place: int) -> bool:
    """Whether the block has a word at the top of this column, and only numbers under it."""
    return is_a_word(block[0].at(place)) and all(is_number(row.at(place)) for row in block[1:])
