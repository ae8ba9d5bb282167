"""Keeping the armoury as play calls for it: the money, a price, missing figures, or two items made one."""

from collections import Counter
from collections.abc import Iterable

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.changes.characters import edit_character
from manager.changes.holdings.legs import alteration
from manager.changes.holdings.things import enter_figures
from manager.changes.in_force.book import add_item, edit_item
from manager.changes.intents import NOTHING, intent, together
from manager.fields.field import Values, parse_given
from manager.holdings.catalogues import brought_by
from manager.holdings.events import legs_of, stored_legs
from manager.holdings.finding import held_by
from manager.journal.entries import Entry, EventChanged, ItemRemoved, ItemSaved
from manager.journal.steps import Change
from manager.replay.replay import all_events
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.rules.things import ARMOURY, Leg, Thing
from manager.rules.weapons import WEAPONS, armoury_weapons


def item_called(name: str, state: State) -> Values | None:
    return state.book.items[ARMOURY].get(state.book.id_for(ARMOURY, name))


@intent
def name_money(state: State, name: str) -> Change:
    """Makes the item of this name the money, adding it if need be."""
    if item_called(name, state) is None:
        return add_item(ARMOURY, {"name": name, "money": True})(state)
    return edit_item(ARMOURY, name, {"money": True})(state)


@intent
def list_price(state: State, name: str, price: int) -> Change:
    """Gives an item its first price, adding the item if need be. A price that is already listed stays."""
    item = item_called(name, state)
    if item is None:
        return add_item(ARMOURY, {"name": name, "price": price})(state)
    return edit_item(ARMOURY, name, {"price": price})(state) if item["price"] is None else NOTHING


def changes_to_stock(item: str, state: State) -> Values:
    """The published value of each figure that the campaign has changed. A price and notes are its own."""
    published = state.system.catalogue(ARMOURY).published(state.book.rulings).get(item, {})
    current = state.book.items[ARMOURY][item]
    return {key: value for key, value in published.items() if current[key] != value}


@intent
def reset_weapon(state: State, item: str) -> Change:
    label = f"Reset {state.book.name_in(ARMOURY, item)} to what was published"
    return edit_item(ARMOURY, item, changes_to_stock(item, state), label)(state)


@intent
def merge_items(state: State, which: str, into: str) -> Change:
    """Makes it so that the first item was always the second, which takes its notes and any price it lacks."""
    (old, going), (new, staying) = state.item(ARMOURY, which), state.item(ARMOURY, into)
    if old == new:
        raise Refusal("Choose another item.", field="into")
    if reason := _why_not_merged(old, new, state):
        raise Refusal(f"{going['name']} cannot be merged into {staying['name']}: {reason}.", field="into")
    entries: list[Entry] = []
    for event in all_events(state):
        legs = legs_of(event)
        if any(leg.item == old for leg in legs):
            renamed = (
                leg._replace(item=new, name=staying["name"]) if leg.item in (old, new) else leg
                for leg in legs
            )
            entries.append(EventChanged(id=event.id, values={"legs": stored_legs(_added_up(renamed))}))
    notes = "\n".join(dict.fromkeys(filter(None, (staying["notes"], going["notes"]))))
    price = going["price"] if staying["price"] is None else staying["price"]
    taken = parse_given(state.system.catalogue(ARMOURY).fields, {"notes": notes, "price": price})
    if changed := {key: value for key, value in taken.items() if value != staying[key]}:
        entries.append(ItemSaved(catalogue=ARMOURY, id=new, values=changed))
    entries.append(ItemRemoved(catalogue=ARMOURY, id=old))
    return Change(f"Merged {going['name']} into {staying['name']}", tuple(entries), subject=new)


def _why_not_merged(old: str, new: str, state: State) -> str:
    items = state.book.items[ARMOURY]
    if old in state.system.catalogue(ARMOURY).published(state.book.rulings):
        return f"it is part of {state.system.name}"
    if any(part["item"] == old for part in state.book.original.items[RULEBOOK.key].values()):
        return "it is in the rulebook"
    if items[old]["money"] and not items[new]["money"]:
        return "it is money"
    if carriers := brought_by(old, state):
        return f"it is in the character form of {listed(carriers)}. Change the weapon there first"
    return ""


def _added_up(legs: Iterable[Leg]) -> list[Leg]:
    """Legs that move the same item the same way become one."""
    totals: Counter[Leg] = Counter()
    for leg in legs:
        totals[leg._replace(amount=0)] += leg.amount
    return [leg._replace(amount=amount) for leg, amount in totals.items()]


@intent
def complete_weapon(state: State, holder: str, weapon: Thing, figures: Values) -> Change:
    """Enters the figures that a weapon lacks: in the armoury if they are lacking there, and on the weapon."""
    field, lacking = state.weapons_field, state.system.unpublished_figures
    assert field and weapon.weapon, "only a weapon has figures"
    given = parse_given(field.columns, figures)
    if lacking({**weapon.weapon, **given}):
        first = next(iter(given), None)
        raise Refusal(f"Enter the {state.system.weapon_needs} of {weapon.name}.", field=first)
    item = state.book.id_for(ARMOURY, weapon.name)
    stock = armoury_weapons(state.book, field).get(item)
    # What was only carried over from a weapon of one's own, such as a longer range, stays that weapon's.
    entered = {key: value for key, value in given.items() if value != weapon.weapon[key]}
    steps = [enter_figures(item, entered)] if stock and lacking(stock) else []
    steps.append(_complete_own_weapon(holder, weapon, given))
    return together(steps, f"Entered the figures of {weapon.name}")(state)


@intent
def _complete_own_weapon(state: State, holder: str, weapon: Thing, figures: Values) -> Change:
    """A weapon that is not the armoury's keeps its own figures, so they are entered on its holder."""
    if weapon.item in state.book.items[ARMOURY] or held_by(holder, weapon.item, state) is None:
        return NOTHING
    if holder not in state.characters:
        entry = alteration(holder, weapon.item, {**(weapon.weapon or {}), **figures}, weapon.count, state)
        return Change("", (entry,), frozenset({entry.id}))
    rows = state.character(holder).values[WEAPONS]
    completed = [{**row, **figures} if row == weapon.weapon else row for row in rows]
    return edit_character(holder, {WEAPONS: completed})(state)
