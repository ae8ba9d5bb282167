"""The format can say the progression of two built-in games: on random careers, both give the same figures.

What a rulebook cannot say is left out. In Necropolis that is wounds carried between games, and a character's
own slots. In When Darkness Falls it is a bestiary that grows, since each monster must be a tally, a shared
kill, and scores that are copied from an earlier recruit.

The corrections here only add games. After one that takes a game away the two differ on purpose: a built-in
game counts a pick again once it is earned again, and a rulebook only if it was earned where it stands.
"""

import random

import pytest

from manager.changes.characters import add_character
from manager.changes.events import pick
from manager.changes.games import record_game
from manager.changes.in_force.book import add_item
from manager.games.wdf.editions import EDITIONS, SCORES
from manager.rulebooks.files import as_toml, document_from
from tests.support.rulebooks import InMemory

NECROPOLIS = """
lists.inches = [6, 8, 12, 18, 24]
values.colour = { start = 2, scale = ["Blue", "Yellow", "Green", "White", "Red"] }
values.okay.start = 3
figures.run.formula = "at(inches, colour)"
figures.next_skill_at.formula = "if(games_survived, 3 * floor(games_survived / 3) + 3, 1)"
picks.skill.earned = "(games_survived >= 1) + games_survived / 3"

[traits]
hardened = { group = "skill", limit = 2, changes = { okay = 3 } }
sprint = { group = "skill", limit = 2, needs = "colour < 3", changes = { colour = 1 } }
jink.group = "skill"
dodge.group = "skill"
first_aid.group = "skill"
"""
COLOURS = ("blue", "yellow", "green", "white", "red")

WDF = """
[lists]
ladder = [100, 200, 400, 700, 1000, 1500, 2000, 3000]
levels = [1, 2, 3, 4, 5, 6, 8, 9, 10]
tops = [100, 700, 2000]
seconds = [200, 1000, 3000]
choices = [400, 1500]

[values]
xp = {}
own_attack = {}
own_intelligence = {}
hits = {}
armour = {}
defence = {}

[tallies]
clues = {}
ghouls = {}
deans = {}

[[awards]]
add.xp = "5 * (game.clues + game.survived)"
[[awards]]
add.xp = "game.ghouls * floor((5 + 2 + 4) / 3 + 1 + 2) + game.deans * floor((9 + 8 + 17) / 3 + 5 + 4)"

[figures]
level.formula = "at(levels, 1 + steps(xp, ladder))"
top.formula = "steps(xp, tops) - steps(joined.xp, tops)"
second.formula = "steps(xp, seconds) - steps(joined.xp, seconds)"
attack.formula = "own_attack + if(chosen, top, second)"
intelligence.formula = "own_intelligence + if(chosen, second, top)"

[picks]
skill.earned = "steps(xp, ladder)"
rise.earned = "steps(xp, choices) - steps(joined.xp, choices)"

[traits]
more_attack = { group = "rise", limit = 2, changes = { own_attack = 1 } }
more_intelligence = { group = "rise", limit = 2, changes = { own_intelligence = 1 } }
more_armour = { group = "rise", limit = 2, changes = { armour = 1 } }
more_defence = { group = "rise", limit = 2, changes = { defence = 1 } }
"""
MONSTERS = {"Ghoul": (5, 2, 4, 1, 2), "Dean": (9, 8, 17, 5, 4)}
CLASSES = EDITIONS.of({"edition": "1"}).classes


def key_of(name):
    return name.replace("-", "_")


def wdf_with_its_classes():
    """Each class is a kind, and a skill's limit is how often each class may have it."""
    document = document_from(WDF)
    document["kinds"] = {
        key_of(each.key): {"start": dict.fromkeys(map(key_of, each.starts), 1)} for each in CLASSES
    }
    for skill in {skill for each in CLASSES for skill in (*each.starts, *each.learns)}:
        limits = [
            f"{key_of(each.key)} * {99 if skill in each.enhancements else 1}"
            for each in CLASSES
            if skill in (*each.starts, *each.learns)
        ]
        document["traits"][key_of(skill)] = {"group": "skill", "limit": " + ".join(limits)}
    return as_toml(document)


class Twins:
    """A built-in game and its rulebook. A step must be taken by both, or refused by both."""

    def __init__(self, system, text):
        self.built_in, self.written = InMemory(system=system), InMemory(text)

    def take(self, intent, as_written=None):
        taken = self.built_in.allows(intent)
        assert self.written.allows(as_written or intent) == taken
        return taken

    def pairs(self):
        for character in self.built_in.state.characters.values():
            twin = self.written.state.character(character.name)
            assert twin.status == character.status
            yield character, twin.statement


@pytest.mark.parametrize("seed", range(2))
def test_necropolis(seed):
    rng, twins, picked = random.Random(seed), Twins("necropolis", NECROPOLIS), 0
    for name, colour in zip("ABC", (1, 2, rng.randint(3, 5)), strict=True):
        both = {"name": name, "games-survived": rng.choice((0, 0, 2, 8))}
        twins.take(
            add_character({**both, "movement": COLOURS[colour - 1]}),
            add_character({**both, "colour": colour}),
        )
    for _ in range(60):
        who, game = rng.choice("ABC"), rng.randint(1, len(twins.written.state.games) + 1)
        skill = rng.choice(("Hardened", "Hardened", "Sprint", "Sprint", "Jink", "Dodge", "First Aid"))
        playing = {name: {"outcome": rng.random() < 0.98} for name in rng.sample("ABC", 2)}
        picked += twins.take(pick(who, skill))
        twins.take(record_game(playing) if rng.random() < 0.8 else record_game({who: {}}, before=game))
        for survivor, twin in twins.pairs():
            assert (twin.number("run"), twin.number("okay")) == (survivor.run.value, survivor.slots.okay)
            assert twin.number("next_skill_at") == survivor.next_skill_at
            assert twin.traits == {key_of(key): count for key, count in survivor.picks.counts.items()}
            assert twin.due.get("skill", 0) == survivor.picks.open or not survivor.active
    assert picked > 5


@pytest.mark.parametrize("seed", range(2))
def test_when_darkness_falls(seed):
    rng, twins, picked = random.Random(seed), Twins("wdf", wdf_with_its_classes()), 0
    for name, scores in MONSTERS.items():
        twins.built_in.apply(add_item("monsters", {"name": name, **dict(zip(SCORES, scores, strict=True))}))
    heroes = dict(zip("AB", CLASSES[seed::2], strict=True))
    for name, hero_class in heroes.items():
        both = {"name": name, "xp": rng.choice((0, 0, 450)), "hits": 5, "armour": 1, "defence": 2}
        twins.take(
            add_character({**both, "class": hero_class.key, "attack": 4, "intelligence": 3}),
            add_character({**both, "kind": key_of(hero_class.key), "own_attack": 4, "own_intelligence": 3}),
        )
    for _ in range(40):
        who, clues, ghouls, deans = rng.choice("AB"), rng.randint(0, 5), rng.randint(1, 9), rng.randint(1, 9)
        both = {"clues": clues, "outcome": rng.random() < 0.99}
        deeds = {who: {**both, "kills": f"Ghoul x{ghouls}", "captures": f"Dean x{deans}"}}
        tallies = {who: {**both, "ghouls": ghouls, "deans": deans}}
        if rng.random() < 0.1 and both["outcome"]:
            twins.take(record_game(deeds, before=1), record_game(tallies, before=1))
        twins.take(record_game(deeds), record_game(tallies))
        skill = rng.choice((*heroes[who].learns, *heroes[who].enhancements, "focus", "gaze"))
        score = rng.choice(list(SCORES))
        picked += twins.take(pick(who, skill))
        picked += twins.take(pick(who, score), pick(who, f"more_{score}"))
        for hero, twin in twins.pairs():
            assert (twin.number("xp"), twin.number("level")) == (hero.xp, hero.level.number)
            assert {key: twin.number(key) for key in SCORES} == hero.scores
            skills = {key: count for key, count in twin.traits.items() if not key.startswith("more_")}
            assert skills == {key_of(key): count for key, count in hero.skills.items()}
            due = twin.due.get("skill", 0), twin.due.get("rise", 0)
            assert due == (hero.picks.open, hero.choices.open) or not hero.active
    assert picked > 5
