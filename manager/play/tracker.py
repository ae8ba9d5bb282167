"""How a game describes its table, so that the Table view never asks which game it has.

A `Tracker` reads tokens from a `Board` and gives a `Scene`: what to draw, and what can be done. An action
answers with a `Done`: a sentence, and the tokens as they now are. Storing, dice and undo are shared.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Any

from manager.basics.english import counted
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.dice.checks import Check, Roll
from manager.fields.field import Field, Values
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.play.board import Board, Token
from manager.rules.character import Character
from manager.rules.state import State
from manager.sheet.blocks import Band, Block, Track


@immutable
class Done:
    """What an action did: a sentence, and the tokens that it changed."""

    said: str
    """What happened, without a full stop: "Mara took 3 wounds". It is also the step's name for undo."""
    put: tuple[Token, ...] = ()
    """New tokens, and changed ones."""
    drop: tuple[Token, ...] = ()
    _: KW_ONLY
    killers: tuple[str, ...] = ()
    """The ids of the characters who made one kill by it, for a rulebook's tally of `kills`."""
    former_killers: tuple[str, ...] = ()
    """The same, for a kill that it takes back."""
    elsewhere: tuple[MoveMade, ...] = ()
    """Secret moves that it makes in a scope that the tracker watches."""


@immutable
class Given:
    """What an action is done with: a value for each of its fields, and the roll of its check."""

    values: Values
    roll: Roll | None = None

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    @property
    def number(self) -> int:
        """The roll's result, or 0 if that is a word."""
        return self.roll.result if self.roll and isinstance(self.roll.result, int) else 0

    @property
    def word(self) -> str:
        """The roll's result, or nothing if that is a number."""
        return self.roll.result if self.roll and isinstance(self.roll.result, str) else ""

    @property
    def faces(self) -> list[int]:
        return [die.face for die in self.roll.dice] if self.roll else []


@immutable
class Action:
    """A button. With no fields and no check it takes one click; otherwise it opens a small form."""

    key: str
    label: str
    do: Callable[[Given], Done]
    """Works out what the action does, and saves nothing. It may refuse, and may be run though `barred`."""
    _: KW_ONLY
    cost: str = ""
    """Shown on the button: "4 AP"."""
    barred: str = ""
    """A sentence on why the rules do not allow it now. The players can overrule it."""
    text: str = ""
    """A reminder of the rule."""
    fields: tuple[Field, ...] = ()
    fills: Mapping[str, Values] | None = None
    """Ways to fill the fields in, by name: "Mara: Pistol". They alone set a field that is not `in_forms`."""
    check: Check | None = None
    """Rolled, or given real dice, before `do`. With a secret check the move is secret and changes nothing."""
    inputs: Callable[[Values], Values] = lambda values: values
    """The check's inputs, from the values of the fields."""
    weapon: Callable[[Values], tuple[str, str]] = lambda values: ("", "")
    """Who uses a weapon in it, by id, and the weapon's name, from the fields as they are filled in."""
    stored_as: str = ""
    """The kind of its move, where its key would tell the players a secret."""
    minor: bool = False
    """Kept in a menu, to leave room for what is used every turn."""
    shortcut: str = ""
    """A key that presses it, such as "N". No two actions in a scene have the same."""


def removal(said: str, *tokens: Token) -> Action:
    """The button, in a card's menu, that takes these tokens off the table."""
    return Action("remove", "Remove", lambda given: Done(said, drop=tokens), minor=True)


@immutable
class Gauge:
    """A track that is clicked to move its marker. Its title names it."""

    key: str
    track: Track
    move: Callable[[int], Done]
    counts: bool = False
    """Whether it is drawn as discs, filled up to the marker. Such a track starts at 0, and its hint stands
    in for a count such as "2 of 6"."""


def counter(
    key: str, title: str, count: int, most: int, move: Callable[[int], Done], hint: str = ""
) -> Gauge:
    """A gauge for so many out of so many: rounds, markers, Action Points."""
    return Gauge(key, Track((Band("", most + 1),), count, title=title, hint=hint), move, counts=True)


@immutable
class Piece:
    """A character, a cluster of zombies, a trap: a row that opens into a card about 380 pixels wide or more.

    The row has the name, the tags, the first gauge, the figures in a few words, and the likeliest action.
    """

    id: str
    """Unique in the scene, and the same from one move to the next."""
    name: str
    _: KW_ONLY
    note: str = ""
    picture: str = ""
    """The digest of its picture in the bestiary. A character's card has their portrait."""
    tags: tuple[str, ...] = ()
    """Its condition, in a word or two each: "Impaired", "Sneaking"."""
    out: bool = False
    """Dead, wrecked or gone: it is drawn faded."""
    gauges: tuple[Gauge, ...] = ()
    blocks: tuple[Block, ...] = ()
    actions: tuple[Action, ...] = ()
    likeliest: str = ""
    """The key of the action for its row, where that is not the one that `likeliest_of` would choose."""
    either: str = ""
    """Where no action is likelier than the rest, the label of a button that lists them: "Met by"."""
    brief: str = ""
    """The figures for its row, where those of its gauges and blocks would read badly in one line."""

    @property
    def likeliest_action(self) -> Action | None:
        if self.either:
            return None
        named = (action for action in self.actions if action.key == self.likeliest)
        return next(named, None) or likeliest_of(self.actions)


def likeliest_of(actions: Sequence[Action]) -> Action | None:
    """The first action with a button of its own. One that is allowed comes before one that is barred."""
    buttons = [action for action in actions if not action.minor]
    allowed = [action for action in buttons if not action.barred]
    return next(iter(allowed or buttons), None)


@immutable
class Group:
    """A heading on the table, and the cards under it."""

    title: str
    pieces: tuple[Piece, ...] = ()
    _: KW_ONLY
    actions: tuple[Action, ...] = ()
    """Beside the heading: "Add an enemy". Their keys are unique among all groups."""
    blocks: tuple[Block, ...] = ()
    """Under the pieces, at full width: a table of chances."""
    empty: str = ""
    """What it says while it has no pieces and no blocks."""


@immutable
class Reminder:
    """Something to see to before the next turn. It may name the action that settles it."""

    text: str
    piece: str = ""
    action: str = ""
    _: KW_ONLY
    as_usual: bool = False
    """The defaults of the action's fields are the usual case, so that "Roll all" need not ask for them."""


@immutable
class Scene:
    """All that the Table view draws, and what is due before the next turn."""

    groups: tuple[Group, ...]
    due: tuple[Reminder, ...] = ()

    @property
    def pieces(self) -> Iterator[Piece]:
        return (piece for group in self.groups for piece in group.pieces)

    @property
    def rolls_due(self) -> tuple[Reminder, ...]:
        """What is due and needs only dice: no choice, no overruling and no secret."""
        return tuple(due for due in self.due if self._needs_only_dice(due))

    def _needs_only_dice(self, due: Reminder) -> bool:
        try:
            action = self.action(due.piece, due.action)
        except Refusal:
            return False
        is_open_roll = action.check is not None and not action.check.secret
        needs_a_choice = bool(action.fields) and not due.as_usual
        return is_open_roll and not needs_a_choice and not action.barred

    def action(self, piece: str, key: str) -> Action:
        """Finds an action of the piece with this id, or of any group when `piece` is empty.

        Refuses if there is none, as when a button was drawn before the latest move.
        """
        owners: Sequence[Piece | Group] = self._pieces_with_id(piece) if piece else self.groups
        for owner in owners:
            for action in owner.actions:
                if action.key == key:
                    return action
        raise Refusal(_GONE)

    def gauge(self, piece: str, key: str) -> Gauge:
        """Finds a gauge of the piece with this id. Refuses if there is none, as `action` does."""
        for owner in self._pieces_with_id(piece):
            for gauge in owner.gauges:
                if gauge.key == key:
                    return gauge
        raise Refusal(_GONE)

    def _pieces_with_id(self, piece_id: str) -> list[Piece]:
        """The one piece, or none if it has left the table."""
        return [piece for piece in self.pieces if piece.id == piece_id]


_GONE = "The table has changed, and that can no longer be done."


MovesOf = Callable[[str], Sequence[MoveMade]]
"""Reads the moves that are in force in a scope."""


@immutable
class Recording:
    """Something of a recorded game to watch again. One of the game's own views shows it, by the game's id."""

    label: str
    view: str


class Tracker(ABC):
    """A game's rules for the table.

    Nothing here raises, whatever the board holds: a token may name a character who has since gone.
    """

    turn_noun = "turn"

    @abstractmethod
    def scene(self, board: Board) -> Scene: ...

    @abstractmethod
    def results(self, board: Board) -> Mapping[str, Values]:
        """What fills the game form, by character id: `outcome`, and the game's result fields."""

    def results_for_the_form(self, board: Board) -> Mapping[str, Values]:
        """The results, with whatever the game form saves only if one of its boxes is ticked."""
        return self.results(board)

    def loose_ends(self, board: Board) -> tuple[str, ...]:
        """Sentences on what a result cannot hold, to be shown as the game is ended."""
        return ()

    def next_turn(self, board: Board) -> Done:
        """What changes by itself as `board.turn` ends. `said` may be empty."""
        return Done("")

    def fills(self, board: Board, character: Character, check: str) -> Mapping[str, Values]:
        """`GameSystem.fills`, for somebody whom this game may have changed."""
        return board.state.system.fills(character, check)

    def bring_on(self, board: Board, creature: str, count: int) -> Done:
        """Puts creatures on the table from a scenario's reserve. `creature` is an id in the bestiary."""
        bestiary = board.state.system.bestiary
        name = board.book.name_in(bestiary.key, creature) if bestiary else ""
        return Done(f"Brought on {counted(name or 'creature', count)}")

    def in_step(self, change: Change, state: State, moves_of: MovesOf) -> Change:
        """The change, with the moves that keep the table and what it watches in step.

        The campaign asks this of every move, and of every change that starts or ends a game at the table.
        """
        return change

    def replays(self, board: Board) -> tuple[Recording, ...]:
        """What can be watched again of a game that is over, such as its hunt."""
        return ()

    def watches(self, state: State) -> tuple[str, ...]:
        """Other scopes whose moves the scene needs, in `Board.watched`."""
        return ()
