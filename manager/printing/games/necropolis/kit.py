"""The whole kit as one PDF."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from manager.basics.english import dotted, listed
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.basics.progress import Progress
from manager.games.necropolis.stalking.catalogue import PLANS, saved_plan
from manager.games.necropolis.stalking.grid import steps_diagonally
from manager.notebook.scenarios import Scenario, scenario_called
from manager.printing.document import GRID, PLAYERS
from manager.printing.games.necropolis import cutouts, log, measures, placing
from manager.printing.games.necropolis.board import Board
from manager.printing.games.necropolis.page import Kit, Page
from manager.printing.games.necropolis.squares import Squares
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.paper import Printed

if TYPE_CHECKING:
    from manager.printing.job import Job
    from manager.rules.state import State


def print_grid(job: Job, plan: str, *, players: bool) -> Printed:
    """The kit for a campaign's saved plan, by id or by name.

    Where there is only one, it need not be named.
    """
    kit = saved_kit(job, plan or _only_plan(job.state), players=players)
    return print_kit(kit, ink_saver=job.options.ink_saver, progress=job.progress)


def draw_in_pack(pdf: Pdf, job: Job, scenario: Scenario) -> None:
    """The kit of the scenario's plan. The players get their own kit, and only if the GM asks for it."""
    players, is_asked_for = PLAYERS.is_on(job.options), GRID.is_on(job.options)
    if players and not is_asked_for:
        return
    if players:
        # The public state has no plans. `draw_kit` keeps back all of this one that is secret.
        job = replace(job, state=job.campaign.state_after(job.state.until))
        scenario = scenario_called(scenario.id, job.state)
    if scenario.plan_in_words:
        kit = saved_kit(job, scenario.values["plan"], players=players)
        if kit.positions:
            draw_kit(pdf, kit)
        else:
            pdf.warn("The stalking plan has no points yet, so its kit is left out.")
    elif players:
        pdf.warn(f"{scenario.title} has no stalking plan, so its pack has no grid.")


def saved_kit(job: Job, plan: str, *, players: bool) -> Kit:
    state, options = job.state, job.options
    saved = saved_plan(state, plan)
    return Kit(
        saved.plan,
        saved.name,
        options.paper,
        diagonal=steps_diagonally(state.book.rulings),
        players=players,
        campaign=state.name,
        photo=job.campaign.picture(saved.photo) if saved.photo else None,
        book=state.book,
    )


def print_kit(kit: Kit, *, ink_saver: bool = False, progress: Progress | None = None) -> Printed:
    pdf = Pdf(dotted(kit.campaign, kit.title), kit.paper, ink_saver=ink_saver, progress=progress)
    draw_kit(pdf, kit)
    return pdf.finish()


def draw_kit(pdf: Pdf, kit: Kit) -> None:
    if kit.players:
        # No page can give away what it was never handed.
        kit = replace(kit, plan=kit.plan.public())
    for warning in kit.plan.warnings(kit.diagonal):
        pdf.warn(warning)
    pages = _pages(kit)
    for number, page in enumerate(pages, 1):
        pdf.new_page(landscape=page.surround.landscape)
        if number == 1 or page.kicker != pages[number - 2].kicker:
            pdf.bookmark(page.kicker)
        page.surround.draw(pdf, page.kicker, number, len(pages))
        page.draw(pdf)
        pdf.advance(number, len(pages))


def _pages(kit: Kit) -> list[Page]:
    if not kit.positions:
        raise Refusal("The plan has no points yet, so there is no kit to print.")
    board = Squares.best(kit) if kit.in_squares else Board.best(kit)
    # The placing map lies open on the table, even in the GM's kit.
    public = replace(kit, plan=kit.plan.public())
    return [
        *board.pages(),
        *cutouts.pages(kit),
        *(placing.pages(public) if kit.plan.is_even else measures.pages(public)),
        *([] if kit.players else log.pages(kit)),
        *([] if board.names_fit else log.name_pages(kit)),
    ]


def _only_plan(state: State) -> str:
    plans = state.book.options(PLANS.key)
    if not plans:
        raise Refusal("The campaign has no stalking plan yet. Make one in the Stalking view.")
    if len(plans) > 1:
        raise Refusal(f"Say which plan to print: {listed((quoted(plan.label) for plan in plans), 'or')}.")
    return plans[0].key
