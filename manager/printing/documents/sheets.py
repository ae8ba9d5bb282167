"""Character sheets: one page each, unless that would lose something."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from manager.files.pictures import PORTRAIT_SHAPE
from manager.printing.blocks import GUTTER, block_part, block_rows
from manager.printing.blocks.look import ROOMY, SHEET_LOOKS, Look
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.job import Job, is_personal_notes
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Frame, Row, Slice, height_of
from manager.printing.pdf.paper import LINE, MUTED, Printed
from manager.printing.pdf.qr import draw_qr
from manager.printing.pdf.text import KICKER, NOTE, measure, wrap
from manager.rules.sheets.whole import blank_sheet, sheet_for
from manager.sheet.blocks import Block, Figures, On, Sheet, Strip

_PORTRAIT_HEIGHT = 108
_PORTRAIT_WIDTH = _PORTRAIT_HEIGHT * PORTRAIT_SHAPE
_SPREAD = 14
_CODE_SIDE = 60


def print_sheets(job: Job) -> Printed:
    characters = job.characters()
    pdf = begin(job, characters[0].name if len(characters) == 1 else "Sheets")
    for done, character in enumerate(characters):
        pdf.advance(done, len(characters))
        draw_sheet(pdf, job, sheet_for(character, job.state), job.link_to(character))
    return pdf.finish()


def print_blank_sheet(job: Job) -> Printed:
    pdf = begin(job, "Blank sheet")
    draw_sheet(pdf, job, blank_sheet(job.state))
    return pdf.finish()


def draw_sheet(pdf: Pdf, job: Job, sheet: Sheet, link: str = "") -> None:
    """Draws it on pages of its own, with a QR code for any `link`. It must have a block of personal notes."""
    pages, blocks = Pages(job, sheet.title or "Blank sheet"), job.blocks(sheet, On.SHEET)
    heading, frames = _fitted(pages, sheet, link, blocks)
    at_foot = len(frames) == 1
    notes = next(block for block in blocks if is_personal_notes(block))
    if len(frames) > 1 and notes.text:
        # What is used in play keeps the first page, and the notes get a page of their own.
        left = replace(notes, text="", hint="see the next page")
        top, first = _fitted(pages, sheet, link, [left if block is notes else block for block in blocks])
        if at_foot := len(first) == 1:
            heading, frames = top, first + pages.pour(None, block_rows([notes], pages.width, ROOMY))
    pages.draw(pdf, heading, frames, spread=_SPREAD, form_at_foot=at_foot and isinstance(blocks[-1], Strip))


def _fitted(pages: Pages, sheet: Sheet, link: str, blocks: Sequence[Block]) -> tuple[Slice, list[Frame]]:
    """Lays a sheet out, on one page if that can be done. Room that is left over becomes lines for notes."""
    lay_out = partial(_lay_out, pages.job, sheet, link, width=pages.width)
    heading, frames = pages.squeeze(lambda look: lay_out(blocks, look=look), SHEET_LOOKS, 1)
    more = int((frames[0].room - frames[0].used - _SPREAD / 2 * len(frames[0].rows)) / ROOMY.writing)
    if len(frames) == 1 and more > 1:
        longer = [replace(b, lines=b.lines + more) if is_personal_notes(b) else b for b in blocks]
        top, rows = lay_out(longer, look=ROOMY)
        if len(roomier := pages.pour(top, rows)) == 1:
            return top, roomier
    return heading, frames


def _lay_out(
    job: Job, sheet: Sheet, link: str, blocks: Sequence[Block], width: float, look: Look
) -> tuple[Slice, list[Row]]:
    """The heading and the rows under it. The first figures join the heading if they make one row there."""
    portraits = job.options.portraits
    beside = width - (_PORTRAIT_WIDTH + GUTTER) if portraits else width
    for_the_name = beside - (_CODE_SIDE + GUTTER) if link else beside
    name = (
        masthead(sheet.kicker, sheet.title, sheet.subtitle, for_the_name)
        if sheet.title
        else _unnamed(sheet, beside)
    )
    figures = _heading_figures(blocks[0], beside, look)
    above = max(name.height, _CODE_SIDE) if link else name.height
    height = above + height_of(figures) + 7 if figures else above
    if portraits:
        height = max(height, _PORTRAIT_HEIGHT)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        name.draw(pdf, x, y)
        if link:
            draw_qr(pdf, link, x + beside - _CODE_SIDE, y, _CODE_SIDE)
        if portraits:
            _draw_portrait(pdf, job.portrait(sheet), x + width - _PORTRAIT_WIDTH, y)
        top = y + height - height_of(figures)
        for piece in figures:
            piece.draw(pdf, x, top)
            top += piece.height

    return Slice(height, draw), block_rows(blocks[1:] if figures else blocks, width, look)


def _heading_figures(block: Block, width: float, look: Look) -> Sequence[Slice]:
    """The block's slices, if it is figures that fit under the name and beside the portrait."""
    if not isinstance(block, Figures) or block.half:
        return ()
    slices = block_part(block, width, look).slices
    in_one_piece = len([piece for piece in slices if not piece.keep]) == 1
    return slices if in_one_piece and height_of(slices) <= _PORTRAIT_HEIGHT else ()


def _unnamed(sheet: Sheet, width: float) -> Slice:
    """The heading of a blank sheet: lines to write a name, a player, a crew and a role on."""
    kicker = wrap(sheet.kicker, KICKER, width)
    third = (width + 10) / 3
    blanks = [("Name", 0.0, width, 40)]
    blanks += [(label, i * third, third - 10, 64) for i, label in enumerate(("Player", "Crew", "Role"))]

    def draw(pdf: Pdf, x: float, y: float) -> None:
        y = pdf.lines(x, y, kicker) - KICKER.leading
        for label, left, room, foot in blanks:
            start, end = x + left + measure(label, NOTE) + 6, x + left + room
            pdf.text(x + left, y + foot - 1, label, NOTE)
            pdf.line(start, y + foot, end, y + foot, MUTED, 0.5)
            pdf.text_field(label, start, y + foot - 16, end - start, 16)

    return Slice(68 + kicker.height - KICKER.leading, draw)


def _draw_portrait(pdf: Pdf, picture: bytes | None, x: float, y: float) -> None:
    if picture and pdf.picture(picture, x, y, _PORTRAIT_WIDTH, _PORTRAIT_HEIGHT):
        pdf.box(x, y, _PORTRAIT_WIDTH, _PORTRAIT_HEIGHT, weight=0.7)
    else:
        pdf.box(x, y, _PORTRAIT_WIDTH, _PORTRAIT_HEIGHT, stroke=LINE, weight=0.7, radius=2.5)
        pdf.text(x + _PORTRAIT_WIDTH / 2, y + _PORTRAIT_HEIGHT / 2 + 3, "portrait", NOTE, Align.CENTRE)
