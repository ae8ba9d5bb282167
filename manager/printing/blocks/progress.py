"""How far a character has come: the ladder of games, and the bar of XP."""

from collections.abc import Sequence
from dataclasses import replace

from manager.printing.blocks.look import Look
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Slice, evenly_across, kept
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import ACCENT, INK, SHADE, WHITE
from manager.printing.pdf.text import SMALLEST, Fitted, fit, measure, widest_word, wrap
from manager.sheet.blocks import Bar, Ladder, Rung


def ladder(block: Ladder, width: float, look: Look) -> list[Slice]:
    rungs = block.rungs
    if not rungs:
        return []
    radius = max(look.size + 0.5, measure(str(rungs[-1].number), look.strong.sized(SMALLEST)) / 2 + 2)
    across = evenly_across(len(rungs), most=int(width / (2 * radius + 3)))
    rows = (rungs[start : start + across] for start in range(0, len(rungs), across))
    return kept([_rungs(row, width / across, radius, look) for row in rows])


def _rungs(rungs: Sequence[Rung], cell: float, radius: float, look: Look) -> Slice:
    notes = [_note(rungs, index, cell, look) for index in range(len(rungs))]

    def draw(pdf: Pdf, x: float, y: float) -> None:
        for index, (rung, note) in enumerate(zip(rungs, notes, strict=True)):
            middle, solid = x + (index + 0.5) * cell, rung.reached and not pdf.ink_saver
            reached_fill = INK if solid else SHADE
            fill = reached_fill if rung.reached else None
            pdf.circle(middle, y + radius + 2, radius, fill=fill, weight=1.6 if rung.reward else 0.6)
            style = (look.strong if rung.reward else look.body).sized(look.note.size)
            style = fit(str(rung.number), style.inked(WHITE if solid else INK), 2 * radius - 4).style
            pdf.text(middle, y + radius + 2 + style.size * 0.35, str(rung.number), style, Align.CENTRE)
            pdf.lines(middle, y + 2 * radius + 6, note, Align.CENTRE)

    return Slice(2 * radius + 6 + max(note.height for note in notes), draw)


def _note(rungs: Sequence[Rung], index: int, cell: float, look: Look) -> Fitted:
    """The note under a rung. It may spread under neighbours that have no note of their own."""
    rung = rungs[index]
    alone = 0 < index < len(rungs) - 1 and not (rungs[index - 1].note or rungs[index + 1].note)
    style = look.small._replace(face=Face.BOLD, colour=ACCENT) if rung.urgent else look.small
    return fit(rung.note, style, cell * (1.9 if alone else 1))


def bar(block: Bar, width: float, look: Look) -> list[Slice]:
    if not block.marks:
        return []
    strong = look.strong.sized(look.note.size)
    widest = max(max(widest_word(m.label, strong), widest_word(m.note, look.small)) for m in block.marks)
    block = _around_the_value(block, max(2, int(width / (widest + 4))))
    cell = width / len(block.marks)
    labels = [wrap(mark.label, strong, cell - 2) for mark in block.marks]
    notes = [wrap(mark.note, look.small, cell - 2) for mark in block.marks]
    above, thick = max(label.height for label in labels) + 4, look.size * 0.7

    def draw(pdf: Pdf, x: float, y: float) -> None:
        if block.filled:
            fill = SHADE if pdf.ink_saver else INK
            pdf.box(x + cell / 2, y + above, (width - cell) * block.filled, thick, fill=fill)
        pdf.box(x + cell / 2, y + above, width - cell, thick)
        for index, (label, note) in enumerate(zip(labels, notes, strict=True)):
            middle = x + (index + 0.5) * cell
            pdf.line(middle, y + above - 2.5, middle, y + above + thick + 2.5)
            pdf.lines(middle, y + above - 4 - label.height, label, Align.CENTRE)
            pdf.lines(middle, y + above + thick + 4, note, Align.CENTRE)

    return [Slice(above + thick + 4 + max(note.height for note in notes), draw)]


def _around_the_value(block: Bar, most: int) -> Bar:
    """The same bar with at most so many marks: those nearest to its value."""
    passed = sum(1 for mark in block.marks if mark.at <= block.value)
    start = max(0, min(passed - most // 2, len(block.marks) - most))
    return replace(block, marks=block.marks[start : start + most])
