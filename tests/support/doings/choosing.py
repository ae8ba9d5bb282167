"""Who and what a user might choose or type, in each game."""

NAMES = ("Ada", "Bram", "Cleo", "Dov", "Edda", "Finn", "Gus", "Hana", "=1+1", "<b>Ío")
CREWS = ("Depot Dogs", "depot dogs", "Saints", "<i>Rats; & co")
LOOT = ("Petrol", "Rope", "Pistol", "Caps")
SCORES = {"attack": 3, "intelligence": 2, "hits": 4, "armour": 1, "defence": 2}
PLACES = ("tower", "graveyard", "library", "dungeon", "cellar", "beasts-den", "battlefield")


def has_part(state, key):
    return state.book.rulebook and key in state.book.rulebook.by_key


def anyone(state, rng):
    return rng.choice(list(state.characters.values())[:4])


def some_game(state, rng):
    return rng.choice(state.games[-3:]).number


def some_labels(rng):
    return {"title": rng.choice(("", "Fog", "Ash")), "date": rng.choice(("", "2026-01-01", "2026-02-02"))}


def recruit_values(state, rng):
    values = {"name": rng.choice(NAMES), "crew": rng.choice(("", *CREWS))}
    if has_part(state, "leader"):
        values["kind"] = rng.choice(("leader", "scavenger", "scavenger"))
    match state.system.key:
        case "necropolis":
            values |= {"movement": rng.choice(("blue", "yellow")), "games-survived": rng.choice((0, 2, 5, 8))}
        case "wdf":
            classes = next(field for field in state.character_fields if field.key == "class").options
            values |= {"class": rng.choice(classes[:6]).key, "xp": rng.choice((0, 90, 700, 3000)), **SCORES}
        case "fallout":
            values |= {"endurance": rng.randint(1, 10), "level": rng.choice((1, 5, 98))}
        case "nomicnecron":
            values |= {"mana": rng.choice((None, 7, 60)), "location": rng.choice(PLACES)}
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
