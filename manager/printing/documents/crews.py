"""The standings, and a page for each crew."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.dates import show_date
from manager.basics.english import dotted
from manager.holdings.crew_page import sheet_of_crew
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import SHEET_LOOKS, Look
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.documents.sheets import draw_sheet
from manager.printing.job import Job
from manager.printing.pdf.flow import Row, Slice
from manager.printing.pdf.paper import Printed
from manager.rules.sheets.crew import (
    game_result,
    standings_blocks,
)
from manager.rules.state import State
from manager.sheet.blocks import Column, Table

_STANDINGS_LOOKS = (replace(SHEET_LOOKS[0], size=11, gap=22, pad=4.5), *SHEET_LOOKS[:3])
"""The first is large enough to read on a club's wall."""


def print_standings(job: Job) -> Printed:
    state, pages, pdf = job.state, Pages(job, "Standings"), begin(job, "Standings")
    played = f"After {state.games[-1].name}" if state.games else "Before the first game"
    top = masthead(dotted(state.system.name, "Standings"), state.name, played, pages.width)
    blocks = (*standings_blocks(state), *_results(state))

    def lay_out(look: Look) -> tuple[Slice, list[Row]]:
        return top, block_rows(blocks, pages.width, look)

    pages.draw(pdf, *pages.squeeze(lay_out, _STANDINGS_LOOKS, 1))
    return pdf.finish()


def _results(state: State) -> Iterator[Table]:
    """The games that the standings were worked out from, the latest first."""
    if not (state.crews and state.games):
        return
    columns = (
        Column("", 1, muted=True),
        Column("Game", 7, strong=True),
        Column("Date", 3, muted=True),
        Column("Result", 9),
    )
    rows = tuple(
        (str(game.number), game.title or "Untitled", show_date(game.date) or "–", game_result(game, state))
        for game in reversed(state.games)
    )
    yield Table(columns, rows, title="Results")


def print_crews(job: Job) -> Printed:
    crews = job.crews()
    pdf = begin(job, crews[0].name if len(crews) == 1 else "Crews")
    for done, crew in enumerate(crews):
        pdf.advance(done, len(crews))
        # A crew with no picture gets no empty frame for one.
        options = replace(job.options, portraits=job.options.portraits and bool(crew.picture))
        draw_sheet(pdf, replace(job, options=options), sheet_of_crew(crew, job.state))
    return pdf.finish()
