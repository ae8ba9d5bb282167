"""Where a check's dice come from. A check asks for them, and cannot tell who answers."""

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence

from manager.basics import limits
from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.dice.formulas.terms import TENS_AND_UNITS

Reading = Callable[[int], tuple[int, str]]
"""From a die's face to what it is worth, and the words for that."""


@immutable
class Die:
    """One die as it landed."""

    sides: int
    face: int
    label: str
    meaning: str = ""


class Dice(ABC):
    """What a check rolls. It sees only a pool's total or its best, which keeps exact odds cheap."""

    def roll(self, sides: int, label: str) -> int:
        """The face of one die."""
        return self.total(1, sides, label, lambda face: (face, ""))

    def total(self, count: int, sides: int, label: str, read: Reading) -> int:
        """The sum of a pool's worths. `read` says what each face is worth."""
        return self._pool(_within_limit(count), sides, label, read, best=False)

    def added_up(self, count: int, sides: int, label: str) -> int:
        """The sum of a pool's faces, as a formula has it: a d66 is two d6, tens first."""
        if sides == TENS_AND_UNITS:
            tens, units = f"{label}, tens", f"{label}, units"
            return sum(10 * self.roll(6, tens) + self.roll(6, units) for _ in range(count))
        return self.total(count, sides, label, lambda face: (face, ""))

    def best(self, count: int, sides: int, label: str, read: Reading) -> int:
        """The highest worth in the pool, or 0 when it is empty."""
        return self._pool(_within_limit(count), sides, label, read, best=True)

    @abstractmethod
    def _pool(self, count: int, sides: int, label: str, read: Reading, *, best: bool) -> int: ...


class Throw(Dice):
    """Dice that land on faces: the ones given, or else rolled."""

    def __init__(self, faces: Sequence[int] | None = None, rng: random.Random | None = None) -> None:
        self._faces = faces
        self._rng = rng
        self.thrown: list[Die] = []

    def finish(self) -> None:
        """Refuses faces that were given and never asked for."""
        if self._faces is not None and len(self._faces) > len(self.thrown):
            needed = plural(len(self.thrown), "die", "dice")
            raise Refusal(f"Too many dice: this takes {needed}, not {len(self._faces)}.", field="dice")

    def _pool(self, count: int, sides: int, label: str, read: Reading, *, best: bool) -> int:
        worths = []
        for face in self._land(count, sides, label):
            worth, meaning = read(face)
            self.thrown.append(Die(sides, face, label, meaning))
            worths.append(worth)
        return max(worths, default=0) if best else sum(worths)

    def _land(self, count: int, sides: int, label: str) -> Sequence[int]:
        if self._faces is None:
            # Seeding is slow, and a replay, which gives every face, never needs it.
            rng = self._rng or random.Random()
            return [rng.randint(1, sides) for _ in range(count)]
        faces = self._faces[len(self.thrown) :][:count]
        for face in faces:
            if not 1 <= face <= sides:
                raise Refusal(f"A d{sides} ({label}) cannot show {face}.", field="dice")
        if len(faces) < count:
            more = count - len(faces)
            raise Refusal(f"Too few dice: this needs {more} more d{sides} ({label}).", field="dice")
        return faces


def read_faces(text: str) -> list[int]:
    """The faces of real dice, from text such as "8, 3"."""
    words = [word for word in re.split(r"[\s,;]+", text) if word]
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,6}", word):
            raise Refusal(f"{quoted(word)} is not a die's face. Write dice like 8, 3.", field="dice")
    return [int(word) for word in words]


def faces_of(dice: Iterable[Die]) -> list[int]:
    return [die.face for die in dice]


def _within_limit(count: int) -> int:
    if count > limits.POOL:
        raise Refusal(f"A pool of {count:,} dice is past the limit of {limits.POOL}.")
    return max(0, count)
