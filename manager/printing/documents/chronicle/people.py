"""The chronicle's people: the standings, and the fallen."""

from collections.abc import Sequence
from typing import NamedTuple

from manager.basics.english import dotted
from manager.files.pictures import PORTRAIT_SHAPE
from manager.printing.blocks import GUTTER, block_rows
from manager.printing.blocks.look import ROOMY
from manager.printing.blocks.markup import shifted
from manager.printing.blocks.prose import lines
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Part, Row, Slice, height_of, kept, space
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.text import NOTE, STRONG, Style, wrap
from manager.rules.playing import PlayedInGames
from manager.rules.roll_call import how_they_fell, the_fallen, the_living
from manager.rules.sheets.crew import standings_blocks
from manager.rules.state import State

_PICTURE_HEIGHT = 78
_PICTURE_WIDTH = _PICTURE_HEIGHT * PORTRAIT_SHAPE
_SHORT_TABLE = 300
"""A table of no more than this height stays on one page."""
_EPITAPH = Style(10.5, Face.ITALIC)


class Plaque(NamedTuple):
    """A name with a few words and perhaps a picture: a crew, or one of the fallen."""

    name: str
    about: str
    words: str
    picture: bytes | None


def plaques(all_plaques: Sequence[Plaque], style: Style, width: float) -> list[Row]:
    """Two to a row, with their words in this style."""
    each = (width - GUTTER) / 2
    parts = [
        Part(_plaque(plaque, style, each), index % 2 * (each + GUTTER))
        for index, plaque in enumerate(all_plaques)
    ]
    return [Row(parts[index : index + 2], 14) for index in range(0, len(parts), 2)]


def _plaque(plaque: Plaque, style: Style, width: float) -> list[Slice]:
    picture = plaque.picture
    indent = _PICTURE_WIDTH + 10 if picture else 0
    texts = [
        *lines(wrap(plaque.name, STRONG.sized(13), width - indent)),
        *lines(wrap(plaque.about, NOTE, width - indent)),
        space(3),
        *lines(wrap(plaque.words, style, width - indent)),
    ]
    if not picture:
        return kept(texts)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.picture(picture, x, y, _PICTURE_WIDTH, _PICTURE_HEIGHT)
        pdf.box(x, y, _PICTURE_WIDTH, _PICTURE_HEIGHT)

    beside_it = space(max(0, _PICTURE_HEIGHT - height_of(texts)))
    return kept([Slice(0, draw), *shifted(texts, indent), beside_it])


def standings(state: State, width: float) -> list[Row]:
    contenders = standings_blocks(state) if isinstance(state.system, PlayedInGames) and state.games else ()
    rows = block_rows([*contenders, the_living(state)], width, ROOMY)
    return [row._replace(gap=18, group_heights=(min(row.height, _SHORT_TABLE),)) for row in rows]


def fallen(job: Job, width: float) -> list[Row]:
    """A plaque for each of the dead, in the order in which they fell."""
    state = job.state
    remembered = [
        Plaque(
            each.name,
            f"{how_they_fell(each, state)}\n"
            + dotted(each.values["role"], each.values["crew"], f"{state.system.score_title}: {each.score:,}"),
            f"“{each.values['epitaph']}”" if each.values["epitaph"] else "",
            job.picture(each.values["portrait"]) if each.values["portrait"] else None,
        )
        for each in the_fallen(state)
    ]
    return plaques(remembered, _EPITAPH, width)
