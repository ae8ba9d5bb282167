"""What a text is made of. No part holds an address, so whatever draws one has nothing to fetch or open."""

from collections.abc import Iterable, Iterator
from typing import Literal

from manager.basics.immutable import immutable
from manager.notebook.links import Target


@immutable
class Span:
    """A run of words in one style. A newline in it is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    strike: bool = False
    target: Target | None = None
    """Where it leads, if it is a `[[link]]` to something that exists."""


Spans = tuple[Span, ...]
Alignment = Literal["left", "center", "right"]


@immutable
class Heading:
    level: int
    """From 1, the largest, to 6."""
    spans: Spans


@immutable
class Paragraph:
    spans: Spans


@immutable
class Listing:
    items: tuple[tuple["Part", ...], ...]
    start: int | None = None
    """The first item's number, or None for bullets."""


@immutable
class Quote:
    parts: tuple["Part", ...]


@immutable
class Code:
    text: str


@immutable
class Rule:
    """A line across the page."""


@immutable
class Table:
    """Every row has as many cells as the head."""

    head: tuple[Spans, ...]
    rows: tuple[tuple[Spans, ...], ...]
    alignments: tuple[Alignment, ...]


@immutable
class Picture:
    """One of the campaign's own pictures. A copy may lack it, and then shows only the caption."""

    digest: str
    caption: str = ""


Part = Heading | Paragraph | Listing | Quote | Code | Rule | Table | Picture


def words(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def plain(parts: Iterable[Part]) -> str:
    """The text without its marks, for a terminal or a summary. A blank line stands between its parts."""
    return "\n\n".join(filter(None, map(_plain, parts)))


def _plain(part: Part) -> str:
    match part:
        case Heading(spans=spans) | Paragraph(spans=spans):
            return words(spans)
        case Listing():
            return "\n".join(_listed(part))
        case Quote(parts):
            return "\n".join(f"  {line}".rstrip() for line in plain(parts).split("\n"))
        case Code(text):
            return text
        case Table(head, rows):
            return "\n".join(" | ".join(map(words, row)) for row in (head, *rows))
        case Picture(caption=caption):
            return f"[Picture: {caption}]" if caption else "[Picture]"
        case Rule():
            return ""


def _listed(listing: Listing) -> Iterator[str]:
    for count, item in enumerate(listing.items):
        mark = "- " if listing.start is None else f"{listing.start + count}. "
        yield mark + "\n".join(map(_plain, item)).replace("\n", "\n" + " " * len(mark))
