"""Cards that fit a sleeve, nine to a page. What does not fit one goes on to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from manager.basics.english import capital, dotted
from manager.basics.errors import Refusal
from manager.files.pictures import PORTRAIT_SHAPE
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import CARD
from manager.printing.blocks.prose import lines, writing_line
from manager.printing.documents.pages import begin
from manager.printing.job import Job
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Frame, Part, Row, Slice, pour
from manager.printing.pdf.paper import LINE, MM, Printed
from manager.printing.pdf.text import TITLE, Fitted, fit, wrap
from manager.rules.bestiary import bestiary_sheet
from manager.rules.sheets.whole import blank_sheet, sheet_for
from manager.sheet.blocks import Block, Notes, On, Sheet, Table

CARD_WIDTH, CARD_HEIGHT = 63 * MM, 88 * MM
_ACROSS = _DOWN = 3
_PER_PAGE = _ACROSS * _DOWN
_LEAST_MARGIN = 7 * MM
_INSET = 3 * MM
_MARK = 2 * MM
_WIDTH, _HEIGHT = CARD_WIDTH - 2 * _INSET, CARD_HEIGHT - 2 * _INSET
_PORTRAIT_HEIGHT = 33
_LOOKS = (
    replace(CARD, size=8, gap=5, pad=1.5, figure=13),
    CARD,
    replace(CARD, gap=2.5, pad=0.4, slot=13, figure=9, spare_lines=1),
)
_SQUEEZED = replace(_LOOKS[-1], gap=2, pad=0.2, slot=11)
"""The last resort before a second card."""

_Card = Callable[[Pdf, float, float], None]


def print_cards(job: Job) -> Printed:
    return _print(job, "Cards", [sheet_for(character, job.state) for character in job.characters()])


def print_blank_cards(job: Job) -> Printed:
    sheet = blank_sheet(job.state)
    return _print(job, "Blank cards", [sheet] * max(1, _PER_PAGE // len(list(_cards(job, sheet)))))


def print_bestiary(job: Job) -> Printed:
    state, only, bestiary = job.state, job.options.only, job.state.system.bestiary
    assert bestiary is not None
    known = state.book.items[bestiary.key]
    creatures = known if only is None else dict(state.item(bestiary.key, name) for name in only)
    if not creatures:
        raise Refusal(f"Choose a {bestiary.noun} to print." if known else "The bestiary is empty.")
    sheets = [bestiary_sheet(bestiary, values, state.book) for values in creatures.values()]
    return _print(job, "Bestiary", sheets)


def _print(job: Job, title: str, sheets: Sequence[Sheet]) -> Printed:
    pdf = begin(job, title)
    draw_cards(pdf, job, sheets)
    return pdf.finish()


def draw_cards(pdf: Pdf, job: Job, sheets: Sequence[Sheet], bookmark: str = "") -> None:
    """Draws them from a new page on. `bookmark` comes before those of the cards themselves."""
    count = 0
    for done, sheet in enumerate(sheets):
        pdf.advance(done, len(sheets))
        for number, card in enumerate(_cards(job, sheet)):
            if count % _PER_PAGE == 0:
                pdf.new_page()
            if bookmark and count == 0:
                pdf.bookmark(bookmark)
            if sheet.title and number == 0:
                pdf.bookmark(sheet.title)
            row, column = divmod(count % _PER_PAGE, _ACROSS)
            x = (pdf.width - _ACROSS * CARD_WIDTH) / 2 + column * CARD_WIDTH
            y = (pdf.height - _DOWN * CARD_HEIGHT) / 2 + row * CARD_HEIGHT
            _draw_crop_marks(pdf, x, y)
            card(pdf, x + _INSET, y + _INSET)
            count += 1


def _cards(job: Job, sheet: Sheet) -> Iterator[_Card]:
    """The cards for one sheet, in the largest look that needs the fewest."""
    past = capital(job.moment) if job.state.until is not None and sheet.title else ""
    heading, rest = _heading(sheet.title, dotted(sheet.subtitle, past), job.portrait(sheet))
    blocks, later = job.blocks(sheet, On.CARD), _later_heading(sheet.title, "")
    if sheet.title:
        blocks = [replace(b, blank_rows=0) if isinstance(b, Table) else b for b in blocks]
    credit = wrap(job.credit, CARD.note, _WIDTH)
    height, tried = _HEIGHT - (credit.height + 2 if credit.lines else 0), []
    for look in _LOOKS:
        rows = [Row([Part(rest)]), *block_rows(blocks, _WIDTH, look)]
        tried.append(pour(rows, height - heading.height, height - later.height))
        if len(tried[-1]) == 1 and not tried[-1][0].cramped:
            break
    else:
        rows = [Row([Part(rest)]), *block_rows([_bare(block) for block in blocks], _WIDTH, _SQUEEZED)]
        squeezed = pour(rows, height - heading.height, height - later.height)
        if len(squeezed) == 1 and not squeezed[0].cramped:
            tried = [squeezed]
    # Where even the smallest look needs a second card, the largest would push the weapons on to it too.
    frames = min(tried if len(tried[-1]) == 1 else tried[1:], key=len)
    for number, frame in enumerate(frames, 1):
        top = heading if number == 1 else _later_heading(sheet.title, f"{number} of {len(frames)}")
        yield partial(_draw_card, top, frame, credit)


def _bare(block: Block) -> Block:
    """A block without its title, if it is clear without one: the user's notes, or a table with a header."""
    is_personal = isinstance(block, Notes) and block.personal
    has_a_header = isinstance(block, Table) and bool(block.columns[0].label)
    return replace(block, title="") if is_personal or has_a_header else block


def _draw_card(heading: Slice, frame: Frame, credit: Fitted, pdf: Pdf, x: float, y: float) -> None:
    """Draws a card, and rules the room that is left over, to write on."""
    heading.draw(pdf, x, y)
    frame.draw(pdf, x, y + heading.height)
    line = writing_line(_WIDTH, CARD)
    for count in range(int((frame.room - frame.used) / line.height), 0, -1):
        line.draw(pdf, x, y + heading.height + frame.room - count * line.height)
    pdf.lines(x, y + _HEIGHT - credit.height, credit)


def _heading(title: str, subtitle: str, portrait: bytes | None) -> tuple[Slice, list[Slice]]:
    """A first card's heading, and the lines of a subtitle that is too long to stand in it."""
    if not title:
        name = writing_line(_WIDTH, CARD, "Name")
        return name._replace(height=name.height + 5), []
    across = _PORTRAIT_HEIGHT * PORTRAIT_SHAPE
    room = _WIDTH - (across + 4 if portrait else 0)
    words, under = fit(title, TITLE.sized(13), room, least=8), wrap(subtitle, CARD.note, room)
    long = len(under.lines) > 3
    height = max(words.height + (0 if long else under.height), _PORTRAIT_HEIGHT if portrait else 0)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        below = pdf.lines(x, y, words)
        if not long:
            pdf.lines(x, below, under)
        if portrait:
            pdf.picture(portrait, x + _WIDTH - across, y, across, _PORTRAIT_HEIGHT)

    return Slice(height + 3, draw), lines(wrap(subtitle, CARD.note, _WIDTH)) if long else []


def _later_heading(title: str, count: str) -> Slice:
    words = fit(title or "Continued", TITLE.sized(10), _WIDTH - 38)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.lines(x, y, words)
        pdf.text(x + _WIDTH, y + words.style.ascent, count, CARD.note, Align.RIGHT)

    return Slice(words.height + 4, draw)


def _draw_crop_marks(pdf: Pdf, x: float, y: float) -> None:
    """A cross at each corner, which stops short of the edge that a printer cannot reach."""
    pdf.box(x, y, CARD_WIDTH, CARD_HEIGHT, stroke=LINE, weight=0.25)
    right, bottom = pdf.width - _LEAST_MARGIN, pdf.height - _LEAST_MARGIN
    for across, down in product((x, x + CARD_WIDTH), (y, y + CARD_HEIGHT)):
        pdf.line(max(_LEAST_MARGIN, across - _MARK), down, min(right, across + _MARK), down, weight=0.5)
        pdf.line(across, max(_LEAST_MARGIN, down - _MARK), across, min(bottom, down + _MARK), weight=0.5)
