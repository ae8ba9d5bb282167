"""A post as messages that fit a chat's limit: whole and in parts, or shortened to one."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from manager.basics.english import plural
from manager.basics.names import utf16_length
from manager.markup.tree import Span, Spans, words
from manager.sharing.chat.dialects import Dialect
from manager.sharing.chat.lines import Line, Role, Section, head_of, plain_line, sections_of
from manager.sharing.chat.post import Post

_ROOM_FOR_A_NOTE = 40
"""For the last line of a message, which says which part it is, or that it was shortened."""
_SHORTEST_EXCERPT = 60


def in_parts(post: Post, dialect: Dialect) -> list[str]:
    """All of it. Where that takes several messages, each says which it is, and none ends on a heading."""
    sections = sections_of(post)
    whole = _written(_all_lines(head_of(post), sections), dialect)
    if dialect.limit is None or utf16_length(whole) <= dialect.limit:
        return [whole]
    parts = _poured(_all_lines(head_of(post), sections), dialect, dialect.limit - _ROOM_FOR_A_NOTE)
    return [
        _written([*lines, plain_line(f"Part {number} of {len(parts)}", Role.SMALL)], dialect)
        for number, lines in enumerate(parts, 1)
    ]


def shortened(post: Post, dialect: Dialect) -> str:
    """One message. The longest sections lose their ends first, so a write-up never crowds out a result."""
    head, sections = head_of(post), sections_of(post)
    whole = _written(_all_lines(head, sections), dialect)
    if dialect.limit is None or utf16_length(whole) <= dialect.limit:
        return whole
    room = dialect.limit - _ROOM_FOR_A_NOTE

    def lines_with(share: int) -> list[Line]:
        return _all_lines(head, (_cut(section, share, dialect) for section in sections))

    too_much = bisect_right(
        range(room), room, key=lambda share: utf16_length(_written(lines_with(share), dialect))
    )
    # With very many sections even their headings are too much, and it ends where the room does.
    lines = lines_with(too_much - 1) if too_much else _all_lines(head, sections)
    kept = _poured(lines, dialect, room + 1)[0]
    return _written([*kept, plain_line("Shortened to fit one message.", Role.SMALL)], dialect)


def _all_lines(head: list[Line], sections: Iterable[Section]) -> list[Line]:
    """An empty line stands in for the heading of a section that has none."""
    return [*head, *(line for each in sections for line in (*(each.heading or [Line()]), *each.lines))]


def _written(lines: Iterable[Line], dialect: Dialect) -> str:
    return "\n".join(map(dialect.write, lines)).strip()


def _cost(line: Line, dialect: Dialect) -> int:
    return utf16_length(dialect.write(line)) + 1


def _poured(lines: Iterable[Line], dialect: Dialect, room: int) -> list[list[Line]]:
    parts: list[list[Line]] = [[]]
    used = 0
    for line in (piece for whole in lines for piece in _pieces(whole, dialect, room)):
        cost = _cost(line, dialect)
        if used + cost > room:
            last = parts[-1][-1]
            goes_along = last.role is Role.HEADING and _cost(last, dialect) + cost <= room
            parts.append([parts[-1].pop()] if goes_along else [])
            used = sum(_cost(each, dialect) for each in parts[-1])
        parts[-1].append(line)
        used += cost
    return parts


def _pieces(line: Line, dialect: Dialect, room: int) -> Iterator[Line]:
    """The line, or if it is too long for a message, pieces that are short enough to share one."""
    if _cost(line, dialect) <= room * 3 // 4:
        yield line
        return
    while line.spans:
        start, line = _split(line, dialect, room // 2)
        yield start


def _cut(section: Section, share: int, dialect: Dialect) -> Section:
    """As much as its share of the message holds, and a word on what is missing."""
    for count, line in enumerate(section.lines):
        cost = _cost(line, dialect)
        if cost <= share:
            share -= cost
            continue
        if section.is_list:
            ending = plain_line(f"… and {plural(len(section.lines) - count, 'more line')}")
        elif share < _SHORTEST_EXCERPT:
            ending = plain_line("…")
        else:
            start, _ = _split(line, dialect, share)
            ending = replace(start, spans=(*start.spans, Span("…")))
        return replace(section, lines=(*section.lines[:count], ending))
    return section


def _split(line: Line, dialect: Dialect, room: int) -> tuple[Line, Line]:
    """The start of a line that fits the room, and the rest. It ends with a sentence or a word if it can."""
    opening = _stretch(line.spans, 0, room)
    text = words(opening)

    def cost_up_to(end: int) -> int:
        return _cost(replace(line, spans=_stretch(opening, 0, end)), dialect)

    end = max(1, bisect_right(range(1, len(text) + 1), room, key=cost_up_to))
    if end < len(words(line.spans)):
        breaks = (text.rfind(mark, end // 2, end) + len(mark) for mark in (". ", " "))
        end = next((place for place in breaks if place > max(1, end // 2)), end)
    rest = _stretch(line.spans, end, len(words(line.spans)))
    return replace(line, spans=_stretch(line.spans, 0, end)), replace(line, spans=rest)


def _stretch(spans: Spans, start: int, end: int) -> Spans:
    """The spans between two places in their words."""
    found, place = [], 0
    for span in spans:
        if text := span.text[max(0, start - place) : max(0, end - place)]:
            found.append(span if text == span.text else replace(span, text=text))
        place += len(span.text)
    return tuple(found)
