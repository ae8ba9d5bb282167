"""Planning a scenario from what a user types, and removing one."""

import re
from dataclasses import replace
from typing import Any

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import clean, name_key, slug, successor
from manager.changes.in_force.book import add_item, remove_item
from manager.changes.intents import NOTHING, intent
from manager.changes.notebook import edit_written, with_link_warnings
from manager.fields.compound import Counts
from manager.fields.field import Field, Values, parse_given, require
from manager.fields.links import Links
from manager.fields.simple import Text
from manager.journal.steps import Change
from manager.notebook.scenarios import SCENARIOS, Scenario, plans_of, scenario_called
from manager.play.board import table_playing
from manager.rules.secrecy import SECRET
from manager.rules.state import State


@immutable(kw_only=True)
class _Holders(Links):
    """Crews and characters: a list of ids, or names parted by semicolons."""

    def _read(self, raw: Any) -> Any:
        return list(filter(None, map(clean, raw.split(";")))) if isinstance(raw, str) else super()._read(raw)


LINE_UP = _Holders("line-up", "Line-up", in_forms=True, aliases=("lineup", "crews", "characters"))
GRID = Text("grid", "Stalking plan", aliases=("plan",), secret=True)
"""A saved plan, or the size of a table for a new one."""
_LOOKS_LIKE_A_SIZE = re.compile(r"\d.*[x×*].*\d", re.IGNORECASE)


def require_scenarios(state: State) -> None:
    if SCENARIOS.key not in state.book.items:
        raise Refusal(f"{state.system.name} is played by dated actions, and has no scenarios.")


def scenario_fields(state: State) -> dict[str, Field]:
    """By key, what a user can give for a scenario in this campaign. Names stand in for the stored ids."""
    require_scenarios(state)
    fields = {field.key: field for field in SCENARIOS.fields if field.in_forms} | {LINE_UP.key: LINE_UP}
    if bestiary := state.system.bestiary:
        known = state.book.options(bestiary.key)
        fields["creatures"] = Counts("creatures", "Creatures", options=known, noun=bestiary.noun, secret=True)
    if plans_of(state):
        fields[GRID.key] = GRID
    return fields


def scenario_titled(title: str, state: State) -> str:
    """The id of the scenario with this title, or nothing."""
    require_scenarios(state)
    is_known = any(slug(each["name"]) == slug(title) for each in state.book.items[SCENARIOS.key].values())
    return scenario_called(title, state).id if is_known else ""


@intent
def save_scenario(state: State, which: str, values: Values) -> Change:
    """Changes a scenario, by its id or title, or with an empty `which` plans a new one."""
    fields = scenario_fields(state).values()
    given = parse_given(fields, values)
    current = scenario_called(which, state) if which else None
    if current is None:
        require(fields, given)
    title = given.get("name") or (current.title if current else "")
    if LINE_UP.key in given:
        given |= _line_up(given.pop(LINE_UP.key), state)
    new_plan = NOTHING
    if GRID.key in given:
        given["plan"], new_plan = _plan(given.pop(GRID.key), title, state)
    if current is None:
        change = replace(add_item(SCENARIOS.key, given)(state), label=f"Planned {title}")
    else:
        reveals = current.is_secret and given.get(SECRET.key) is False
        label = f"Revealed {title}" if reveals else ""
        change = edit_written(SCENARIOS.key, current.id, given, label)(state)
    return replace(with_link_warnings(change, state), entries=(*new_plan.entries, *change.entries))


@intent
def remove_scenario(state: State, which: str) -> Change:
    scenario = scenario_called(which, state)
    if game := scenario.game:
        raise Refusal(f"{scenario.title} was played as game {game.number}, which keeps its briefing.")
    if table_playing(scenario.id, state):
        raise Refusal(f"{scenario.title} is on the table. End or abandon that game first.")
    return remove_item(SCENARIOS.key, scenario.id)(state)


def to_record(which: str, state: State, game_id: str = "") -> Scenario:
    """The scenario that a game is to be linked to. It refuses one that another game has played."""
    require_scenarios(state)
    scenario = scenario_called(which, state)
    scenario.require_unplayed(except_in=game_id)
    return scenario


def _line_up(names: list[str], state: State) -> dict[str, list[str]]:
    try:
        holders = dict.fromkeys(map(state.holder, names))
    except Refusal as refusal:
        raise Refusal(str(refusal), field=LINE_UP.key) from None
    return {
        "crews": [each for each in holders if each not in state.characters],
        "characters": [each for each in holders if each in state.characters],
    }


def _plan(grid: str, title: str, state: State) -> tuple[str, Change]:
    """The plan's id, and the change that makes it if it is new. A new one is named after the scenario."""
    plans = plans_of(state)
    if not grid or plans is None:
        return "", NOTHING
    saved = state.book.items[plans.catalogue.key]
    names = [each["name"] for each in saved.values()]
    is_saved = grid in saved or slug(grid) in map(slug, names)
    try:
        if is_saved or not _LOOKS_LIKE_A_SIZE.match(grid):
            return state.item(plans.catalogue.key, grid)[0], NOTHING
        name = successor(title, names) if name_key(title) in map(name_key, names) else title
        made = plans.for_table(name, grid)(state)
    except Refusal as refusal:
        raise Refusal(str(refusal), field=GRID.key) from None
    return made.subject, made
