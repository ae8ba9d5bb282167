"""Changes to the campaign's own rules: its name, its rulings and its catalogues.

Without `when`, each is a correction. With it, the change applies from that game on: see `dating`.
"""

from dataclasses import replace

from manager.basics.english import capital, listed, one
from manager.basics.errors import Refusal
from manager.basics.names import name_key, quoted, slug, successor
from manager.changes.in_force.dating import (
    When,
    book_to_change,
    changes_only_of,
    dated,
    vet_with_later_changes,
)
from manager.changes.intents import NOTHING, intent
from manager.fields.field import Values, parse_given, require, sound
from manager.journal.entries import CampaignRenamed, RulingSet, new_id
from manager.journal.steps import Change
from manager.notebook.scenarios import plans_of, scenarios_using
from manager.rules import common, secrecy
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.editions import EDITION
from manager.rules.in_force.house_rules import wording_of
from manager.rules.in_force.rulings import parse_rulings
from manager.rules.state import State
from manager.rules.things import ARMOURY


@intent
def rename_campaign(state: State, name: str) -> Change:
    name = common.CAMPAIGN_NAME.parse(name)
    if name == state.name:
        return NOTHING
    return Change(f"Renamed the campaign to {name}", (CampaignRenamed(name=name),))


@intent
def set_rulings(state: State, values: Values, when: When = None) -> Change:
    """Sets rulings, by key. The key `edition` moves the campaign to that edition of its game's tables."""
    current = book_to_change(when, state).rulings
    rulings = [ruling.in_edition(current[EDITION]) for ruling in state.system.stored_rulings]
    given = parse_rulings(rulings, values)
    changed = [
        ruling for ruling in rulings if ruling.key in given and given[ruling.key] != current[ruling.key]
    ]
    if not changed:
        return NOTHING
    if when is not None and any(ruling.key == EDITION for ruling in changed):
        raise Refusal("An edition holds for the whole campaign, and cannot start from a later point.")
    state.system.vet_rulings({**current, **given})
    vet_with_later_changes({ruling.key: given[ruling.key] for ruling in changed}, when, state)
    entries = tuple(RulingSet(key=ruling.key, value=given[ruling.key]) for ruling in changed)
    if [ruling.key for ruling in changed] == [EDITION]:
        return Change(f"Moved to edition {given[EDITION]} of the tables", entries)
    label = "; ".join(f"{ruling.title}: {ruling.in_words(given[ruling.key])}" for ruling in changed)
    return dated(Change(f"Ruled on {label}", entries), when, state)


@intent
def add_item(state: State, key: str, values: Values, when: When = None) -> Change:
    """Adds an item to the catalogue with this `key`."""
    catalogue = state.system.catalogue(key)
    given = parse_given(catalogue.fields, values)
    require(catalogue.fields, given)
    item = state.book.id_for(key, given["name"]) if catalogue.id_from_name else new_id()
    saving = catalogue.prepare(item, given, book_to_change(when, state))
    _vet(state, catalogue, "", sound(catalogue.fields, saving.values)[0])
    entries = secrecy.saving(catalogue, item, saving.values, {})
    label = f"Added the {catalogue.noun} {given['name']}"
    return dated(Change(label, (*entries, *saving.others), subject=item), when, state)


@intent
def edit_item(
    state: State, key: str, which: str, values: Values, label: str = "", when: When = None
) -> Change:
    """Changes the given values of an item, which is named by its id or its name.

    A correction changes the earliest values, so give it only what the user changed. A new name or new
    notes are a correction even with `when`.
    """
    catalogue = state.system.catalogue(key)
    item, today = state.item(key, which)
    book = book_to_change(when, state)
    if item not in book.items[key]:
        raise Refusal(f"The {catalogue.noun} {today['name']} came into the rules later than that.")
    current = book.items[key][item]
    saving = catalogue.prepare(item, parse_given(catalogue.fields, values), book)
    changed = {field: value for field, value in saving.values.items() if value != current[field]}
    if not changed:
        return NOTHING
    _vet(state, catalogue, item, {**current, **changed})
    entries = secrecy.saving(catalogue, item, changed, current)
    label = label or f"Edited the {catalogue.noun} {today['name']}"
    correction = Change(label, (*entries, *saving.others), subject=item)
    return dated(correction, when, state, undated=wording_of(catalogue))


@intent
def save_item(state: State, key: str, name: str, values: Values, when: When = None) -> Change:
    """Changes the item of this name, or adds it when there is none."""
    if any(slug(item["name"]) == slug(name) for item in state.book.items[key].values()):
        return edit_item(key, name, values, when=when)(state)
    return add_item(key, {"name": name, **values}, when)(state)


@intent
def duplicate_item(state: State, key: str, which: str) -> Change:
    catalogue = state.system.catalogue(key)
    _, values = state.item(key, which)
    name = successor(values["name"], (other["name"] for other in state.book.items[key].values()))
    copy = {field.key: values[field.key] for field in catalogue.fields} | {"name": name}
    return replace(add_item(key, copy)(state), label=f"Duplicated the {catalogue.noun} {values['name']}")


@intent
def remove_item(state: State, key: str, which: str, when: When = None) -> Change:
    """Removes an item. One that can lapse may go from a game on instead, and its past then stays."""
    catalogue = state.system.catalogue(key)
    item, values = state.item(key, which)
    if item in catalogue.published(state.book.rulings):
        raise Refusal(f"{values['name']} is part of {state.system.name}, and cannot be removed.")
    keeps_its_past = when is not None and catalogue.dated and catalogue.can_lapse
    if when is not None and not keeps_its_past:
        raise Refusal(f"{capital(one(catalogue.noun))} is removed altogether, or not at all.")
    if not keeps_its_past and (reason := catalogue.in_use(item, state)):
        raise Refusal(reason)
    warnings = _vet_use_in_scenarios(catalogue, item, values["name"], state)
    entry = secrecy.removal(catalogue, item, values)
    entries = (entry,) if keeps_its_past else (entry, *changes_only_of(key, item, state.book))
    label = f"Removed the {catalogue.noun} {values['name']}"
    return dated(Change(label, entries, warnings=warnings), when, state)


def _vet_use_in_scenarios(catalogue: Catalogue, item: str, name: str, state: State) -> tuple[str, ...]:
    """Refuses to remove what a planned scenario uses, and gives a warning for each played one that did."""
    using = scenarios_using(item, state) if _serves_scenarios(catalogue, state) else []
    if unplayed := [quoted(each.title) for each in using if not each.game]:
        raise Refusal(f"{name} is planned for {listed(unplayed)}. Take it out of there first.")
    return tuple(f"{quoted(each.title)} used it, and will lack it if it is played again." for each in using)


def _serves_scenarios(catalogue: Catalogue, state: State) -> bool:
    """Whether a scenario can name its items: it is the bestiary, or the stalking plans."""
    plans = plans_of(state)
    return catalogue is state.system.bestiary or bool(plans and catalogue is plans.catalogue)


def _vet(state: State, catalogue: Catalogue, item: str, values: Values) -> None:
    """Refuses a name that is taken, and whatever the catalogue refuses. `item` is empty for a new one."""
    others = [other["name"] for key, other in state.book.items[catalogue.key].items() if key != item]
    taken = [*catalogue.reserved(state.book.rulings), *others] if catalogue.unique else []
    if name_key(values["name"]) in map(name_key, taken):
        suggestion = quoted(successor(values["name"], taken))
        problem = f"The name {quoted(values['name'])} is taken. Try {suggestion}."
        if item and catalogue.key == ARMOURY:
            problem += " To make the two one, use “Merge into another item…” in the armoury."
        raise Refusal(problem, field="name")
    catalogue.vet(values, state)
