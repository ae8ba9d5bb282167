"""Blocks that are mostly words: headings, lists and running text."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from manager.printing.blocks.look import Look
from manager.printing.pdf.direction import runs_from_right
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice, kept, space
from manager.printing.pdf.paper import ACCENT, LINE, MUTED
from manager.printing.pdf.text import Fitted, Style, measure, wrap
from manager.sheet.blocks import Item, Items

_SHORT = 6
"""So few lines are not parted by a page."""
_MOST_COLUMNS = 5


def lines(fitted: Fitted, indent: float = 0) -> list[Slice]:
    """A slice for each line of text."""
    style = fitted.style

    def draw(line: str, pdf: Pdf, x: float, y: float) -> None:
        pdf.text(x + indent, y + style.ascent, line, style)

    return together([Slice(style.leading, partial(draw, line)) for line in fitted.lines])


def paragraphs(text: str, style: Style, width: float) -> list[Slice]:
    """Running text, a slice for each line. A paragraph in Hebrew or Arabic starts at the right."""

    def draw(line: str, from_right: bool, pdf: Pdf, x: float, y: float) -> None:
        if from_right:
            pdf.text(x + width, y + style.ascent, line, style, Align.RIGHT)
        else:
            pdf.text(x, y + style.ascent, line, style)

    slices = []
    for paragraph in text.splitlines():
        from_right = runs_from_right(paragraph)
        written = wrap(paragraph, style, width).lines or ("",)
        slices += [Slice(style.leading, partial(draw, line, from_right)) for line in written]
    return together(slices)


def together(slices: list[Slice]) -> list[Slice]:
    """Keeps a short run of slices on one page. A long one may be split."""
    return kept(slices) if len(slices) <= _SHORT else slices


def run_in(name: str, text: str, strong: Style, plain: Style, width: float) -> list[Slice]:
    """A name, and its text going on from the same line."""
    names = wrap(name, strong, width).lines
    if not names or not text.strip():
        return lines(Fitted(names, strong)) + lines(wrap(text, plain, width))
    indent, text = measure(names[-1], strong) + plain.size / 2, text.strip()
    fits = measure(text.split(maxsplit=1)[0], plain) <= width - indent
    opening = wrap(text[:400], plain, width - indent).lines[0] if fits else ""

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.text(x, y + strong.ascent, names[-1], strong)
        pdf.text(x + indent, y + strong.ascent, opening, plain)

    rest = wrap(text[len(opening) :].lstrip(), plain, width)
    return together([*lines(Fitted(names[:-1], strong)), Slice(strong.leading, draw), *lines(rest)])


def heading(title: str, hint: str, width: float, look: Look) -> list[Slice]:
    """A title over a rule, which stays with what follows. A hint too long to stand beside it goes under."""
    if not title:
        return kept([*lines(wrap(hint, look.note, width)), space(2, keep=True)]) if hint else []
    head = wrap(title, look.head, width)
    if look.terse:
        return [_short_heading(head, width, look)]
    beside = head.width + measure(hint, look.note) + 10 <= width
    rule = head.height + look.pad

    def draw(pdf: Pdf, x: float, y: float) -> None:
        pdf.lines(x, y, head)
        if beside:
            pdf.text(x + width, y + head.style.ascent, hint, look.note, Align.RIGHT)
        pdf.line(x, y + rule, x + width, y + rule, weight=0.8)

    under = [] if beside else lines(wrap(hint, look.note, width))
    return [piece._replace(keep=True) for piece in (Slice(rule + look.pad + 1, draw), *under)]


def _short_heading(head: Fitted, width: float, look: Look) -> Slice:
    """A heading whose rule runs on from the title, which saves a card some height."""

    def draw(pdf: Pdf, x: float, y: float) -> None:
        level = pdf.lines(x, y, head) - head.style.leading / 2
        pdf.line(x + min(width, head.width + 3), level, x + width, level, weight=0.5)

    return Slice(head.height + look.pad, draw, keep=True)


def packed(
    entries: Sequence[Item], strong: Style, plain: Style, width: float, stop: float = 0
) -> list[Slice]:
    """Short entries, as many to a line as fit whole. With `stop`, each starts at a multiple of it."""
    rows: list[list[tuple[float, Item]]] = []
    used = width
    for entry in entries:
        needed = measure(f"{entry.name} ", strong) + measure(entry.text, plain)
        if used + needed > width:
            rows.append([])
            used = 0
        rows[-1].append((used, entry))
        used += needed + plain.size * 0.8
        if stop:
            used = ceil(used / stop) * stop

    def draw(row: Sequence[tuple[float, Item]], pdf: Pdf, x: float, y: float) -> None:
        for left, entry in row:
            pdf.text(x + left, y + strong.ascent, entry.name, strong)
            pdf.text(x + left + measure(f"{entry.name} ", strong), y + strong.ascent, entry.text, plain)

    slices = []
    for row in rows:
        alone = run_in(row[0][1].name, row[0][1].text, strong, plain, width)
        slices += alone if len(row) == 1 else [Slice(strong.leading, partial(draw, row))]
    return slices


def writing_line(width: float, look: Look, prompt: str = "") -> Slice:
    """A ruled line to write on. One with no prompt is left out where room is short."""
    style = look.note.inked(ACCENT)
    indent = measure(prompt, style) + 8 if prompt else 0

    def draw(pdf: Pdf, x: float, y: float) -> None:
        foot = y + look.writing - 1
        pdf.text(x, foot - 2, prompt, style)
        pdf.line(x + indent, foot, x + width, foot, MUTED if prompt else LINE, 0.5)
        pdf.text_field(prompt or "Notes", x + indent, y + 1, width - indent, look.writing - 2)

    return Slice(look.writing, draw, spare=not prompt)


def items(block: Items, width: float, look: Look) -> list[Slice]:
    if block.packed:
        slices = _in_columns(block.items, width, look)
    else:
        slices = [piece for item in block.items for piece in _item(item, width, look)]
    prompts = [prompt for prompt in block.blanks if prompt]
    spare = min(len(block.blanks) - len(prompts), look.spare_lines)
    is_empty = not block.items and not block.blanks
    if is_empty and not look.terse:
        slices, spare = lines(wrap(block.empty, look.note, width)), min(1, look.spare_lines)
    return slices + [writing_line(width, look, prompt) for prompt in (*prompts, *[""] * spare)]


def _in_columns(entries: Sequence[Item], width: float, look: Look) -> list[Slice]:
    """Columns as wide as the entries need. One that needs over half the line takes several."""
    run_on = [Item(entry.name, " ".join(entry.text.split())) for entry in entries]
    needs = (measure(f"{e.name} ", look.strong) + measure(e.text, look.note) + look.size for e in run_on)
    widest = max((need for need in needs if need <= width / 2), default=width / 2)
    columns = min(_MOST_COLUMNS, int(width / widest))
    slices = packed(run_on, look.strong, look.note, width, width / columns)
    return [piece._replace(height=piece.height + look.pad / 2) for piece in slices]


def _item(item: Item, width: float, look: Look) -> list[Slice]:
    if look.terse or look.size < 9:
        return [*run_in(item.name, item.text, look.strong, look.note, width), space(look.pad)]
    name = lines(wrap(item.name, look.strong.sized(look.size + 1), width))
    return [*together(name + lines(wrap(item.text, look.note, width))), space(look.pad + 1.5)]


def hanging(entries: Sequence[Item], width: float, look: Look) -> list[Slice]:
    """Entries with their names in a column of their own, where there is room for one."""
    strong, plain = look.strong.sized(look.note.size), look.body.sized(look.note.size)
    indent = max((measure(entry.name, strong) for entry in entries), default=0) + 9
    has_name_column = not look.terse and indent <= width / 3
    slices = []
    for entry in entries:
        if not has_name_column or not entry.text:
            slices += run_in(entry.name, entry.text, strong, plain, width)
        else:
            name = Slice(0, lines(Fitted((entry.name,), strong))[0].draw, keep=True)
            slices += [name, *lines(wrap(entry.text, plain, width - indent), indent)]
        slices.append(space(look.pad))
    return slices
