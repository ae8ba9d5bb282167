"""The Stalkers' figures: the profile of each kind, as the bestiary has it."""

from functools import partial

from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.rulings import RULINGS
from manager.games.necropolis.stalking.plan import Stalker
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import LIST
from manager.printing.blocks.prose import lines
from manager.printing.games.necropolis.page import Kit, Page, Surround
from manager.printing.pdf.flow import Frame, Part, Row, Slice, kept, pour, space
from manager.printing.pdf.paper import ACCENT
from manager.printing.pdf.text import NOTE, STRONG, wrap
from manager.rules.bestiary import bestiary_sheet
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings, with_defaults
from manager.sheet.blocks import Block, Figure, Figures, On, Track

_ACROSS, _GUTTER, _BETWEEN = 2, 20, 16
_MOST_UNDER_THE_LOG = 230
_UNKNOWN = Figures((Figure("Run", ""), Figure("Walk", ""), Figure("Lethal dice", "")))
"""Room to write, for a Stalker that is not in the bestiary."""


def published_book(rulings: Rulings) -> Book:
    """The rules of a kit that belongs to no campaign."""
    creatures = CREATURES.published(rulings)
    blank = {field.key: field.default for field in CREATURES.fields}
    return Book(rulings, {CREATURES.key: {key: {**blank, **values} for key, values in creatures.items()}})


def frames(kit: Kit) -> list[Frame]:
    """The profiles, side by side, on as many pages as they need."""
    if not kit.plan.stalkers:
        return []
    room = Surround(kit, landscape=False).room
    book = kit.book or published_book(with_defaults(RULINGS, {}))
    kinds: dict[tuple[str, str], list[Stalker]] = {}
    for stalker in kit.plan.stalkers:
        kinds.setdefault((stalker.kind.creature, stalker.kind.name), []).append(stalker)
    step = (room.width + _GUTTER) / _ACROSS
    parts = [
        Part(kept(_profile(alike, book, step - _GUTTER)), place % _ACROSS * step)
        for place, alike in enumerate(kinds.values())
    ]
    rows = [Row(parts[start : start + _ACROSS], _BETWEEN) for start in range(0, len(parts), _ACROSS)]
    return pour(rows, room.height, room.height)


def fit_under_the_log(profiles: list[Frame]) -> bool:
    return len(profiles) == 1 and profiles[0].used <= _MOST_UNDER_THE_LOG


def pages(kit: Kit, profiles: list[Frame]) -> list[Page]:
    surround = Surround(kit, landscape=False)
    x, y, *_ = surround.room
    return [Page("The Stalkers’ figures", surround, partial(each.draw, left=x, top=y)) for each in profiles]


def _profile(alike: list[Stalker], book: Book, width: float) -> list[Slice]:
    """One kind's name, the letters that stand for it, and its blocks."""
    kind = alike[0].kind
    letters = ", ".join(stalker.letter for stalker in alike)
    slices = lines(wrap(f"{kind.name} · {letters}", STRONG.sized(10.5).inked(ACCENT), width))
    creature = book.items[CREATURES.key].get(kind.creature)
    blocks: list[Block] = [_UNKNOWN]
    if creature is None:
        slices += lines(wrap("It is not in the bestiary, so its figures are yours to write.", NOTE, width))
    else:
        # Wounds belong to one model, and a profile to all of its kind.
        shown = bestiary_sheet(CREATURES, creature, book).shown(On.CARD)
        blocks = [block for block in shown if not isinstance(block, Track)]
    for row in block_rows(blocks, width, LIST):
        slices += [space(row.gap, keep=True), *row.parts[0].slices]
    return slices
