"""The roster: each crew whole on a page, with tracks to tick."""

from collections.abc import Sequence
from dataclasses import replace

from manager.basics.english import counted, dotted, plural
from manager.printing.blocks import GUTTER, block_part, block_rows
from manager.printing.blocks.look import LIST, ROOMY, SHEET_LOOKS, Look
from manager.printing.blocks.prose import heading, lines, run_in
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.job import Job, in_play
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Part, Row, Slice, grouped, kept, space, span
from manager.printing.pdf.paper import LINE, Printed
from manager.printing.pdf.text import wrap
from manager.rules.character import Character
from manager.rules.roll_call import in_stack_order
from manager.rules.sheets.showing.numbers import Numbers
from manager.rules.sheets.whole import fate, sheet_for
from manager.sheet.blocks import Block, Figure, Figures, On, Table, Track

_LEFT_SHARE = 0.4


def print_roster(job: Job) -> Printed:
    state, pages, pdf = job.state, Pages(job, "Roster"), begin(job, "Roster")
    world = [block for block in state.world.blocks if block.on & On.SHEET] if state.world else []
    # The state of a world names everybody in it, so it stands alone unless only some are asked for.
    everybody = job.options.only is None or set(job.characters()) == set(in_play(state))
    characters = [] if world and everybody else job.characters()
    count = plural(len(characters), state.system.noun) if characters else ""
    top = masthead(dotted(state.system.name, "Roster"), state.name, count, pages.width, 22)
    room = pages.pour(top, [])[0].room
    crews = _by_crew(characters)
    no_crew = "No crew" if len(crews) > 1 else ""
    rows: list[Row] = []
    for done, crew in enumerate(crews):
        pdf.advance(done, len(crews))
        title = crew[0].values["crew"] or no_crew
        full = _crew(job, title, crew, pages.width, in_full=True)
        rows += full if span(full) <= room else _crew(job, title, crew, pages.width, in_full=False)

    def lay_out(look: Look) -> tuple[Slice, list[Row]]:
        return top, [*block_rows(world, pages.width, look), *rows]

    pages.draw(pdf, *pages.squeeze(lay_out, SHEET_LOOKS if world else (ROOMY,), 1))
    return pdf.finish()


def _by_crew(characters: Sequence[Character]) -> list[list[Character]]:
    crews: dict[str, list[Character]] = {}
    for each in in_stack_order(characters):
        crews.setdefault(each.career.crew, []).append(each)
    return list(crews.values())


def _crew(job: Job, title: str, crew: Sequence[Character], width: float, *, in_full: bool) -> list[Row]:
    """A crew's rows.

    Unless `in_full`, it goes without its tables, its things and the names of its bands, to fit a page.
    """
    rows = []
    for index, character in enumerate(crew):
        entry = _entry(job, character, width, in_full=in_full)
        if index == 0:
            above = Row([Part(heading(title, "", width, ROOMY) or [_rule(width)])], 16)
        else:
            above = Row([Part([_rule(width)])], 7 if in_full else 2)
        rows += grouped([above, Row(entry)])
    return grouped(rows)


def _rule(width: float) -> Slice:
    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.line(x, y, x + width, y, LINE)

    return Slice(3, draw, keep=True)


def _entry(job: Job, character: Character, width: float, *, in_full: bool) -> list[Part]:
    """One character: who they are at the left, and tracks at the right. Tables go right and left by turns."""
    sheet, values = sheet_for(character, job.state), character.values
    left = width * _LEFT_SHARE
    right = width - left - GUTTER
    tiles = _tiles(character, job)
    figures = dotted(*(f"{figure.label} {figure.value}".replace(" ", "\xa0") for figure in tiles))
    about = dotted(values["role"], values["player"], fate(character))
    # A track that is on the full sheet alone, such as a box for every Hit Point, is too long for a roster.
    short = (block for block in sheet.shown(On.SHEET) if block.on is not On.SHEET)
    tracks = [_bare(block, in_full=in_full) for block in short if isinstance(block, Track)]
    tables = [replace(b, title="", hint="") for b in sheet.shown(On.CARD) if isinstance(b, Table) and in_full]
    things = ", ".join(counted(*pair) for pair in values["carries"].items()) if in_full else ""
    gap = space(3 if in_full else 0)

    def stacked(blocks: Sequence[Block], room: float) -> list[Slice]:
        return [piece for b in blocks for piece in (gap, *block_part(b, room, LIST).slices)]

    words = [
        gap,
        *run_in(character.name, about, LIST.strong.sized(11 if in_full else 9.5), LIST.note, left),
        *lines(wrap(figures, LIST.body, left)),
        *lines(wrap(job.state.sheet(character).summary, LIST.body if in_full else LIST.note, left)),
        *lines(wrap(things, LIST.note, left)),
        *stacked(tables[1::2], left),
    ]
    continued = lines(wrap(character.name, LIST.strong, left))
    return [
        Part(kept(words), 0, continued),
        Part(kept(stacked([*tracks, *tables[::2]], right)), left + GUTTER),
    ]


def _tiles(character: Character, job: Job) -> list[Figure]:
    """The game's first figures, and then all the rulebook's."""
    own = (block for block in job.state.sheet(character).blocks() if block.on & On.CARD)
    tiles = list(next((block.figures for block in own if isinstance(block, Figures)), ()))
    if statement := character.statement:
        numbers = Numbers(statement.rulebook, statement.of, statement)
        tiles += numbers.tiles(numbers.tiled)
    return tiles


def _bare(track: Track, *, in_full: bool) -> Track:
    """A track without its notes. It keeps its title only where its bands do not all have names."""
    bands = tuple(replace(band, label=band.label if in_full else "", note="") for band in track.bands)
    named = len(bands) > 1 and all(band.label for band in track.bands)
    return replace(track, bands=bands, title="" if named else track.title, hint="")
