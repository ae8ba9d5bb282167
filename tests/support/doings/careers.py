"""Doings with characters, their games and picks, and a game's own catalogues."""

from manager.changes import characters, events, games
from manager.changes.in_force import book, dating
from manager.changes.intents import with_pictures
from manager.files.pictures import digest_of
from manager.replay.replay import all_events
from tests.support.doings.choosing import (
    NAMES,
    SCORES,
    anyone,
    line_up,
    pick_for,
    recruit_values,
    result_values,
    ruling_for,
    some_game,
    some_labels,
)
from tests.support.doings.in_time import dated_change, some_start

_ITEMS = {"necropolis": ("house-skills", {"limit": 2}), "wdf": ("monsters", SCORES)}


def _edit(state, rng):
    figures = {"necropolis": "wounds", "wdf": "xp", "fallout": "hit-points", "nomicnecron": "mana"}
    key, choices = rng.choice(
        (
            ("notes", ("", "one", "two")),
            ("name", NAMES),
            ("status", ("active", "retired", "idle")),
            (figures.get(state.system.key, "speed"), (1, 2, 3)),
        )
    )
    return characters.edit_character(anyone(state, rng).id, {key: rng.choice(choices)})


def _portrait(state, rng):
    data = b"a portrait " + rng.randbytes(4)
    edit = characters.edit_character(anyone(state, rng).id, {"portrait": digest_of(data)})
    return with_pictures(edit, {digest_of(data): data})


def _amend(state, rng):
    result = rng.choice((None, result_values(state, rng)))
    return games.amend_game(
        some_game(state, rng), {anyone(state, rng).id: result}, rng.choice(({}, some_labels(rng)))
    )


def _item(state, rng):
    key, values = _ITEMS[state.system.key]
    own = [
        item
        for item in state.book.items[key]
        if item not in state.system.catalogue(key).published(state.book.rulings)
    ]
    if own and rng.random() < 0.6:
        item = rng.choice(own)
        return rng.choice(
            (book.remove_item(key, item), book.edit_item(key, item, {"name": rng.choice(NAMES)}))
        )
    return book.add_item(key, {"name": rng.choice(NAMES), **values})


def _change_pick(state, rng):
    picks = [event for event in all_events(state) if event.kind == "pick"]
    return events.change_event(rng.choice(picks[-3:]).id, {"choice": pick_for(state, rng)[1]})


def any_plan(state, rng):
    from manager.games.necropolis.stalking.catalogue import PLANS, sample_plan

    plans = list(state.book.items[PLANS.key])
    return book.edit_item(PLANS.key, plans[0], {"name": rng.choice(NAMES)}) if plans else sample_plan()


IN_ANY_GAME = {
    "recruit": lambda s, r: characters.add_character(recruit_values(s, r)),
    "edit": _edit,
    "portrait": _portrait,
    "remove": lambda s, r: characters.remove_character(anyone(s, r).id),
    "ruling": lambda s, r: book.set_rulings(ruling_for(s, r)),
    "change a rule": lambda s, r: dated_change(s, r, some_start(s, r)),
    "move a change": lambda s, r: dating.move_rule_change(r.choice(s.book.changes).id, some_start(s, r)),
    "rename": lambda s, r: book.rename_campaign(r.choice(NAMES)),
    "withdraw": lambda s, r: events.withdraw_event(r.choice(list(s.ledger.events)[-3:])),
}
WITH_GAMES = {
    "game": lambda s, r: games.record_game(line_up(s, r), some_labels(r)),
    "insert": lambda s, r: games.record_game(line_up(s, r), some_labels(r), before=some_game(s, r)),
    "amend": _amend,
    "move": lambda s, r: games.move_game(some_game(s, r), some_game(s, r)),
    "delete": lambda s, r: games.delete_game(some_game(s, r)),
}
WITH_PICKS = {"pick": lambda s, r: events.pick(*pick_for(s, r)), "repick": _change_pick, "item": _item}
