"""What each face of a d10 does to each kind of target. The checks and the printed tables both read these."""

from collections.abc import Callable, Sequence
from itertools import groupby

from manager.games.necropolis.editions import EDITIONS, FaceRow
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Item

ZOMBIE_RESULTS = ("miss", "pushed-back", "knocked-down", "ko", "killed")
"""From the least to the worst."""


def bash_on_zombie(face: int, rulings: Rulings) -> str:
    return _read(EDITIONS.of(rulings).bash_on_zombies, face)


def lethal_on_zombie(face: int, rulings: Rulings) -> str:
    result = _read(EDITIONS.of(rulings).lethal_on_zombies, face)
    return rulings["zombie-lethal-6-7"] if result == "ruled" else result


def lethal_on_vampire(face: int, rulings: Rulings) -> str:
    return _read(EDITIONS.of(rulings).lethal_on_vampires, face)


def stake_on_vampire(face: int, rank: str, rulings: Rulings) -> str:
    edition = EDITIONS.of(rulings)
    if face >= edition.stake_kills_from[rank]:
        return "killed"
    return "pushed-back" if face >= edition.stake_pushes_from else "miss"


def lethal_on_beast(face: int, rulings: Rulings) -> str:
    return "kill-wound" if face >= EDITIONS.of(rulings).kill_wound_from else "no-kill-wound"


def worded(result: str) -> str:
    """A result's key as it reads in a sentence."""
    return "KO" if result == "ko" else result.replace("-", " ")


def by_face(read: Callable[[int], str]) -> tuple[Item, ...]:
    """A d10's faces, with neighbours that do the same thing joined: "1–5", "miss"."""
    runs = [(result, list(faces)) for result, faces in groupby(range(1, 11), read)]
    return tuple(Item(span(faces[0], faces[-1]), worded(result)) for result, faces in runs)


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def _read(rows: Sequence[FaceRow], face: int) -> str:
    return next(row.result for row in reversed(rows) if face >= row.face)
