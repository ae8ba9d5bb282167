"""A season of Tallowmere to look around in. Its crews are invented, and its dice are fixed."""

from collections.abc import Iterator
from typing import NamedTuple

from manager.changes.by_rulebook.accounts import pick_trait, roll_on
from manager.changes.characters import edit_character
from manager.changes.examples import example_character, example_notes, example_rule
from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.things import buy, give
from manager.changes.in_force.book import rename_campaign
from manager.changes.in_force.dating import NEXT
from manager.changes.in_force.rulebooks import save_part, set_rulebook
from manager.changes.scenarios import save_scenario
from manager.rulebooks.files import read_document
from manager.rulebooks.shipped import TALLOWMERE
from manager.rules.state import Intent

_SNUFFERS, _EELS, _CHOIR = "The Snuffers", "Eel Pie Company", "The Damp Choir"
_MOTH, _TANSY, _OLD_BOOT, _PIP = "Mother Moth", "Tansy Rushlight", "Old Boot", "Pip Taper"
_GUDGEON, _MUDLARK, _SPRAT, _HERON = "Captain Gudgeon", "Nan Mudlark", "Sprat", "The Heron"
_DRIP, _VESPER, _BELLOWS, _AMEN = "Deacon Drip", "Sister Vesper", "Brother Bellows", "Little Amen"
_SOGGY = "Soggy Tom"

_CREWS = {
    _SNUFFERS: "Chandlers who were put out of work by the dark, of all things.",
    _EELS: "They came for the eels, and stayed for the tallow.",
    _CHOIR: "Their chapel sank in the middle of a hymn, and they mean to finish it.",
}
_RECRUITS = (
    (_MOTH, _SNUFFERS, "warden", ("Boathook", "Waxed coat")),
    (_TANSY, _SNUFFERS, "reeve", ("Crossbow",)),
    (_OLD_BOOT, _SNUFFERS, "dredger", ("Peat axe",)),
    (_PIP, _SNUFFERS, "wickling", ("Sling", "Lantern")),
    (_GUDGEON, _EELS, "warden", ("Fowling gun", "Cudgel")),
    (_MUDLARK, _EELS, "dredger", ("Boathook", "Stilts")),
    (_SPRAT, _EELS, "wickling", ("Cudgel",)),
    (_SOGGY, _EELS, "dredger", ("Cudgel",)),
    (_HERON, _EELS, "fen_guide", ()),
    (_DRIP, _CHOIR, "warden", ("Cudgel", "Eelskin mail")),
    (_VESPER, _CHOIR, "reeve", ("Crossbow",)),
    (_BELLOWS, _CHOIR, "dredger", ("Peat axe",)),
    (_AMEN, _CHOIR, "wickling", ("Sling",)),
)
_LOOKS = {
    _MOTH: "face:white coat:stone hood:grey",
    _TANSY: "face:sand coat:white plait:red",
    _OLD_BOOT: "face:sand coat:grey beard:white patch slouch:stone",
    _PIP: "face:brown coat:sand crop candle scarf:red",
    _GUDGEON: "face:white coat:red crop beard cap:white",
    _MUDLARK: "face:brown coat:stone plait:white kerchief:red pipe",
    _SPRAT: "face:white coat:sand bob:brown beanie:red",
    _HERON: "face:sand coat:grey beak:white hood:stone",
    _DRIP: "face:white coat:grey crop:stone spectacles topper",
    _VESPER: "face:sand coat:stone veil:red",
    _BELLOWS: "face:sand coat:brown moustache scarf:stone",
}


class _Evening(NamedTuple):
    """One game, and all that followed it."""

    title: str
    date: str
    victory: Victory
    casks: dict[str, int]
    """By the crews that played."""
    takedowns: dict[str, int]
    downed: tuple[str, ...]
    afterwards: tuple[Intent, ...]
    absent: tuple[str, ...] = ()


_EVENINGS = (
    _Evening(
        "The Chandlery",
        "2026-09-04",
        Victory(won=[_SNUFFERS]),
        {_SNUFFERS: 3, _EELS: 2},
        {_MOTH: 1, _TANSY: 1, _GUDGEON: 1},
        (_OLD_BOOT, _SPRAT, _SOGGY),
        (
            roll_on("injury", _OLD_BOOT, [1, 3, 2]),
            roll_on("injury", _SPRAT, [6, 6]),
            roll_on("injury", _SOGGY, [4, 5]),
            roll_on("exploration", _SNUFFERS, [4, 6]),
            roll_on("exploration", _EELS, [2, 3, 5, 4]),
            pick_trait(_PIP, "fleet"),
            pick_trait(_SPRAT, "slippery"),
        ),
    ),
    _Evening(
        "The Beacon on Gallows Hump",
        "2026-09-11",
        Victory(won=[_CHOIR]),
        {_CHOIR: 1, _EELS: 1},
        {_VESPER: 2, _MUDLARK: 1},
        (_SOGGY, _HERON, _AMEN),
        (
            roll_on("injury", _SOGGY, [1, 2]),
            edit_character(_SOGGY, {"epitaph": "He said that it was only knee deep."}),
            roll_on("injury", _HERON, [5, 5]),
            roll_on("injury", _AMEN, [2, 4]),
            roll_on("exploration", _CHOIR, [6, 6]),
            give("Saint’s finger", _CHOIR, _BELLOWS),
            roll_on("exploration", _EELS, [3, 5]),
            give("Waxed coat", _EELS, _MUDLARK),
            pick_trait(_VESPER, "dead_eye"),
            pick_trait(_AMEN, "steady"),
            pick_trait(_MUDLARK, "porter"),
            example_rule("A dropped cask floats", NEXT),
        ),
    ),
    _Evening(
        "The Night Ferry",
        "2026-09-18",
        Victory(won=[_SNUFFERS]),
        {_SNUFFERS: 2, _CHOIR: 1},
        {_MOTH: 1, _OLD_BOOT: 1, _DRIP: 1},
        (_TANSY, _BELLOWS, _VESPER),
        (
            roll_on("injury", _TANSY, [3, 4, 2, 6]),
            roll_on("injury", _BELLOWS, [2, 3, 5]),
            roll_on("injury", _VESPER, [6, 2]),
            roll_on("exploration", _SNUFFERS, [5, 6, 4]),
            roll_on("exploration", _CHOIR, [1, 4]),
            pick_trait(_MOTH, "rallying_cry"),
            pick_trait(_TANSY, "owl_eyed"),
            pick_trait(_OLD_BOOT, "brawler"),
            pick_trait(_SNUFFERS, "sickroom"),
            save_part(
                "awards.haul",
                {
                    "text": "25 candles, 10 for each cask, and 5 for each eel weir.",
                    "add": {"candles": "25 + 10 * game.casks + 5 * eel_weir"},
                },
                NEXT,
            ),
        ),
        absent=(_AMEN,),
    ),
    _Evening(
        "Wax and Wane",
        "2026-09-25",
        Victory(drew=[_EELS, _CHOIR]),
        {_EELS: 2, _CHOIR: 2},
        {_GUDGEON: 1, _BELLOWS: 1},
        (_DRIP, _SPRAT),
        (
            roll_on("injury", _DRIP, [2, 2, 3]),
            roll_on("injury", _SPRAT, [3, 6]),
            roll_on("exploration", _EELS, [4, 5]),
            roll_on("exploration", _CHOIR, [3, 3, 6, 1]),
            pick_trait(_BELLOWS, "brawler"),
            pick_trait(_SPRAT, "brawler"),
            buy("Waxed coat", _GUDGEON),
            buy("Lantern", _AMEN),
        ),
        absent=(_SOGGY,),
    ),
    _Evening(
        "Return to the Chandlery",
        "2026-10-02",
        Victory(won=[_EELS]),
        {_EELS: 3, _SNUFFERS: 2},
        {_GUDGEON: 2, _PIP: 1},
        (_MOTH, _OLD_BOOT, _MUDLARK),
        (
            roll_on("injury", _MOTH, [4, 4]),
            roll_on("injury", _MUDLARK, [2, 4]),
            roll_on("exploration", _EELS, [1, 3]),
        ),
        absent=(_SOGGY,),
    ),
)
_NOTES = (("The sunken chapel", "place", ("[[The Damp Choir]] can still hear the organ at low water.")),)
_SECRET = (
    "The wick thief",
    "person",
    ("Every lamp that goes out is his doing. [[Pip Taper]] is his brother, and does not know."),
)
_WRITE_UPS = {
    "The Night Ferry": (
        "The ferry drifted past [[The sunken chapel]] with its lamp out, and [[Captain "
        "Gudgeon]] swore that he heard singing."
    ),
}
_NEXT_GAME = {
    "title": "The Chandler’s Cellar",
    "date": "2026-10-09",
    "line-up": f"{_SNUFFERS}; {_EELS}",
    "briefing": "The chandler has left town, and his cellar door is **only bolted**.",
    "objectives": "Open the cellar\nRoll a cask off your own edge",
    "turn-limit": 6,
    "loot": "Chandler’s ledger",
    "secrets": "He has not left town.",
}


def sample() -> Iterator[Intent]:
    yield rename_campaign("The Long Night")
    yield set_rulebook(read_document(TALLOWMERE))
    for name, crew, kind, gear in _RECRUITS:
        yield example_character({"name": name, "crew": crew, "kind": kind}, _LOOKS)
        yield from (buy(item, name) for item in gear)
    for crew, notes in _CREWS.items():
        yield save_crew(crew, {"notes": notes})
    yield from example_notes(*_NOTES, secret=_SECRET)
    yield save_scenario("", _NEXT_GAME)
    for evening in _EVENINGS:
        yield _game(evening)
        yield from evening.afterwards


def _game(evening: _Evening) -> Intent:
    results = {
        name: {"takedowns": evening.takedowns.get(name, 0), "downed": name in evening.downed}
        for name, crew, _, _ in _RECRUITS
        if crew in evening.casks and name not in evening.absent
    }
    return record_game(
        results,
        {"title": evening.title, "date": evening.date, "notes": _WRITE_UPS.get(evening.title, "")},
        victory=evening.victory,
        tallies={crew: {"casks": casks} for crew, casks in evening.casks.items()},
    )
