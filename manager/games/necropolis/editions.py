"""The shape of each edition in `resources/rules/necropolis`."""

from typing import Any

from pydantic import model_validator

from manager.basics.frozen import Frozen
from manager.rules.in_force.editions import Edition, Editions


class Colour(Frozen):
    """A distance. The rules name each by its colour."""

    key: str
    name: str
    inches: int


class Schedule(Frozen):
    """The counts of games survived that earn a skill: `games`, then one at every `every` after the last."""

    games: tuple[int, ...]
    every: int
    """0 means that no skill comes after the last of `games`."""

    @model_validator(mode="before")
    @classmethod
    def _from_a_table(cls, given: dict[str, Any]) -> dict[str, Any]:
        """An edition gives a `first` count, which each later multiple of `every` follows."""
        if "first" not in given:
            return given
        first, every = given["first"], given["every"]
        return {"games": (first, (first // every + 1) * every), "every": every}

    def up_to(self, survived: int) -> list[int]:
        """The counts that earn a skill, as far as this one."""
        listed = [count for count in self.games if count <= survived]
        following = self.next_pick_at(self.games[-1])
        return listed if following is None else [*listed, *range(following, survived + 1, self.every)]

    def picks_earned(self, survived: int) -> int:
        return len(self.up_to(survived))

    def next_pick_at(self, survived: int) -> int | None:
        """How many games survived earn the next pick, or None once the schedule has run out."""
        last = self.games[-1]
        if survived < last:
            return next(count for count in self.games if count > survived)
        if not self.every:
            return None
        since_the_last_pick = (survived - last) % self.every
        return survived - since_the_last_pick + self.every

    def rewards(self, survived: int) -> bool:
        """Whether reaching exactly this count earns a skill."""
        return survived == self.next_pick_at(survived - 1)

    def in_words(self, more: int) -> str:
        """Like "1, 3, 6, 9…", with this many `more` counts than are listed."""
        counts = ", ".join(map(str, self.up_to(self.games[-1] + more * self.every)))
        return f"{counts}…" if self.every else counts


class Skill(Frozen):
    """A published skill. `limit` is how many times one survivor can take it."""

    key: str
    name: str
    text: str
    limit: int = 1


class Weapon(Frozen):
    """A published weapon. `lethal` and `bash` are how many dice of each kind it rolls."""

    name: str
    lethal: int | None = None
    bash: int | None = None
    range: int | None = None
    shots: int | None = None
    gun: bool = False


class LethalFace(Frozen):
    """What a Lethal die does to a human, from this face up to the next row's."""

    face: int
    wounds: int
    text: str
    pushes: bool = False


class FaceRow(Frozen):
    """A die's result, from this face up to the next row's."""

    face: int
    result: str


class Impact(Frozen):
    """The dice of a collision at one speed: `ram` on its target, and the others on each occupant."""

    ram: int
    bash: int
    lethal: int


class Creature(Frozen):
    """A published creature's profile. A figure that the rules do not give is None."""

    key: str
    name: str
    kind: str
    move: str | None = None
    walks: bool = False
    lethal: int | None = None
    kill_wounds: int | None = None
    stake: str | None = None
    stalker: bool = False
    pair: bool = False
    notes: str = ""


class NecropolisEdition(Edition):
    """The figures and tables of one edition of Necropolis's rules."""

    colours: tuple[Colour, ...]
    schedule: Schedule
    slots_per_hardened: int
    sprint_stops_at: str
    skills: tuple[Skill, ...]
    weapons: tuple[Weapon, ...]
    lethal_on_humans: tuple[LethalFace, ...]
    bash_on_zombies: tuple[FaceRow, ...]
    lethal_on_zombies: tuple[FaceRow, ...]
    lethal_on_vampires: tuple[FaceRow, ...]
    kill_wound_from: int
    stake_pushes_from: int
    stake_kills_from: dict[str, int]
    reminders: dict[str, str]
    impacts: dict[str, Impact]
    creatures: tuple[Creature, ...]

    def skill(self, key: str) -> Skill:
        return next(skill for skill in self.skills if skill.key == key)

    def colour(self, key: str) -> Colour:
        return self.colours[BRACKETS[key] - 1]

    def colour_after(self, key: str, sprints: int) -> Colour:
        """A colour after some Sprints. Each is one colour faster, as far as the colours go."""
        return self.colours[min(BRACKETS[key] + sprints, len(self.colours)) - 1]


EDITIONS = Editions("necropolis", NecropolisEdition)

BRACKETS = {colour.key: bracket for bracket, colour in enumerate(EDITIONS.first.colours, 1)}
"""Each colour's place, from 1 for the slowest.

Every edition has the same colours in the same order, since a car's speed is stored as its bracket.
"""
