"""The slip on which a scenario's result is written down at the table."""

from collections.abc import Iterator, Sequence

from manager.basics.english import counted
from manager.fields.compound import Counts
from manager.fields.field import Field
from manager.fields.simple import Flag, Whole
from manager.notebook.scenario_blocks import by_crew
from manager.notebook.scenarios import Scenario
from manager.sheet.blocks import Blank, Block, Column, Notes, Pips, Strip, Table

_TICK = Pips(1)
_ROWS_FOR_NOBODY = 6


def slip_blocks(scenario: Scenario) -> Iterator[Block]:
    """A scenario's result slip, which asks for what the game form will."""
    state = scenario.state
    ruled = state.columns_in_game(len(state.games) + 1)
    fields = [each for each in (*state.system.result_fields(state.book), *ruled.result) if each.in_forms]
    usual = [each for each in fields if not each.occasional]
    crews = by_crew(scenario)
    for crew, members in (crews or {"": []}).items():
        crewless = "With no crew" if any(crews) else "Who played"
        yield _results(crew or crewless, [each.name for each in members], usual)
    if named := [crew for crew in crews if crew]:
        tallies = [Blank(each.label, boxes=1 if _is_tick(each) else 0) for each in ruled.crew_result]
        rows = tuple((Blank(f"{crew} won", boxes=1), Blank("Drew", boxes=1), *tallies) for crew in named)
        yield Strip(rows, title="Winner")
    if scenario.objectives:
        rows = tuple((Blank(text, boxes=1), Blank("Met by")) for text in scenario.objectives)
        yield Strip(rows, title="Objectives")
    if loot := scenario.values["loot"]:
        rows = tuple((Blank(counted(name, n), boxes=1), Blank("Found by")) for name, n in loot.items())
        yield Strip(rows, title="Loot, for the GM only")
    rare = dict.fromkeys(each.section or each.label for each in fields if each.occasional)
    ending = Blank("How it ended", weight=5), Blank("Turns")
    yield Strip((ending, *((Blank(label),) for label in rare)), title="The game")
    yield Notes("", lines=5, title="For the write-up")


def _results(title: str, names: Sequence[str], fields: Sequence[Field]) -> Table:
    columns = (
        Column("Name", weight=2.2, strong=True),
        Column("Survived"),
        Column("Died", weight=0.7),
        *(Column(each.label, weight=2 if isinstance(each, Counts) else 1.1) for each in fields),
        Column("Found or lost", weight=2.4),
    )
    blanks = [_TICK if _is_tick(each) else "" for each in fields]
    rows = tuple((name, _TICK, _TICK, *blanks, "") for name in names)
    return Table(columns, rows, blank_rows=1 if names else _ROWS_FOR_NOBODY, title=title)


def _is_tick(field: Field) -> bool:
    return isinstance(field, Flag) or (isinstance(field, Whole) and field.maximum == 1)
