"""When Darkness Falls, on both sides of each of its thresholds."""

from manager.changes import games
from manager.changes.in_force import book
from manager.systems.wdf.tables import PUBLISHED, SCORES, TABLES
from tests.saved.released.steps import adjust, every_ruling, grant, held, picks, recruit

_SCORES = dict(zip(SCORES, (3, 2, 4, 1, 2), strict=True))
_SEVENTH = (1001, 1499)
_THRESHOLDS = sorted((*(level.xp for level in TABLES.levels[1:]), *_SEVENTH))
_PICKS_EACH = 8


def steps(campaign):
    yield "Every class", *_classes()
    yield "One short of each level", *_one_short()
    yield "On each level", *(adjust(f"Towards {xp}", "xp", 1) for xp in _THRESHOLDS)
    yield "Every score choice", *_choices()
    yield "Monsters", *_monsters()
    yield "Deeds", *_deeds()
    for key in PUBLISHED:
        yield f"Every skill of {key}", *_skills(key)
    yield "A class of our own", *_own_class()
    yield "The least and the most", *_bounds()
    yield from every_ruling(campaign, {"level-seven": _SEVENTH})


def _hero(name, key="chosen", **columns):
    return recruit(name, **{"class": key, **_SCORES, **columns})


def _classes():
    """The anti-heroes take their scores from the classes that they copy."""
    yield from (_hero(each.name, each.key) for each in TABLES.classes)
    yield from (recruit(each.name, **{"class": each.key}) for each in TABLES.anti_heroes)


def _one_short():
    for xp in _THRESHOLDS:
        yield _hero(f"Towards {xp}", swapped=xp == 200)
        yield adjust(f"Towards {xp}", "xp", xp - 1)


def _choices():
    yield from picks("Towards 1500", "attack", "intelligence")
    yield held("pick", "Towards 3000", choice="hits")
    yield from picks("Towards 3000", "armour", "defence")
    yield held("pick", "Towards 3000", choice="attack")
    yield _hero("Veteran", xp=1500, choices_open=1, skills="Combat x2; Leap", granted="Hot Wire")


def _monsters():
    """Their three scores leave no third, one and two."""
    for thirds in range(3):
        yield book.add_item("monsters", {"name": f"Thirds {thirds}", **_SCORES, "attack": 3 + thirds})
    yield book.add_item("monsters", {"name": "Least", **dict.fromkeys(SCORES, 0)})
    yield book.add_item("monsters", {"name": "Most", **dict.fromkeys(SCORES, 9999)})


def _deeds():
    results = {
        "Chosen": {"kills": {"Thirds 0": 1, "Least": 9999}},
        "Arcane Sage": {"kills": {"Thirds 1": 3}},
        "Techno-Sage": {"captures": {"Thirds 2": 3}},
        "Witch": {"clues": 1, "outcome": "died"},
        "Dark Chosen": {"clues": 9999},
        "Warlock": {"kills": {"Most": 1}},
    }
    yield games.record_game(results)


def _skills(key):
    """Learns all that the class may, and enhances twice all that it can. Any other pick is held."""
    own = PUBLISHED[key]
    runs = [
        [skill] * ((skill in own.learns) + 2 * (skill in own.enhancements))
        for skill in own.starts + own.learns
    ]
    pupils = [[]]
    for run in runs:
        if len(pupils[-1]) + len(run) > _PICKS_EACH:
            pupils.append([])
        pupils[-1] += run
    for number, skills in enumerate(pupils, 1):
        yield _hero(f"{own.name} {number}", key)
        yield adjust(f"{own.name} {number}", "xp", 3000)
        yield from picks(f"{own.name} {number}", *skills)
    plain = next((skill for skill in own.starts if skill not in own.enhancements), "Lab Whiz")
    for skill in (plain, "Hold" if key.endswith(("sage", "witch", "warlock")) else "Turn"):
        yield held("pick", f"{own.name} 1", choice=skill.lower().replace(" ", "-"))


def _own_class():
    lists = {"starts": "Lockpik (E +1); Combat", "learns": "Hot Wire; Señor Stare"}
    yield book.add_item("classes", {"name": "Burglar", "top": "armour", "second": "defence", **lists})
    yield book.edit_item("skills", "hot-wire", {"note": "Starts cars."})
    yield book.add_item("skills", {"name": "Second Wind", "note": "Ours."})
    yield _hero("Burglar", "Burglar")
    yield adjust("Burglar", "xp", 400)
    yield from picks("Burglar", "Lockpik", "Hot Wire", "Señor Stare")
    yield held("pick", "Burglar", choice="lockpik")
    yield grant("Burglar", "Second Wind")


def _bounds():
    yield _hero("Least", **dict.fromkeys(SCORES, 0) | {"hits": 1})
    yield adjust("Least", "attack", -1_000_000)
    yield held("adjust", "Least", figure="xp", amount=-1, note="Too few")
    yield _hero("Most", **dict.fromkeys(SCORES, 9999), xp=1_000_000, games_survived=9999)
    yield from (adjust("Most", key, 1) for key in ("intelligence", "armour", "defence", "games-survived"))
    yield held("adjust", "Most", figure="xp", amount=1, note="Too many")
    yield games.record_game({"Most": {"captures": {"Most": 9999}}})
