"""What the live sheet shows. In a long campaign that is slow to work out, so nothing here is a widget."""

from collections.abc import Mapping
from typing import NamedTuple

from manager.basics.english import dotted
from manager.rulebooks import parts
from manager.rulebooks.documents import STANDINGS, section_of
from manager.rulebooks.parts import Of
from manager.rules.career import Status
from manager.rules.sheets.crew import crew_blocks, crew_subtitle, standings_blocks
from manager.rules.sheets.whole import sheet_for
from manager.rules.state import State
from manager.sheet.blocks import Block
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
    standings = standings_blocks(state)[:1] if part == STANDINGS else ()
    return crew_subtitle(crew), list(standings or crew_blocks(crew, state))


def _of_a_character(who: str, part: str, state: State) -> tuple[str, list[Block]]:
    """What the rulebook adds comes first, since that is what is being edited."""
    state, tried = trying_on(part, who, state)
    character = state.characters[who]
    sheet = sheet_for(character, state)
    of_the_game = state.sheet(character).blocks()
    blocks = sorted(sheet.blocks, key=lambda block: block in of_the_game)
    return dotted(sheet.subtitle, f"shown as if they had {tried}" if tried else ""), blocks
