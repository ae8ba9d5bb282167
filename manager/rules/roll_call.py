"""Characters in order: the living by score, the fallen as they fell, and a printed stack by crew."""

from collections.abc import Iterable

from manager.basics.english import dotted
from manager.basics.names import sort_key
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.common import FATE
from manager.rules.events import STATUS
from manager.rules.sheets.whole import fate
from manager.rules.state import State
from manager.sheet.blocks import Column, Table


def the_living(state: State) -> Table:
    """A table of the living in order of score. Equal scores share a rank."""
    everybody = state.characters.values()
    living = sorted((c for c in everybody if c.status is not Status.DEAD), key=lambda c: -c.score)
    ranks: dict[int, int] = {}
    rows = tuple(
        (
            str(ranks.setdefault(c.score, place)),
            c.name,
            dotted(c.values["crew"], c.values["player"], fate(c)),
            state.sheet(c).summary,
            f"{c.score:,}",
        )
        for place, c in enumerate(living, 1)
    )
    columns = (
        Column("", 0.6, muted=True),
        Column("Name", 4, strong=True),
        Column("", 4, muted=True),
        Column("", 5),
        Column(state.system.score_title, 1.5, strong=True, right=True),
    )
    return Table(columns, rows, "Nobody", title="The living")


def the_fallen(state: State) -> list[Character]:
    return sorted((each for each in state.characters.values() if each.status is Status.DEAD), key=_last_game)


def _last_game(character: Character) -> int:
    return max((played.game.number for played in character.career.played), default=0)


def how_they_fell(character: Character, state: State) -> str:
    """One who died between games, of an injury say, is dated by the event."""
    statuses = character.career.events(STATUS.key)
    has_own_words = character.career.death or character.values.get(FATE.key)
    if has_own_words or not (statuses and state.games):
        return fate(character)
    return f"Died {state.system.when(statuses[-1].after)}"


def in_stack_order(characters: Iterable[Character]) -> list[Character]:
    """Crews and their members by name, and last those with no crew, so that a stack is easy to hand out."""
    return sorted(characters, key=lambda c: (not c.career.crew, sort_key(c.values["crew"]), sort_key(c.name)))
