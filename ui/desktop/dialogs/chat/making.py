"""Making a post in the medium that the user chose. It runs off the GUI thread, and touches no widget."""

from enum import StrEnum

from PySide6.QtGui import QImage

from manager.basics.immutable import immutable
from manager.printing.documents.post import print_post
from manager.printing.job import Job
from manager.sharing.chat.dialects import BBCODE, DISCORD
from manager.sharing.chat.messages import in_parts, shortened
from manager.sharing.chat.post import Post
from ui.desktop.widgets.pdfium import page_image

_PIXELS_PER_POINT = 4
"""More than a phone's screen has, so that a picture stays sharp when it is pinched larger."""


class Medium(StrEnum):
    """What goes to the clipboard."""

    PICTURE = "A picture"
    DISCORD = "Text for Discord"
    BBCODE = "BBCode"


@immutable
class Text:
    """A post as messages."""

    parts: list[str]
    short: str = ""
    """The one message that can stand for several parts."""


@immutable
class Pictures:
    """A post as pages, each of which is rendered when it is wanted."""

    pdf: bytes
    count: int
    warnings: tuple[str, ...]

    def image(self, part: int) -> QImage:
        return page_image(self.pdf, part, _PIXELS_PER_POINT).result()


def make(post: Post, medium: Medium, job: Job) -> Text | Pictures:
    if medium is Medium.PICTURE:
        printed = print_post(job, post)
        return Pictures(printed.data, printed.pages, printed.warnings)
    dialect = DISCORD if medium is Medium.DISCORD else BBCODE
    parts = in_parts(post, dialect)
    return Text(parts, shortened(post, dialect) if len(parts) > 1 else "")
