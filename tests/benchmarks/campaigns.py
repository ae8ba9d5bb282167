"""The campaigns that are measured: Necropolis, 12 to a game, and 100 table steps in every fifth game.

A full one also has the example rulebook on top, crews of ten, transfers, notes and a write-up of each game.
"""

import random
import shutil
from itertools import count

from manager.campaign import Campaign
from manager.changes.accounts import pick_trait, roll_on
from manager.changes.characters import add_character
from manager.changes.events import pick
from manager.changes.games import Victory, record_game
from manager.changes.intents import NOTHING, intent
from manager.changes.notebook import save_note
from manager.changes.rulebooks import set_rulebook
from manager.changes.things import give
from manager.journal.entries import MoveMade, new_id
from manager.journal.steps import Change
from manager.rulebooks.files import document_from
from manager.rulebooks.parts import Pick
from tests.support.rulebooks import ASHFALL

SIZES = {"usual": (40, 60), "large": (400, 600), "usual full": (40, 60), "full": (400, 600)}
"""How many characters and games each has."""
LINE_UP = 12
_CREW = 10
_KIT = {"weapons": "Pistol: 3 Lethal, 12in, 6 shots; Blunt", "equipment": "Torch, rope, chalk."}
_WORDS = "The fog came off the river, and **something** came with it. Nobody slept until the bell rang. " * 4
_SURVIVABLE_WOUNDS = (2, 2), (4, 5), (5, 6), (6, 6)


class Campaigns:
    """Builds each campaign once, when a group first asks for it. `folder` is for a group's own files."""

    def __init__(self, folder, kept_in=None):
        self.folder, self._kept_in, self._spares = folder, kept_in or folder, count(1)

    def path(self, size):
        """The campaign of this size, which must be left as it is."""
        path = self._kept_in / f"{size}.gravebook"
        if not path.exists():
            self._kept_in.mkdir(parents=True, exist_ok=True)
            build(path, size)
        return path

    def spare(self, size):
        """A copy of it, to change."""
        return shutil.copy(self.path(size), self.folder / f"spare {next(self._spares)}.gravebook")


def build(path, size):
    story = _full_story if size.endswith("full") else _story
    return Campaign.create_from(path, "necropolis", size.capitalize(), story(*SIZES[size]))


def _story(characters, games):
    rng, names = random.Random(characters), _names(characters)
    for number, name in enumerate(names):
        yield add_character({"name": name, "crew": f"Crew {number // 8 + 1}", "role": "Scavenger", **_KIT})
    for number in range(1, games + 1):
        game, results = new_id(), _results(number, names, rng)
        yield from _table_steps(number, game)
        yield record_game(results, {"title": f"Night {number}", "date": "2026-01-01"}, game_id=game)
        yield from (_spend(name, rng) for name in results)


def _full_story(characters, games):
    """For each character there are five transfers and half a note, spread over the games."""
    rng, names = random.Random(characters), _names(characters)
    crews = {name: f"Crew {number // _CREW + 1}" for number, name in enumerate(names)}
    # A crew of ten costs more than the example's crews start with.
    yield set_rulebook(document_from(ASHFALL) | {"base": "necropolis", "crew": {"start": {"scrap": 400}}})
    for number, name in enumerate(names):
        kind = "scavenger" if number % _CREW else "leader"
        yield add_character({"name": name, "crew": crews[name], "kind": kind, **_KIT})
    for number in range(1, games + 1):
        game, results = new_id(), _results(number, names, rng)
        *_, downed, winner = results
        results = {name: {**result, "kills": rng.randrange(3)} for name, result in results.items()}
        results[downed]["downed"] = 1
        about = {"title": f"Night {number}", "date": "2026-01-01", "notes": f"At [[Place 1]]. {_WORDS}"}
        crates = {crews[winner]: {"crates": 2}}
        yield from _table_steps(number, game)
        yield record_game(results, about, game_id=game, victory=Victory([crews[winner]]), tallies=crates)
        yield roll_on("wound", downed, rng.choice(_SURVIVABLE_WOUNDS))
        yield from (spend(name, rng) for name in results for spend in (_spend, _spend_on_a_trait))
        for find in _share(5 * characters, number, games):
            yield give({f"Find {find % 25 + 1}": 1}, None, rng.choice(names))
        for note in _share(characters // 2, number, games):
            yield save_note(f"Place {note + 1}", {"text": f"[[{winner}]] was here. {_WORDS}"})


def _names(characters):
    return [f"Survivor {number}" for number in range(1, characters + 1)]


def _share(total, number, games):
    """Which of `total` things follow the game with this number."""
    return range(total * (number - 1) // games, total * number // games)


def _results(number, living, rng):
    """Somebody dies in every twelfth game, and is taken out of `living`."""
    line_up = rng.sample(living, LINE_UP)
    fallen = line_up[0] if number % 12 == 0 else None
    if fallen:
        living.remove(fallen)
    return {name: {"outcome": "died" if name == fallen else "survived"} for name in line_up}


def _table_steps(number, game):
    for turn in range(100 if number % 5 == 0 else 0):
        move = MoveMade(scope=game, kind="next-turn", values={"said": f"Began turn {turn + 2}"})
        yield lambda state, move=move: Change("Began the next turn", (move,))


@intent
def _spend(state, name, rng):
    character = state.character(name)
    if not character.to_choose:
        return NOTHING
    allowed = [option for option in character.offers()[0].options if not option.barred]
    return pick(name, rng.choice(allowed).key)(state)


@intent
def _spend_on_a_trait(state, name, rng):
    character = state.character(name)
    statement = state.statement(character.id)
    if not (character.active and statement.due.get("skill")):
        return NOTHING
    allowed = [each for each in statement.options(statement.rulebook.part("skill", Pick)) if not each.barred]
    return pick_trait(name, rng.choice(allowed).key)(state) if allowed else NOTHING
