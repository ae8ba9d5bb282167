"""Dead Water: nine games in a drowned harbour town. Everybody in it is made up."""

from collections.abc import Iterator

from manager.changes.characters import edit_character
from manager.changes.events import pick
from manager.changes.examples import example_armoury, example_character, example_notes, example_rule
from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import buy, give, sell, trade
from manager.changes.in_force.book import rename_campaign, set_rulings
from manager.changes.in_force.dating import NEXT
from manager.changes.intents import with_pictures
from manager.changes.scenarios import save_scenario
from manager.fields.field import Values
from manager.fields.prose import PICTURE_SCHEME
from manager.files.woodcuts import scene
from manager.games.necropolis.play.sample import sample_table
from manager.games.necropolis.stalking.catalogue import sample_plan
from manager.games.necropolis.stalking.terrain import Feature, Kind
from manager.rules.state import Intent

_HARBOUR, _CHAPEL = "The Harbour Crew", "Chapel Road"
_MARTA, _TOBIAS, _INES = "Marta Saltmarsh", "Old Tobias", "Ines Lanternwick"
_AGNES, _DMITRI, _KID, _HALE = "Sister Agnes", "Dmitri Deadbolt", "The Kid", "Corporal Hale"

# Name, crew, role, weapons and equipment.
_RECRUITS = (
    (
        _MARTA,
        _HARBOUR,
        "Ferry engineer",
        "Machinegun: 4 Lethal, 12in, 6 shots; Wrench: 2 Bash",
        "Torch, rope, keys to the harbour van.",
    ),
    (
        _TOBIAS,
        _HARBOUR,
        "Lighthouse keeper",
        "Shotgun: 3 Lethal, 8in, 2 shots; Boathook: 2 Bash",
        "Storm lantern, half a flask.",
    ),
    (_INES, _HARBOUR, "Pearl diver", "Gutting knife: 2 Lethal", "Mask and flippers."),
    (_AGNES, _CHAPEL, "Bell ringer", "Pistol: 3 Lethal, 12in, 6 shots", "Three wooden stakes."),
    (_DMITRI, _CHAPEL, "Locksmith", "Crowbar: 2 Bash", "Picks, chalk."),
    (_KID, _CHAPEL, "Lookout", "Unarmed", "A tin whistle."),
    (_HALE, _CHAPEL, "Deserter", "Pistol: 3 Lethal, 12in, 8 shots", ""),
)
_LOOKS = {
    _MARTA: "face:white coat:stone plait kerchief:red",
    _TOBIAS: "face:sand coat:grey crop:stone beard:white cap:white pipe",
    _INES: "face:brown coat:white locks goggles:red",
    _AGNES: "face:white coat:grey veil",
    _DMITRI: "face:sand coat:stone crop moustache beanie:grey scarf:red",
    _HALE: "face:white coat:sand crop scar helmet:grey",
}
# Title, date, ending, line-up, and the skills that were picked afterwards.
_GAMES: tuple[tuple[str, str, str, tuple[str, ...], dict[str, str]], ...] = (
    (
        "Low Tide",
        "2026-06-06",
        "Reached the lighthouse",
        (_MARTA, _TOBIAS, _HALE),
        {_MARTA: "Hardened", _TOBIAS: "Hardened", _HALE: "Rapid Fire"},
    ),
    ("The Fish Market", "2026-06-27", "Got away with the fuel", (_MARTA, _TOBIAS, _HALE), {}),
    (
        "Bells at Midnight",
        "2026-07-18",
        "Held the chapel",
        (_TOBIAS, _AGNES, _HALE),
        {_TOBIAS: "First Aid", _AGNES: "Hardened", _HALE: "Fighter"},
    ),
    ("Salt and Smoke", "2026-08-08", "The smokehouse burned", (_MARTA, _TOBIAS, _HALE), {_MARTA: "Sprint"}),
    (
        "What the Nets Brought In",
        "2026-09-05",
        "Found a diver alive",
        (_MARTA, _TOBIAS, _INES, _HALE),
        {_INES: "Dodge"},
    ),
    (
        "Night at the Cannery",
        "2026-10-03",
        "Barred the doors till dawn",
        (_MARTA, _TOBIAS, _AGNES),
        {_TOBIAS: "Hardened"},
    ),
    ("The Long Pier", "2026-10-17", "Hale held the gate", (_TOBIAS, _AGNES, _HALE), {_AGNES: "Sneak"}),
    ("Last Ferry Out", "2026-10-31", "The ferry ran aground", (_MARTA, _TOBIAS, _INES), {}),
    ("The Drowned Chapel", "2026-11-14", "Staked the Dark Lady", (_MARTA, _AGNES, _DMITRI), {}),
)
_CREWS = {
    _HARBOUR: {"player": "Robin", "notes": "They sleep in the ferry shed, and somebody always keeps watch."},
    _CHAPEL: {"player": "Sam", "notes": "Whoever rings the bell three times is let in."},
}
_ARMOURY: dict[str, Values] = {
    "Petrol": {"price": 6, "notes": "One can."},
    "Bandages": {"price": 2},
    "Flare": {"price": 3},
    "Silver locket": {"price": 12},
    "Harpoon gun": {"price": 15, "lethal": 3, "range": 10, "shots": 1, "gun": True},
}
# These four are by the title of the game. Dealings and new rules come after it.
_VICTORIES = {
    "Low Tide": Victory(won=[_HARBOUR]),
    "The Fish Market": Victory(won=[_HARBOUR]),
    "Bells at Midnight": Victory(won=[_CHAPEL]),
    "Salt and Smoke": Victory(drew=[_HARBOUR, _CHAPEL]),
    "What the Nets Brought In": Victory(won=[_HARBOUR]),
    "Night at the Cannery": Victory(won=[_HARBOUR]),
    "The Long Pier": Victory(won=[_CHAPEL]),
    "The Drowned Chapel": Victory(won=[_CHAPEL]),
}
_LOOT = {
    "Low Tide": Loot(found={_HARBOUR: "Tins x20", _CHAPEL: "Tins x12"}),
    "The Fish Market": Loot(found={_HARBOUR: "Petrol x4", _HALE: "Flare x2"}),
    "Bells at Midnight": Loot(found={_CHAPEL: "Silver locket; Bandages x3"}),
    "Salt and Smoke": Loot(lost={_HARBOUR: "Petrol"}),
    "What the Nets Brought In": Loot(found={_HARBOUR: "Harpoon gun; Tins x9"}),
    "The Long Pier": Loot(found={_AGNES: "Flare"}, lost={_HALE: "Flare x2"}),
}
_DEALINGS = {
    "Bells at Midnight": (buy("Bandages", _HARBOUR, 2), give("Petrol", _HARBOUR, _MARTA)),
    "Salt and Smoke": (trade(_HARBOUR, "Petrol", _CHAPEL, "Bandages x2"),),
    "Night at the Cannery": (sell("Silver locket", _CHAPEL), buy("Flare", _MARTA, 2)),
}
_NEW_RULES = {
    "Salt and Smoke": (example_rule("Deep water puts out a flare", NEXT),),
    "Night at the Cannery": (set_rulings({"car-hit": "6"}, NEXT),),
}
_NOTES = (
    (
        "The ferry shed",
        "place",
        (
            "Home to [[The Harbour Crew]]. One door, no windows, and a boat that **almost** "
            "floats.\n\n"
            "## House rules\n"
            "- Whoever takes the last tin takes the first watch.\n"
            "- Nobody sits in [[Corporal Hale]]’s chair."
        ),
    ),
    (
        "Three bells",
        "lore",
        (
            "[[Chapel Road]] opens its door to three rings. [[Sister Agnes]] has never said what "
            "four would mean."
        ),
    ),
)
_SECRET = (
    "The Harbourmaster",
    "person",
    (
        "He still keeps the tide tables, though he drowned in the spring. It was he who cut "
        "the ropes at [[The Long Pier]]."
    ),
)
_PHOTO = scene("drowned-chapel")
_WRITE_UPS = {
    "The Long Pier": (
        "The planks gave way behind them, one by one. [[Corporal Hale]] stayed to hold the "
        "gate.\n\n"
        "> Go on. I’ll be right behind you.\n\n"
        "The rest reached [[The ferry shed]] by dawn."
    ),
    "The Drowned Chapel": (
        "They rang [[Three bells]], and something under the water rang back. [[Marta "
        "Saltmarsh]] held the stairs while [[Sister Agnes]] found the coffin.\n\n"
        "The Dark Lady was **staked** on the last turn.\n\n"
        f"![Rowing out to the chapel]({PICTURE_SCHEME}{_PHOTO.digest})"
    ),
}
_NEXT_GAME = {
    "title": "The Bell Under the Water",
    "date": "2026-12-05",
    "line-up": f"{_HARBOUR}; {_CHAPEL}",
    "briefing": "At low tide a bell rings under the chapel, and **nobody is pulling the rope**.\n\n"
    f"[[{_AGNES}]] knows the way down. You have until the water comes back.",
    "objectives": "Silence the bell\nBring the lamp oil out of the crypt",
    "turn-limit": 8,
    "special-rules": "An example: from turn 6 the crypt is flooded, and nobody can run in it.",
    "creatures": "Blood Roach x4; Swamp Maggot x2",
    "loot": "Petrol x2; Bell rope",
    "grid": "The Drowned Chapel",
    "secrets": "The ferryman rings it. He has been dead since spring.",
}

_TERRAIN = (
    Feature(kind=Kind.DEPLOYMENT, outline=((0, 0), (12, 0), (12, 14), (0, 14)), name="Landing"),
    Feature(
        kind=Kind.WATER,
        outline=((22, 0), (46, 0), (44, 8), (37, 14), (30, 15), (24, 10)),
        name="The mere",
    ),
    Feature(
        kind=Kind.BUILDING, outline=((47, 11), (62, 11), (62, 26), (47, 26)), name="Nave", blocks_sight=True
    ),
    Feature(
        kind=Kind.WOODS,
        outline=((3, 33), (11, 33), (22, 34), (26, 40), (24, 47), (9, 47), (2, 43)),
        name="Alders",
        blocks_sight=True,
    ),
    Feature(kind=Kind.WALL, outline=((36, 23), (36, 39)), blocks_sight=True),
    Feature(kind=Kind.OBJECTIVE, outline=((60, 34), (62, 36), (60, 38), (58, 36)), name="Bell", secret=True),
)


def sample() -> Iterator[Intent]:
    yield rename_campaign("Dead Water")
    yield sample_plan(_TERRAIN)
    for name, crew, role, weapons, equipment in _RECRUITS:
        yield example_character(
            {"name": name, "crew": crew, "role": role, "weapons": weapons, "equipment": equipment}, _LOOKS
        )
    for crew, about in _CREWS.items():
        yield save_crew(crew, about)
    yield from example_notes(*_NOTES, secret=_SECRET)
    yield example_armoury("Tins", _ARMOURY)
    yield save_scenario("", _NEXT_GAME)
    for title, date, ending, line_up, picks in _GAMES:
        if title == _GAMES[-1][0]:
            yield from sample_table("The Tide Turns", _MARTA, _TOBIAS, _INES, _KID)
        fallen = _HALE if title == "The Long Pier" else None
        results = {name: {"outcome": "died" if name == fallen else "survived"} for name in line_up}
        game = record_game(
            results,
            {"title": title, "date": date, "ending": ending, "notes": _WRITE_UPS.get(title, "")},
            victory=_VICTORIES.get(title),
        )
        if _PHOTO.digest in _WRITE_UPS.get(title, ""):
            game = with_pictures(game, {_PHOTO.digest: _PHOTO.data})
        yield with_loot(game, _LOOT.get(title, Loot()))
        yield from _DEALINGS.get(title, ())
        if fallen:
            yield edit_character(fallen, {"epitaph": "He said that he would be right behind us."})
        for name, skill in picks.items():
            yield pick(name, skill)
        yield from _NEW_RULES.get(title, ())
