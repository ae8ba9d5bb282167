"""The options that say what happened in a game, which `game` and `amend` share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import typer

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug
from ui.cli.games.registry import RESULT_OPTIONS
from ui.cli.gathering import DeclaredOption, gathers

if TYPE_CHECKING:
    from manager.rules.state import State

Results = dict[str, dict[str, Any]]
"""By character id, and then by the key of a field."""

_OUTCOMES = (
    DeclaredOption("survived", "Played, and ended alive.", "NAME", repeatable=True),
    DeclaredOption("died", "Played, and died.", "NAME", repeatable=True),
)
_DETAILS = (
    DeclaredOption("title", "The game’s title.", "TEXT"),
    DeclaredOption("date", "Like 2026-11-14 or “14 Nov 2026”.", "DATE"),
    DeclaredOption("ending", "How it ended.", "TEXT"),
    DeclaredOption("notes", "For the chronicle.", "TEXT"),
)
_OPTIONS = (
    *_OUTCOMES,
    *(DeclaredOption(o.name, o.help, f"NAME={o.example}", repeatable=True) for o in RESULT_OPTIONS),
    *_DETAILS,
)
"""An option that is added here is taken by both commands, and its value is in `Account.given`."""


@dataclass(frozen=True)
class Account:
    """What the options say of one game."""

    given: Mapping[str, Any]
    """The options that were given, by name. A repeatable one has a list."""

    @property
    def details(self) -> dict[str, str]:
        """The game's own title, date, ending and notes, as far as they were given."""
        return {option.name: self.given[option.name] for option in _DETAILS if option.name in self.given}

    def results(self, state: State, *, clearing: bool = False) -> Results:
        """Each named character's result. With `clearing`, `NAME=` takes a figure or a tally away."""
        results: Results = {}
        for outcome in (option.name for option in _OUTCOMES):
            for name in self.given.get(outcome, ()):
                who = state.character(name)
                earlier = results.setdefault(who.id, {"outcome": outcome})["outcome"]
                if earlier != outcome:
                    raise _two_results(who.name, earlier, outcome)
        for option in RESULT_OPTIONS:
            for pair in self.given.get(option.name, ()):
                name, value = _split(pair, state, clearing)
                who = state.character(name)
                result = results.setdefault(who.id, {})
                if option.tally:
                    result.setdefault(option.field, Counter()).update(_tally(state, option.field, value))
                elif option.field in result:
                    raise _two_results(who.name, result[option.field], value)
                else:
                    result[option.field] = value
        return results


takes_account = gathers("account", _OPTIONS, into=Account)


def _two_results(name: str, first: str, second: str) -> Refusal:
    return Refusal(f"{name} has two results: {first} and {second}. Give only one.")


def _split(pair: str, state: State, clearing: bool) -> tuple[str, str]:
    """Cuts NAME=VALUE in two. A name may itself hold "=", so the cut is where the left side is somebody."""
    cuts = [(pair[:i], pair[i + 1 :]) for i, mark in enumerate(pair) if mark == "="]
    cuts = [(name, value) for name, value in cuts if clearing or value.strip()]
    if not cuts:
        raise typer.BadParameter(f"{quoted(pair)} should be written NAME=VALUE.")
    names = {slug(character.name) for character in state.characters.values()}
    return next(((name, value) for name, value in reversed(cuts) if slug(name) in names), cuts[0])


def _tally(state: State, key: str, text: str) -> dict[str, int]:
    """Reads one thing's whole name, whatever marks it holds, or else a list as a spreadsheet writes it."""
    from manager.fields.compound import Counts

    field = next((field for field in state.result_fields if field.key == key), None)
    if not isinstance(field, Counts) or any(slug(o.label) == slug(text) for o in field.options or ()):
        return {text: 1}
    return dict(field.parse(text))
