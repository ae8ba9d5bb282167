"""The campaigns that are measured: Necropolis, 12 to a game, and 100 table steps in every fifth game.

A full one also has the example rulebook on top, crews of ten, transfers, notes and a write-up of each game.
Those that are counted in years are of the Nomicnecron.
"""

import random
import shutil
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

from manager.basics.dates import stamp
from manager.campaign import Campaign
from manager.changes.by_rulebook.accounts import pick_trait, roll_on
from manager.changes.characters import add_character
from manager.changes.events import event_entry, pick
from manager.changes.games import Victory, record_game
from manager.changes.holdings.things import give
from manager.changes.in_force.book import add_item
from manager.changes.in_force.rulebooks import set_rulebook
from manager.changes.intents import NOTHING, intent
from manager.games.nomicnecron.events import Move, stored_moves
from manager.journal.entries import MoveMade, new_id
from manager.journal.steps import Change
from manager.journal.writing import steps_for
from manager.notebook.notes import NOTES
from manager.replay.replay import advance
from manager.rulebooks.files import document_from
from manager.rulebooks.parts import Pick
from manager.rules.things import ARMOURY
from manager.store.file import CampaignFile
from tests.benchmarks.measuring import in_a_fresh_process
from tests.support.rulebooks import ASHFALL

FIRST_DAY = datetime(2016, 1, 1, 9, tzinfo=UTC)
LINE_UP = 12
_CREW = 10
_FINDS = [f"Find {number}" for number in range(1, 26)]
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
            in_a_fresh_process(build, path, size)
        return path

    def spare(self, size):
        """A copy of it, to change."""
        return shutil.copy(self.path(size), self.new_path())

    def new_path(self):
        return self.folder / f"spare {next(self._spares)}.gravebook"


def build(path, size):
    """Each intent is a step. Those of one round do not bear on one another, so they share one replay."""
    system, rounds = _STORIES[size]
    begun = Campaign.create(path, system, size.capitalize())
    journal, state = begun.journal, begun.state
    for intents in rounds():
        changes = [change for each in intents if (change := each(state))]
        for change in changes:
            journal.extend(steps_for(change, journal, journal.last.at))
        state = advance(state, [entry for change in changes for entry in change.entries])
    assert not state.held, state.held[0].sentence
    path.unlink()
    CampaignFile.create(path, begun.id, system, journal.steps, {})


def _story(characters, games):
    rng, names = random.Random(characters), _names(characters)
    yield [
        add_character({"name": name, "crew": f"Crew {number // 8 + 1}", "role": "Scavenger", **_KIT})
        for number, name in enumerate(names)
    ]
    for number in range(1, games + 1):
        game, results = new_id(), _results(number, names, rng)
        about = {"title": f"Night {number}", "date": "2026-01-01"}
        yield *_table_steps(number, game), record_game(results, about, game_id=game)
        yield [_spend(name, rng) for name in results]


def _full_story(characters, games):
    """For each character there are five transfers and half a note, spread over the games."""
    rng, names = random.Random(characters), _names(characters)
    crews = {name: f"Crew {number // _CREW + 1}" for number, name in enumerate(names)}
    # A crew of ten costs more than the example's crews start with.
    yield [set_rulebook(document_from(ASHFALL) | {"base": "necropolis", "crew": {"start": {"scrap": 400}}})]
    yield [add_item(ARMOURY, {"name": find}) for find in _FINDS]
    for kind, recruits in (("leader", slice(1)), ("scavenger", slice(1, _CREW))):
        chosen = (name for first in range(0, characters, _CREW) for name in names[first:][recruits])
        yield [add_character({"name": name, "crew": crews[name], "kind": kind, **_KIT}) for name in chosen]
    for number in range(1, games + 1):
        game, results = new_id(), _results(number, names, rng)
        *_, downed, winner = results
        results = {name: {**result, "kills": rng.randrange(3)} for name, result in results.items()}
        results[downed]["downed"] = 1
        about = {"title": f"Night {number}", "date": "2026-01-01", "notes": f"At [[Place 1]]. {_WORDS}"}
        won = {"victory": Victory([crews[winner]]), "tallies": {crews[winner]: {"crates": 2}}}
        yield *_table_steps(number, game), record_game(results, about, game_id=game, **won)
        finds, notes = _share(5 * characters, number, games), _share(characters // 2, number, games)
        text = {"text": f"[[{winner}]] was here. {_WORDS}"}
        yield (
            *(spend(name, rng) for name in results for spend in (_spend, _spend_on_a_trait)),
            roll_on("wound", downed, rng.choice(_SURVIVABLE_WOUNDS)),
            *(give({rng.choice(_FINDS): 1}, None, rng.choice(names)) for _ in finds),
            *(add_item(NOTES.key, {"name": f"Place {note + 1}", **text}) for note in notes),
        )


def _midwinter(years):
    """Eight Necromancers. Each day has four orders and an Hourglass."""
    rng = random.Random(years)
    yield [add_character({"name": name}) for name in _names(8)]
    for year in range(years):
        days = (FIRST_DAY + timedelta(days=365 * year + day) for day in range(365))
        yield [_orders_and_hourglass(day, rng) for day in days]


@intent
def _orders_and_hourglass(state, day, rng):
    everybody = rng.sample(list(state.characters), 4)
    moves = {who: Move(way="possess", location=rng.choice(("graveyard", "dungeon"))) for who in everybody}
    orders = [
        event_entry(state, "order", who, {**dict(move), "at": stamp(day)}) for who, move in moves.items()
    ]
    turn = {"at": stamp(day + timedelta(hours=12)), "seed": 1, "moves": stored_moves(moves)}
    return Change("Played a day", (*orders, event_entry(state, "hourglass", None, turn)))


_STORIES = {
    "usual": ("necropolis", partial(_story, 40, 60)),
    "large": ("necropolis", partial(_story, 400, 600)),
    "usual full": ("necropolis", partial(_full_story, 40, 60)),
    "full": ("necropolis", partial(_full_story, 400, 600)),
    "one year": ("nomicnecron", partial(_midwinter, 1)),
    "ten years": ("nomicnecron", partial(_midwinter, 10)),
}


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
