"""How a character's crew, player, weapons and things are stored, from columns that say how they stand now."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from manager.basics.names import name_key
from manager.changes.holdings.legs import LegMaker, alteration, legs_of_holder, recount, transfer_entry
from manager.fields.field import Values
from manager.journal.entries import Entry, EventRecorded, ItemSaved
from manager.journal.named import CATALOGUE_OF, id_from_name, id_key
from manager.rules import common
from manager.rules.character import Character
from manager.rules.state import State
from manager.rules.things import OUTSIDE, How, Leg
from manager.rules.weapons import ITEM, WEAPONS, armoury_weapons, identify

BELONGINGS = (*CATALOGUE_OF, WEAPONS, common.CARRIES.key)
"""The columns that this module stores, and that a game's own `revise` never sees."""


@dataclass
class Belongings:
    """What to store: values for the character's own entry, and the entries that go after it."""

    values: dict[str, Any] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)

    @property
    def transfers(self) -> frozenset[str]:
        return frozenset(entry.id for entry in self.entries if isinstance(entry, EventRecorded))


def store_belongings(who: str, given: Values, state: State) -> Belongings:
    """What to store for these columns. `who` may be a newcomer, who is not in the state yet."""
    character, stored = state.characters.get(who), Belongings()
    for key in CATALOGUE_OF:
        if key in given:
            _name_one(key, given[key], character, stored, state)
    if WEAPONS in given:
        stored.values[WEAPONS], transfers = _weapons(given[WEAPONS], character, state)
        stored.entries += transfers
    more, fewer = _carried(given.get(common.CARRIES.key), character, state)
    maker = LegMaker(state)
    transfers = maker.corrections(who, more, fewer)
    stored.entries += (*maker.new_items, *transfers)
    return stored


def naming(key: str, name: str, state: State) -> dict[str, str]:
    """The values that put a character with the crew or the player of this name, who may be new."""
    catalogue = CATALOGUE_OF[key]
    if not name:
        return {key: ""}
    named = state.holdings.present(state.book.id_for(catalogue, name))
    spelling = state.book.name_in(catalogue, named) or name
    if named == id_from_name(catalogue, spelling):
        return {key: spelling}
    return {key: spelling, id_key(key): named}


def _name_one(key: str, name: str, character: Character | None, stored: Belongings, state: State) -> None:
    """Stores a character's crew or player, as `key` says."""
    values = naming(key, name, state)
    if character is None or values[key] != character.values[key]:
        stored.values |= values
        return
    # It is the same name in other letters. With nobody else to mind, that mends its spelling.
    others = (other for other in state.characters.values() if other is not character)
    is_respelt = name_key(name) == name_key(values[key])
    if is_respelt and all(other.values[key] != values[key] for other in others):
        catalogue = CATALOGUE_OF[key]
        stored.entries.append(
            ItemSaved(catalogue=catalogue, id=state.book.id_for(catalogue, name), values={"name": name})
        )


def _carried(
    wanted: Values | None, character: Character | None, state: State
) -> tuple[dict[str, int], dict[str, int]]:
    """By name, how many more and how many fewer. A weapon that the list does not name is left alone."""
    if wanted is None:
        return {}, {}
    named = set(map(name_key, wanted))
    things = state.things(character.id) if character else []
    return recount(
        (thing for thing in things if thing.weapon is None or name_key(thing.name) in named), wanted
    )


def _weapons(
    wanted: Sequence[Values], character: Character | None, state: State
) -> tuple[list[Values], list[EventRecorded]]:
    """The rows to store, and the transfers that do what no row can.

    A transfer relies on the rows that its giver started with. So once a weapon has changed hands,
    its rows stay. Dropping it from the list is then a loss, and giving it other figures is an alteration.
    """
    field = state.weapons_field
    assert field, "only a game with weapons has that column"
    rows = character.career.stored[WEAPONS] if character else []
    who = character.id if character else ""
    moved = {leg.item for leg in legs_of_holder(who, state)} if character else set()
    stock = armoury_weapons(state.book, field)

    # Each wanted row claims a weapon that they hold with just its figures. What nobody claims is gone.
    unclaimed = state.inventory.weapons(who, rows)
    claims = [_claim(unclaimed, row) for row in wanted]
    gone = [(item, row) for item, row in unclaimed if item in moved]
    stored: list[Values] = []
    transfers = []
    for row, item in zip(wanted, claims, strict=True):
        namesakes = (pair for pair in gone if name_key(pair[1]["name"]) == name_key(row["name"]))
        if not item and (old := next(namesakes, None)):
            gone.remove(old)
            transfers.append(alteration(who, old[0], row, 1, state))
        elif item not in moved:
            item = item or next((key for key, weapon in stock.items() if weapon == row), "")
            stored.append({**row, ITEM.key: item} if item in stock else dict(row))
    stored += [row for row in rows if identify(row, state.book, field)[0] in moved]
    if dropped := Counter((item, row["name"]) for item, row in gone):
        lost = [Leg(item, name, count, who, OUTSIDE) for (item, name), count in dropped.items()]
        transfers.append(transfer_entry(How.LOSE, lost, state.last_game))
    return stored, transfers


def _claim(unclaimed: list[tuple[str, Values]], row: Values) -> str:
    """Takes a weapon with just these figures off the list, and gives its id. It is empty if there is none."""
    held = next((pair for pair in unclaimed if pair[1] == row), None)
    if held is None:
        return ""
    unclaimed.remove(held)
    return held[0]
