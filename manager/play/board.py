"""What is on the table, replayed from its moves.

A move holds its dice and what it changed, not what was asked for. So replay needs no rules: it rolls
nothing, and a corrected roster or ruling cannot make it fail.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args, get_origin

from pydantic import Field, ValidationError

from manager.basics import limits
from manager.basics.english import capital, dotted
from manager.basics.frozen import Frozen
from manager.basics.immutable import immutable
from manager.dice.rolling import Die
from manager.fields.compound import Structured
from manager.fields.field import Values
from manager.fields.links import Link
from manager.journal.entries import Data, MoveMade
from manager.notebook.scenarios import SCENARIOS, Scenario
from manager.rules.catalogues import Catalogue
from manager.rules.character import Character
from manager.rules.common import NAME
from manager.rules.state import State

NEXT_TURN = "next-turn"

Count = Annotated[int, Field(ge=0, le=limits.COUNT)]


class Token(Frozen):
    """Something that the table remembers: a character's wounds, a trap, the light.

    A game subclasses this, with a default for every field and bounds on every number. The kind and the
    field names are stored, and so stay for good. The bounds judge stored tokens too, so they say only what
    can be drawn, and never what a rule allows.
    """

    KIND: ClassVar[str]
    SECRET: ClassVar[bool] = False
    """Whether it is the GM's alone. It is stored in a secret move, and no public token may depend on it."""

    id: str = ""
    """A character's id, a `new_id()`, or empty for the one token of its kind."""

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        return self.model_copy(update=changes)


T = TypeVar("T", bound=Token)


class Happening(Frozen):
    """What one move at the table stores: its sentence, its changes to tokens, its dice and their reasons."""

    said: str = ""
    changes: dict[str, dict[str, Data | None]] = Field(default_factory=dict)
    """By kind of token, then by id: the fields that changed, or None when it left the table."""
    dice: tuple[Die, ...] = ()
    why: tuple[str, ...] = ()

    @property
    def rolled(self) -> str:
        """Such as "rolled 3, 5", or nothing if it had no dice."""
        return f"rolled {', '.join(str(die.face) for die in self.dice)}" if self.dice else ""


HAPPENING_KEYS = frozenset(Happening.model_fields)
_DIE_KEYS = frozenset(field.name for field in fields(Die))


class KnownWords:
    """The words that a game's moves at the table can hold, to tell a newer release's moves from its own.

    It looks at keys and validates nothing, because it runs over every move of a campaign.
    """

    def __init__(self, tokens: Iterable[type[Token]]) -> None:
        # By kind of token and then by field, the words that the field is limited to, if any.
        self._tokens = {
            token.KIND: {name: _choices(field.annotation) for name, field in token.model_fields.items()}
            for token in tokens
        }

    def covers(self, values: Data) -> bool:
        """Whether this release knows every key, kind of token and choice in a stored move."""
        if not values.keys() <= HAPPENING_KEYS:
            return False
        dice = values.get("dice")
        if isinstance(dice, list) and not all(_mapping(die).keys() <= _DIE_KEYS for die in dice):
            return False
        return all(self._covers(kind, tokens) for kind, tokens in _mapping(values.get("changes")).items())

    def _covers(self, kind: str, tokens: object) -> bool:
        known = self._tokens.get(kind)
        if known is None:
            return False
        for changed in _mapping(tokens).values():
            for name, value in _mapping(changed).items():
                if name not in known:
                    return False
                is_a_choice = known[name] and isinstance(value, str)
                if is_a_choice and value not in known[name]:
                    return False
        return True


def _choices(annotation: object) -> tuple[str, ...]:
    """The words that a token's field can hold, if it is limited to some."""
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _mapping(stored: object) -> Data:
    """A stored value as a mapping. A damaged one is empty, and so holds no unknown word."""
    return stored if isinstance(stored, dict) else {}


@immutable
class Logged:
    """One line of the table's log."""

    turn: int
    happening: Happening
    secret: bool

    @property
    def aside(self) -> str:
        """What stands beside its sentence: its dice, and whether it is the GM's alone."""
        return dotted(self.happening.rolled, "secret" if self.secret else "")


class LineUp(Frozen):
    """The ids of the characters in a game at the table."""

    characters: tuple[str, ...] = ()


TABLES_IN_PLAY = Catalogue(
    "tables",
    "game",
    "Games at the table",
    (
        NAME,
        Structured(
            "line-up",
            "Line-up",
            model=LineUp,
            default={"characters": []},
            refers_to=lambda value: value.get("characters", ()),
        ),
        Link("scenario", "Scenario"),
    ),
    unique=False,
    shapes_characters=False,
    previewed=False,
    lasting=False,
)
"""The catalogue of games begun at the table. An item's id is the one its game will be recorded under."""


def in_play(state: State) -> dict[str, Values]:
    """The games that were started and never recorded, oldest first."""
    started = state.book.items.get(TABLES_IN_PLAY.key, {})
    return {key: values for key, values in started.items() if key not in state.ledger.sequence}


def table_playing(scenario: str, state: State) -> str:
    """The id of the game at the table that is playing the scenario with this id, if one is."""
    return next((table for table, values in in_play(state).items() if values["scenario"] == scenario), "")


class Board:
    """One game at the table, after its moves: the turn, the tokens and the log."""

    def __init__(
        self,
        state: State,
        table: str,
        moves: Iterable[MoveMade],
        watched: Mapping[str, Sequence[MoveMade]] | None = None,
    ) -> None:
        self.state = state
        self.book = state.book
        self.id = table
        self.watched = watched or {}
        """The moves of the scopes that `Tracker.watches` asked for."""
        item = state.book.items[TABLES_IN_PLAY.key].get(table, {})
        chosen = dict.fromkeys(item.get("line-up", {}).get("characters", ()))
        self.name: str = item.get("name", "")
        self.line_up: tuple[Character, ...] = tuple(
            state.characters[who] for who in chosen if who in state.characters
        )
        scenario = item.get("scenario", "")
        planned = state.book.items.get(SCENARIOS.key, {}).get(scenario)
        self.scenario = Scenario(scenario, planned, state) if planned else None
        """The scenario that is being played, as it now reads."""
        self.turn_limit: int | None = planned["turn-limit"] if planned else None
        self.moves = tuple(moves)
        self.turn = 1
        self.log: list[Logged] = []
        self._public: dict[str, dict[str, Data]] = {}
        self._secrets: dict[str, dict[str, Data]] = {}
        for move in self.moves:
            self._apply(move)

    def after(self, moves: Iterable[MoveMade]) -> "Board":
        """The board once those of these moves that are its own have been made."""
        own = (move for move in moves if move.scope == self.id)
        return Board(self.state, self.id, (*self.moves, *own), self.watched)

    def turn_in_words(self, noun: str) -> str:
        """Such as "Turn 3 of 6"."""
        return f"{capital(noun)} {self.turn}" + (f" of {self.turn_limit}" if self.turn_limit else "")

    def get(self, kind: type[T], key: str = "") -> T:
        """The token of this kind and id. A field that was never set, or is unreadable, has its default."""
        stored: dict[str, Any] = {**self._of_kind(kind).get(key, {}), "id": key}
        try:
            return kind.model_validate(stored)
        except ValidationError as error:
            unfit = {problem["loc"][0] for problem in error.errors() if problem["loc"]}
            return kind.model_validate({name: value for name, value in stored.items() if name not in unfit})

    def all(self, kind: type[T]) -> list[T]:
        """Every token of a kind, in the order that they were put down."""
        return [self.get(kind, key) for key in self._of_kind(kind)]

    def holds(self, token: Token) -> bool:
        """Whether the token is on the table. `get` gives one even if it is not."""
        return token.id in self._of_kind(type(token))

    def _of_kind(self, kind: type[Token]) -> Mapping[str, Data]:
        return (self._secrets if kind.SECRET else self._public).get(kind.KIND, {})

    def _apply(self, move: MoveMade) -> None:
        """Plays one move onto the board. A secret one changes only secret tokens; an unreadable one, none."""
        try:
            happening = Happening.model_validate(move.values)
        except ValidationError:
            return
        if move.kind == NEXT_TURN and not move.secret:
            self.turn += 1
        for kind, tokens in happening.changes.items():
            stored = (self._secrets if move.secret else self._public).setdefault(kind, {})
            for key, changed in tokens.items():
                if changed is None:
                    stored.pop(key, None)
                else:
                    stored[key] = stored.get(key, {}) | changed
        if happening.said or not move.secret:
            self.log.append(Logged(self.turn, happening, move.secret))
