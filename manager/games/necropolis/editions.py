"""The shape of each edition in `resources/rules/necropolis`."""

from functools import cached_property

from manager.basics.frozen import Frozen
from manager.rules.editions import Edition, Editions


class Colour(Frozen):
    """A distance. The rules name each by its colour."""

    key: str
    name: str
    inches: int


class Schedule(Frozen):
    """The counts of games survived that earn a skill: `first`, then each later multiple of `every`."""

    first: int
    every: int

    def picks_earned(self, survived: int) -> int:
        if survived < self.first:
            return 0
        return 1 + survived // self.every - self.first // self.every

    def next_pick_at(self, survived: int) -> int:
        return self.first if survived < self.first else (survived // self.every + 1) * self.every

    def latest_pick_at(self, survived: int) -> int:
        """The count that earned their latest pick. Only for somebody who has earned one."""
        return max(self.first, survived // self.every * self.every)

    def rewards(self, survived: int) -> bool:
        """Whether reaching exactly this count earns a skill."""
        return survived == self.next_pick_at(survived - 1)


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

    @cached_property
    def skills_by_key(self) -> dict[str, Skill]:
        return {skill.key: skill for skill in self.skills}

    def colour(self, key: str) -> Colour:
        return self.colours[BRACKETS[key] - 1]

    def colour_after(self, key: str, sprints: int) -> Colour:
        """Each Sprint is one colour faster, as far as the colours go."""
        return self.colours[min(BRACKETS[key] + sprints, len(self.colours)) - 1]


EDITIONS = Editions("necropolis", NecropolisEdition)

BRACKETS = {colour.key: bracket for bracket, colour in enumerate(EDITIONS.first.colours, 1)}
"""Each colour's place, from 1 for the slowest.

Every edition has the same colours in the same order, since a car's speed is stored as its bracket.
"""
