"""The declaration of Necropolis's own document. The game and ReportLab are imported only on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from manager.printing.document import PLAYERS, Document, Selector

if TYPE_CHECKING:
    from manager.notebook.scenarios import Scenario
    from manager.printing.job import Job
    from manager.printing.pdf.drawing import Pdf
    from manager.printing.pdf.paper import Printed
    from manager.rules.state import State


def _plans_in(state: State) -> dict[str, str]:
    from manager.games.necropolis.stalking.catalogue import PLANS

    return {plan.key: plan.label for plan in state.book.options(PLANS.key)}


def _grid(job: Job) -> Printed:
    from manager.printing.games.necropolis.kit import print_grid

    return print_grid(job, PLAN.chosen(job.options), players=PLAYERS.is_on(job.options))


def _in_pack(pdf: Pdf, job: Job, scenario: Scenario) -> None:
    from manager.printing.games.necropolis.kit import draw_in_pack

    draw_in_pack(pdf, job, scenario)


PLAN = Selector("plan", "Plan", "the stalking plan", _plans_in)

DOCUMENTS = (
    Document(
        "grid",
        "Stalking grid",
        "A saved plan, with its cut-out numbers.",
        _grid,
        selectors=(PLAN,),
        switches=(PLAYERS,),
        in_pack=_in_pack,
    ),
)
