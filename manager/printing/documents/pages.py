"""Whole pages: a heading, what is poured in under it, and the footer."""

from collections.abc import Callable, Sequence

from manager.basics.english import dotted
from manager.basics.immutable import immutable
from manager.printing.blocks.look import Look
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Frame, Row, Slice, pour
from manager.printing.pdf.footer import Footer
from manager.printing.pdf.paper import MARGIN
from manager.printing.pdf.text import KICKER, SUBTITLE, TITLE, fit, wrap

_ABOVE_FOOTER = 10
_BELOW_HEADING = 15
_MOST_RULES_NAMED = 3
_ROOM_FOR_RULES = 90
"""In characters."""


def begin(job: Job, title: str) -> Pdf:
    """An empty PDF with the job's options."""
    options = job.options
    return Pdf(
        dotted(job.state.name, title),
        options.paper,
        ink_saver=options.ink_saver,
        fillable=options.fillable,
        progress=job.progress,
    )


def masthead(kicker: str, title: str, subtitle: str, width: float, size: float = TITLE.size) -> Slice:
    """A page's heading: a small line, the title under it, and the subtitle under that."""
    texts = (
        wrap(kicker, KICKER, width),
        fit(title, TITLE.sized(size), width, least=min(size, 14)),
        fit(subtitle, SUBTITLE, width, least=9),
    )

    def draw(pdf: Pdf, x: float, y: float) -> None:
        for text in texts:
            y = pdf.lines(x, y + text.overshoot, text)

    return Slice(sum(text.overshoot + text.height for text in texts), draw)


@immutable
class Pages:
    """One run of pages under one heading, such as a character's sheet."""

    job: Job
    title: str
    """What the later pages are headed with."""

    @property
    def width(self) -> float:
        return self.job.options.paper.size[0] - 2 * MARGIN

    def pour(self, heading: Slice | None, rows: Sequence[Row]) -> list[Frame]:
        """Pours rows into pages under this heading. With none, the pages follow on from others."""
        later = self._later_heading()
        height = self.job.options.paper.size[1] - 2 * MARGIN
        room = height - page_footer(self.job).height(self.width) - _ABOVE_FOOTER - _BELOW_HEADING
        return pour(rows, room - (heading or later).height, room - later.height)

    def squeeze(
        self, lay_out: Callable[[Look], tuple[Slice, Sequence[Row]]], looks: Sequence[Look], most: int
    ) -> tuple[Slice, list[Frame]]:
        """Pours in the first look that takes at most so many pages, or else the first with the fewest."""
        tried = []
        for look in looks:
            heading, rows = lay_out(look)
            frames = self.pour(heading, rows)
            worth_tightening = frames[-1].cramped and look is not looks[-1]
            if len(frames) <= most and not worth_tightening:
                return heading, frames
            tried.append((heading, frames))
        return min(tried, key=lambda attempt: len(attempt[1]))

    def draw(
        self,
        pdf: Pdf,
        heading: Slice,
        frames: Sequence[Frame],
        *,
        spread: float = 0,
        form_at_foot: bool = False,
    ) -> None:
        for number, frame in enumerate(frames, 1):
            pdf.new_page()
            if number == 1:
                pdf.bookmark(self.title)
            top = heading if number == 1 else self._later_heading()
            top.draw(pdf, MARGIN, MARGIN)
            at_foot = form_at_foot and number == 1
            frame.draw(pdf, MARGIN, MARGIN + top.height + _BELOW_HEADING, spread=spread, last_at_foot=at_foot)
            page_footer(self.job).draw(pdf, number, len(frames))

    def _later_heading(self) -> Slice:
        return masthead(dotted(self.job.state.system.name, "continued"), self.title, "", self.width, 16)


def page_footer(job: Job) -> Footer:
    state = job.state
    return Footer(
        dotted(state.name, job.moment),
        f"House rules: {_in_brief(state.house_rules)}",
        job.credit,
    )


def _in_brief(rules: Sequence[str]) -> str:
    """Names a few that are short enough and counts the rest, so that a footer never eats into its page."""
    named: list[str] = []
    for rule in rules:
        if len(named) < _MOST_RULES_NAMED and len("; ".join((*named, rule))) <= _ROOM_FOR_RULES:
            named.append(rule)
    rest = len(rules) - len(named)
    if not rest:
        return "; ".join(named) or "none"
    count = f"{'; '.join(named)}; and {rest:,} more" if named else f"{rest:,}"
    return f"{count} (see the quick reference)"
