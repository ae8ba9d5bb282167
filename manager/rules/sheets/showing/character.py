"""What a rulebook puts on a character's sheet: all of it in a game of one's own, and otherwise a little."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.statement import Statement
from manager.rules.sheets.showing.numbers import Numbers, balanced
from manager.rules.sheets.showing.progress import climbs, progress_block
from manager.rules.sheets.showing.traits import blank_groups, notices, trait_groups
from manager.sheet.blocks import Blank, Block, Figures, Item, Items, On, Strip, Track

_MOST_CLIMBS = 2
_LINES_TO_FILL = 4
_TICKS_IN_THE_LAST_ROW = 2
_MOST_KINDS_TO_TICK = 12
_TALLIES_IN_A_ROW, _TALLIES_IN_A_STRIP = 5, 15


def statement_blocks(statement: Statement, *, whole: bool) -> list[Block]:
    """`whole` is for a game of one's own, whose sheet has nothing else on it."""
    numbers = list(_numbers(statement.rulebook, statement, whole=whole))
    words = [*trait_groups(statement, with_empty=whole), *notices(statement)]
    if whole:
        return [*numbers, *words]
    if numbers and isinstance(numbers[0], Figures):
        numbers[0] = replace(numbers[0], title=_title(statement.rulebook))
    in_the_pane = (replace(block, on=On.PANE) for block in (*numbers, *words) if not isinstance(block, Track))
    return [*in_the_pane, *(block for block in numbers if isinstance(block, Track)), *_in_brief(statement)]


def blank_blocks(rulebook: Rulebook, *, whole: bool) -> list[Block]:
    if not whole:
        return list(_blank_in_brief(rulebook))
    blocks = list(_numbers(rulebook, None, whole=whole))
    kinds = rulebook.all(parts.Kind)
    if len(kinds) > 1:
        to_tick = tuple(Blank(kind.label, boxes=1) for kind in kinds)
        strip = Strip(
            (to_tick if len(kinds) <= _MOST_KINDS_TO_TICK else (Blank(""),),), title="Kind", on=On.SHEET
        )
        after_the_tiles = sum(1 for block in blocks if isinstance(block, Figures))
        blocks.insert(after_the_tiles, strip)
    things = Items((), blanks=("",) * _LINES_TO_FILL, title="Things", half=True)
    return [*blocks, *blank_groups(rulebook, _LINES_TO_FILL), things]


def with_tallies(strips: Sequence[Block], rulebook: Rulebook) -> list[Block]:
    """The closing strip, with a blank for each tally above its last row. Any overflow comes first."""
    if not strips or not isinstance(closing := strips[-1], Strip):
        return list(strips)
    blanks = [
        Blank(tally.label, boxes=1 if tally.is_tick_box else 0)
        for tally in rulebook.all(parts.Tally, Of.CHARACTER)
    ]
    if len(blanks) <= _TICKS_IN_THE_LAST_ROW and all(blank.boxes for blank in blanks):
        *outcomes, found = closing.rows[-1]
        return [*strips[:-1], replace(closing, rows=(*closing.rows[:-1], (*outcomes, *blanks, found)))]
    rows = [tuple(blanks[at : at + _TALLIES_IN_A_ROW]) for at in range(0, len(blanks), _TALLIES_IN_A_ROW)]
    each = _TALLIES_IN_A_STRIP // _TALLIES_IN_A_ROW
    *earlier, last = [tuple(rows[at : at + each]) for at in range(0, len(rows), each)] or [()]
    return [
        *strips[:-1],
        *(replace(closing, rows=more) for more in earlier),
        replace(closing, rows=(*closing.rows[:-1], *last, closing.rows[-1])),
    ]


def _title(rulebook: Rulebook) -> str:
    """The heading that sets a rulebook's additions apart from the game's own blocks."""
    return rulebook.name or "House rules"


def _in_brief(statement: Statement) -> Iterator[Items]:
    """Numbers, traits and notices in one block, for a page that is already full of its own game."""
    numbers = Numbers(statement.rulebook, Of.CHARACTER, statement)
    groups = list(trait_groups(statement, with_empty=False))
    others = [item for block in (*groups, *notices(statement)) for item in block.items]
    blanks = next((group.blanks for group in groups if group.blanks), ())
    others += [Item(group.title, group.hint) for group in groups if group.hint]
    no_tallies = [part for part in numbers.tiled if not isinstance(part, parts.Tally)]
    for on, shown in ((On.SHEET, numbers.tiled), (On.CARD, no_tallies)):
        items = (*numbers.in_brief(shown), *others)
        if items or blanks:
            title = _title(statement.rulebook)
            yield Items(items, "", blanks, packed=True, in_brief=True, title=title, on=on)


def _blank_in_brief(rulebook: Rulebook) -> Iterator[Block]:
    """A rulebook's tiles on a blank sheet. A newcomer has no tallies yet, so those are left out."""
    numbers = Numbers(rulebook, Of.CHARACTER, None)
    yield from balanced(numbers.tiles([part for part in numbers.tiled if not isinstance(part, parts.Tally)]))
    yield from numbers.track_rows(compact=True)
    if rulebook.all(parts.Trait, Of.CHARACTER):
        yield Items((), blanks=("",), title=_title(rulebook), on=On.SHEET)


def _numbers(rulebook: Rulebook, statement: Statement | None, *, whole: bool) -> Iterator[Block]:
    numbers = Numbers(rulebook, Of.CHARACTER, statement)
    yield from numbers.tile_rows() if whole else balanced(numbers.tiles(numbers.tiled))
    yield from numbers.track_rows(compact=not whole)
    for climb in climbs(rulebook, Of.CHARACTER)[:_MOST_CLIMBS]:
        yield replace(progress_block(climb, statement), on=On.FULL if whole else On.PANE)
