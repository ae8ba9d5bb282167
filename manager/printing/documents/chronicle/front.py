"""How the chronicle opens: its title, the crews and the contents."""

from collections.abc import Iterator, Sequence
from functools import partial

from manager.basics.dates import show_date
from manager.basics.english import dotted, plural
from manager.printing.blocks.look import ROOMY
from manager.printing.blocks.prose import heading as section_head
from manager.printing.blocks.prose import lines
from manager.printing.documents.chronicle.binding import Binding, Mark, marks_in
from manager.printing.documents.chronicle.people import Plaque, plaques
from manager.printing.documents.pages import masthead
from manager.printing.job import Job
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Frame, Part, Row, Slice, space, span
from manager.printing.pdf.paper import ACCENT, LINE
from manager.printing.pdf.text import BODY, KICKER, NOTE, STRONG, SUBTITLE, TITLE, fit, measure, wrap
from manager.rules.sheets.crew import crew_subtitle, members_in_order
from manager.rules.state import State

_MOST_ABOVE_TITLE = 150
_LEAST_ABOVE_TITLE = 30
_NUMBER_COLUMN = 30


def heading(job: Job, width: float) -> Row:
    """All the front that a short chronicle has."""
    state = job.state
    return Row([Part([masthead(dotted(state.system.name, "Chronicle"), state.name, _extent(state), width)])])


def front_pages(job: Job, binding: Binding, body: Sequence[Frame]) -> list[Frame]:
    """The title page, which has the contents too if they fit."""
    title, crews = _title(job.state, binding.width), _crews(job, binding.width)

    def poured(pages_before: int) -> list[Frame]:
        head = section_head("Contents", "", binding.width, ROOMY)
        contents = Row([Part([*head, *_contents(body, pages_before, binding.width)])], 26)
        spare = binding.room - span([Row([Part(title)]), *crews, contents])
        fits_one_page = spare >= _LEAST_ABOVE_TITLE
        above = min(_MOST_ABOVE_TITLE, spare * 0.6) if fits_one_page else _MOST_ABOVE_TITLE
        opening = [Row([Part([space(above, keep=True), *title])]), *crews]
        if fits_one_page:
            return binding.pour([*opening, contents])
        return binding.pour(opening) + binding.pour([contents])

    # Once to count the front's own pages, which the numbers in the contents depend on.
    return poured(len(poured(0)))


def _extent(state: State) -> str:
    """Like "9 games · 7 survivors · 6 Jun 2026 to 14 Nov 2026"."""
    dates = sorted({game.date for game in state.games if game.date})
    period = " to ".join(map(show_date, dict.fromkeys(dates[:1] + dates[-1:])))
    played = state.system.games_played(len(state.games))
    return dotted(played, plural(len(state.characters), state.system.noun), period)


def _title(state: State, width: float) -> list[Slice]:
    kicker = wrap(dotted(state.system.name, "Chronicle"), KICKER.sized(11), width)
    name = fit(state.name, TITLE.sized(52), width, lines=2, least=18)
    rule = Slice(22, lambda pdf, x, y: pdf.line(x, y + 8, x + 72, y + 8, ACCENT, 3))
    return [
        *lines(kicker),
        space(4 + name.overshoot),
        *lines(name),
        rule,
        *lines(wrap(_extent(state), SUBTITLE.sized(13), width)),
    ]


def _crews(job: Job, width: float) -> list[Row]:
    crews = [
        Plaque(
            crew.name,
            crew_subtitle(crew),
            ", ".join(member.name for member in members_in_order(crew) if not member.guest),
            job.picture(crew.picture) if crew.picture else None,
        )
        for crew in job.state.crews
    ]
    if not crews:
        return []
    first, *rest = plaques(crews, NOTE, width)
    return [Row([Part(section_head("The crews", "", width, ROOMY))], 40), first._replace(gap=4), *rest]


def _contents(body: Sequence[Frame], pages_before: int, width: float) -> Iterator[Slice]:
    def draw(mark: Mark, page: int, line: str, is_last: bool, pdf: Pdf, x: float, y: float) -> None:
        style, left = (STRONG, x) if mark.is_chapter else (BODY, x + 12)
        baseline = y + style.ascent
        pdf.text(left, baseline, line, style)
        if is_last:
            with pdf.dashed((0.6, 2.4)):
                pdf.line(left + measure(line, style) + 5, baseline, x + width - 20, baseline, LINE, 0.8)
            pdf.text(x + width, baseline, str(page), style, Align.RIGHT)

    for page, frame in enumerate(body, pages_before + 1):
        for mark, _ in marks_in(frame):
            if mark.is_chapter:
                yield space(4, keep=True)
            written = wrap(mark.title, STRONG, width - 12 - _NUMBER_COLUMN).lines
            for count, line in enumerate(written, 1):
                yield Slice(BODY.leading + 2, partial(draw, mark, page, line, count == len(written)))
