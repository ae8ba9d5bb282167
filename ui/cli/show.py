"""The roster and the character sheet, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import counted, dotted, plural
from ui.cli.shared import After, AsJson, File, open_campaign, say, say_json, say_warnings

if TYPE_CHECKING:
    from manager.rules.character import Character
    from manager.rules.rulebook.statement import Statement
    from manager.rules.standings import Crew
    from manager.rules.state import State
    from manager.rules.things import Thing
    from manager.sheet.blocks import Block

commands = typer.Typer()


@commands.command()
def show(
    file: File,
    name: Annotated[str | None, typer.Argument(metavar="NAME")] = None,
    after: After = None,
    as_json: AsJson = False,
) -> None:
    """Show the roster, or one character, or one crew."""
    campaign = open_campaign(file)
    state = campaign.state_after(after)
    holder = None if name is None else _holder(name, state)
    if as_json:
        say_json(campaign.report(after) | _narrowed(holder, state))
        return
    for line in _page(holder, state):
        say(line.rstrip())
    for held in state.held:
        if holder is None or held.character == holder:
            say(held.sentence)
    say_warnings(campaign.read_to_the_end().sentences)


def _holder(name: str, state: State) -> str:
    """Where there are no crews, the refusal of an unknown name does not speak of them."""
    return state.holder(name) if state.crews else state.character(name).id


def _narrowed(holder: str | None, state: State) -> dict[str, object]:
    """The parts of the report that are cut down to one character, or to one crew and its characters."""
    if holder is None:
        return {}
    report = state.report()
    characters = dict(zip(state.characters, report["characters"], strict=True))
    if holder in characters:
        return {"characters": [characters[holder]]}
    crew = state.crew(holder)
    return {
        "characters": [characters[character.id] for character in crew.characters],
        "crews": [each for each in report["crews"] if each["name"] == crew.name],
    }


def _page(holder: str | None, state: State) -> Iterator[str]:
    if holder is None:
        return _roster(state)
    if holder in state.characters:
        return _sheet(state.characters[holder], state)
    return _crew(state.crew(holder), state)


def _roster(state: State) -> Iterator[str]:
    system = state.system
    yield dotted(state.name, system.name, system.games_played(len(state.games)))
    yield from _next_game(state)
    rows = [
        (c.name, c.status.value, str(c.score), _note(c, state), state.sheet(c).summary)
        for c in state.characters.values()
    ]
    if rows:
        yield from _aligned([("Name", "Status", system.score_title, system.roster_note_title, ""), *rows])
    else:
        yield "Nobody has joined yet."
    yield from block_lines(state.world.blocks if state.world else ())
    yield from block_lines([*_crews_and_things(state), *_to_note(state)])


def _next_game(state: State) -> Iterator[str]:
    from manager.basics.dates import show_date
    from manager.notebook.scenarios import planned

    for coming in planned(state)[:1] if state.until is None else ():
        secrecy = "GM only" if coming.is_secret else ""
        yield dotted(f"Next game: {coming.title}", show_date(coming.values["date"]), secrecy)


def _to_note(state: State) -> Iterator[Block]:
    """Under a rulebook, a line for each character or crew with something due, flagged or over a limit."""
    from manager.sheet.blocks import Column, Table

    statements = map(state.statement, (*state.characters, *(crew.id for crew in state.crews)))
    notes = ((state.holder_name(each.holder), dotted(*_notices(each))) for each in statements if each)
    if rows := tuple((name, note) for name, note in notes if note):
        yield Table((Column(), Column()), rows, title="To note")


def _notices(statement: Statement) -> Iterator[str]:
    yield from (f"{counted(statement.rulebook.label(key), n)} due" for key, n in statement.due.items())
    if statement.misses:
        yield f"Misses {plural(statement.misses, 'game')}"
    yield from (f"Over a limit: {breach.says}" for breach in statement.breaches)
    yield from (f"Flagged: {flag}" for flag in statement.flags[-1:])


def _crews_and_things(state: State) -> Iterator[Block]:
    """The standings, the stashes and what is carried, each only if there is any."""
    from manager.rules.playing import PlayedInGames
    from manager.rules.sheets.crew import standings_blocks
    from manager.sheet.blocks import Column, Table

    if isinstance(state.system, PlayedInGames):
        yield from standings_blocks(state)
    stashes = [(crew.name, state.things(crew.id)) for crew in state.crews]
    carried = [(each.name, _carried(each, state)) for each in state.characters.values()]
    for title, holders in (("Stashes", stashes), ("Things", carried)):
        if rows := tuple((name, "; ".join(map(str, things))) for name, things in holders if things):
            yield Table((Column(), Column()), rows, title=title)


def _carried(character: Character, state: State) -> list[Thing]:
    """Weapons are left out: a sheet has them in a table of their own."""
    return [thing for thing in state.things(character.id) if thing.weapon is None]


def _note(character: Character, state: State) -> str:
    if character.to_choose:
        return f"{character.to_choose} to choose"
    return state.sheet(character).roster_note if character.active else ""


def _sheet(character: Character, state: State) -> Iterator[str]:
    from manager.rules.sheets.whole import sheet_for, things_block
    from manager.sheet.blocks import On

    sheet = sheet_for(character, state)
    yield dotted(sheet.title, sheet.subtitle)
    yield from block_lines(sheet.shown(On.PANE))
    if things := _carried(character, state):
        yield from block_lines([things_block(things, "Things")])


def _crew(crew: Crew, state: State) -> Iterator[str]:
    from manager.rules.sheets.crew import crew_blocks, crew_subtitle
    from manager.rules.sheets.whole import things_block

    yield dotted(crew.name, crew_subtitle(crew))
    yield from block_lines(crew_blocks(crew, state))
    if stash := state.things(crew.id):
        yield from block_lines([things_block(stash, "Stash")])


def block_lines(blocks: Sequence[Block]) -> Iterator[str]:
    for block in blocks:
        yield f"\n{dotted(block.title, block.hint)}"
        yield from (f"  {line}" for line in _lines(block))


def _lines(block: Block) -> Iterator[str]:
    from manager.sheet import blocks as b

    match block:
        case b.Figures():
            for figure in block.figures:
                parts = ", ".join(" ".join(part) for part in figure.parts)
                yield f"{figure.label}: {figure.value}" + (f"  ({parts})" if parts else "")
        case b.Track(figure=b.Figure() as figure):
            yield from _lines(b.Figures((figure,)))
        case b.Track():
            yield ", ".join(f"{band.label} {band.slots}" for band in block.bands)
            if block.marker is not None:
                yield f"The marker is on {block.marker}."
        case b.Ladder():
            yield ", ".join(f"{rung.number} {rung.note}".strip() for rung in block.rungs if rung.reward)
        case b.Bar():
            yield f"{block.value:,}"
        case b.Items():
            yield from (dotted(item.name, item.text) for item in block.items)
        case b.Table():
            labels = [column.label for column in block.columns]
            rows = [[str(cell) for cell in row] for row in block.rows]
            yield from _aligned([labels, *rows] if rows and any(labels) else rows)
        case b.Scale():
            yield from (f"{item.name}: {item.text}" for item in (*block.faces, *block.reminders))
        case b.Notes():
            yield from block.text.splitlines()


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)) for row in rows)
