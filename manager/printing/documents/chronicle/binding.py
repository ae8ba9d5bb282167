"""What makes a book of some rows: chapters, bookmarks, running heads and page numbers."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from manager.basics.immutable import immutable
from manager.printing.documents.pages import page_footer
from manager.printing.job import Job
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import Frame, Part, Row, Slice, pour
from manager.printing.pdf.paper import ACCENT, MARGIN
from manager.printing.pdf.text import LABEL, TITLE

_RUNNING_HEAD = 20
_LONGEST_HEAD = 60
_ABOVE_FOOTER = 12
_CHAPTER = TITLE.sized(20)
_CHAPTER_NEEDS = 90
"""With less room than this left on a page, a chapter begins the next."""


class Chapter(NamedTuple):
    """One of the book's main parts. With no rows, it is left out."""

    title: str
    rows: Sequence[Row]


@immutable(eq=False)
class Mark:
    """A place that the contents and the bookmarks lead to: a chapter, or something within one."""

    title: str
    is_chapter: bool = False

    def __call__(self, pdf: Pdf, x: float, y: float) -> None:
        pdf.bookmark(self.title, top=y, nested=not self.is_chapter)

    @property
    def slice(self) -> Slice:
        return Slice(0, self, keep=True)


def marks_in(frame: Frame) -> Iterator[tuple[Mark, float]]:
    """Each with how far down the frame it is."""
    return ((draw, y) for row in frame.rows for _, y, draw in row if isinstance(draw, Mark))


class Binding:
    """The pages of one book."""

    def __init__(self, job: Job) -> None:
        across, down = job.options.paper.size
        self.width = across - 2 * MARGIN
        self._footer = page_footer(job)
        self.room = down - 2 * MARGIN - _RUNNING_HEAD - self._footer.height(self.width) - _ABOVE_FOOTER

    def rows_of(self, chapters: Sequence[Chapter]) -> list[Row]:
        rows = []
        for title, (first, *rest) in chapters:
            head = [Mark(title, is_chapter=True).slice, self._chapter_head(title)]
            parts = [_under(head, part, shown=part is first.parts[0]) for part in first.parts]
            heights = (height + head[-1].height for height in first.group_heights)
            rows += [Row(parts, 28, (_CHAPTER_NEEDS, *heights)), *rest]
        return rows

    def pour(self, rows: Sequence[Row]) -> list[Frame]:
        return pour(rows, self.room, self.room)

    def draw(self, pdf: Pdf, frames: Sequence[Frame]) -> None:
        """A page that goes on with a chapter, a game or a note is headed with its title."""
        going_on = ""
        for number, frame in enumerate(frames, 1):
            pdf.new_page()
            marks = list(marks_in(frame))
            if going_on and not any(y == 0 for _, y in marks):
                pdf.text(MARGIN, MARGIN + LABEL.ascent, f"{going_on}, continued", LABEL)
            going_on = shorten(marks[-1][0].title, _LONGEST_HEAD, placeholder="…") if marks else going_on
            frame.draw(pdf, MARGIN, MARGIN + _RUNNING_HEAD)
            self._footer.draw(pdf, number, len(frames))

    def _chapter_head(self, title: str) -> Slice:
        def draw(pdf: Pdf, x: float, y: float) -> None:
            pdf.text(x, y + _CHAPTER.ascent, title, _CHAPTER)
            pdf.line(x, y + _CHAPTER.leading + 3, x + 36, y + _CHAPTER.leading + 3, ACCENT, 2)

        return Slice(_CHAPTER.leading + 18, draw, keep=True)


def _under(head: Sequence[Slice], part: Part, *, shown: bool) -> Part:
    """The part below a head that starts at the margin. Its neighbours leave room for the head."""

    def placed(piece: Slice) -> Slice:
        if not shown:
            return piece._replace(draw=lambda pdf, x, y: None)
        if isinstance(piece.draw, Mark):
            return piece
        return piece._replace(draw=lambda pdf, x, y: piece.draw(pdf, x - part.x, y))

    return part._replace(slices=[*map(placed, head), *part.slices])
