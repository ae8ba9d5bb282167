"""The chronicle: the campaign as a book. It is for the players, so its job has the public state."""

from collections.abc import Iterator

from manager.printing.documents.chronicle import front, people, story
from manager.printing.documents.chronicle.binding import Binding, Chapter
from manager.printing.documents.pages import begin
from manager.printing.documents.written import Written
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.paper import Printed
from manager.rules.playing import PlayedInGames

_MOST_PAGES_UNBOUND = 2
"""So short a chronicle needs no title page and no contents."""


def print_chronicle(job: Job) -> Printed:
    pdf, binding = begin(job, "Chronicle"), Binding(job)
    chapters = [chapter for chapter in _chapters(job, pdf, binding.width) if chapter.rows]
    opening = front.heading(job, binding.width)
    frames = binding.pour([opening, *binding.rows_of(chapters)])
    if len(frames) > _MOST_PAGES_UNBOUND:
        body = binding.pour(binding.rows_of(chapters))
        frames = [*front.front_pages(job, binding, body), *body]
    binding.draw(pdf, frames)
    return pdf.finish()


def _chapters(job: Job, pdf: Pdf, width: float) -> Iterator[Chapter]:
    written = Written(job)
    if isinstance(job.state.system, PlayedInGames):
        yield Chapter("The games", list(story.games(job, pdf, written, width)))
    else:
        yield Chapter("What happened", list(story.deeds(job.state, width)))
    yield Chapter("The standings", people.standings(job.state, width))
    yield Chapter("The fallen", people.fallen(job, width))
    yield Chapter("The notebook", list(story.notes(job, written, width)))
