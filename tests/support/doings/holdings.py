"""Doings with crews, things and loot."""

from manager.changes import games
from manager.changes.holdings import crews, loot, things
from manager.changes.in_force import book
from manager.changes.intents import NOTHING
from tests.support.doings.choosing import CREWS, LOOT, anyone, line_up, some_game, some_labels


def _holder(state, rng):
    return rng.choice([*list(state.characters)[:4], *(crew.id for crew in state.crews)])


def _something(state, rng):
    """A holder and some of what they have. Now and then it is more than they have."""
    holders = [*state.characters, *(crew.id for crew in state.crews)]
    holder, thing = rng.choice([(holder, thing) for holder in holders for thing in state.things(holder)])
    return holder, {thing.item: rng.randint(1, thing.count + (rng.random() < 0.1))}


def _give(state, rng):
    giver, some = _something(state, rng)
    return things.give(some, giver, _holder(state, rng) if rng.random() < 0.8 else None)


def _stock(state, rng):
    name, values = rng.choice((("Caps", {"money": True}), ("Rope", {"price": 1}), ("Petrol", {"price": 2})))
    item = state.book.id_for("armoury", name)
    known = item in state.book.items["armoury"]
    return (
        book.edit_item("armoury", item, values)
        if known
        else book.add_item("armoury", {"name": name, **values})
    )


def _recount(state, rng):
    transfer = rng.choice(state.holdings.transfers[-4:])
    legs = [leg._replace(amount=rng.randint(1, 4)) for leg in transfer.legs]
    return things.correct_transfer(transfer.event.id, legs)


def _game_with_loot(state, rng):
    results = line_up(state, rng)
    playing = [crew for name in results if (crew := state.character(name).career.crew)]
    recording = games.record_game(results, some_labels(rng), victory=games.Victory(playing[:1]))
    found = {_holder(state, rng): {rng.choice(LOOT): rng.randint(1, 5)}}
    heirs = {name: _holder(state, rng) for name, result in results.items() if result["outcome"] == "died"}
    return loot.with_loot(recording, loot.Loot(found, heirs=heirs))


def _amend_loot(state, rng):
    found = {_holder(state, rng): rng.choice(({}, {rng.choice(LOOT): rng.randint(1, 5)}))}
    return loot.with_loot(lambda state: NOTHING, loot.Loot(found), some_game(state, rng))


WITH_THINGS = {
    "find": lambda s, r: things.give({r.choice(LOOT): r.randint(1, 6)}, None, _holder(s, r)),
    "give": _give,
    "trade": lambda s, r: things.trade(*_something(s, r), *_something(s, r)),
    "stock": _stock,
    "buy": lambda s, r: things.buy(r.choice(LOOT[:2]), _holder(s, r)),
    "recount": _recount,
    "change crew": lambda s, r: crews.move_character(anyone(s, r).id, {"crew": r.choice(("", *CREWS))}),
    "rename crew": lambda s, r: crews.save_crew(r.choice(s.crews).id, {"name": r.choice(CREWS)}),
    "join crews": lambda s, r: crews.join_crews(r.choice(s.crews).id, r.choice(s.crews).id),
}
WITH_LOOT = {"loot": _game_with_loot, "amend loot": _amend_loot}
