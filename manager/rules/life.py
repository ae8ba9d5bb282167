"""A character's status as their life goes on. The dead play no more games."""

from dataclasses import dataclass
from typing import NamedTuple

from manager.basics.english import when
from manager.fields.field import Values
from manager.rules.career import Event, Played, Side, Status
from manager.rules.held import PLAYING, Held


class Past(NamedTuple):
    """All that is recorded of one character, in the order of play, before any of it is judged."""

    stored: Values
    joined: int
    order: int
    moments: list[Played | Event]
    """A status that they joined with is among them, as an event with no id."""
    sides: tuple[Side, ...]
    unreadable: tuple[Held, ...]


@dataclass(slots=True)
class Life:
    """Takes a character's games and changes of status in order. Each gives a `Held` if it cannot count."""

    who: str
    name: str
    is_guest: bool = False
    status: Status = Status.ACTIVE
    why_not_active: str = ""

    def copy(self) -> "Life":
        return Life(self.who, self.name, self.is_guest, self.status, self.why_not_active)

    def play(self, played: Played) -> Held | None:
        number = played.game.number
        if self.status is not Status.ACTIVE:
            what = f"{self.name}’s result in game {number}"
            return Held(what, self.why_not_active, self.who, played.game.id, part=PLAYING)
        if not played.survived:
            self.status, self.why_not_active = Status.DEAD, f"{self.name} died in game {number}."
        elif self.is_guest:
            self.status = Status.RETIRED
            self.why_not_active = f"{self.name} was a guest, for game {number} only."
        return None

    def change_status(self, event: Event) -> Held | None:
        wanted = Status(event.values["status"])
        retires_the_dead = self.status is Status.DEAD and wanted in (Status.RETIRED, Status.IDLE)
        if retires_the_dead and event.id:
            return Held(f"{self.name}’s retirement", self.why_not_active, self.who, event=event.id)
        self.status = wanted
        self.why_not_active = f"{self.name} is {wanted.value}, since {when(event.after)}."
        return None
