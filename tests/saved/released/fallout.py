"""The Fallout homebrew, at every step of its formulas and at the ends of its bounds."""

from manager.changes import characters, games
from manager.systems.fallout.fields import ATTRIBUTES, SKILLS
from manager.systems.fallout.lists import FIGURES
from tests.saved.released.steps import adjust, every_ruling, held, recruit

_POINTS = range(1, 11)


def steps(campaign):
    yield "Every attribute at every value", *map(_wastelander, _POINTS)
    yield "A level each", games.record_game({f"Endurance {n}": {"levels": 1} for n in _POINTS})
    yield "Hit Points", *_hit_points()
    yield "The least and the most", *_bounds()
    for name, amount in (("Least", -1_000_000), ("Most", 1_000_000)):
        figures = (*(figure.key for figure in FIGURES), "level", "games-survived")
        yield f"Past the {name.lower()}", *(adjust(name, figure, amount) for figure in figures)
    yield from every_ruling(campaign, {})


def _wastelander(endurance):
    """No two of their attributes are alike, so that no formula can read the wrong one."""
    values = {field.key: (endurance + place - 3) % 10 + 1 for place, field in enumerate(ATTRIBUTES)}
    return recruit(f"Endurance {endurance}", **values, armour=endurance)


def _hit_points():
    """Each of these has 35 at most."""
    yield from (recruit(f"On {count}") for count in (0, 34, 35, 36))
    yield games.record_game({f"On {count}": {"hit-points": count, "levels": 1} for count in (0, 34, 35)})
    yield held("hit-points", "On 36", **{"hit-points": 36})
    yield games.record_game({"Endurance 1": {"outcome": "died"}, "Endurance 2": {"levels": 99}})


def _bounds():
    def ends(attribute, skill):
        return {field.key: attribute for field in ATTRIBUTES} | {field.key: skill for field in SKILLS}

    yield recruit("Least", **ends(1, 0), skills="Barter: 0", weapons="Pin: 0 AP, melee, burst 1; Punch")
    yield recruit(
        "Most",
        **ends(10, 300),
        level=99,
        armour=999,
        games_survived=9999,
        skills="Barter: 300",
        perks={"Toughness": 9999, "Awareness": 1},
        weapons="Minigun: 99 AP, ranged, burst 100, silenced, damage 2d6+1",
    )
    modifiers = [{"name": "Kit", "figure": f.key, "amount": n} for n, f in enumerate(FIGURES, 1)]
    yield characters.edit_character("Endurance 5", {"modifiers": modifiers, "status": "retired"})
