"""The parts of a text, as the rich text that Qt draws. Every word of the user's is escaped here."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import QSize

from manager.fields.prose import PICTURE_SCHEME
from manager.markup.tree import Code, Heading, Listing, Paragraph, Part, Picture, Quote, Rule, Span, Table
from manager.notebook.links import Target
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours

INDENT = 24
"""Of a list. HTML cannot say it, so it is set on the document."""
_HEADING_SIZES = {1: 20, 2: 17}
_SMALL_HEADING = 15


class RichText:
    """One text's HTML. A link's address is its place in `targets`."""

    def __init__(self, parts: Iterable[Part], size_of: Callable[[str], QSize | None]) -> None:
        """`size_of` gives the size at which to show a picture, or None if it is missing."""
        self._size_of = size_of
        self.targets: list[Target] = []
        self.html = self._parts(parts, gap=10)

    def _parts(self, parts: Iterable[Part], gap: int) -> str:
        return "".join(self._part(part, gap if place else 0) for place, part in enumerate(parts))

    def _part(self, part: Part, gap: int) -> str:
        theme, above = colours(), f"margin-top:{gap}px; margin-bottom:0"
        match part:
            case Heading(level, spans):
                size = scaled(_HEADING_SIZES.get(level, _SMALL_HEADING))
                style = f"margin-top:{gap * 3 // 2}px; margin-bottom:0; font-size:{size}px; font-weight:bold"
                return f'<p style="{style}">{self._spans(spans)}</p>'
            case Paragraph(spans):
                return f'<p style="{above}; line-height:118%">{self._spans(spans)}</p>'
            case Listing(items, start):
                tag, first = ("ul", "") if start is None else ("ol", f'start="{start}"')
                rows = "".join(f"<li>{self._parts(item, gap=2)}</li>" for item in items)
                return f'<{tag} {first} style="{above}">{rows}</{tag}>'
            case Quote(parts):
                style = f"border-left:3px solid {theme.line}; padding-left:12px; color:{theme.muted}"
                cell = f'<td style="{style}">{self._parts(parts, gap=6)}</td>'
                return f'<table style="{above}"><tr>{cell}</tr></table>'
            case Code(text):
                code = f'<pre style="white-space:pre-wrap; margin:0">{escape(text)}</pre>'
                cell = f'<td style="background:{theme.shade}; padding:8px">{code}</td>'
                return f'<table width="100%" style="{above}"><tr>{cell}</tr></table>'
            case Rule():
                return f'<hr style="background-color:{theme.line}">'
            case Table():
                return f'<table style="{above}; border-collapse:collapse">{self._rows(part)}</table>'
            case Picture():
                return self._picture(part, above)

    def _rows(self, table: Table) -> str:
        def line(tag: str, cells: Iterable[Iterable[Span]], colour: str) -> str:
            style = f"border-bottom:1px solid {colour}; padding:4px 10px"
            aligned = zip(cells, table.alignments, strict=True)
            made = (f'<{tag} align="{side}" style="{style}">{self._spans(c)}</{tag}>' for c, side in aligned)
            return f"<tr>{''.join(made)}</tr>"

        theme = colours()
        return line("th", table.head, theme.ink) + "".join(line("td", row, theme.line) for row in table.rows)

    def _picture(self, picture: Picture, above: str) -> str:
        small = f"color:{colours().muted}; font-size:{scaled(13)}px"
        size = self._size_of(picture.digest)
        if size is None:
            words = f"{picture.caption or 'A picture'} (not in this copy of the campaign)"
            return f'<p style="{above}; {small}">{escape(words)}</p>'
        image = f'<img src="{PICTURE_SCHEME}{picture.digest}" width="{size.width()}" style="max-width:100%">'
        caption = f'<p style="margin-top:3px; margin-bottom:0; {small}">{escape(picture.caption)}</p>'
        return f'<p style="{above}">{image}</p>{caption if picture.caption else ""}'

    def _spans(self, spans: Iterable[Span]) -> str:
        return "".join(map(self._span, spans))

    def _span(self, span: Span) -> str:
        html = escape(span.text).replace("\n", "<br>")
        for tag, wanted in (("b", span.bold), ("i", span.italic), ("s", span.strike), ("code", span.code)):
            if wanted:
                html = f"<{tag}>{html}</{tag}>"
        if span.target is None:
            return html
        self.targets.append(span.target)
        return f'<a href="{len(self.targets) - 1}" style="color:{colours().accent}">{html}</a>'
