"""A campaign at one moment. It never changes: a step makes a new one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import find, name_key
from manager.fields.field import Field, Values
from manager.journal.ledger import Ledger
from manager.journal.steps import Change
from manager.rules.book import Book
from manager.rules.career import Event, Game
from manager.rules.character import Character
from manager.rules.character_sheet import CharacterSheet
from manager.rules.held import Held
from manager.rules.rulings import house_rules
from manager.rules.system import GameSystem, World


@dataclass(frozen=True, eq=False)
class State:
    system: GameSystem
    ledger: Ledger
    book: Book
    games: tuple[Game, ...]
    characters: Mapping[str, Character]
    """By id, in order of joining."""
    world: World | None = None
    loose: tuple[Held, ...] = ()
    """What is held and belongs to no character."""
    until: int | None = None
    """Set when this is the past: the campaign as it stood before the game after this one."""

    @property
    def name(self) -> str:
        return self.ledger.name

    @property
    def last_game(self) -> str | None:
        """What a new event is anchored to."""
        return self.games[-1].id if self.games else None

    @cached_property
    def held(self) -> tuple[Held, ...]:
        own = (held for character in self.characters.values() for held in character.held)
        return (*self.loose, *own, *(self.world.held if self.world else ()))

    @cached_property
    def character_fields(self) -> tuple[Field, ...]:
        return self.system.character_fields(self.book)

    @cached_property
    def result_fields(self) -> tuple[Field, ...]:
        return self.system.result_fields(self.book)

    @property
    def house_rules(self) -> tuple[str, ...]:
        return house_rules(self.system.rulings, self.book.rulings)

    @cached_property
    def by_name(self) -> Mapping[str, Character]:
        """By folded name."""
        return {character.name_key: character for character in self.characters.values()}

    def character(self, who: str) -> Character:
        """By id or by name."""
        if who in self.characters:
            return self.characters[who]
        named = self.by_name.get(name_key(who))
        return named or find(who, ((c.name, c) for c in self.characters.values()), self.system.noun)

    def sheet(self, character: Character) -> CharacterSheet[Character]:
        """How the campaign's game shows this character."""
        return self.system.sheet(character)

    def game(self, which: int | str) -> Game:
        """By number or by id."""
        game = next((game for game in self.games if which in (game.number, game.id)), None)
        if game is None and isinstance(which, str):
            raise Refusal("That game has been deleted.")
        if game is None:
            raise Refusal(f"There is no game {which}: the campaign has {plural(len(self.games), 'game')}.")
        return game

    def item(self, catalogue: str, which: str) -> tuple[str, Values]:
        """An item's id and values, by id or by name."""
        items = self.book.items[catalogue]
        if which not in items:
            named = ((values["name"], key) for key, values in items.items())
            which = find(which, named, self.system.catalogue(catalogue).noun)
        return which, items[which]

    def describe(self, event: Event) -> str:
        """What follows the character's name."""
        if self.world and event.id in self.world.told:
            return self.world.told[event.id]
        return self.system.event_kind(event.kind).describe(event.values, self.book)

    def report(self) -> dict[str, Any]:
        """For `show --json`. Keys, once released, stay."""
        return {
            "name": self.name,
            "system": self.system.key,
            "games": len(self.games),
            "held": [held.sentence for held in self.held],
            "characters": [character.report() for character in self.characters.values()],
            **(self.world.report if self.world else {}),
        }


Intent = Callable[[State], Change]
"""What the user wants. It meets the state only inside the write lock, so that no race breaks a rule."""
