"""Reading Markdown into the tree. It never fails: whatever is not understood stays as it was typed."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from manager.fields.prose import PICTURE
from manager.markup.tree import (
    Alignment,
    Code,
    Heading,
    Listing,
    Paragraph,
    Part,
    Picture,
    Quote,
    Rule,
    Span,
    Spans,
    Table,
    plain,
    words,
)
from manager.notebook.links import LINK, Target

Follow = Callable[[str], Target | None]
"""Finds what a `[[name]]` leads to. `LinkIndex.following` makes one."""

DEEPEST = 16
"""A quote counts for one level, and a list for two."""
MOST_COLUMNS = 12
MOST_CELLS = 3_000
"""A text that nests deeper, or whose tables are larger, is shown as it was typed."""

_ALIGNMENTS: dict[str, Alignment] = {"text-align:center": "center", "text-align:right": "right"}


def parse(text: str, follow: Follow = lambda name: None) -> tuple[Part, ...]:
    """The parts of a text. A link shows its target's present name, or with no target is plain words."""
    tokens = _parser(tables=_tables_fit(text)).parse(text)
    if any(token.level >= DEEPEST for token in tokens):
        return tuple(Paragraph((Span(each),)) for each in re.split(r"\n\s*\n", text.strip()))
    return _parts(_without_inlines(tokens).children, follow)


def plain_text(text: str, follow: Follow = lambda name: None) -> str:
    return plain(parse(text, follow))


class _Parser(MarkdownIt):
    """Leaves addresses as they were typed, since they are only ever shown."""

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url


@cache
def _parser(*, tables: bool) -> MarkdownIt:
    # The rules that are left out would change or swallow what was written as plain text: an indented
    # line, `[Marta]: run!`, `&amp;` and anything in angle brackets.
    parser = _Parser("js-default", {"maxNesting": DEEPEST + 2})
    parser.disable(["code", "reference", "entity", "autolink", "html_block", "html_inline"])
    parser.inline.ruler.before("link", "name", _read_name)
    return parser if tables else parser.disable("table")


def _read_name(state: StateInline, silent: bool) -> bool:
    link = LINK.match(state.src, state.pos, state.posMax)
    if link is None:
        return False
    if not silent:
        state.push("name", "", 0).content = link[1]
    state.pos = link.end()
    return True


def _tables_fit(text: str) -> bool:
    """Judged before parsing, since short rows are padded, and so a short text can make a vast table."""
    cells = columns = 0
    for line in re.split(r"\r\n?|\n", text):
        if not line.strip():
            columns = 0
        elif "-" in line and not line.strip(" \t>|:-"):
            columns = max(columns, line.strip(" \t>|").count("|") + 1)
        cells += columns
        if columns > MOST_COLUMNS or cells > MOST_CELLS:
            return False
    return True


def _without_inlines(tokens: Sequence[Token]) -> SyntaxTreeNode:
    """The tree of blocks. Emphasis nests without limit, so its tokens are set aside, to be read in a row."""
    for token in tokens:
        token.meta["inlines"], token.children = token.children or [], None
    return SyntaxTreeNode(tokens)


def _parts(nodes: Iterable[SyntaxTreeNode], follow: Follow) -> tuple[Part, ...]:
    return tuple(part for node in nodes for part in _read(node, follow))


def _read(node: SyntaxTreeNode, follow: Follow) -> Iterator[Part]:
    match node.type:
        case "heading":
            yield Heading(int(node.tag.removeprefix("h")), _spans(node, follow))
        case "paragraph":
            yield from _paragraphs(_pieces(node.children[0].meta["inlines"], follow))
        case "bullet_list" | "ordered_list":
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            yield Listing(tuple(_parts(item.children, follow) for item in node.children), start)
        case "blockquote":
            yield Quote(_parts(node.children, follow))
        case "fence":
            yield Code(node.content.rstrip("\n"))
        case "hr":
            yield Rule()
        case "table":
            rows = [row.children for section in node.children for row in section.children]
            head, *body = (tuple(_spans(cell, follow) for cell in row) for row in rows)
            styles = (str(cell.attrs.get("style")) for cell in rows[0])
            yield Table(head, tuple(body), tuple(_ALIGNMENTS.get(style, "left") for style in styles))


def _paragraphs(pieces: Iterable[Span | Picture]) -> Iterator[Part]:
    """A picture stands by itself, so it parts the paragraph that it was typed in."""
    run: list[Span] = []
    for piece in (*pieces, None):
        if isinstance(piece, Span):
            run.append(piece)
            continue
        if words(run).strip():
            yield Paragraph(_tidied(run))
        if piece:
            yield piece
        run = []


def _spans(node: SyntaxTreeNode, follow: Follow) -> Spans:
    """The words of a heading or a cell, where a picture has room only for its caption."""
    pieces = _pieces(node.children[0].meta["inlines"], follow)
    return _tidied(Span(piece.caption) if isinstance(piece, Picture) else piece for piece in pieces)


def _pieces(tokens: Iterable[Token], follow: Follow) -> Iterator[Span | Picture]:
    depth: Counter[str] = Counter()
    address = last = ""

    def span(text: str, *, code: bool = False, target: Target | None = None) -> Span:
        return Span(text, depth["strong"] > 0, depth["em"] > 0, code, depth["s"] > 0, target)

    for token in tokens:
        depth[token.tag] += token.nesting
        match token.type:
            case "text" | "code_inline":
                last = token.content
                yield span(last, code=token.type == "code_inline")
            case "softbreak" | "hardbreak":
                yield span("\n")
            case "name":
                target = follow(token.content)
                yield span(target.name if target else token.content, target=target)
            case "link_open":
                address = str(token.attrs["href"])
            case "link_close" if address not in ("", last):
                yield span(f" ({address})")
            case "image":
                source = str(token.attrs["src"])
                caption = "".join(" " if each.tag == "br" else each.content for each in token.children or ())
                own = PICTURE.fullmatch(source)
                yield Picture(own[1], caption) if own else span(_outside_picture(caption, source))


def _outside_picture(caption: str, address: str) -> str:
    if address.lower().startswith("data:"):
        return caption or "Picture"
    return f"{caption or 'Picture'} ({address})"


def _tidied(spans: Iterable[Span]) -> Spans:
    """Neighbours of one style are joined, and the ends are trimmed."""
    joined: list[Span] = []
    for style, run in groupby((span for span in spans if span.text), lambda span: replace(span, text="")):
        alike = list(run)
        joined += alike if style.target else [replace(style, text=words(alike))]
    if joined:
        joined[0] = replace(joined[0], text=joined[0].text.lstrip())
        joined[-1] = replace(joined[-1], text=joined[-1].text.rstrip())
    return tuple(span for span in joined if span.text)
