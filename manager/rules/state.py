"""A campaign at one moment. It never changes: a step makes a new one."""

from collections.abc import Callable, Mapping
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import find, name_key
from manager.fields.compound import Rows
from manager.fields.field import Field, Values
from manager.journal.ledger import Ledger
from manager.journal.named import CREWS
from manager.journal.steps import Change
from manager.rules.career import Event, Game
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.holders import Inventory, by_name
from manager.rules.in_force.book import Book
from manager.rules.in_force.editions import EDITION
from manager.rules.in_force.house_rules import house_rules
from manager.rules.in_force.rulings import Ruling
from manager.rules.rulebook.statement import Statement, Statements, statement_report
from manager.rules.rulebook.storage import RULEBOOK, RulebookColumns, whose
from manager.rules.sheets.character import CharacterSheet
from manager.rules.standings import Contender, Crew, crews_of, empty_victories, players_of
from manager.rules.system import GameSystem, World
from manager.rules.things import Holdings, Thing
from manager.rules.weapons import WEAPONS, weapons_field

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.rulebooks.checks import OpenTable

_CREW_PREFIX = "crew:"


@immutable(eq=False)
class State:
    """A campaign with its rules worked out: its games, its characters, who holds what, and what is held."""

    system: GameSystem
    ledger: Ledger
    book: Book
    games: tuple[Game, ...]
    characters: Mapping[str, Character]
    """The characters by id, in order of joining."""
    world: World | None = None
    loose: tuple[Held, ...] = ()
    """What is held and belongs to no character."""
    until: int | None = None
    """When this is the past, the number of the last game in it. What followed that game is included."""
    holdings: Holdings = field(default_factory=Holdings)
    statements: Statements | None = None
    """What the campaign's rulebook makes of each character and crew, if it has one."""

    @property
    def name(self) -> str:
        return self.ledger.name

    @property
    def last_game(self) -> str | None:
        """The id of the latest game, if there is one. A new event is stored as following it."""
        return self.games[-1].id if self.games else None

    @cached_property
    def held(self) -> tuple[Held, ...]:
        own = (held for character in self.characters.values() for held in character.held)
        of_the_world = self.world.held if self.world else ()
        by_the_rulebook = self.statements.held if self.statements else ()
        return (
            *self.loose,
            *own,
            *of_the_world,
            *by_the_rulebook,
            *self.holdings.held,
            *empty_victories(self),
        )

    @cached_property
    def character_fields(self) -> tuple[Field, ...]:
        return *self.system.roster_columns(self.book), *self.rulebook_columns.roster

    @cached_property
    def rulebook_columns(self) -> RulebookColumns:
        return _columns_in(self.book)

    def columns_in_game(self, number: int) -> RulebookColumns:
        """The rulebook's columns as they were for the game with this number."""
        book = self.book.in_game(number)
        return self.rulebook_columns if book is self.book else _columns_in(book)

    @cached_property
    def stored_columns(self) -> tuple[Field, ...]:
        return self.system.stored_columns(self.book)

    @cached_property
    def weapons_field(self) -> Rows | None:
        return weapons_field(self.character_fields)

    @cached_property
    def inventory(self) -> Inventory:
        return Inventory(self.holdings, self.book, self.weapons_field)

    @cached_property
    def crews(self) -> tuple[Crew, ...]:
        """The crews, in the order of the standings."""
        return crews_of(self)

    @cached_property
    def players(self) -> tuple[Contender, ...]:
        """The players, in the order of the standings."""
        return players_of(self)

    @cached_property
    def result_fields(self) -> tuple[Field, ...]:
        return *self.system.result_fields(self.book), *self.rulebook_columns.result

    @cached_property
    def rulings(self) -> tuple[Ruling, ...]:
        """The game's rulings, each with the default of this campaign's edition."""
        return tuple(ruling.in_edition(self.book.rulings[EDITION]) for ruling in self.system.rulings)

    @cached_property
    def house_rules(self) -> tuple[str, ...]:
        """Every way in which the rules in force differ from the published ones, in a few words each."""
        catalogues = (each for each in self.system.catalogues if each is not RULEBOOK)
        rulebook = None if self.system.is_all_rulebook else self.book.rulebook
        added = [f"{rulebook.name or 'Rulebook'}: {plural(len(rulebook.parts), 'part')}"] if rulebook else []
        return *house_rules(self.rulings, catalogues, self.book), *added

    @cached_property
    def checks(self) -> tuple["Check", ...]:
        """The game's checks, one for each of the rulebook's tables, and the one for any dice."""
        *own, any_dice = self.system.all_checks
        return *own, *(check for check, _ in self._tables.values()), any_dice

    def check(self, key: str) -> "Check":
        return find(key, ((check.key, check) for check in self.checks), f"{self.system.name} check")

    def table_fills(self, check: str) -> dict[str, Values]:
        """By name, the inputs that each character or crew gives a check, if it is a table's."""
        if check not in self._tables:
            return {}
        _, opened = self._tables[check]
        active = (character for character in self.characters.values() if character.active)
        holders: list[Character | Crew] = [*active, *self.crews]
        statements = ((holder.name, self.statement(holder.id)) for holder in holders if opened.inputs)
        return {
            name: opened.fill(each.scope())
            for name, each in statements
            if each and each.of is opened.table.of
        }

    @cached_property
    def _tables(self) -> Mapping[str, tuple["Check", "OpenTable"]]:
        if self.book.rulebook is None:
            return {}
        from manager.rulebooks.checks import table_checks

        return table_checks(self.book.rulebook, frozenset(check.key for check in self.system.all_checks))

    @cached_property
    def by_name(self) -> Mapping[str, Character]:
        """The characters, by the `name_key` of their names."""
        return {character.name_key: character for character in self.characters.values()}

    def character(self, who: str) -> Character:
        """The character with this id or name, or a refusal that suggests the nearest name."""
        if who in self.characters:
            return self.characters[who]
        named = self.by_name.get(name_key(who))
        # An old campaign may have both O'Hara and O’Hara, so any other spelling is looked for among them all.
        names_are_distinct = len(self.by_name) == len(self.characters)
        if named and (names_are_distinct or named.name == who):
            return named
        return find(who, ((each.name, each) for each in self.characters.values()), self.system.noun)

    def crew(self, which: str) -> Crew:
        """The crew with this id or name. For a crew that has joined another, it gives that other."""
        key = which if which in self.book.items[CREWS] else self.book.id_for(CREWS, which)
        known = next((crew for crew in self.crews if crew.id == self.holdings.present(key)), None)
        return known or find(which, ((crew.name, crew) for crew in self.crews), "crew")

    def holder(self, who: str) -> str:
        """The id of a character, or else of a crew. `crew:NAME` is the crew, even if both have that name."""
        if who in self.characters or name_key(who) in self.by_name:
            return self.character(who).id
        if who.lower().startswith(_CREW_PREFIX):
            return self.crew(who[len(_CREW_PREFIX) :].strip()).id
        if who in self.book.items[CREWS] or self.book.id_for(CREWS, who) in self.book.items[CREWS]:
            return self.crew(who).id
        everybody: list[Character | Crew] = [*self.characters.values(), *self.crews]
        return find(who, ((each.name, each.id) for each in everybody), f"{self.system.noun} or crew")

    def holder_name(self, holder: str) -> str:
        if holder in self.characters:
            return self.characters[holder].name
        if newcomer := self.ledger.recruits.get(holder):
            # A guest can be handed things before the game that brings them onto the roster.
            return str(newcomer.values.get("name") or "Unnamed")
        return self.book.name_in(CREWS, holder) or "somebody since removed"

    def things(self, holder: str) -> list[Thing]:
        """All that a character or a crew's stash holds, by its id: weapons, money and the rest."""
        character = self.characters.get(holder)
        return self.inventory.things(holder, character.career.stored.get(WEAPONS, ()) if character else ())

    def statement(self, holder: str) -> Statement | None:
        """What the rulebook makes of a character or a crew, by its id. None where there is no rulebook."""
        return self.statements.of(holder) if self.statements else None

    def sheet(self, character: Character) -> CharacterSheet[Character]:
        """How the campaign's game shows this character."""
        return self.system.sheet(character)

    def game(self, which: int | str) -> Game:
        """The game with this number or id, or a refusal."""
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
        """An event in words, to follow the character's name: "took Hardened", say."""
        if self.world and event.id in self.world.told:
            return self.world.told[event.id]
        if self.statements and (rolled := self.statements.rolls.get(event.id)) and "faces" in event.values:
            return f"{whose(event.values, self.book)}rolled {'; then '.join(map(str, rolled))}"
        return self.system.event_kind(event.kind).told(event.values, self)

    def report(self) -> dict[str, Any]:
        """The campaign in `show --json`. Programs rely on the keys, so a released one never goes."""
        return {
            "name": self.name,
            "system": self.system.key,
            "games": len(self.games),
            "held": [held.sentence for held in self.held],
            "characters": [_character_report(character) for character in self.characters.values()],
            "crews": [self._crew_report(crew) for crew in self.crews],
            "players": [_contender_report(player) for player in self.players],
            **(self.world.report if self.world else {}),
        }

    def _crew_report(self, crew: Crew) -> dict[str, Any]:
        about = {"player": crew.player, "notes": crew.notes, "stash": by_name(self.things(crew.id))}
        return _contender_report(crew) | about | statement_report(self.statement(crew.id))


def _columns_in(book: Book) -> RulebookColumns:
    if book.rulebook is None:
        return RulebookColumns()
    from manager.rules.rulebook.columns import columns_of

    return columns_of(book.rulebook)


def _character_report(character: Character) -> dict[str, Any]:
    statement = character.statement
    personal = {
        "kind": (statement and statement.kind) or None,
        "misses": statement.misses if statement else 0,
    }
    return character.report() | statement_report(statement) | personal


def _contender_report(contender: Contender) -> dict[str, Any]:
    return {"name": contender.name, "members": [each.name for each in contender.members], **contender.record}


Intent = Callable[[State], Change]
"""What the user wants. It meets the state only inside the write lock, so that no race breaks a rule."""
