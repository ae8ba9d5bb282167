"""The Salt Road: five games with a water caravan. Everybody in it is made up, and so is all their kit."""

from collections.abc import Iterator

from manager.changes.characters import edit_character
from manager.changes.examples import example_armoury, example_character, example_notes, example_rule
from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import buy, give, sell, trade
from manager.changes.in_force.book import add_item, rename_campaign, set_rulings
from manager.changes.in_force.dating import NEXT
from manager.changes.scenarios import save_scenario
from manager.fields.field import Values
from manager.games.fallout.bestiary import ENEMIES
from manager.games.fallout.fields import ATTRIBUTES, SKILLS
from manager.rules.state import Intent

_JUNE, _DOC, _BRICK, _MOTH, _PENNY = "June Tumbleweed", "Doc Rivet", "Big Culvert", "Moth", "Two-Cap Penny"
_CARAVAN, _DRIFTERS = "The Water Caravan", "The Overpass Drifters"

# Name, role, attributes, skills, and any other values.
_RECRUITS: tuple[tuple[str, str, tuple[int, ...], tuple[int, ...], Values], ...] = (
    (
        _JUNE,
        "Caravan scout",
        (4, 8, 5, 4, 5, 10, 4),
        (95, 60, 40, 15),
        {
            "armour": 8,
            "skills": "Small Guns: 90; Outdoorsman: 65",
            "perks": "Bonus Move",
            "modifiers": "Field glasses: +10 Detection",
            "weapons": "Quiet pistol: 5 AP, silenced, damage 1d8; Knife: 3 AP, melee, damage 1d6",
            "equipment": "Field glasses, two canteens, a map of the wells.",
        },
    ),
    (
        _DOC,
        "Sawbones",
        (4, 6, 5, 7, 9, 5, 4),
        (30, 25, 90, 80),
        {
            "armour": 5,
            "skills": "Science: 70; Speech: 60",
            "weapons": "Revolver: 5 AP, damage 1d10",
            "equipment": "Doctor’s bag, clean rags.",
        },
    ),
    (
        _BRICK,
        "Caravan guard",
        (9, 5, 9, 3, 3, 6, 5),
        (15, 20, 25, 5),
        {
            "armour": 15,
            "skills": "Melee Weapons: 95; Small Guns: 55",
            "perks": "Thick Hide",
            "modifiers": "Thick Hide: +5 Hit Points",
            "weapons": "Sledgehammer: 4 AP, melee, damage 2d8; SMG: 6 AP, burst 5, damage 1d6",
        },
    ),
    (
        _MOTH,
        "Tinker",
        (4, 7, 4, 4, 8, 8, 5),
        (70, 100, 35, 20),
        {
            "armour": 5,
            "skills": "Repair: 85; Lockpick: 70",
            "weapons": "Pipe rifle: 5 AP, damage 1d10",
            "equipment": "Three mines, a coil of wire.",
        },
    ),
    (_PENNY, "Gambler", (4, 5, 4, 8, 5, 6, 8), (50, 15, 20, 10), {"weapons": "Derringer: 4 AP, damage 1d6"}),
)
_LOOKS = {
    _JUNE: "face:sand coat:stone plait mask:red slouch:brown",
    _DOC: "face:brown coat:white crop:stone moustache:white spectacles",
    _BRICK: "face:sand coat:grey crest:red beard patch",
    _MOTH: "face:white coat:sand curls goggles:grey scarf:red",
}
# Title, date, ending, and for each who played: Hit Points at the end, where 0 is death, and levels gained.
_GAMES: tuple[tuple[str, str, str, dict[str, tuple[int, int]]], ...] = (
    ("Dry Wells", "2026-08-15", "Found sweet water", {_JUNE: (30, 1), _BRICK: (41, 1), _PENNY: (32, 0)}),
    ("Toll at the Overpass", "2026-09-12", "Nobody paid", {_JUNE: (33, 0), _DOC: (28, 1), _BRICK: (22, 0)}),
    ("The Glass Flats", "2026-10-10", "Crossed by night", {_JUNE: (37, 1), _MOTH: (25, 1), _PENNY: (0, 0)}),
    ("Pump House Nine", "2026-11-07", "Started the pump", {_DOC: (37, 0), _BRICK: (50, 1), _MOTH: (35, 0)}),
    ("Ambush at Mile 60", "2026-12-05", "Saved the wagons", {_JUNE: (31, 1), _DOC: (40, 1), _BRICK: (44, 0)}),
)
_CREWS = {
    _CARAVAN: {"player": "Robin", "notes": "Three wagons, two oxen, and more water than is safe to mention."},
    _DRIFTERS: {"player": "Sam", "notes": "They follow the caravan, and pick up what falls off."},
}
_ARMOURY: dict[str, Values] = {
    "Clean water": {"price": 10, "notes": "One day’s worth."},
    "Stimpak": {"price": 40},
    "Scrap": {"price": 5},
    "Flare gun": {"price": 60, "ap": 4, "damage": "1d6"},
}
_ENEMIES: tuple[Values, ...] = (
    {
        "name": "Toll raider",
        "armour": 5,
        "skills": "Small Guns: 55",
        "weapons": "Zip gun: 5 AP, damage 1d6+2",
    },
    {
        "name": "Salt hound",
        "agility": 8,
        "hit-points": 14,
        "sneak": 60,
        "weapons": "Bite: 3 AP, melee, damage 1d6",
    },
)
# These four are by the title of the game. Dealings and new rules come after it.
_VICTORIES = {
    "Dry Wells": Victory(won=[_CARAVAN]),
    "The Glass Flats": Victory(drew=[_CARAVAN, _DRIFTERS]),
    "Pump House Nine": Victory(won=[_DRIFTERS]),
    "Ambush at Mile 60": Victory(won=[_CARAVAN]),
}
_LOOT = {
    "Dry Wells": Loot(found={_CARAVAN: "Clean water x12; Caps x150", _PENNY: "Caps x60"}),
    "Toll at the Overpass": Loot(found={_CARAVAN: "Flare gun"}, lost={_CARAVAN: "Clean water x2"}),
    "The Glass Flats": Loot(found={_MOTH: "Scrap x6"}, heirs={_PENNY: _DRIFTERS}),
    "Pump House Nine": Loot(found={_DRIFTERS: "Clean water x4"}),
}
_DEALINGS = {
    "Toll at the Overpass": (buy("Stimpak", _DOC, 2), give("Clean water x2", _CARAVAN, _JUNE)),
    "Pump House Nine": (trade(_DOC, "Stimpak", _MOTH, "Scrap x3"), sell("Clean water", _CARAVAN, 3)),
}
_NEW_RULES = {
    "Dry Wells": (example_rule("Each crew drinks one Clean water a game", NEXT),),
    "The Glass Flats": (set_rulings({"doctor-minutes": "30"}, NEXT),),
}
_NOTES = (
    (
        "The last pump",
        "place",
        ("Four days east. [[The Water Caravan]] fills up there, and [[Doc Rivet]] keeps it running."),
    ),
)
_SECRET = (
    "The toll keeper",
    "person",
    ("She sells the caravan’s route to whoever asks. [[Moth]] has seen her do it."),
)
_WRITE_UPS = {
    "The Glass Flats": (
        "[[Two-Cap Penny]] bet that the glass would bear her. [[Moth]] carried her winnings "
        "all the way to [[The last pump]]."
    ),
}
_NEXT_GAME = {
    "title": "The Last Water Tower",
    "date": "2026-12-19",
    "line-up": f"{_CARAVAN}; {_DRIFTERS}",
    "briefing": "One tower still stands on the salt, and somebody has painted **FULL** on it.",
    "objectives": "Reach the valve\nGet the wagons away",
    "creatures": "Toll raider x3; Salt hound x2",
    "loot": "Clean water x6",
    "secrets": "The raiders painted it.",
}


def sample() -> Iterator[Intent]:
    yield rename_campaign("The Salt Road")
    for name, role, attributes, skills, kit in _RECRUITS:
        scores = zip((*ATTRIBUTES, *SKILLS), (*attributes, *skills), strict=True)
        identity = {"name": name, "role": role, "crew": _DRIFTERS if name in (_MOTH, _PENNY) else _CARAVAN}
        yield example_character({**identity, **{field.key: score for field, score in scores}, **kit}, _LOOKS)
    for crew, about in _CREWS.items():
        yield save_crew(crew, about)
    yield from example_notes(*_NOTES, secret=_SECRET)
    yield example_armoury("Caps", _ARMOURY)
    for enemy in _ENEMIES:
        yield add_item(ENEMIES.key, {**enemy, "notes": "An example: the rules publish no enemies."})
    yield save_scenario("", _NEXT_GAME)
    for title, date, ending, line_up in _GAMES:
        results = {
            name: {"hit-points": hit_points, "levels": levels} if hit_points else {"outcome": "died"}
            for name, (hit_points, levels) in line_up.items()
        }
        about = {"title": title, "date": date, "ending": ending, "notes": _WRITE_UPS.get(title, "")}
        game = record_game(results, about, victory=_VICTORIES.get(title))
        yield with_loot(game, _LOOT.get(title, Loot()))
        yield from _DEALINGS.get(title, ())
        yield from _NEW_RULES.get(title, ())
    yield edit_character(_PENNY, {"epitaph": "She liked the odds."})
