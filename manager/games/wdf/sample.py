"""The Night Shift: eight games in a college town. Its people, scores and monsters are all made up."""

from collections.abc import Iterator

from manager.changes.characters import edit_character
from manager.changes.events import pick, record_event
from manager.changes.examples import example_armoury, example_character, example_notes, example_rule
from manager.changes.games import Victory, record_game
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import buy, give, trade
from manager.changes.in_force.book import add_item, edit_item, rename_campaign, set_rulings
from manager.changes.in_force.dating import NEXT
from manager.changes.scenarios import save_scenario
from manager.fields.field import Values
from manager.games.wdf.editions import SCORES
from manager.rules.state import Intent

_EXAMPLE = "These figures are examples, not from the rule book."
_CLUB, _CIRCLE = "The Library Club", "The Black Circle"
_WREN, _QUILL, _PIXEL = "Wren Nightingale", "Professor Quill", "Pixel"
_HAZEL, _CORVIN, _BUCK = "Hazel Moonwater", "Corvin Ashgrave", "Buck Lastchance"

_MONSTERS = {
    "Ghoul": (5, 2, 4, 1, 2),
    "Cultist": (3, 3, 3, 0, 1),
    "Vampire": (6, 5, 7, 2, 3),
    "Grave Hound": (5, 1, 3, 1, 3),
    "Whispering Visitation": (2, 5, 2, 0, 4),
    "The Dean Below": (9, 8, 16, 5, 4),
}
_RECRUITS: tuple[tuple[str, str, str, tuple[int, ...], Values], ...] = (
    (
        _WREN,
        "chosen",
        _CLUB,
        (5, 3, 6, 1, 3),
        {"role": "Night porter", "equipment": "Two stakes, a fire axe."},
    ),
    (
        _QUILL,
        "arcane-sage",
        _CLUB,
        (3, 6, 4, 0, 2),
        {"role": "Archivist", "xp": 210, "skills": "Turn x2", "spells": "Remove Curse"},
    ),
    (_PIXEL, "techno-sage", _CLUB, (2, 5, 4, 0, 3), {"role": "Help desk", "equipment": "Laptop, van keys."}),
    (_HAZEL, "witch", _CLUB, (2, 5, 4, 0, 2), {"role": "Florist", "spells": "Remove Curse, Candle Ward"}),
    (_CORVIN, "warlock", _CIRCLE, (), {"role": "Expelled", "spells": "Creeping Shadow"}),
    (_BUCK, "chosen", _CLUB, (), {"role": "Quarterback"}),
)
_LOOKS = {
    _WREN: "face:sand coat:stone bob scarf:red",
    _QUILL: "face:white coat:grey crop:white beard:white spectacles",
    _PIXEL: "face:brown coat:white curls earphones:red",
    _HAZEL: "face:white coat:sand locks:brown steeple",
    _CORVIN: "face:white coat:grey scar hood:red",
}
_Deeds = tuple[int, str, str]
_GAMES: tuple[tuple[str, str, dict[str, _Deeds], tuple[tuple[str, str], ...]], ...] = (
    (
        "Freshers’ Week",
        "2026-07-04",
        {_WREN: (2, "Ghoul x4", ""), _QUILL: (4, "", "Cultist"), _BUCK: (0, "Ghoul x3", "")},
        (),
    ),
    (
        "Overdue Returns",
        "2026-07-25",
        {_WREN: (3, "Vampire x2; Cultist x5", ""), _QUILL: (5, "Ghoul", ""), _PIXEL: (4, "", "")},
        ((_WREN, "Combat"),),
    ),
    (
        "The Boiler Room",
        "2026-08-15",
        {
            _WREN: (1, "Grave Hound x5", ""),
            _HAZEL: (4, "Cultist x3", "Ghoul"),
            _BUCK: (1, "Grave Hound x2", ""),
        },
        (),
    ),
    (
        "Open Day",
        "2026-09-05",
        {_WREN: (4, "Vampire x3", "Cultist x2"), _PIXEL: (5, "Cultist", ""), _CORVIN: (3, "Ghoul x4", "")},
        ((_WREN, "Back Flip"),),
    ),
    (
        "A Voice in the Stacks",
        "2026-09-26",
        {_QUILL: (6, "Whispering Visitation x2", ""), _HAZEL: (6, "Whispering Visitation x4", "")},
        ((_HAZEL, "Gaze"),),
    ),
    (
        "Homecoming",
        "2026-10-17",
        {_WREN: (2, "Vampire x3; Ghoul x4", ""), _BUCK: (0, "Vampire", ""), _CORVIN: (4, "", "Vampire x2")},
        (),
    ),
    (
        "The Clock Tower",
        "2026-10-31",
        {_WREN: (3, "Grave Hound x4", ""), _PIXEL: (6, "", "Grave Hound"), _HAZEL: (3, "Cultist x4", "")},
        ((_PIXEL, "IT Virus"),),
    ),
    (
        "Final Examinations",
        "2026-11-21",
        {
            _WREN: (4, "The Dean Below; Vampire x2", ""),
            _QUILL: (5, "Cultist x2", ""),
            _CORVIN: (2, "Ghoul x2", ""),
        },
        ((_CORVIN, "Where It Hurts"),),
    ),
)
_CREWS = {
    _CLUB: {"player": "Robin", "notes": "Meets on Thursdays, behind the periodicals."},
    _CIRCLE: {"player": "Sam", "notes": "One member so far. He calls it select."},
}
_ARMOURY: dict[str, Values] = {
    "Holy water": {"price": 15},
    "Silver dagger": {"price": 60},
    "Black candle": {"price": 5},
    "Forbidden book": {"price": 90, "notes": "Ninety years overdue."},
}
# These four are by the title of the game. Dealings and new rules come after it.
_VICTORIES = {
    "Freshers’ Week": Victory(won=[_CLUB]),
    "The Boiler Room": Victory(won=[_CLUB]),
    "Open Day": Victory(drew=[_CLUB, _CIRCLE]),
    "Homecoming": Victory(won=[_CIRCLE]),
    "Final Examinations": Victory(won=[_CLUB]),
}
_LOOT = {
    "Freshers’ Week": Loot(found={_CLUB: "Dollars x120"}),
    "Overdue Returns": Loot(found={_CLUB: "Forbidden book; Silver dagger"}),
    "Open Day": Loot(found={_CORVIN: "Black candle x6", _CIRCLE: "Dollars x45"}),
    "The Clock Tower": Loot(lost={_WREN: "Holy water"}),
}
_DEALINGS = {
    "Overdue Returns": (buy("Holy water", _WREN, 3), give("Silver dagger", _CLUB, _WREN)),
    "A Voice in the Stacks": (trade(_CORVIN, "Black candle x2", _CLUB, "Dollars x10"),),
}
_NEW_RULES = {
    "The Boiler Room": (example_rule("Nobody may run in the library", NEXT),),
    "A Voice in the Stacks": (set_rulings({"exorcism-inches": "6"}, NEXT),),
}
_NOTES = (
    (
        "The reading room",
        "place",
        ("Where [[The Library Club]] meets. The clock runs backwards after closing time."),
    ),
)
_SECRET = (
    "The night porter",
    "person",
    ("He has worked here since 1911, and reports to [[Corvin Ashgrave]]."),
)
_WRITE_UPS = {
    "Homecoming": (
        "[[Buck Lastchance]] drew them off across the field, and [[Wren Nightingale]] went "
        "back for him. Nobody spoke in [[The reading room]] that Thursday."
    ),
}
_NEXT_GAME = {
    "title": "Overdue",
    "date": "2026-12-12",
    "line-up": _CLUB,
    "briefing": "A book that was lent in 1926 has been **returned**, still warm. Find out who brought it.",
    "objectives": "Read the borrower’s card\nLock the stacks before midnight",
    "creatures": "Cultist x3; Ghoul",
    "loot": "Brass key",
    "secrets": "The borrower is still in the building.",
}


def sample() -> Iterator[Intent]:
    yield rename_campaign("The Night Shift")
    for name, figures in _MONSTERS.items():
        yield add_item(
            "monsters", {"name": name, **dict(zip(SCORES, figures, strict=True)), "notes": _EXAMPLE}
        )
    yield edit_item("skills", "Focus", {"note": "An example note. Write your own in the Rules view."})
    for name, hero_class, crew, scores, more in _RECRUITS:
        given = dict(zip(SCORES, scores, strict=False))
        yield example_character(
            {"name": name, "class": hero_class, "crew": crew, **given, **more, "notes": _EXAMPLE}, _LOOKS
        )
    for crew, about in _CREWS.items():
        yield save_crew(crew, about)
    yield from example_notes(*_NOTES, secret=_SECRET)
    yield example_armoury("Dollars", _ARMOURY)
    yield save_scenario("", _NEXT_GAME)
    for title, date, line_up, picks in _GAMES:
        fallen = _BUCK if title == "Homecoming" else None
        results = {
            name: {
                "outcome": "died" if name == fallen else "survived",
                "clues": clues,
                "kills": kills,
                "captures": captures,
            }
            for name, (clues, kills, captures) in line_up.items()
        }
        game = record_game(
            results,
            {"title": title, "date": date, "notes": _WRITE_UPS.get(title, "")},
            victory=_VICTORIES.get(title),
        )
        yield with_loot(game, _LOOT.get(title, Loot()))
        yield from _DEALINGS.get(title, ())
        if fallen:
            yield edit_character(fallen, {"epitaph": "He went long."})
            yield record_event("adjust", _WREN, {"figure": "xp", "amount": 25, "note": "Went back for Buck"})
        for name, choice in picks:
            yield pick(name, choice)
        yield from _NEW_RULES.get(title, ())
