"""A crew as a whole sheet, with its stash and its story, for paper and for phones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from manager.basics.english import dotted, sentences
from manager.fields.simple import Choice
from manager.holdings.story import crew_story
from manager.rulebooks.parts import Of
from manager.rules.playing import PlayedInGames
from manager.rules.sheets.crew import (
    by_the_rulebook,
    crew_subtitle,
    members_in_order,
    members_table,
    record,
)
from manager.rules.sheets.showing.numbers import Numbers
from manager.rules.sheets.whole import about_things
from manager.rules.standings import Crew
from manager.rules.state import State
from manager.rules.things import Thing
from manager.sheet.blocks import Block, Column, Notes, Sheet, Table

_LONGEST_STAT_LINE = 10


def sheet_of_crew(crew: Crew, state: State) -> Sheet:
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
    """What each member carries. The dead are listed too, since they keep it until somebody takes it."""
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
