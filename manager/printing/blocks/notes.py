"""A block of notes, with ruled lines to add to it."""

from functools import partial

from manager.markup.personal_notes import marked_up
from manager.printing.blocks.look import Look
from manager.printing.blocks.markup import markup_slices
from manager.printing.blocks.prose import paragraphs, writing_line
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Slice
from manager.printing.pdf.paper import LINE
from manager.sheet.blocks import Notes


def notes(block: Notes, width: float, look: Look) -> list[Slice]:
    """Short, plain notes stand on the ruled lines. Longer ones, and any in Markdown, stand above them."""
    parts = marked_up(block)
    written = markup_slices(parts, width, look) if parts else paragraphs(block.text, look.body, width)
    count = sum(piece.height >= look.body.leading for piece in written)  # The rest are gaps.
    if look.terse and written:
        return written
    spare = [writing_line(width, look)] * min(max(block.lines - count, 1), block.lines, look.spare_lines)
    if parts or count >= block.lines:
        return written + spare

    def draw(line: Slice, pdf: Pdf, x: float, y: float) -> None:
        foot = y + look.writing - 1
        line.draw(pdf, x, foot - look.pad - 2.5 - look.body.ascent)
        pdf.line(x, foot, x + width, foot, LINE, 0.5)

    return [Slice(look.writing, partial(draw, line)) for line in written] + spare
