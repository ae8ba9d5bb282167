"""What users have written in Markdown, as part of a document."""

from collections.abc import Sequence

from manager.markup.parsing import parse
from manager.notebook.links import LinkIndex
from manager.printing.blocks.look import ROOMY, Look
from manager.printing.blocks.markup import markup_rows
from manager.printing.job import Job
from manager.printing.pdf.flow import Row, Slice


class Written:
    """Sets the texts of one job. A link reads as its target's present name in the job's state."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._links = LinkIndex(job.state)

    def rows(
        self, text: str, item: str, key: str, width: float, under: Sequence[Slice] = (), look: Look = ROOMY
    ) -> list[Row]:
        """The text that is stored under this id and key, below the heading `under`."""
        parts = parse(text, self._links.following(item, key)) if text else ()
        return markup_rows(parts, self._job.picture, width, look, under)
