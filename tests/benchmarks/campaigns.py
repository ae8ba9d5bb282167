"""The usual and the large campaign: Necropolis, 12 to a game, and 100 table steps in every fifth game."""

import random

from manager.campaign import Campaign
from manager.changes.characters import add_character
from manager.changes.events import pick
from manager.changes.games import record_game
from manager.changes.notebook import save_note, write_up
from manager.changes.rulebooks import set_rulebook
from manager.changes.things import give
from manager.journal.entries import MoveMade, new_id
from manager.journal.steps import Change
from manager.rulebooks.files import document_from

SIZES = {"usual": (40, 60), "large": (400, 600)}
LINE_UP = 12
_WORDS = "The fog came off the river, and **something** came with it. Nobody slept until the bell rang. " * 4
_HOUSE_RULES = """
format = 1
base = "necropolis"
name = "Salvage"
[lists]
ladder = [2, 5, 9, 14]
[crew]
start = { scrap = 200 }
[values.fight]
start = 3
max = 5
[values.renown]
[tallies.kills]
[tallies.crates]
of = "crew"
[items.scrap]
money = true
[[awards]]
label = "Lived and fought"
add = { renown = "game.survived + min(game.kills, 3)" }
[[awards]]
of = "crew"
label = "Salvage"
add = { scrap = "20 * game.crates + 10" }
[picks.knack]
earned = "steps(renown, ladder)"
[traits.brawler]
group = "knack"
limit = 2
changes = { fight = 1 }
[figures.rating]
of = "crew"
formula = "sum(5 + renown)"
[standings]
by = ["rating"]
"""


def build(path, size):
    return Campaign.create_from(path, "necropolis", size.title(), _story(*SIZES[size]))


def build_usual_full(path):
    """The usual campaign under a rulebook, with 200 transfers, 20 notes and a write-up of every game."""
    return Campaign.create_from(path, "necropolis", "Usual full", _full_story(*SIZES["usual"]))


def _full_story(characters, games):
    yield set_rulebook(document_from(_HOUSE_RULES))
    yield from _story(characters, games)
    for number in range(200):
        yield give({f"Find {number % 25 + 1}": 1}, None, f"Survivor {number % characters + 1}")
    for number in range(1, 21):
        yield save_note(f"Place {number}", {"text": f"[[Survivor {number}]] was here. {_WORDS}"})
    for number in range(1, games + 1):
        yield write_up(number, f"At [[Place {number % 20 + 1}]]. {_WORDS}")


def _story(characters, games):
    rng = random.Random(characters)
    names = [f"Survivor {number}" for number in range(1, characters + 1)]
    for number, name in enumerate(names):
        kit = {"weapons": "Pistol: 3 Lethal, 12in, 6 shots; Blunt", "equipment": "Torch, rope, chalk."}
        yield add_character({"name": name, "crew": f"Crew {number // 8 + 1}", "role": "Scavenger", **kit})
    for number in range(1, games + 1):
        game = new_id()
        for turn in range(100 if number % 5 == 0 else 0):
            move = MoveMade(scope=game, kind="next-turn", values={"said": f"Began turn {turn + 2}"})
            yield lambda state, move=move: Change("Began the next turn", (move,))
        line_up = rng.sample(names, LINE_UP)
        fallen = line_up[0] if number % 12 == 0 else None
        results = {name: {"outcome": "died" if name == fallen else "survived"} for name in line_up}
        yield record_game(results, {"title": f"Night {number}", "date": "2026-01-01"}, game_id=game)
        if fallen:
            names.remove(fallen)
        for name in line_up:
            yield lambda state, name=name: _spend(state, name, rng)


def _spend(state, name, rng):
    character = state.character(name)
    if not character.to_choose:
        return Change("")
    allowed = [option for option in character.offers()[0].options if not option.barred]
    return pick(name, rng.choice(allowed).key)(state)
