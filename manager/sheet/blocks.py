"""A sheet is described, not drawn. The character pane, the PDF and the terminal all draw these blocks."""

from collections.abc import Sequence
from dataclasses import field
from enum import Flag, auto

from manager.basics.english import plural
from manager.basics.immutable import immutable


class On(Flag):
    """Where a block is shown."""

    PANE = auto()
    SHEET = auto()
    CARD = auto()
    PAPER = SHEET | CARD
    FULL = PANE | SHEET
    ALL = PANE | SHEET | CARD


@immutable(kw_only=True)
class _Block:
    """What every block has: a title, and where it is shown."""

    title: str = ""
    hint: str = ""
    """A few muted words at the right of the title."""
    half: bool = False
    """Shares its row with the next block, if that is a half too."""
    on: On = On.ALL


@immutable
class Figure:
    """A labelled number on a tile, with the parts that explain it."""

    label: str
    value: str
    """Empty on a blank sheet, which leaves room to write."""
    note: str = ""
    parts: Sequence[tuple[str, str]] = ()
    """Amount and reason: see `Explained.lines`."""


@immutable
class Figures(_Block):
    """A row of tiles, each with one `Figure`."""

    figures: tuple[Figure, ...]


@immutable
class Band:
    """A run of slots in a `Track`."""

    label: str
    slots: int
    note: str = ""
    shade: int = 0
    """0 is clear, 1 and 2 are darker, 3 is solid."""


@immutable
class Track(_Block):
    """Numbered boxes in a row: wounds, Hits, Action Points."""

    bands: tuple[Band, ...]
    marker: int | None = None
    """The number of the slot that the marker is on."""
    first: int = 0
    """The number of the first slot."""
    names: tuple[str, ...] = ()
    """What each slot is called, where that is not its number: "d4", "d6"."""
    figure: Figure | None = None
    """The number that it stands for, with its parts, where no tile has that."""
    inline: bool = False
    """Its title stands beside its slots, which saves room where there are many short tracks."""

    def name(self, number: int) -> str:
        return self.names[number - self.first] if self.names else str(number)

    @property
    def slots(self) -> int:
        return sum(band.slots for band in self.bands)


@immutable
class Rung:
    """One step of a `Ladder`."""

    number: int
    reached: bool = False
    reward: bool = False
    note: str = ""
    urgent: bool = False


@immutable
class Ladder(_Block):
    """Numbered steps in a row, some of which bring a reward: games survived, and their skills."""

    rungs: tuple[Rung, ...]
    """Their numbers go up by one, and those that are reached come first."""


@immutable
class Mark:
    """A labelled point on a `Bar`."""

    at: int
    label: str
    note: str = ""


@immutable
class Bar(_Block):
    """Progress past rising marks, which are drawn evenly spaced: XP and its levels."""

    value: int
    marks: tuple[Mark, ...]

    @property
    def filled(self) -> float:
        """From 0 at the first mark to 1 at the last."""
        spans = list(zip(self.marks, self.marks[1:], strict=False))
        done = sum(min(1, max(0, (self.value - a.at) / max(1, b.at - a.at))) for a, b in spans)
        return done / max(1, len(spans))


@immutable
class Item:
    """A name with a line of text, in `Items` or on a `Scale`."""

    name: str
    text: str = ""
    due: bool = field(default=False, repr=False, compare=False)
    """It tells of a roll that is due, which a page with a banner for that leaves out."""


@immutable
class Items(_Block):
    """A list of names, each with a line of text."""

    items: tuple[Item, ...]
    empty: str = ""
    """What the pane says when there are none."""
    blanks: tuple[str, ...] = ()
    """Lines to write on, on paper, each with its prompt (which may be empty)."""
    packed: bool = False
    """There may be dozens, so on paper several share a line."""
    in_brief: bool = False
    """It only sums up, for paper, blocks that the pane has in full."""


@immutable
class Pips:
    """A cell of circles to tick off, such as ammunition."""

    count: int
    noun: str = ""

    def __str__(self) -> str:
        return plural(self.count, self.noun) if self.noun else str(self.count)


@immutable
class Column:
    """One column of a `Table`: its heading, its share of the width, and how its text is set."""

    label: str = ""
    weight: float = 1
    strong: bool = False
    muted: bool = False
    right: bool = False


@immutable
class Table(_Block):
    """Rows and columns of text. There is no header row when no column has a label."""

    columns: tuple[Column, ...]
    rows: tuple[tuple[str | Pips, ...], ...]
    empty: str = ""
    blank_rows: int = 0
    """Rows to write in, on paper, as far as there is room."""


@immutable
class Scale(_Block):
    """What a die's faces do, as a row of tiles, with reminders under it."""

    faces: tuple[Item, ...]
    reminders: tuple[Item, ...] = ()


@immutable
class Notes(_Block):
    """Free text, with room on paper to add to it."""

    text: str
    lines: int = 0
    """Ruled lines to write on, on paper, as far as there is room."""
    personal: bool = False
    """The user's own notes, which can be in Markdown, and which a print option leaves out."""
    equipment: str = field(default="", repr=False)
    """The part of a personal text that is printed even then."""


@immutable
class Blank:
    """Something to fill in: a line, or with `boxes` that many boxes to tick."""

    label: str
    boxes: int = 0
    weight: float = 1


@immutable
class Strip(_Block):
    """A framed form to fill in at the table. It is on paper only."""

    rows: tuple[tuple[Blank, ...], ...]


Block = Figures | Track | Ladder | Bar | Items | Table | Scale | Notes | Strip


@immutable
class Sheet:
    """A whole character sheet or card. The `kicker` is the small line above its title."""

    kicker: str
    title: str
    subtitle: str
    blocks: tuple[Block, ...]
    portrait: str = ""
    """The digest of a picture in the campaign."""

    def shown(self, on: On) -> tuple[Block, ...]:
        return tuple(block for block in self.blocks if block.on & on)


def in_rows(blocks: tuple[Block, ...]) -> list[tuple[Block, ...]]:
    """The blocks as they are laid out: two halves side by side, anything else alone."""
    rows: list[tuple[Block, ...]] = []
    for block in blocks:
        last_row = rows[-1] if rows else ()
        half_is_free = len(last_row) == 1 and last_row[0].half
        if block.half and half_is_free:
            rows[-1] += (block,)
        else:
            rows.append((block,))
    return rows
