"""Stashes on their way to another campaign, in a new season or a spreadsheet."""

from dataclasses import replace

from manager.basics.names import name_key, successor
from manager.fields.field import Values
from manager.rules.holders import by_name
from manager.rules.state import State
from manager.rules.things import ARMOURY


def stashed_weapons(state: State) -> dict[str, Values]:
    """The stashes' weapons that have figures of their own, as new items of the armoury, by their present ids.

    Such figures are kept with the character who brought the weapon, and another campaign would not have them.
    """
    armoury = state.book.items[ARMOURY]
    names = [values["name"] for values in armoury.values()]
    items: dict[str, Values] = {}
    for thing in (thing for crew in state.crews for thing in state.things(crew.id)):
        if thing.weapon and thing.item not in armoury and thing.item not in items:
            taken = name_key(thing.name) in map(name_key, names)
            names.append(successor(thing.name, names) if taken else thing.name)
            items[thing.item] = {**thing.weapon, "name": names[-1], "weapon": True, "money": False}
    return items


def stashes_by_name(state: State) -> dict[str, dict[str, int]]:
    """By crew id, the counts in its stash, under the names that `stashed_weapons` gives."""
    names = {item: values["name"] for item, values in stashed_weapons(state).items()}
    return {
        crew.id: by_name(
            replace(thing, name=names.get(thing.item, thing.name)) for thing in state.things(crew.id)
        )
        for crew in state.crews
    }
