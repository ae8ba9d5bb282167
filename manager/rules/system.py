"""What a game gives Gravebook. Shared code asks these questions, and never which game it has."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, Self

from manager.basics.immutable import immutable
from manager.basics.names import find
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice
from manager.rulebooks.base import BaseGame
from manager.rules import common
from manager.rules.career import Career, Event
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.character import Character
from manager.rules.events import STATUS, EventKind
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.in_force.editions import EDITION, Edition, Editions
from manager.rules.in_force.rulings import Ruling, Rulings
from manager.rules.picks import Revision
from manager.rules.rulebook.opening import OPENING
from manager.rules.sheets.character import CharacterSheet
from manager.rules.weapons import as_stored, offering_armoury, weapons_field
from manager.sheet.blocks import Block

if TYPE_CHECKING:
    from manager.dice.checks import Check


@immutable
class World:
    """What a game whose characters act on one another works out for all of them at once."""

    characters: Mapping[str, Character]
    held: tuple[Held, ...] = ()
    report: Mapping[str, Any] = field(default_factory=dict)
    """Keys that stand beside `characters` in `show --json`."""
    facts: Mapping[str, str] = field(default_factory=dict)
    """For previews, like `CharacterSheet.facts`."""
    told: Mapping[str, str] = field(default_factory=dict)
    """By event id, what it did, where that is more than its kind can say. By character, how they joined."""
    blocks: tuple[Block, ...] = ()
    """Its public state, for the printed roster."""

    def going_on(self, careers: Sequence[Career], events: Sequence[Event], book: Book) -> World | None:
        """The same world after some more events, or None if it must be worked out from the start."""
        return None


class GameSystem(ABC):
    """The rules of one game. A game subclasses it through `PlayedInGames` or `PlayedInActions`."""

    key: str
    name: str
    credit: str
    editions: Editions[Edition]
    noun = "character"
    score_title = "Survived"
    roster_note_title = ""
    pick_title = "Choose a skill"
    weapon_needs = "figures"
    """What a weapon with `unpublished_figures` lacks, in the game's own words."""
    rulings: tuple[Ruling, ...] = ()
    catalogues: tuple[Catalogue, ...] = ()
    event_kinds: tuple[EventKind, ...] = (STATUS,)
    closing_columns: tuple[Field, ...] = (common.CARRIES,)
    """The roster columns that come after the game's own fields."""

    numbers: tuple[str, ...] = ()
    """The keys of `Character.report` that a rulebook's figures may read."""
    keeps_favours = False
    """Whether the GM can give what no roster column holds: see `favours_kept`."""
    is_all_rulebook = False
    """Whether it has no rules but those of the campaign's rulebook."""

    def under(self, book: Book) -> Self:
        """This game as a campaign with these rules has it. Only a game of one's own differs."""
        return self

    def as_base(self, book: Book) -> BaseGame:
        """What a rulebook needs to know of this game."""
        kinds = (kind for kind in self.event_kinds if kind.key == "adjust")
        choices = (field for kind in kinds for field in kind.fields(book) if isinstance(field, Choice))
        adjustable = frozenset(option.key.replace("-", "_") for field in choices for option in field.options)
        fields = (*self.character_fields(book), *self.closing_columns)
        columns = frozenset(field.key.replace("-", "_") for field in fields if field is not common.FATE)
        if self.is_all_rulebook:
            return BaseGame(columns=columns)
        return BaseGame(self.key, self.name, columns, frozenset(self.numbers), adjustable)

    @property
    def checks(self) -> tuple[Check, ...]:
        return ()

    @property
    def all_checks(self) -> tuple[Check, ...]:
        """Its own checks, and then the one that every game has."""
        from manager.dice.any_dice import ANY_DICE

        return *self.checks, ANY_DICE

    @property
    def latest_edition(self) -> int:
        """The edition of its tables that a new campaign starts on."""
        return int(self.editions.numbers[-1])

    @property
    def stored_rulings(self) -> tuple[Ruling, ...]:
        """Its rulings, and the edition, which is stored and changed as one but is no house rule."""
        options = tuple(Option(number, number) for number in self.editions.numbers)
        return *self.rulings, Ruling(EDITION, "Edition", "The tables that it is played by.", options)

    def later_editions(self, rulings: Rulings) -> dict[str, str]:
        """By number, what each edition after the campaign's own changes."""
        later = (number for number in self.editions.numbers if int(number) > int(rulings[EDITION]))
        return {number: self.editions.numbered(number).changes for number in later}

    def knows_ruling(self, key: str, value: str) -> bool:
        """False for a stored ruling, or an edition, that may come from a newer release."""
        return any(ruling.key == key and ruling.knows(value) for ruling in self.stored_rulings)

    def vet_rulings(self, rulings: Rulings) -> None:
        """Refuses rulings that are each well formed, and together make no sense."""
        return

    def trial(self, key: str, rulings: Rulings, campaign: ReadOnlyCampaign) -> str:
        """What the ruling with this key would come to, for its form to show as the user types."""
        return ""

    @abstractmethod
    def character_fields(self, book: Book) -> tuple[Field, ...]:
        """Every field of a character, in the order of the form, those of `manager.rules.common` included."""

    def roster_columns(self, book: Book) -> tuple[Field, ...]:
        """All that a user can give for a character: the game's own fields, and then those for things."""
        own = self.character_fields(book)
        weapons = weapons_field(own)
        offering = (
            offering_armoury(weapons, book) if weapons and field is weapons else field for field in own
        )
        return *offering, *self.closing_columns

    def stored_columns(self, book: Book) -> tuple[Field, ...]:
        """All that a character's entries can hold."""
        fields = (*self.character_fields(book), *self.closing_columns, *common.SIDE, OPENING)
        weapons = weapons_field(fields)
        stored = (field for field in fields if field is not common.CARRIES)
        return tuple(as_stored(weapons) if weapons and field is weapons else field for field in stored)

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        """What a result holds beside its outcome."""
        return ()

    @abstractmethod
    def character(self, career: Career, book: Book) -> Character:
        """Works a character out from their career. It never raises: what is illegal goes into `held`."""

    @abstractmethod
    def sheet(self, character: Character) -> CharacterSheet[Character]:
        """How one of this game's characters is shown."""

    def fills(self, character: Character, check: str) -> Mapping[str, Values]:
        """The inputs that a character gives a check, under a name for each way: a weapon, say."""
        return {}

    @abstractmethod
    def games_played(self, count: int) -> str:
        """How far a campaign has come, for a heading: "9 games". Empty where no games are played."""

    @abstractmethod
    def as_of(self, games: int) -> str:
        """When a page is from, after this many games: "as of game 9". Empty where no games are played."""

    @abstractmethod
    def when(self, after: int) -> str:
        """When an event happened: "after game 3". Empty where no games are played."""

    @abstractmethod
    def closing_strip(self, book: Book) -> tuple[Block, ...]:
        """The blanks at the foot of a printed sheet, to be filled in at the table."""

    @abstractmethod
    def reference(self, book: Book) -> tuple[Block, ...]:
        """The game's tables under these rulings, for the Rules view and the printed reference."""

    @abstractmethod
    def blank(self, book: Book) -> tuple[Block, ...]:
        """Stands in for `CharacterSheet.blocks` on a blank sheet."""

    def reminders(self, book: Book) -> tuple[Block, ...]:
        """Rules to print on every sheet, after the notes."""
        return ()

    def enlist(self, values: Values, campaign: ReadOnlyCampaign) -> Values:
        """What to store for a newcomer, from the values that were given."""
        return values

    def revise(self, character: Character, changed: Values) -> Revision:
        """What to store so that the character's columns come to have these values."""
        return Revision(dict(changed))

    def recruit_like(self, character: Character) -> Values:
        """The columns of a fresh recruit made after this character."""
        personal = (
            "name",
            "portrait",
            "status",
            "games-survived",
            "skills",
            "epitaph",
            "fate",
            "guest",
            "carries",
        )
        earned = character.statement.columns().keys() - {"kind"} if character.statement else ()
        return {key: value for key, value in character.columns().items() if key not in (*personal, *earned)}

    def favours_kept(self, character: Character) -> Sequence[Event]:
        """The GM's grants and adjustments that the columns leave out, and that a new season must be given."""
        return ()

    def unpublished_figures(self, weapon: Values) -> tuple[str, ...]:
        """The keys of the figures without which this weapon cannot be used, if it lacks any."""
        return ()

    def result_warnings(self, result: Values, book: Book) -> tuple[str, ...]:
        """Sentences on what is odd about a result. They are shown, and do not stop it being recorded."""
        return ()

    def check(self, key: str) -> Check:
        return find(key, ((check.key, check) for check in self.all_checks), f"{self.name} check")

    def catalogue(self, key: str) -> Catalogue:
        return next(catalogue for catalogue in self.catalogues if catalogue.key == key)

    def event_kind(self, key: str) -> EventKind:
        return find(key, ((kind.key, kind) for kind in self.event_kinds), f"{self.name} event")

    @property
    def bestiary(self) -> Catalogue | None:
        return next((catalogue for catalogue in self.catalogues if catalogue.view == "bestiary"), None)
