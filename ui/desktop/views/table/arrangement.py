"""Which groups stand side by side. Large ones take the whole width, and small ones share it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from manager.play.tracker import Group, Piece
from manager.sheet.blocks import Figures

Shelf = list[list[int]]
"""Columns that stand side by side, each with the places of its groups in the scene."""

_LINES_FOR_BLOCKS = 3


def fewest_columns(groups: Sequence[Group], most: int, lines: int) -> int:
    """The fewest columns with which the rows fit in so many lines. Wider rows cut less of their text."""
    return next((across for across in range(1, most) if _lines(groups, across) <= lines), most)


def _lines(groups: Sequence[Group], across: int) -> int:
    """About how tall the groups are with every card closed, a heading or a row being one line."""
    return sum(
        1 + ceil(len(group.pieces) / across) + (_LINES_FOR_BLOCKS if group.blocks else 0) for group in groups
    )


def shelves(groups: Sequence[Group], across: int) -> Iterator[Shelf]:
    """The groups from top to bottom, in their order, where `across` rows fit side by side."""
    for are_small, run in groupby(range(len(groups)), lambda place: _is_small(groups[place])):
        places = list(run)
        can_share = are_small and across > 1 and len(places) > 1
        if can_share:
            yield _halved(places, [1 + len(groups[place].pieces) for place in places])
        else:
            yield from ([[place]] for place in places)


def _is_small(group: Group) -> bool:
    """Whether a group has one piece at most, or is a plain list, as objectives and loot are."""
    return not group.blocks and (len(group.pieces) <= 1 or all(map(_is_plain, group.pieces)))


def _is_plain(piece: Piece) -> bool:
    return not piece.gauges and not any(isinstance(block, Figures) for block in piece.blocks)


def _halved(places: list[int], lines: list[int]) -> Shelf:
    """Two columns, cut where the taller is shortest."""
    cut = min(range(1, len(places)), key=lambda cut: max(sum(lines[:cut]), sum(lines[cut:])))
    return [places[:cut], places[cut:]]
