"""The quick reference: one sheet of paper, printed on both sides at most."""

from manager.printing.blocks import block_rows
from manager.printing.blocks.look import SHEET_LOOKS, Look
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.job import Job
from manager.printing.pdf.flow import Row, Slice, grouped
from manager.printing.pdf.paper import Printed
from manager.rules.in_force.reference import reference_of
from manager.sheet.blocks import On

_MOST_PAGES = 2
_SHORT_BLOCK = 200


def print_reference(job: Job) -> Printed:
    system, pages, pdf = job.state.system, Pages(job, "Quick reference"), begin(job, "Quick reference")
    blocks = [block for block in reference_of(job.state) if block.on & On.PAPER]
    top = masthead(system.name, pages.title, "", pages.width, 22)

    def lay_out(look: Look) -> tuple[Slice, list[Row]]:
        rows = block_rows(blocks, pages.width, look)
        return top, [grouped([row])[0] if row.height < _SHORT_BLOCK else row for row in rows]

    _, frames = pages.squeeze(lay_out, SHEET_LOOKS[:3], 1)
    if len(frames) > 1:
        _, frames = pages.squeeze(lay_out, SHEET_LOOKS, _MOST_PAGES)
    if len(frames) > _MOST_PAGES and not system.is_all_rulebook:
        pdf.warn(f"With this campaign’s own additions, the reference takes {len(frames)} pages.")
    pages.draw(pdf, top, frames, spread=4)
    return pdf.finish()
