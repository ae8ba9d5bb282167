"""Users' Markdown on paper. The tree holds no address, so the only pictures are the campaign's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import assert_never

from manager.basics.immutable import immutable
from manager.markup import tree
from manager.printing.blocks.look import Look
from manager.printing.blocks.photos import FindPicture, photos
from manager.printing.blocks.prose import lines
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Part, Row, Slice, space
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import INK, LINE, SHADE
from manager.printing.pdf.spans import Line, widest_word_of, wrap_spans
from manager.printing.pdf.text import SMALLEST, Style, measure, wrap

_LEADING = 1.42
"""Running text is set more openly than a sheet."""
_HEADING_SIZES = {1: 1.35, 2: 1.18, 3: 1.05}
_INDENT = 13
_NARROWEST = 120
"""Lists and quotes are indented no further once the text is this narrow."""
_ALIGN = {"left": Align.LEFT, "center": Align.CENTRE, "right": Align.RIGHT}


def markup_rows(
    parts: Sequence[tree.Part], find: FindPicture, width: float, look: Look, under: Sequence[Slice] = ()
) -> list[Row]:
    """A text as rows to pour. `under` is its heading, which stays with its first lines.

    No line of a paragraph is left alone on a page, and a table's head is repeated where the table goes on.
    """
    setter = _Setter(find, width, look, look.body)
    rows: list[Row] = []
    waiting = list(under)
    for group in _groups(parts):
        slices, first = setter.group(group), group[0]
        if isinstance(first, tree.Heading):
            waiting += [space(setter.gap / 2, keep=True), *slices] if rows else slices
        elif slices:
            head = setter.table(first)[0] if isinstance(first, tree.Table) else []
            rows.append(Row([Part([*waiting, *slices], 0, head)], setter.gap))
            waiting = []
    if waiting:
        rows.append(Row([Part(waiting)], setter.gap))
    return [rows[0]._replace(gap=look.gap), *rows[1:]] if rows else []


def markup_slices(parts: Sequence[tree.Part], width: float, look: Look) -> list[Slice]:
    """A text with no pictures, as the body of a block."""
    setter = _Setter(lambda digest: None, width, look, look.body)
    return setter.parts(parts, look.pad)


def _groups(parts: Sequence[tree.Part]) -> Iterator[Sequence[tree.Part]]:
    """Each part by itself, but pictures that follow one another together."""
    for are_pictures, run in groupby(parts, lambda part: isinstance(part, tree.Picture)):
        if are_pictures:
            yield list(run)
        else:
            yield from ([part] for part in run)


@immutable
class _Setter:
    """Cuts parts into slices, at one width and in one style."""

    find: FindPicture
    width: float
    look: Look
    style: Style

    @property
    def gap(self) -> float:
        return self.style.size * 0.7

    def parts(self, parts: Sequence[tree.Part], gap: float) -> list[Slice]:
        slices: list[Slice] = []
        for group in _groups(parts):
            slices += [space(gap, keep=slices[-1].keep)] if slices else []
            slices += self.group(group)
        return slices

    def group(self, group: Sequence[tree.Part]) -> list[Slice]:
        match part := group[0]:
            case tree.Paragraph():
                return self._text(part.spans, self.style)
            case tree.Heading():
                style = self.look.strong.sized(self.look.size * _HEADING_SIZES.get(part.level, 1))
                return [each._replace(keep=True) for each in (*self._text(part.spans, style), space(2))]
            case tree.Listing():
                return self._listing(part)
            case tree.Quote():
                inner = replace(self._indented(_INDENT), style=self.style._replace(face=Face.ITALIC))
                return _barred(inner.parts(part.parts, self.gap), self.width - inner.width)
            case tree.Code():
                style, inner = Style(max(SMALLEST, self.look.size - 1), Face.CODE), self._indented(_INDENT)
                written = wrap(part.text.expandtabs(4), style, inner.width)
                return _barred(lines(written), self.width - inner.width)
            case tree.Rule():
                return [Slice(8, lambda pdf, x, y: pdf.line(x, y + 4, x + self.width, y + 4, LINE))]
            case tree.Table():
                head, body = self.table(part)
                return head + body
            case tree.Picture():
                pictures = [each for each in group if isinstance(each, tree.Picture)]
                return photos(pictures, self.find, self.width, self.look)
            case _:
                assert_never(part)

    def table(self, table: tree.Table) -> tuple[list[Slice], list[Slice]]:
        """Its head, and its rows."""
        gutter = min(self.look.size, self.width / len(table.head) / 4)
        widths = self._column_widths(table, self.width - gutter * (len(table.head) - 1))
        lefts = [sum(widths[:index]) + gutter * index for index in range(len(widths))]
        aligns = [_ALIGN[alignment] for alignment in table.alignments]

        def row(cells: Sequence[tree.Spans], style: Style, *, is_head: bool = False) -> list[Slice]:
            columns = [wrap_spans(cell, style, width) for cell, width in zip(cells, widths, strict=True)]

            def draw(index: int, pdf: Pdf, x: float, y: float) -> None:
                for column, left, width, align in zip(columns, lefts, widths, aligns, strict=True):
                    if index < len(column):
                        column[index].draw(pdf, x + left, y + style.ascent, width, align)

            def rule(pdf: Pdf, x: float, y: float) -> None:
                pdf.line(x, y + pad, x + lefts[-1] + widths[-1], y + pad, INK if is_head else LINE, 0.5)

            pad, count = self.look.pad * 0.7, max(1, *map(len, columns))
            written = [Slice(style.leading, partial(draw, index), keep=True) for index in range(count)]
            return [*written, Slice(2 * pad, rule, keep=is_head)]

        body = [piece for cells in table.rows for piece in row(cells, self.look.body)]
        return row(table.head, self.look.strong, is_head=True), body

    def _column_widths(self, table: tree.Table, room: float) -> list[float]:
        """Each column has room for its widest word, and what is left goes to those that would wrap."""
        columns, style = list(zip(table.head, *table.rows, strict=True)), self.look.strong
        least = [max(style.size, *(widest_word_of(cell, style) for cell in column)) for column in columns]
        if sum(least) >= room:
            even = [min(each, 2 * room / len(least)) for each in least]
            return [each * room / sum(even) for each in even]
        wholes = [max(measure(tree.words(cell)[:200], style) for cell in column) for column in columns]
        wanted = [max(0, whole - each) + 2 * style.size for whole, each in zip(wholes, least, strict=True)]
        share = min(1, (room - sum(least)) / sum(wanted))
        return [each + more * share for each, more in zip(least, wanted, strict=True)]

    def _indented(self, indent: float) -> "_Setter":
        return replace(self, width=self.width - indent) if self.width - indent >= _NARROWEST else self

    def _text(self, spans: tree.Spans, style: Style) -> list[Slice]:
        """The first line stays with the second, and the last with the one before."""

        def draw(line: Line, pdf: Pdf, x: float, y: float) -> None:
            line.draw(pdf, x, y + style.ascent, self.width)

        written = wrap_spans(spans, style, self.width)
        held = {0, len(written) - 2} if len(written) > 1 else set()
        leading = style.size * _LEADING
        return [Slice(leading, partial(draw, line), index in held) for index, line in enumerate(written)]

    def _listing(self, listing: tree.Listing) -> list[Slice]:
        counts = range(len(listing.items))
        marks = ["•" if listing.start is None else f"{listing.start + count}." for count in counts]
        inner = self._indented(max(_INDENT, measure(marks[-1], self.style) + 5))
        slices: list[Slice] = []
        for mark, item in zip(marks, listing.items, strict=True):
            written = inner.parts(item, 2) or [space(self.style.leading)]
            marked = self._text((tree.Span(mark),), self.style)[0]
            has_margin = inner is not self
            slices.append(marked._replace(height=0 if has_margin else marked.height, keep=True))
            slices += [*shifted(written, self.width - inner.width), space(1.5)]
        return slices[:-1]


def shifted(slices: Sequence[Slice], indent: float) -> list[Slice]:
    """The same slices, further to the right."""

    def draw(piece: Slice, pdf: Pdf, x: float, y: float) -> None:
        piece.draw(pdf, x + indent, y)

    return [piece._replace(draw=partial(draw, piece)) for piece in slices]


def _barred(slices: Sequence[Slice], indent: float) -> list[Slice]:
    """Indented, with a bar down the left."""

    def draw(piece: Slice, pdf: Pdf, x: float, y: float) -> None:
        pdf.line(x + 1, y, x + 1, y + piece.height, SHADE, 2)
        piece.draw(pdf, x + indent, y)

    return [piece._replace(draw=partial(draw, piece)) for piece in slices] if indent else list(slices)
