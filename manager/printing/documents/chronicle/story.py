"""The chronicle's story: each game, or each month of dated actions, and the notebook."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from manager.basics.dates import show_date
from manager.basics.english import capital
from manager.basics.names import sort_key
from manager.fields.field import label_of
from manager.notebook.notes import NOTES, SHELVES
from manager.printing.blocks import block_part
from manager.printing.blocks.look import ROOMY
from manager.printing.blocks.prose import paragraphs
from manager.printing.documents.chronicle.binding import Mark
from manager.printing.documents.written import Written
from manager.printing.job import Job
from manager.printing.pdf.drawing import Align, Pdf
from manager.printing.pdf.flow import Part, Row, Slice, grouped, height_of, space
from manager.printing.pdf.text import HEAD, LABEL, NOTE, STRONG, Style, fit, measure, wrap
from manager.replay.telling import Fact, Telling, deeds_table, months
from manager.rules.career import Game
from manager.rules.state import State

_SIDE = 72
"""The width of the column of labels, which the text stands beside."""
_STORY = replace(ROOMY, size=10)
_FACT = Style(9)
_TITLE = STRONG.sized(14)
_BETWEEN_ENTRIES = 20


def games(job: Job, pdf: Pdf, written: Written, width: float) -> Iterator[Row]:
    state, telling = job.state, Telling(job.state)
    if opening := telling.after(0):
        head = _head("", "Before the first game", "", width)
        yield Row([Part([*head, *paragraphs(opening, _FACT, width - _SIDE)], _SIDE)])
    for done, game in enumerate(state.games):
        pdf.advance(done, len(state.games))
        yield from _game(game, game.notes if job.options.notes else "", telling.facts(game), written, width)


def _game(game: Game, write_up: str, facts: Sequence[Fact], written: Written, width: float) -> list[Row]:
    """Its write-up, and then its facts, which stay on one page if they can."""
    number = f"Game {game.number}"
    head = [
        Mark(capital(game.name)).slice,
        *_head(number if game.title else "", game.title or number, show_date(game.date), width),
    ]
    told = [piece for fact in facts for piece in _fact(fact, width)]
    if not write_up.strip():
        return _entry(grouped([Row([Part([*head, *told])])]))
    rows = written.rows(write_up, game.id, "notes", width - _SIDE, head, _STORY)
    return _entry([*rows, *grouped([Row([Part(told)], 10)])])


def notes(job: Job, written: Written, width: float) -> Iterator[Row]:
    """By what they are about, and then by title."""
    items = job.state.book.items.get(NOTES.key, {}) if job.options.notes else {}
    for item, note in sorted(items.items(), key=lambda pair: (pair[1]["shelf"], sort_key(pair[1]["name"]))):
        head = [
            Mark(note["name"]).slice,
            *_head(label_of(note["shelf"], SHELVES, ""), note["name"], "", width),
        ]
        yield from _entry(written.rows(note["text"], item, "text", width - _SIDE, head, _STORY))


def deeds(state: State, width: float) -> Iterator[Row]:
    """A table for each month of a game that is played in dated actions."""
    for month, events in months(state):
        part = block_part(deeds_table(month, events, state), width, ROOMY)
        yield Row([part._replace(slices=[Mark(month).slice, *part.slices])], _BETWEEN_ENTRIES)


def _entry(rows: Sequence[Row]) -> list[Row]:
    """The rows of one game or note, beside the column of labels."""
    first, *rest = (row._replace(parts=[part._replace(x=_SIDE) for part in row.parts]) for row in rows)
    return [first._replace(gap=_BETWEEN_ENTRIES), *rest]


def _head(label: str, title: str, date: str, width: float) -> list[Slice]:
    """A title over a rule, with its label in the column to its left and its date at the right."""
    name = fit(title, _TITLE, width - _SIDE - measure(date, NOTE) - 10, least=11)

    def draw(pdf: Pdf, x: float, y: float) -> None:
        baseline, right = y + name.style.ascent, x + width - _SIDE
        pdf.text(x - _SIDE, baseline, label, HEAD)
        rule = pdf.lines(x, y, name) + 2
        pdf.text(right, baseline, date, NOTE, Align.RIGHT)
        pdf.line(x - _SIDE, rule, right, rule, weight=0.8)

    return [Slice(name.height + 9, draw, keep=True)]


def _fact(fact: Fact, width: float) -> list[Slice]:
    label, words = fact
    name, text = wrap(label, LABEL, _SIDE - 6), paragraphs(words, _FACT, width - _SIDE)
    beside = Slice(
        0, lambda pdf, x, y: pdf.lines(x - _SIDE, y + _FACT.ascent - LABEL.ascent, name), keep=True
    )
    return [beside, *text, space(3.5 + max(0, name.height - height_of(text)))]
