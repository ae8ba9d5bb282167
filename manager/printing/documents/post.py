"""A post for a chat, as pages the shape of a phone's screen. The window turns them into pictures."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import dotted
from manager.files.pictures import PORTRAIT_SHAPE
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import ROOMY
from manager.printing.blocks.markup import markup_rows
from manager.printing.blocks.prose import heading
from manager.printing.documents.pages import begin
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Row, Slice, pour
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, INK, SHADE, WHITE, Printed
from manager.printing.pdf.text import KICKER, SMALL, SUBTITLE, TITLE, Style, fit, wrap
from manager.sharing.chat.post import Post, Writing, as_items, name_width
from manager.sheet.blocks import Block, Items, Table

WIDTH = 320
"""In points. A phone is a little wider in its own pixels, so the text is no smaller there than it is set."""
_TALLEST = 720
_MARGIN, _GAP = 16, 12
_INNER = WIDTH - 2 * _MARGIN
_PORTRAIT_HEIGHT = 76
_LOOK = replace(ROOMY, size=11.5, gap=14, slot=30, narrowest_slot=18, spare_lines=0)
_VERDICT = Style(13, Face.BOLD, WHITE)
_ROOM_IN_FIGURES, _LONGEST_FIGURE = 8, 8


def print_post(job: Job, post: Post) -> Printed:
    """Each page is as tall as what it holds."""
    pdf = begin(job, post.title)
    first, later = _masthead(post, job.picture(post.portrait) if post.portrait else None), _reminder(post)
    credit = wrap(job.credit, SMALL, _INNER)
    around = 2 * _GAP + credit.height + SMALL.leading + _MARGIN
    frames = pour(_rows(job, post), _TALLEST - around - first.height, _TALLEST - around - later.height)
    for number, frame in enumerate(frames, 1):
        top = first if number == 1 else later
        pdf.new_page(size=(WIDTH, round(top.height + frame.used + around)))
        top.draw(pdf, 0, 0)
        frame.draw(pdf, _MARGIN, top.height + _GAP)
        part = f"Part {number} of {len(frames)}" if len(frames) > 1 else ""
        foot = pdf.lines(_MARGIN, top.height + frame.used + 2 * _GAP, credit)
        pdf.lines(_MARGIN, foot, fit(dotted(job.state.system.name, part), SMALL, _INNER, least=5))
    return pdf.finish()


def _rows(job: Job, post: Post) -> Iterator[Row]:
    for section in post.sections:
        if isinstance(section, Writing):
            under = heading(section.title, "", _INNER, _LOOK)
            yield from markup_rows(section.parts, job.picture, _INNER, _LOOK, under)
        else:
            yield from block_rows([_narrowed(section)], _INNER, _LOOK)


def _narrowed(block: Block) -> Block:
    """A table that is too wide for a phone becomes a list, if its rows have names to list them by."""
    if isinstance(block, Table) and name_width(block) and _is_too_wide(block):
        return Items(as_items(block), block.empty, title=block.title, hint=block.hint)
    return block


def _is_too_wide(table: Table) -> bool:
    """Whether a table is too wide for a post. A column of words needs the room of three of figures."""
    columns = zip(*table.rows, strict=False)
    wordy = sum(any(len(str(cell)) > _LONGEST_FIGURE for cell in cells) for cells in columns)
    return len(table.columns) + 2 * wordy > _ROOM_IN_FIGURES


def _masthead(post: Post, portrait: bytes | None) -> Slice:
    """The title in white on a dark band, and the verdict on a red one under it."""
    portrait_width = _PORTRAIT_HEIGHT * PORTRAIT_SHAPE
    width = _INNER - portrait_width - _GAP if portrait else _INNER
    texts = (
        wrap(post.kicker, KICKER._replace(colour=SHADE, spacing=1), width),
        fit(post.title, TITLE.sized(24).inked(WHITE), width, least=17),
        wrap(post.subtitle, SUBTITLE.inked(SHADE), width),
    )
    tall = sum(text.overshoot + text.height for text in texts)
    dark = max(tall, _PORTRAIT_HEIGHT if portrait else 0) + 2 * _MARGIN
    verdict = wrap(post.verdict, _VERDICT, _INNER)
    red = verdict.height + _GAP if post.verdict else 3

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.box(x, y, WIDTH, dark + red, stroke=None, fill=ACCENT)
        pdf.box(x, y, WIDTH, dark, stroke=None, fill=INK)
        pdf.lines(x + _MARGIN, y + dark + _GAP / 2, verdict)
        if portrait:
            pdf.picture(
                portrait, x + WIDTH - _MARGIN - portrait_width, y + _MARGIN, portrait_width, _PORTRAIT_HEIGHT
            )
        y += _MARGIN
        for text in texts:
            y = pdf.lines(x + _MARGIN, y + text.overshoot, text)

    return Slice(dark + red, draw)


def _reminder(post: Post) -> Slice:
    """The head of a later part."""
    return _masthead(Post("Continued", post.title, "", ()), None)
