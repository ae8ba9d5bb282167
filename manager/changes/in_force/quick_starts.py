"""The parts for the house rules that clubs most often want, made from a few answers, for `save_parts`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from manager.basics.names import clean, name_key
from manager.changes.in_force.rulebooks import free_key
from manager.rulebooks import parts
from manager.rulebooks.documents import STANDINGS, Written, key_of
from manager.rules.state import State

INJURIES = "lasting_injuries"
"""The group of the traits that a table of injuries gives, which heads them on a sheet."""
LASTS, PASSES = "lasts", "passes"


class Injury(NamedTuple):
    """One row of a table of lasting injuries, as it was typed."""

    on: str
    """The rolls that give it, such as "2-4"."""
    name: str = ""
    fate: str = LASTS
    """`LASTS`, which makes a trait of it, or `PASSES`, or a status."""
    changes: str = ""
    """The key of the number that it changes."""
    by: int | str | None = None
    miss: int | str | None = None
    """How many games the character must miss."""
    text: str = ""


def league_points(label: str, win: int, draw: int, loss: int, state: State) -> Written:
    """A crew's figure, and standings that rank by it first."""
    points = {"won": win, "drawn": draw, "lost": loss}
    terms = (result if worth == 1 else f"{worth} * {result}" for result, worth in points.items() if worth)
    formula = " + ".join(terms).replace("+ -", "- ") or 0
    key = free_key(label, parts.Figure.SECTION, state)
    ranking = state.book.rulebook.standings if state.book.rulebook else ()
    return {
        f"{parts.Figure.SECTION}.{key}": {"label": label, "of": "crew", "formula": formula},
        STANDINGS: {"by": [key, *ranking]},
    }


def injury_table(label: str, tick_box: str, dice: str, injuries: Sequence[Injury], state: State) -> Written:
    """A table, the tick box that earns a roll on it, and a trait for each injury that lasts."""
    written: Written = {}

    def add(kind: type[parts.RulebookPart], keys: dict[str, Any]) -> str:
        part = f"{kind.SECTION}.{free_key(keys['label'], kind.SECTION, state, written)}"
        written[part] = keys
        return key_of(part)

    table: dict[str, Any] = {"label": label, "dice": dice}
    add(parts.Table, table)
    table["earned"] = _column_called(tick_box, state) or add(parts.Tally, {"label": tick_box, "max": 1})
    table["rows"] = []
    traits: dict[tuple[object, ...], str] = {}
    for injury in injuries:
        row = _row(injury)
        if clean(injury.name) and injury.fate == LASTS:
            # Rows that give the same injury share one trait.
            alike = name_key(injury.name), injury.changes, injury.by
            if alike not in traits:
                traits[alike] = add(parts.Trait, _trait(injury))
            row["add"] = {traits[alike]: 1}
        table["rows"].append(row)
    return written


def _column_called(label: str, state: State) -> str:
    """The key of the characters' tally with this label, or nothing."""
    tallies = state.book.rulebook.all(parts.Tally, parts.Of.CHARACTER) if state.book.rulebook else ()
    return next((tally.key for tally in tallies if name_key(tally.label) == name_key(label)), "")


def _row(injury: Injury) -> dict[str, Any]:
    status = "" if injury.fate in (LASTS, PASSES) else injury.fate
    label = clean(injury.name) or parts.label_from(status) or "No lasting harm"
    row = {"on": injury.on, "label": label, "text": injury.text, "status": status, "miss": injury.miss}
    return {key: value for key, value in row.items() if value or key == "on"}


def _trait(injury: Injury) -> dict[str, Any]:
    changes = {injury.changes: injury.by} if injury.changes else None
    return {"label": clean(injury.name), "group": INJURIES, "text": injury.text or None, "changes": changes}
