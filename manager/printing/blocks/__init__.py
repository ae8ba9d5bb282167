"""The blocks of `manager.sheet.blocks`, cut into slices for paper."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from manager.printing.blocks import notes, progress, prose, strips, tables, tiles, tracks
from manager.printing.blocks.look import Look
from manager.printing.pdf.flow import Part, Row, Slice
from manager.sheet.blocks import (
    Bar,
    Block,
    Figures,
    Items,
    Ladder,
    Notes,
    Scale,
    Strip,
    Table,
    Track,
    in_rows,
)

GUTTER = 15
_TALLEST_HALF = 380


def block_rows(blocks: Sequence[Block], width: float, look: Look) -> list[Row]:
    """Lays blocks out in rows. Halves stand side by side, but not on a card, nor where one is very tall."""
    rows, follows_inline = [], False
    for row in [(block,) for block in blocks] if look.terse else in_rows(tuple(blocks)):
        each = (width + GUTTER) / len(row) - GUTTER
        parts = [block_part(block, each, look, index * (each + GUTTER)) for index, block in enumerate(row)]
        if len(parts) > 1 and Row(parts).height > _TALLEST_HALF:
            rows += [made for block in row for made in block_rows([block], width, look)]
        elif any(part.slices for part in parts):
            is_close = follows_inline and _is_inline(row[0])
            rows.append(Row(parts, look.gap / 4 if is_close else look.gap))
            follows_inline = _is_inline(row[0])
    return rows


def _is_inline(block: Block) -> bool:
    return isinstance(block, Track) and block.inline


@lru_cache(maxsize=256)
def block_part(block: Block, width: float, look: Look, x: float = 0) -> Part:
    """One block under its heading."""
    header, body = _content(block, width, look)
    has_its_own_title = isinstance(block, Strip) or _is_inline(block)
    if not body or has_its_own_title:
        return Part(body, x)
    head = prose.heading(block.title, block.hint, width, look)
    continued = prose.heading(f"{block.title}, continued", "", width, look) if block.title else []
    return Part([*head, *header, *body], x, [*continued, *header])


def _content(block: Block, width: float, look: Look) -> tuple[list[Slice], list[Slice]]:
    """A block's header, which is repeated on each page that it reaches, and its body."""
    match block:
        case Table():
            return tables.table(block, width, look)
        case Figures():
            return [], tiles.figures(block, width, look)
        case Scale():
            return [], tiles.scale(block, width, look)
        case Track(inline=True):
            return [], tracks.beside_its_title(block, width, look)
        case Track():
            return [], tracks.track(block, width, look)
        case Ladder():
            return [], progress.ladder(block, width, look)
        case Bar():
            return [], progress.bar(block, width, look)
        case Items():
            return [], prose.items(block, width, look)
        case Notes():
            return [], notes.notes(block, width, look)
        case Strip():
            return [], strips.strip(block, width, look)
        case _:
            assert_never(block)
