"""Who a change changes, and how, in plain sentences."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from manager.basics.english import listed
from manager.journal.steps import Change
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.state import State

_SAID = ("name", "status", "games-survived")
"""The fields that have words of their own."""


@dataclass(frozen=True)
class Effect:
    """A change with the states on either side of it, whether or not it has been committed."""

    change: Change
    before: State
    after: State

    @cached_property
    def newly_held(self) -> list[Held]:
        return _only_in(self.after, self.before)

    @cached_property
    def sentences(self) -> list[str]:
        before, after = self.before.characters, self.after.characters
        lines = [f"{before[who].name} leaves the roster." for who in before if who not in after]
        for who, character in after.items():
            if who not in before:
                lines.append(f"{character.name} joins the roster.")
            elif character is not before[who] and (moved := self._differences(before[who], character)):
                lines.append(f"{character.name}: {'; '.join(moved)}.")
        if self.before.world and self.after.world:
            lines += [f"{line}." for line in _moved(self.before.world.facts, self.after.world.facts)]
        lines += [held.sentence for held in self.newly_held]
        return lines + [f"{held.what} is no longer held." for held in _only_in(self.before, self.after)]

    def _differences(self, was: Character, now: Character) -> list[str]:
        moved = [f"renamed from {was.name}"] if was.name != now.name else []
        if was.status is not now.status:
            moved.append(f"{now.status.value} instead of {was.status.value}")
        if was.games_survived != now.games_survived:
            moved.append(f"games survived from {was.games_survived} to {now.games_survived}")
        moved += _moved(was.facts(), now.facts())
        fields = [field for field in self.after.character_fields if field.key not in _SAID]
        edited = [f.label.lower() for f in fields if was.values.get(f.key) != now.values.get(f.key)]
        return moved + ([f"new {listed(edited)}"] if edited else [])


def _moved(was: Mapping[str, str], now: Mapping[str, str]) -> Iterator[str]:
    for label in {**was, **now}:
        if was.get(label) != now.get(label):
            yield f"{label} from {was.get(label) or 'none'} to {now.get(label) or 'none'}"


def _only_in(state: State, other: State) -> list[Held]:
    subjects = {held.subject or held.what for held in other.held}
    return [held for held in state.held if (held.subject or held.what) not in subjects]
