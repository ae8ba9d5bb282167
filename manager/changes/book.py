"""Changes to the campaign's own rules: its name, its rulings and its catalogues."""

from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted, slug, successor
from manager.changes.intents import NOTHING, intent
from manager.fields.field import Values, parse_given, require, sound
from manager.journal.entries import CampaignRenamed, ItemRemoved, ItemSaved, RulingSet, new_id
from manager.journal.steps import Change
from manager.rules import common
from manager.rules.catalogues import Catalogue
from manager.rules.editions import EDITION
from manager.rules.rulings import parse_rulings
from manager.rules.state import State
from manager.rules.things import ARMOURY


@intent
def rename_campaign(state: State, name: str) -> Change:
    name = common.CAMPAIGN_NAME.parse(name)
    if name == state.name:
        return NOTHING
    return Change(f"Renamed the campaign to {name}", (CampaignRenamed(name=name),))


@intent
def set_rulings(state: State, values: Values) -> Change:
    """Sets rulings, by key. The key `edition` moves the campaign to that edition of its game's tables."""
    rulings = state.system.stored_rulings
    given, current = parse_rulings(rulings, values), state.book.rulings
    changed = [
        ruling for ruling in rulings if ruling.key in given and given[ruling.key] != current[ruling.key]
    ]
    if not changed:
        return NOTHING
    entries = tuple(RulingSet(key=ruling.key, value=given[ruling.key]) for ruling in changed)
    if [ruling.key for ruling in changed] == [EDITION]:
        return Change(f"Moved to edition {given[EDITION]} of the tables", entries)
    label = "; ".join(f"{ruling.title}: {ruling.show(given[ruling.key])}" for ruling in changed)
    return Change(f"Ruled on {label}", entries)


@intent
def add_item(state: State, key: str, values: Values) -> Change:
    """Adds an item to the catalogue with this `key`."""
    catalogue = state.system.catalogue(key)
    given = parse_given(catalogue.fields, values)
    require(catalogue.fields, given)
    item = state.book.id_for(key, given["name"]) if catalogue.id_from_name else new_id()
    saving = catalogue.prepare(item, given, state.book)
    _vet(state, catalogue, "", sound(catalogue.fields, saving.values)[0])
    entry = ItemSaved(catalogue=key, id=item, values=dict(saving.values), secret=catalogue.secret)
    return Change(f"Added the {catalogue.noun} {given['name']}", (entry, *saving.others), subject=item)


@intent
def edit_item(state: State, key: str, which: str, values: Values, label: str = "") -> Change:
    """Changes the given values of an item, which is named by its id or its name."""
    catalogue = state.system.catalogue(key)
    item, current = state.item(key, which)
    saving = catalogue.prepare(item, parse_given(catalogue.fields, values), state.book)
    changed = {field: value for field, value in saving.values.items() if value != current[field]}
    if not changed:
        return NOTHING
    _vet(state, catalogue, item, {**current, **changed})
    entry = ItemSaved(catalogue=key, id=item, values=changed, secret=catalogue.secret)
    return Change(
        label or f"Edited the {catalogue.noun} {current['name']}", (entry, *saving.others), subject=item
    )


@intent
def save_item(state: State, key: str, name: str, values: Values) -> Change:
    """Corrects the item of this name, or adds it when there is none."""
    if any(slug(item["name"]) == slug(name) for item in state.book.items[key].values()):
        return edit_item(key, name, values)(state)
    return add_item(key, {"name": name, **values})(state)


@intent
def duplicate_item(state: State, key: str, which: str) -> Change:
    catalogue = state.system.catalogue(key)
    _, values = state.item(key, which)
    name = successor(values["name"], (other["name"] for other in state.book.items[key].values()))
    copy = {field.key: values[field.key] for field in catalogue.fields} | {"name": name}
    return replace(add_item(key, copy)(state), label=f"Duplicated the {catalogue.noun} {values['name']}")


@intent
def remove_item(state: State, key: str, which: str) -> Change:
    catalogue = state.system.catalogue(key)
    item, values = state.item(key, which)
    if item in catalogue.published(state.book.rulings):
        raise Refusal(f"{values['name']} is part of {state.system.name}, and cannot be removed.")
    if reason := catalogue.in_use(item, state):
        raise Refusal(reason)
    entry = ItemRemoved(catalogue=key, id=item, secret=catalogue.secret)
    return Change(f"Removed the {catalogue.noun} {values['name']}", (entry,))


def _vet(state: State, catalogue: Catalogue, item: str, values: Values) -> None:
    """Refuses a name that is taken, and whatever the catalogue refuses. `item` is empty for a new one."""
    others = [other["name"] for key, other in state.book.items[catalogue.key].items() if key != item]
    taken = [*catalogue.reserved(state.book.rulings), *others] if catalogue.unique else []
    if name_key(values["name"]) in map(name_key, taken):
        heir = quoted(successor(values["name"], taken))
        problem = f"The name {quoted(values['name'])} is taken. Try {heir}."
        if item and catalogue.key == ARMOURY:
            problem += " To make the two one, use “Merge into another item…” in the armoury."
        raise Refusal(problem, field="name")
    catalogue.vet(values, state)
