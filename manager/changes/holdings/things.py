"""Moving things between games. A holder is named as `State.holder` takes it, and None is outside."""

from collections.abc import Iterable
from hashlib import sha256

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.changes.holdings.legs import LegMaker, Things, read_things, recount, transfer_entry
from manager.changes.in_force.book import edit_item
from manager.changes.intents import NOTHING, intent, together
from manager.fields.field import Values
from manager.fields.simple import Text, Whole
from manager.holdings.catalogues import money_in
from manager.holdings.events import TRANSFER, legs_in, stored_legs, tell_transfer
from manager.journal.entries import CharacterEdited, Entry, EventChanged
from manager.journal.steps import Change
from manager.replay.replay import all_events
from manager.rules.state import State
from manager.rules.things import ARMOURY, OUTSIDE, How, Leg
from manager.rules.weapons import ITEM, WEAPONS, as_row, identify

COUNT = Whole("count", "Count", minimum=1, maximum=limits.POINTS, default=1)
PRICE = Whole("price", "Price", maximum=limits.POINTS)
_NOTE = Text("note", "Note")


@intent
def give(
    state: State,
    things: Things,
    giver: str | None,
    taker: str | None,
    *,
    how: How | None = None,
    note: str = "",
) -> Change:
    """Moves things from one holder to another.

    With no giver they are found, and an unknown item joins the armoury. With no taker they are lost.
    """
    source, goal = _holder(giver, state), _holder(taker, state)
    if source == goal:
        problem = "Say who gives it, or who gets it." if source == OUTSIDE else "They already have it."
        raise Refusal(problem, field="to")
    if how is None:
        how = _usual_how(source, goal)
    maker = LegMaker(state)
    return _transfer(how, maker.legs(things, source, goal), state, maker.new_items, note)


@intent
def trade(state: State, one: str, gives: Things, other: str, gets: Things, *, note: str = "") -> Change:
    first, second = state.holder(one), state.holder(other)
    if first == second:
        raise Refusal("A trade needs two sides.")
    maker = LegMaker(state)
    given, got = maker.legs(gives, first, second), maker.legs(gets, second, first)
    if not (given and got):
        raise Refusal("In a trade, each side gives something.")
    got_items = {leg.item for leg in got}
    if both := next((leg for leg in given if leg.item in got_items), None):
        raise Refusal(f"{both.name} cannot go both ways in a trade. Give the difference instead.")
    return _transfer(How.TRADE, [*given, *got], state, note=note)


@intent
def buy(state: State, item: str, taker: str, count: object = 1, price: object = None) -> Change:
    """Buys at the armoury's price for each, unless another is given. The price that was paid is stored."""
    key, values = state.item(ARMOURY, item)
    buyer, number = state.holder(taker), COUNT.parse(count)
    if values["money"]:
        raise Refusal(f"{values['name']} is money, and cannot be bought.")
    goods = Leg(key, values["name"], number, OUTSIDE, buyer)
    each = _price(values["name"], price, asking_price(key, buyer, state))
    payment = _payment(each * number, purse_of(buyer, state), OUTSIDE, state)
    return _transfer(How.BUY, [goods, *payment], state)


@intent
def sell(state: State, item: str, giver: str, count: object = 1, price: object = None) -> Change:
    """Sells at the armoury's price for each, unless another is given. The money goes to `purse_of`."""
    seller, number = state.holder(giver), COUNT.parse(count)
    goods = LegMaker(state).legs({item: number}, seller, OUTSIDE)
    name = goods[0].name
    listed_price = state.book.items[ARMOURY].get(state.book.id_for(ARMOURY, name), {}).get("price")
    each = _price(name, price, listed_price)
    payment = _payment(each * number, OUTSIDE, purse_of(seller, state), state)
    return _transfer(How.SELL, [*goods, *payment], state)


def asking_price(item: str, buyer: str, state: State) -> int | None:
    """The armoury's price for an item, or else what the rulebook's formula makes it for this buyer."""
    listed_price: int | None = state.book.items[ARMOURY][item]["price"]
    if listed_price is not None or state.book.rulebook is None:
        return listed_price
    from manager.changes.by_rulebook.openings import item_price

    return item_price(item, buyer, state)


def purse_of(holder: str, state: State) -> str:
    """Who pays for a holder's purchases: their crew's stash, or they themselves if they have no crew."""
    character = state.characters.get(holder)
    return (character.career.crew if character else "") or holder


@intent
def set_stash(state: State, crew: str, things: Things) -> Change:
    """Makes a crew's stash hold just these things, by whatever additions and losses that takes."""
    stash, maker = state.crew(crew), LegMaker(state)
    more, fewer = recount(state.things(stash.id), read_things(things, state))
    transfers = maker.corrections(stash.id, more, fewer)
    label = f"Counted the stash of {stash.name}"
    return Change(label, (*maker.new_items, *transfers), subject=stash.id) if transfers else NOTHING


@intent
def correct_transfer(state: State, event_id: str, legs: Iterable[Leg], note: str = "") -> Change:
    """Gives a past transfer other legs. One with a count of nothing is left out."""
    event = next((event for event in all_events(state) if event.id == event_id), None)
    if event is None or event.kind != TRANSFER.key:
        raise Refusal("That has already been taken back.")
    wanted = tuple(leg._replace(amount=COUNT.parse(leg.amount)) for leg in legs if leg.amount)
    if not wanted or any(leg.giver == leg.taker for leg in wanted):
        raise Refusal("Something must change hands. To be rid of it altogether, take it back.")
    if wanted == legs_in(event.values) and _NOTE.parse(note) == event.values["note"]:
        return NOTHING
    entry = EventChanged(id=event.id, values={"legs": stored_legs(wanted), "note": _NOTE.parse(note)})
    told = tell_transfer(How(event.values["how"]), wanted, state)
    return Change(f"Corrected: {told}", (entry,), frozenset({event.id}))


@intent
def count_equipment(state: State, who: str, things: Things, rest: str) -> Change:
    """Turns a character's equipment text into counted things, and leaves `rest` as the text."""
    character, maker = state.character(who), LegMaker(state)
    legs = maker.legs(things, OUTSIDE, character.id)
    if not legs:
        return NOTHING
    # Two copies that each count the same text make the same event, and so do not double it in a merge.
    source = f"{character.id} {len(character.career.sides)} {character.values['equipment']}"
    event_id = f"counted-{sha256(source.encode()).hexdigest()[:24]}"
    entry = transfer_entry(How.BRING, legs, state.last_game)
    if event_id not in state.ledger.events:
        entry = entry.model_copy(update={"id": event_id})
    text = next(field for field in state.character_fields if field.key == "equipment").parse(rest)
    edit = CharacterEdited(id=character.id, values={"equipment": text}, after=state.last_game)
    label = f"Counted {character.name}’s equipment"
    return Change(label, (*maker.new_items, edit, entry), frozenset({entry.id}), subject=character.id)


@intent
def enter_figures(state: State, weapon: str, figures: Values) -> Change:
    """Enters figures that were never published, for the armoury and for everybody who has that weapon."""
    item, values = state.item(ARMOURY, weapon)
    linking = Change("", tuple(_linking_stock_weapons(item, values, state)))
    steps = [lambda state: linking, edit_item(ARMOURY, item, figures)]
    return together(steps, f"Entered the figures of {values['name']}")(state)


def _linking_stock_weapons(item: str, values: Values, state: State) -> Iterable[Entry]:
    """An own weapon that is just what the armoury has becomes the armoury's, unless it has changed hands."""
    field = state.weapons_field
    if field is None:
        return
    stock = as_row(values, field)
    moved = {leg.item for transfer in state.holdings.transfers for leg in transfer.legs}

    def linked(row: Values) -> Values:
        own_id, figures = identify(row, state.book, field)
        alike = {**figures, "name": name_key(figures["name"])} == {**stock, "name": name_key(stock["name"])}
        return {**row, ITEM.key: item} if alike and own_id not in moved else row

    for character in state.characters.values():
        rows = character.career.stored[WEAPONS]
        if (relinked := list(map(linked, rows))) != rows:
            yield CharacterEdited(id=character.id, values={WEAPONS: relinked}, after=state.last_game)


def _holder(who: str | None, state: State) -> str:
    return state.holder(who) if who else OUTSIDE


def _usual_how(giver: str, taker: str) -> How:
    if giver == OUTSIDE:
        return How.FIND
    return How.LOSE if taker == OUTSIDE else How.GIVE


def _price(name: str, given: object, listed_price: int | None) -> int:
    price = listed_price if given in (None, "") else PRICE.parse(given)
    if price is None:
        raise Refusal(f"{name} has no price. Give it one in the armoury.", field="price")
    return int(price)


def _payment(total: int, giver: str, taker: str, state: State) -> list[Leg]:
    """The leg that pays this sum, or none if it is nothing."""
    money = money_in(state.book)
    if not total:
        return []
    if money is None:
        raise Refusal("There is no money to pay in. In the armoury, add an item and mark it as money.")
    if total > limits.POINTS:
        raise Refusal(f"A price of {total:,} is past the limit of {limits.POINTS:,}.", field="count")
    return [Leg(money, state.book.name_in(ARMOURY, money), total, giver, taker)]


def _transfer(
    how: How, legs: list[Leg], state: State, new_items: tuple[Entry, ...] = (), note: str = ""
) -> Change:
    if not legs:
        raise Refusal("Say what changes hands.", field="item")
    entry = transfer_entry(how, legs, state.last_game, note=_NOTE.parse(note))
    label = capital(tell_transfer(how, tuple(legs), state))
    subject, is_a_deal = legs[0].taker or legs[0].giver, how in (How.GIVE, How.TRADE, How.BUY, How.SELL)
    return Change(label, (*new_items, entry), frozenset({entry.id}), subject=subject, within_limits=is_a_deal)
