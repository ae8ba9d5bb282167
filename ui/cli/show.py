"""The roster and the character sheet, in the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import dotted
from ui.cli.shared import After, AsJson, File, open_campaign, say, say_json, say_warnings

if TYPE_CHECKING:
    from manager.rules.character import Character
    from manager.rules.state import State
    from manager.sheet.blocks import Block

commands = typer.Typer()


@commands.command()
def show(
    file: File,
    name: Annotated[str | None, typer.Argument(metavar="NAME")] = None,
    after: After = None,
    as_json: AsJson = False,
) -> None:
    """Show the roster, or one character."""
    campaign = open_campaign(file)
    state = campaign.state_after(after)
    character = None if name is None else state.character(name)
    if as_json:
        say_json(campaign.report(after) | ({"characters": [character.report()]} if character else {}))
        return
    for line in _sheet(character, state) if character else _roster(state):
        say(line.rstrip())
    for held in state.held:
        if character is None or held.character == character.id:
            say(held.sentence)
    say_warnings(campaign.read_to_the_end().sentences)


def _roster(state: State) -> Iterator[str]:
    system = state.system
    yield dotted(state.name, system.name, system.games_played(len(state.games)))
    rows = [
        (c.name, c.status.value, str(c.score), _note(c, state), state.sheet(c).summary)
        for c in state.characters.values()
    ]
    if rows:
        yield from _aligned([("Name", "Status", system.score_title, system.roster_note_title, ""), *rows])
    else:
        yield "Nobody has joined yet."
    yield from _blocks(state.world.blocks if state.world else ())


def _note(character: Character, state: State) -> str:
    if character.to_choose:
        return f"{character.to_choose} to choose"
    return state.sheet(character).roster_note if character.active else ""


def _sheet(character: Character, state: State) -> Iterator[str]:
    from manager.rules.sheets import sheet_for
    from manager.sheet.blocks import On

    sheet = sheet_for(character, state)
    yield dotted(sheet.title, sheet.subtitle)
    yield from _blocks(sheet.shown(On.PANE))


def _blocks(blocks: Sequence[Block]) -> Iterator[str]:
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
        case b.Track():
            yield ", ".join(f"{band.label} {band.slots}" for band in block.bands)
            if block.marker is not None:
                yield f"The marker is on {block.marker}."
        case b.Ladder():
            yield ", ".join(f"{rung.number} {rung.note}" for rung in block.rungs if rung.reward)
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
