"""All that one game night needs, as one PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from manager.basics.english import counted, dotted
from manager.basics.errors import Refusal
from manager.notebook.scenario_blocks import gm_blocks, line_up_blocks, objective_blocks, subtitle
from manager.notebook.scenarios import SCENARIOS, Scenario, planned, scenario_called
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import ROOMY, SHEET_LOOKS
from manager.printing.blocks.prose import heading
from manager.printing.documents.cards import draw_cards
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.documents.result_slip import slip_blocks
from manager.printing.documents.sheets import draw_sheet
from manager.printing.documents.written import Written
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Row, Slice
from manager.printing.pdf.paper import Printed
from manager.rules.bestiary import bestiary_sheet
from manager.rules.roll_call import in_stack_order
from manager.rules.sheets.whole import sheet_for
from manager.sheet.blocks import Sheet


def print_pack(job: Job, which: str, *, as_cards: bool) -> Printed:
    """Prints a scenario's pack.

    For the players the job has the public state, and so the GM's parts are empty and get no page.
    """
    scenario, state = _chosen(job, which), job.state
    pdf = begin(job, scenario.title)
    pdf.numbered_through = True
    _draw_briefing(pdf, job, scenario)
    line_up = in_stack_order(scenario.line_up)
    sheets = [sheet_for(character, state) for character in line_up]
    if as_cards:
        draw_cards(pdf, job, sheets, "Cards")
    else:
        for sheet, character in zip(sheets, line_up, strict=True):
            draw_sheet(pdf, job, sheet, job.link_to(character))
    _draw_secrets(pdf, job, scenario)
    draw_cards(pdf, job, list(_creature_sheets(scenario)), "Creatures")
    for draw_part in job.pack_parts:
        draw_part(pdf, job, scenario)
    _draw_slip(pdf, job, scenario)
    if not sheets:
        pdf.warn(f"Nobody is in the line-up of {scenario.title}, so its pack has no sheets.")
    return pdf.finish()


def _chosen(job: Job, which: str) -> Scenario:
    """With no name, the next game. The GM's own state is asked only whom a name means."""
    if not which:
        if coming := planned(job.state):
            return coming[0]
        raise Refusal("There is no next game to print. Say which scenario you mean.")
    meant = scenario_called(which, job.campaign.state)
    if meant.id not in job.state.book.items[SCENARIOS.key]:
        raise Refusal(f"{meant.title} is the GM’s alone. Reveal it to print the players’ pack.")
    return scenario_called(meant.id, job.state)


def _draw_briefing(pdf: Pdf, job: Job, scenario: Scenario) -> None:
    pages = Pages(job, "Briefing")
    rows = [
        *_text(pages, scenario, "briefing", ""),
        *block_rows(objective_blocks(scenario), pages.width, ROOMY),
        *_text(pages, scenario, "special-rules", "Special rules"),
        *block_rows(line_up_blocks(scenario), pages.width, ROOMY),
    ]
    top = _masthead(pages, scenario)
    pages.draw(pdf, top, pages.pour(top, rows))


def _draw_secrets(pdf: Pdf, job: Job, scenario: Scenario) -> None:
    """On a page of their own, so that the briefing can be passed round."""
    pages = Pages(job, "For the GM only")
    blocks = block_rows(list(gm_blocks(scenario)), pages.width, ROOMY)
    if rows := [*_text(pages, scenario, "secrets", "Secrets"), *blocks]:
        top = _masthead(pages, scenario)
        pages.draw(pdf, top, pages.pour(top, rows))


def _creature_sheets(scenario: Scenario) -> Iterator[Sheet]:
    """One for each kind, with how many there are."""
    if bestiary := scenario.state.system.bestiary:
        for _, values, count in scenario.creatures:
            sheet = bestiary_sheet(bestiary, values, scenario.state.book)
            yield replace(sheet, title=counted(sheet.title, count))


def _draw_slip(pdf: Pdf, job: Job, scenario: Scenario) -> None:
    pages, blocks = Pages(job, "Result slip"), list(slip_blocks(scenario))
    top = _masthead(pages, scenario)
    _, frames = pages.squeeze(lambda look: (top, block_rows(blocks, pages.width, look)), SHEET_LOOKS, 1)
    pages.draw(pdf, top, frames)


def _masthead(pages: Pages, scenario: Scenario) -> Slice:
    kicker = dotted(scenario.state.system.name, pages.title)
    return masthead(kicker, scenario.title, subtitle(scenario), pages.width)


def _text(pages: Pages, scenario: Scenario, key: str, title: str) -> Sequence[Row]:
    text = scenario.values[key]
    under = heading(title, "", pages.width, ROOMY) if title else ()
    return Written(pages.job).rows(text, scenario.id, key, pages.width, under) if text else ()
