"""Necropolis, on both sides of each of its thresholds."""

from manager.changes import characters, games, table
from manager.changes.in_force import book
from manager.systems.necropolis.stalking.catalogue import add_plan
from manager.systems.necropolis.stalking.plan import Kind, Plan, Stalker
from manager.systems.necropolis.stalking.sizes import read_size
from manager.systems.necropolis.tables import TABLES
from tests.saved.released.steps import LONGEST_NAME, adjust, every_ruling, grant, held, picks, recruit, rule

_SURVIVED = (0, 1, 2, 3, 5, 8, 29, 9998)
"""Each then survives one game more."""


def steps(campaign):
    yield "The schedule", *(recruit(f"Survived {n}", games_survived=n) for n in _SURVIVED)
    results = {f"Survived {n}": {"wounds": 2 if n == 1 else 0} for n in _SURVIVED}
    yield "One game more", games.record_game(results, {"title": LONGEST_NAME, "date": "2024-02-29"})
    yield "A death earns nothing", games.record_game({"Survived 1": {}, "Survived 0": {"outcome": "died"}})
    yield (
        "One pick too many",
        *picks("Survived 2", "jink", "dodge"),
        held("pick", "Survived 2", choice="pilot"),
    )
    yield "Wounds to carry", games.record_game({"Survived 3": {"wounds": 2}})
    yield "Every skill", *_every_skill()
    yield "Sprint from every colour", *_sprints()
    yield "House skills", *_house_skills()
    yield "The least and the most", *_bounds()
    yield from every_ruling(campaign, {"slots": ("1/1/1", "12/12/12")})
    yield rule("wounds-between-games", "carry")
    yield "Wounds on the last slot", *_wounds()
    yield "Every creature", *_creatures()
    yield "The least and the largest plan", *_plans()
    yield "To the table", table.start_game(["Survived 5"])
    (scope,) = campaign.state.book.items["tables"]
    for creature in TABLES.creatures:
        campaign.play(scope, table.act(scope, "", "add-creature", {"creature": creature.key}))


def _every_skill():
    """Each is picked up to its limit, and once more."""
    yield recruit("Skilled", games_survived=99, movement="blue", weapons=[w.name for w in TABLES.weapons])
    for skill in TABLES.skills:
        yield from picks("Skilled", *[skill.key] * skill.limit)
        yield held("pick", "Skilled", choice=skill.key)
    yield recruit("Veteran", games_survived=99, skills={skill.key: 1 for skill in TABLES.skills})
    yield grant("Veteran", "hardened")
    yield grant("Veteran", "sprint")


def _sprints():
    for colour, allowed in (("yellow", 1), ("green", 0), ("white", 0), ("red", 0)):
        yield recruit(colour.title(), games_survived=9, movement=colour)
        yield from picks(colour.title(), *["sprint"] * allowed)
        yield held("pick", colour.title(), choice="sprint")


def _house_skills():
    yield book.add_item("house-skills", {"name": "Rare", "limit": 1})
    yield book.add_item("house-skills", {"name": "Common", "limit": 99, "text": "Ours."})
    yield from picks("Survived 29", "Rare", "Common", "Common")
    yield lambda state: held("pick", "Survived 29", choice=state.item("house-skills", "Rare")[0])(state)


def _bounds():
    least = {"name": "L", "lethal": 0, "bash": 0, "range": 1, "shots": 1}
    most = {"name": LONGEST_NAME, "lethal": 100, "bash": 100, "range": 999, "shots": 999, "gun": True}
    yield recruit("Least", slots="1/1/1", wounds=2, weapons=[least], status="retired")
    yield adjust("Least", "games-survived", -1_000_000)
    yield adjust("Least", "okay", -1)
    yield recruit("Most", slots="12/12/12", games_survived=9999, weapons=[most], notes="n" * 50_000)
    yield characters.edit_character("Most", {"player": LONGEST_NAME})
    yield from (
        adjust("Most", band, by) for band, by in (("okay", 47), ("impaired", 48), ("devils-door", 49))
    )
    yield from (adjust("Most", figure, 1_000_000) for figure in ("run", "games-survived"))
    yield characters.edit_character("Most", {"wounds": 178})


def _wounds():
    last = {"Wounded 0": 8, "Wounded 1": 11, "Wounded 2": 14}
    for hardened, name in enumerate(last):
        yield recruit(name, games_survived=3, skills={"hardened": hardened})
    yield games.record_game({name: {"wounds": wounds} for name, wounds in last.items()})


def _creatures():
    for creature in TABLES.creatures:
        yield book.edit_item("creatures", creature.key, {"notes": "Met."})
    yield book.add_item("creatures", {"name": "Least", "kind": "beast", "lethal": 0, "kill-wounds": 1})
    yield book.add_item("creatures", {"name": "Most", "move": "red", "lethal": 100, "kill-wounds": 12})


def _plans():
    yield add_plan("Least", Plan.on(read_size("12x12"), 1, 1))
    swarm = Stalker(letter="ZZ", kind=Kind(name=LONGEST_NAME, count=99), point=400)
    yield add_plan("Most", Plan.on(read_size("240x240"), 20, 20).changed(stalkers=[swarm], nest=1))
