"""What the live sheet shows. In a long campaign that is slow to work out, so nothing here is a widget."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from manager.basics.english import dotted
from manager.rulebooks import parts
from manager.rulebooks.documents import STANDINGS, section_of
from manager.rulebooks.parts import Of
from manager.rules.career import Status
from manager.rules.sheets.crew import RECORD, crew_blocks, crew_subtitle, standings_blocks
from manager.rules.sheets.whole import sheet_for
from manager.rules.standings import Crew
from manager.rules.state import State
from manager.sheet.blocks import Block, Table
from ui.desktop.views.rules.rulebook.trial import EXAMPLE, trying_on, with_an_example


class Showing(NamedTuple):
    """One character's or one crew's sheet, and who else could be shown."""

    state: State
    of: Of
    holders: Mapping[Of, str]
    """The character and the crew that formulas are tried on. Either may be nothing."""
    names: Mapping[str, str]
    """By id, those to choose from."""
    note: str
    blocks: list[Block]


def showing(state: State, part: str, of: Of, chosen: Mapping[Of, str]) -> Showing:
    state = with_an_example(part, state)
    active = {who: each.name for who, each in state.characters.items() if each.status is Status.ACTIVE}
    if section_of(part) == parts.Kind.SECTION and EXAMPLE in active:
        active = {EXAMPLE: EXAMPLE}
    names = {Of.CHARACTER: active, Of.CREW: {crew.id: crew.name for crew in state.crews}}
    holders = {
        each: chosen[each] if chosen.get(each) in among else next(iter(among), "")
        for each, among in names.items()
    }
    if not holders[of]:
        return Showing(state, of, holders, {}, f"There is no {of} to show yet.", [])
    sheet = _of_a_crew if of is Of.CREW else _of_a_character
    return Showing(state, of, holders, names[of], *sheet(holders[of], part, state))


def _of_a_crew(holder: str, part: str, state: State) -> tuple[str, list[Block]]:
    crew = state.crew(holder)
    if part == STANDINGS:
        return "", [_in_brief(standings_blocks(state)[0], crew)]
    return crew_subtitle(crew), list(crew_blocks(crew, state))


def _in_brief(standings: Table, crew: Crew) -> Table:
    """Without the parts of the record that decide nothing, for which the live sheet has no room."""
    deciding = crew.scores or ("won", "drawn")
    kept = [each.label not in RECORD or each.label.lower() in deciding for each in standings.columns]
    rows = tuple(tuple(compress(row, kept)) for row in standings.rows)
    return replace(standings, columns=tuple(compress(standings.columns, kept)), rows=rows)


def _of_a_character(who: str, part: str, state: State) -> tuple[str, list[Block]]:
    """What the rulebook adds comes first, since that is what is being edited."""
    state, tried = trying_on(part, who, state)
    character = state.characters[who]
    sheet = sheet_for(character, state)
    of_the_game = state.sheet(character).blocks()
    blocks = sorted(sheet.blocks, key=lambda block: block in of_the_game)
    return dotted(sheet.subtitle, f"shown as if they had {tried}" if tried else ""), blocks
