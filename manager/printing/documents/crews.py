"""The standings, and a page for each crew."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted, listed
from manager.fields.simple import Choice
from manager.holdings.story import crew_story
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import SHEET_LOOKS, Look
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.documents.sheets import draw_sheet
from manager.printing.job import Job
from manager.printing.pdf.flow import Row, Slice
from manager.printing.pdf.paper import Printed
from manager.rulebooks.parts import Of
from manager.rules.career import Game
from manager.rules.crew_sheet import (
    by_the_rulebook,
    crew_subtitle,
    members_in_order,
    members_table,
    record,
    standings_blocks,
)
from manager.rules.playing import PlayedInGames
from manager.rules.sheets import about_things
from manager.rules.showing.numbers import Numbers
from manager.rules.standings import Crew, Verdict
from manager.rules.state import State
from manager.rules.things import Thing
from manager.sheet.blocks import Block, Column, Notes, Sheet, Table

_STANDINGS_LOOKS = (replace(SHEET_LOOKS[0], size=11, gap=22, pad=4.5), *SHEET_LOOKS[:3])
"""The first is large enough to read on a club's wall."""
_LONGEST_STAT_LINE = 10


def print_standings(job: Job) -> Printed:
    state, pages, pdf = job.state, Pages(job, "Standings"), begin(job, "Standings")
    played = f"After {state.games[-1].name}" if state.games else "Before the first game"
    top = masthead(dotted(state.system.name, "Standings"), state.name, played, pages.width)
    blocks = (*standings_blocks(state), *_results(state))

    def lay_out(look: Look) -> tuple[Slice, list[Row]]:
        return top, block_rows(blocks, pages.width, look)

    pages.draw(pdf, *pages.squeeze(lay_out, _STANDINGS_LOOKS, 1))
    return pdf.finish()


def crews_that(verdict: Verdict, game: Game, state: State) -> str:
    """The crews for whom a game went this way. A win that is held counts for nobody."""
    return listed(crew.name for crew in state.crews if crew.verdicts.get(game.number) is verdict)


def _results(state: State) -> Iterator[Table]:
    """The games that the standings were worked out from, the latest first."""
    if not (state.crews and state.games):
        return
    columns = (
        Column("", 1, muted=True),
        Column("Game", 7, strong=True),
        Column("Date", 3, muted=True),
        Column("Result", 9),
    )
    rows = tuple(
        (str(game.number), game.title or "Untitled", show_date(game.date) or "–", _result(game, state))
        for game in reversed(state.games)
    )
    yield Table(columns, rows, title="Results")


def _result(game: Game, state: State) -> str:
    won, drew = (crews_that(verdict, game, state) for verdict in (Verdict.WON, Verdict.DREW))
    return dotted(won and f"{won} won", drew and f"{drew} drew") or "No winner"


def print_crews(job: Job) -> Printed:
    crews = job.crews()
    pdf = begin(job, crews[0].name if len(crews) == 1 else "Crews")
    for done, crew in enumerate(crews):
        pdf.advance(done, len(crews))
        # A crew with no picture gets no empty frame for one.
        options = replace(job.options, portraits=job.options.portraits and bool(crew.picture))
        draw_sheet(pdf, replace(job, options=options), _crew_sheet(crew, job.state))
    return pdf.finish()


def _crew_sheet(crew: Crew, state: State) -> Sheet:
    blocks = (
        *([record(crew, state)] if isinstance(state.system, PlayedInGames) else []),
        *by_the_rulebook(crew, state),
        _members(crew, state),
        _stash(crew, state),
        *_carried(crew, state),
        *_story(crew, state),
        Notes(crew.notes, lines=2, personal=True, title="Notes"),
    )
    return Sheet(dotted(state.system.name, "Crew"), crew.name, crew_subtitle(crew), blocks, crew.picture)


def _members(crew: Crew, state: State) -> Table:
    """In a game of one's own each has their stat line, so that the page serves as a roster at the table."""
    table, rulebook = members_table(crew, state), state.book.rulebook
    if not (rulebook and state.system.is_all_rulebook):
        return table
    line = Numbers(rulebook, Of.CHARACTER, None).stat_line
    if len(line) > _LONGEST_STAT_LINE:
        return table
    statements = (member.statement for member in members_in_order(crew) if member.statement)
    rows = tuple(
        (*row[:-1], *(part.shown(statement.number(part.key)) for part in line), row[-1])
        for row, statement in zip(table.rows, statements, strict=True)
    )
    *about, score = table.columns
    stats = (Column(part.label, 1.2, right=True) for part in line)
    return replace(table, columns=(*about, *stats, replace(score, weight=1.4)), rows=rows)


def _stash(crew: Crew, state: State) -> Table:
    things = sorted(state.things(crew.id), key=lambda thing: not thing.money)
    about = about_things(things, state.statement(crew.id))
    columns = Column("", 1.2, right=True), Column("", 4, strong=True), Column("", 7.8, muted=True)
    rows = tuple(
        (f"{thing.count:,}", thing.name, dotted(*_figures(thing, state), about[thing.item]) or "–")
        for thing in things
    )
    return Table(columns, rows, "Nothing", blank_rows=2, title="Stash")


def _figures(thing: Thing, state: State) -> Iterator[str]:
    """A weapon's figures, which no member's sheet has while it lies in the stash."""
    if thing.weapon is None or state.weapons_field is None:
        return
    for column in state.weapons_field.columns[1:]:
        value = thing.weapon[column.key]
        if value is True:
            yield column.label
        elif value and isinstance(column, Choice):
            yield column.format(value)
        elif value:
            yield f"{column.label} {column.format(value)}"


def _carried(crew: Crew, state: State) -> Iterator[Block]:
    """With the dead, who keep what they carried until somebody takes it."""
    held = ((member.name, state.things(member.id)) for member in members_in_order(crew))
    rows = tuple((name, ", ".join(map(str, things))) for name, things in held if things)
    if rows:
        yield Table((Column("", 4, strong=True), Column("", 9.25)), rows, title="Carried")


def _story(crew: Crew, state: State) -> Iterator[Block]:
    """The latest first. To save paper, all that happened in one game, or after it, runs on in one row."""
    chapters = crew_story(crew, state)
    if not chapters:
        return
    if not isinstance(state.system, PlayedInGames):
        yield Table((Column(),), tuple((chapter.text,) for chapter in chapters), title="Story")
        return
    times = groupby(reversed(chapters), key=lambda chapter: chapter.when)
    rows = [(when, sentences(chapter.text for chapter in then)) for when, then in times]
    yield Table((Column("", 1, muted=True), Column("", 9)), tuple(reversed(rows)), title="Story")


def sentences(clauses: Iterable[str]) -> str:
    """Each with a capital and a full stop, unless it ends in a name that has one."""
    return " ".join(capital(each) + ("" if each.endswith((".", "!", "?")) else ".") for each in clauses)
