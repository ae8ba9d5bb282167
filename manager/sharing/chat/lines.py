"""A post as lines of styled words. Each line stands alone, so a message can end after any of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto

from manager.basics.english import dotted
from manager.basics.immutable import immutable
from manager.markup import tree
from manager.markup.tree import Span, Spans
from manager.sharing.chat.post import Post, Writing, as_items
from manager.sheet import blocks as b

_NUMBERED = re.compile(r"\d+\. ")


class Role(Enum):
    """How a whole line is set."""

    TITLE = auto()
    HEADING = auto()
    SMALL = auto()
    TEXT = auto()
    ITEM = auto()
    QUOTE = auto()


@immutable
class Line:
    """No span of it holds a line break. With no spans, it parts two paragraphs."""

    spans: Spans = ()
    role: Role = Role.TEXT


@immutable
class Section:
    """The lines of one block or one writing."""

    heading: tuple[Line, ...]
    """One line, or none."""
    lines: tuple[Line, ...]
    is_list: bool
    """Its lines are entries, which are kept whole or left out. Running text can end anywhere."""


def plain_line(text: str, role: Role = Role.TEXT, *, bold: bool = False) -> Line:
    return Line((Span(" ".join(text.split()), bold),), role)


def head_of(post: Post) -> list[Line]:
    lines = (
        plain_line(post.title, Role.TITLE),
        plain_line(dotted(post.kicker, post.subtitle), Role.SMALL),
        plain_line(post.verdict, bold=True),
    )
    return [line for line in lines if tree.words(line.spans)]


def sections_of(post: Post) -> list[Section]:
    sections = []
    for each in post.sections:
        title = each.title if isinstance(each, Writing) else dotted(each.title, each.hint)
        lines = _prose(each.parts) if isinstance(each, Writing) else _block(each)
        if body := tuple(lines):
            heading = (plain_line(title, Role.HEADING),) if title else ()
            sections.append(Section(heading, body, is_list=isinstance(each, b.Items | b.Table)))
    return sections


def _block(block: b.Block) -> Iterator[Line]:
    match block:
        case b.Items(items=()) | b.Table(rows=()) if block.empty:
            yield plain_line(block.empty)
        case b.Items():
            yield from map(_item, block.items)
        case b.Table():
            yield from map(_item, as_items(block))
        case b.Figures():
            yield Line(tuple(span for each in block.figures for span in _figure(each))[1:])
        case b.Track():
            yield plain_line(_track(block))
        case b.Notes():
            yield from map(plain_line, block.text.splitlines())


def _item(item: b.Item) -> Line:
    """One that has a number needs no bullet."""
    name, text = " ".join(item.name.split()), dotted(*item.text.splitlines())
    role = Role.TEXT if _NUMBERED.match(name or text) else Role.ITEM
    return Line((Span(name, bold=True), Span(f" — {text}" if name and text else text)), role)


def _figure(figure: b.Figure) -> Spans:
    note = f" ({figure.note})" if figure.note else ""
    return Span(" · "), Span(f"{figure.label} "), Span(figure.value, bold=True), Span(note)


def _track(track: b.Track) -> str:
    """Its bands, and where the marker is: "Okay 0–3 · Hurt 4–5 · now at 2"."""
    now = "" if track.marker is None else f"now at {track.name(track.marker)}"
    if not any(band.label for band in track.bands):
        return dotted(track.figure.value if track.figure else f"{track.slots:,}", now)
    bands, first = [], track.first
    for band in (band for band in track.bands if band.slots):
        ends = dict.fromkeys(map(track.name, (first, first + band.slots - 1)))
        bands.append(f"{band.label} {'–'.join(ends)}".strip())
        first += band.slots
    return dotted(*bands, now)


def _prose(parts: Iterable[tree.Part]) -> Iterator[Line]:
    """The lines of a text, with an empty one between paragraphs."""
    for place, lines in enumerate(filter(None, (list(_part(part)) for part in parts))):
        if place:
            yield Line()
        yield from lines


def _part(part: tree.Part) -> Iterator[Line]:
    """A chat has no tables or photos in its text, and its lists and quotes do not nest reliably."""
    match part:
        case tree.Heading():
            yield from _broken(replace(span, bold=True) for span in part.spans)
        case tree.Paragraph():
            yield from _broken(part.spans)
        case tree.Listing():
            for count, item in enumerate(part.items):
                first, *rest = [line for each in item for line in _part(each)] or [Line()]
                if part.start is None:
                    yield replace(first, role=Role.ITEM)
                else:
                    yield Line((Span(f"{part.start + count}. "), *first.spans))
                yield from rest
        case tree.Quote():
            yield from (replace(line, role=Role.QUOTE) for each in part.parts for line in _part(each))
        case tree.Code():
            yield from map(plain_line, part.text.splitlines())
        case tree.Table():
            yield plain_line(dotted(*map(tree.words, part.head)), bold=True)
            yield from (plain_line(dotted(*map(tree.words, row)), Role.ITEM) for row in part.rows)
        case tree.Picture() if part.caption:
            yield Line((Span(f"Photo: {part.caption}", italic=True),))


def _broken(spans: Iterable[Span]) -> Iterator[Line]:
    line: list[Span] = []
    for span in spans:
        first, *later = span.text.split("\n")
        line.append(replace(span, text=first))
        for text in later:
            yield Line(tuple(line))
            line = [replace(span, text=text)]
    yield Line(tuple(line))
