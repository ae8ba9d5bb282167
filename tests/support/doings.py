"""Things that users do, in any game, each chosen by a seeded generator. Some will be refused."""

import random
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from unittest.mock import patch
from uuid import UUID

from manager.basics.dates import stamp
from manager.basics.errors import Refusal
from manager.changes import (
    accounts,
    book,
    characters,
    crews,
    dating,
    events,
    games,
    loot,
    notebook,
    play,
    rulebooks,
    things,
)
from manager.changes.intents import NOTHING, with_pictures
from manager.files.pictures import digest_of
from manager.games import OWN_GAME
from manager.journal.journal import Journal
from manager.play.board import in_play
from manager.play.system import tracker_of
from manager.replay.replay import all_events, replay
from manager.rulebooks.files import document_from
from tests.support.rulebooks import ASHFALL

NAMES = ("Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus", "Hana", "=1+1", "<b>Ío")
CREWS = ("Depot Dogs", "depot dogs", "Saints", "<i>Rats; & co")
LOOT = ("Petrol", "Rope", "Pistol", "Caps")
_SCORES = {"attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 2}
_PLACES = ("tower", "graveyard", "library", "dungeon", "cellar", "beasts-den", "battlefield")
_ITEMS = {"necropolis": ("house-skills", {"limit": 2}), "wdf": ("monsters", _SCORES)}
_DATED_ITEMS = {
    "necropolis": ("house-skills", NAMES[:2], lambda rng: {"limit": rng.randint(1, 2)}),
    "wdf": ("monsters", NAMES[:2], lambda rng: _SCORES | {"armour": rng.choice((0, 9))}),
    "nomicnecron": (
        "locations",
        ("Graveyard", "Dungeon", "Crypt"),
        lambda rng: {"closed": rng.random() < 0.5, "corpses": rng.randint(0, 3)},
    ),
}
_DAWN = datetime(2024, 1, 2, tzinfo=UTC)


@contextmanager
def seeded_ids(seed=0):
    """Ids break ties in the order of replay, so a run repeats only if they do."""
    rng = random.Random(seed)
    with patch("manager.journal.entries.uuid4", lambda: UUID(int=rng.getrandbits(128), version=4)):
        yield


def _has(state, key):
    return state.book.rulebook and key in state.book.rulebook.by_key


def recruit_values(state, rng):
    values = {"name": rng.choice(NAMES), "crew": rng.choice(("", *CREWS))}
    if _has(state, "leader"):
        values["kind"] = rng.choice(("leader", "scavenger", "scavenger"))
    match state.system.key:
        case "necropolis":
            values |= {"movement": rng.choice(("blue", "yellow")), "games-survived": rng.choice((0, 2, 5, 8))}
        case "wdf":
            classes = next(field for field in state.character_fields if field.key == "class").options
            values |= {"class": rng.choice(classes[:6]).key, "xp": rng.choice((0, 90, 700, 3000)), **_SCORES}
        case "fallout":
            values |= {"endurance": rng.randint(1, 10), "level": rng.choice((1, 5, 98))}
        case "nomicnecron":
            values |= {"mana": rng.choice((None, 7, 60)), "location": rng.choice(_PLACES)}
    return values


def result_values(state, rng):
    values = {"outcome": "died" if rng.random() < 0.15 else "survived"}
    values |= {column.key: rng.randint(0, min(column.maximum, 4)) for column in state.rulebook_columns.result}
    match state.system.key:
        case "necropolis":
            values["wounds"] = rng.choice((0, 0, 4, 10))
        case "wdf":
            monsters = [monster["name"] for monster in state.book.items["monsters"].values()]
            values |= {"clues": rng.choice((0, 3, 40)), "kills": rng.sample(monsters, min(1, len(monsters)))}
        case "fallout":
            values |= {"hit-points": rng.choice((None, 1, 12)), "levels": rng.choice((0, 0, 1))}
    return values


def line_up(state, rng):
    able = [character.name for character in state.characters.values() if character.active]
    return {name: result_values(state, rng) for name in rng.sample(able, min(len(able), rng.randint(1, 3)))}


def pick_for(state, rng):
    """A name and a choice, legal more often than not."""
    everyone = list(state.characters.values())
    character = rng.choice([each for each in everyone if each.to_choose] or everyone)
    offers = [offer for offer in character.offers() if offer.spendable] or character.offers()
    options = [option for offer in offers for option in offer.options]
    legal = [option for option in options if not option.barred or rng.random() < 0.2]
    return character.name, rng.choice(legal[:4] or options).key if options else "none"


def ruling_for(state, rng):
    ruling = rng.choice(state.system.rulings)
    others = [option.key for option in ruling.options if option.key != state.book.rulings[ruling.key]]
    return {ruling.key: rng.choice(others or [ruling.default])}


_FIGURES = ("1", "2", "4", "7", "30", "1,2", "2,3,6", "10,50,300", "attack * 2", "hits + 1", "3/2/2")


def any_ruling(state, rng):
    """Like `ruling_for`, but a figure gets a value of the club's own."""
    ruling = rng.choice(state.rulings)
    for value in rng.sample(_FIGURES, len(_FIGURES)):
        with suppress(Refusal):
            return {ruling.key: ruling.parse(value)}
    return {ruling.key: rng.choice(ruling.options).key}


def some_start(state, rng):
    """The number of a game, or in the Nomicnecron a time among its actions."""
    if state.system.key != "nomicnecron":
        return rng.randint(1, len(state.games) + 1)
    stamps = [event.values["at"] for event in state.ledger.events.values() if event.values.get("at")]
    at = rng.choice([_DAWN, *map(datetime.fromisoformat, stamps)])
    return stamp(at + timedelta(hours=rng.choice((0, 1, 20))))


def dated_change(state, rng, when):
    """A change to a ruling, a written rule, or one of the game's own items, from then on."""
    luck = rng.random()
    if luck < 0.1:
        return book.save_item("written-rules", rng.choice(NAMES), {"text": rng.choice(LOOT)}, when)
    if luck < 0.4 and state.system.key in _DATED_ITEMS:
        key, names, values = _DATED_ITEMS[state.system.key]
        return book.save_item(key, rng.choice(names), values(rng), when)
    return book.set_rulings(any_ruling(state, rng), when)


def dated_action(state, rng):
    action = rng.choice(
        ("possess", "possess", "reanimate", "hourglass", "hourglass", "restock", "study", "stun")
    )
    inputs = {} if action == "hourglass" else {"who": _anyone(state, rng).name}
    if action in ("possess", "restock"):
        inputs["location"] = rng.choice(_PLACES)
    return dated(state, rng, action, inputs)


def dated(state, rng, action, inputs):
    """An intent that does the same, dice and all, in whichever campaign it is given to."""
    stamps = [event.values["at"] for event in state.ledger.events.values() if event.values.get("at")]
    at = max([_DAWN, *map(datetime.fromisoformat, stamps)]) + timedelta(hours=rng.choice((1, 5, 30)))
    seed = rng.random()
    return lambda state: state.system.act(state, action, inputs, None, at, random.Random(seed))


def _anyone(state, rng):
    return rng.choice(list(state.characters.values())[:4])


def _game(state, rng):
    return rng.choice(state.games[-3:]).number


def _labels(rng):
    return {"title": rng.choice(("", "Fog", "Ash")), "date": rng.choice(("", "2026-01-01", "2026-02-02"))}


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
    return characters.edit_character(_anyone(state, rng).id, {key: rng.choice(choices)})


def _portrait(state, rng):
    data = b"a portrait " + rng.randbytes(4)
    edit = characters.edit_character(_anyone(state, rng).id, {"portrait": digest_of(data)})
    return with_pictures(edit, {digest_of(data): data})


def _amend(state, rng):
    result = rng.choice((None, result_values(state, rng)))
    return games.amend_game(
        _game(state, rng), {_anyone(state, rng).id: result}, rng.choice(({}, _labels(rng)))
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


def _plan(state, rng):
    from manager.games.necropolis.stalking.catalogue import PLANS, sample_plan

    plans = list(state.book.items[PLANS.key])
    return book.edit_item(PLANS.key, plans[0], {"name": rng.choice(NAMES)}) if plans else sample_plan()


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
    recording = games.record_game(results, _labels(rng), victory=games.Victory(playing[:1]))
    found = {_holder(state, rng): {rng.choice(LOOT): rng.randint(1, 5)}}
    heirs = {name: _holder(state, rng) for name, result in results.items() if result["outcome"] == "died"}
    return loot.with_loot(recording, loot.Loot(found, heirs=heirs))


def _amend_loot(state, rng):
    found = {_holder(state, rng): rng.choice(({}, {rng.choice(LOOT): rng.randint(1, 5)}))}
    return loot.with_loot(lambda state: NOTHING, loot.Loot(found), _game(state, rng))


_VARIANTS = (
    ("", ""),
    ("[2, 5, 9, 14]", "[1, 3]"),
    ("game.survived", "2"),
    ('"2d6"', '"d6 + 3"'),
    ("200", "90"),
)


def ashfall_for(system, was="", now=""):
    """Ashfall as a whole game, or as house rules under keys that no built-in game has."""
    text = ASHFALL.replace(was, now)
    if system == OWN_GAME:
        return document_from(text)
    return document_from(f'base = "{system}"\n' + text.replace("xp", "renown").replace("XP", "Renown"))


def any_ashfall(state, rng):
    return ashfall_for(state.system.key, *rng.choice(_VARIANTS))


def _some_time(state, rng):
    return rng.choice((None, some_start(state, rng)))


def _load(state, rng):
    return rulebooks.set_rulebook(any_ashfall(state, rng), _some_time(state, rng))


def _add_award(state, rng):
    base = {} if state.system.key == OWN_GAME else {"base": state.system.key}
    award = {"add": {rng.choice(("speed", "crew.scrap")): rng.randint(1, 2)}}
    return rulebooks.set_rulebook({**base, "awards": [award]}, _some_time(state, rng), adding=True)


def _due(state, key, rng):
    return rng.choice(
        [who for who in state.characters if _has(state, key) and key in state.statement(who).due]
    )


def _roll(state, rng):
    who, seed = _due(state, "wound", rng), rng.random()
    return lambda state: accounts.roll_on("wound", who, rng=random.Random(seed))(state)


def _count_crates(state, rng):
    return games.amend_game(
        _game(state, rng), {}, tallies={rng.choice(state.crews).id: {"crates": rng.randint(0, 3)}}
    )


WITH_A_RULEBOOK = {
    "roll": _roll,
    "trait": lambda s, r: accounts.pick_trait(_due(s, "skill", r), r.choice(("runner", "brawler"))),
    "value": lambda s, r: accounts.edit_account(_anyone(s, r).id, {"fight": r.randint(1, 5)}),
    "machete": lambda s, r: things.buy("Machete", _anyone(s, r).id),
    "crates": _count_crates,
    "overrule": lambda s, r: accounts.overruling(characters.add_character(recruit_values(s, r)), "A truce"),
    "part": lambda s, r: rulebooks.save_part("values.speed", {"start": r.randint(4, 7)}, _some_time(s, r)),
    "award": _add_award,
    "load": _load,
}
WITH_THINGS = {
    "find": lambda s, r: things.give({r.choice(LOOT): r.randint(1, 6)}, None, _holder(s, r)),
    "give": _give,
    "trade": lambda s, r: things.trade(*_something(s, r), *_something(s, r)),
    "stock": _stock,
    "buy": lambda s, r: things.buy(r.choice(LOOT[:2]), _holder(s, r)),
    "recount": _recount,
    "change crew": lambda s, r: crews.move_character(_anyone(s, r).id, {"crew": r.choice(("", *CREWS))}),
    "rename crew": lambda s, r: crews.save_crew(r.choice(s.crews).id, {"name": r.choice(CREWS)}),
    "join crews": lambda s, r: crews.join_crews(r.choice(s.crews).id, r.choice(s.crews).id),
}
WITH_LOOT = {"loot": _game_with_loot, "amend loot": _amend_loot}


def _prose(state, rng):
    return f"{rng.choice(LOOT)} for **[[{rng.choice(NAMES[:4])}]]**"


def _write(key, values):
    """Adds, edits, renames, hides, reveals or removes a note or a scenario."""

    def doing(state, rng):
        items = list(state.book.items[key])
        if not items or rng.random() < 0.3:
            given = {"name": rng.choice(NAMES), "secret": rng.random() < 0.5, **values(state, rng)}
            return book.add_item(key, given)
        item = rng.choice(items[-2:])
        edits = values(state, rng), {"name": rng.choice(NAMES)}, {"secret": True}
        others = notebook.reveal(key, item), book.remove_item(key, item)
        return rng.choice((*(book.edit_item(key, item, edit) for edit in edits), *others))

    return doing


WITH_NOTES = {
    "note": _write("notes", lambda s, r: {"text": _prose(s, r)}),
    "scenario": _write("scenarios", lambda s, r: {"briefing": _prose(s, r), "secrets": _prose(s, r)}),
    "GM’s note": lambda s, r: notebook.write_gm_note(_anyone(s, r).id, _prose(s, r)),
}
_ANY_GAME = {
    "recruit": lambda s, r: characters.add_character(recruit_values(s, r)),
    "edit": _edit,
    "portrait": _portrait,
    "remove": lambda s, r: characters.remove_character(_anyone(s, r).id),
    "ruling": lambda s, r: book.set_rulings(ruling_for(s, r)),
    "change a rule": lambda s, r: dated_change(s, r, some_start(s, r)),
    "move a change": lambda s, r: dating.move_rule_change(r.choice(s.book.changes).id, some_start(s, r)),
    "rename": lambda s, r: book.rename_campaign(r.choice(NAMES)),
    "withdraw": lambda s, r: events.withdraw_event(r.choice(list(s.ledger.events)[-3:])),
}
_WITH_GAMES = {
    "game": lambda s, r: games.record_game(line_up(s, r), _labels(r)),
    "insert": lambda s, r: games.record_game(line_up(s, r), _labels(r), before=_game(s, r)),
    "amend": _amend,
    "move": lambda s, r: games.move_game(_game(s, r), _game(s, r)),
    "delete": lambda s, r: games.delete_game(_game(s, r)),
}
_WITH_PICKS = {"pick": lambda s, r: events.pick(*pick_for(s, r)), "repick": _change_pick, "item": _item}
DOINGS = {
    "necropolis": _ANY_GAME | _WITH_GAMES | _WITH_PICKS | {"plan": _plan},
    "wdf": _ANY_GAME | _WITH_GAMES | _WITH_PICKS,
    "fallout": _ANY_GAME | _WITH_GAMES,
    "nomicnecron": _ANY_GAME | {"act": dated_action},
    OWN_GAME: {key: doing for key, doing in _ANY_GAME.items() if "rul" not in key} | _WITH_GAMES,
}
_SOMETIMES = 0.3
"""The share of doings that are about crews and things."""
_SELDOM = 0.05
"""The share of the rest that write in the Notebook."""
_OFTEN = ("edit", "game", "pick", "act", "act", "act")


def any_intent(state, rng, with_things=_SOMETIMES):
    doings = DOINGS[state.system.key]
    if rng.random() < with_things:
        doings = WITH_THINGS | (WITH_LOOT if "game" in doings else {})
    elif rng.random() < _SELDOM:
        return any_writing(state, rng)
    elif state.book.rulebook and rng.random() < 0.5:
        doings = WITH_A_RULEBOOK
    try:
        return doings[rng.choice([*doings, *(key for key in _OFTEN if key in doings)])](state, rng)
    except IndexError:  # There was nothing of that kind to choose from.
        return lambda state: NOTHING


def any_writing(state, rng):
    """A change to a note, a scenario or a GM's note."""
    kinds = [key for key in WITH_NOTES if key != "scenario" or "scenarios" in state.book.items]
    return WITH_NOTES[rng.choice((*kinds, "note"))](state, rng)


def do_anything(campaign, rng):
    """One change, undo, redo, or move at the table."""
    state, luck = campaign.state, rng.random()
    with suppress(Refusal):
        if luck < 0.15:
            campaign.undo()
        elif luck < 0.2:
            campaign.redo()
        elif luck < 0.3 and tracker_of(state.system) and state.characters:
            if tables := list(in_play(state)):
                campaign.play(tables[0], play.next_turn(tables[0]))
            else:
                campaign.apply(play.start_game([_anyone(state, rng).id]))
        else:
            campaign.apply(any_intent(state, rng))


def replayed(campaign):
    """The state that its file holds, read afresh."""
    return replay(campaign.state.system, Journal(campaign.whole_steps()).entries())


def seen(state):
    """All that a user can see of a state, with its ids."""
    return {
        "report": state.report(),
        "games": state.games,
        "rulings": dict(state.book.rulings),
        "items": state.book.items,
        "events": [(event.id, event.values, event.after) for event in all_events(state)],
        "characters": {
            who: (each.columns(), dict(state.sheet(each).facts()), state.sheet(each).summary)
            for who, each in state.characters.items()
        },
    }
