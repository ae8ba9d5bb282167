"""The options that say what happened in a game, which `game` and `amend` share."""

import inspect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug

if TYPE_CHECKING:
    from manager.rules.state import State

Results = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class _Option:
    name: str
    metavar: str
    help: str
    field: str = ""
    """The key in a result, where it is not the option's name."""

    @property
    def key(self) -> str:
        return self.field or self.name.replace("_", "-")

    def parameter(self, kind: object) -> inspect.Parameter:
        option = typer.Option(f"--{self.name.replace('_', '-')}", metavar=self.metavar, help=self.help)
        return inspect.Parameter(
            self.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
        )


_OUTCOMES = (
    _Option("survived", "NAME", "Played, and ended alive."),
    _Option("died", "NAME", "Played, and died."),
)
_FIGURES = (
    _Option("wounds", "NAME=4", "Necropolis: wounds at the end."),
    _Option("hit_points", "NAME=12", "Fallout: Hit Points at the end."),
    _Option("levels", "NAME=1", "Fallout: levels gained."),
    _Option("clues", "NAME=2", "WDF: clues solved."),
)
_TALLIES = (
    _Option("kill", "NAME=MONSTER", "WDF: a monster killed, or “Ghoul x2”.", "kills"),
    _Option("capture", "NAME=MONSTER", "WDF: a monster captured.", "captures"),
)
_DETAILS = (
    _Option("title", "TEXT", "The game’s title."),
    _Option("date", "DATE", "Like 2026-11-14 or “14 Nov 2026”."),
    _Option("ending", "TEXT", "How it ended."),
    _Option("notes", "TEXT", "For the chronicle."),
)
_REPEATABLE = (*_OUTCOMES, *_FIGURES, *_TALLIES)


@dataclass(frozen=True)
class Account:
    """What the options say of one game."""

    given: dict[_Option, Sequence[str]]
    details: dict[str, str]

    def results(self, state: "State", *, clearing: bool = False) -> Results:
        """By character. With `clearing`, `NAME=` takes a figure or a tally away."""
        results: Results = {}
        for option, words in self.given.items():
            for word in words:
                name, value = (word, option.key) if option in _OUTCOMES else _split(word, state, clearing)
                who = state.character(name)
                key, result = "outcome" if option in _OUTCOMES else option.key, results.setdefault(who.id, {})
                if option in _TALLIES:
                    result.setdefault(key, Counter()).update(_tally(state, key, value))
                elif key in result and not (option in _OUTCOMES and result[key] == value):
                    raise Refusal(f"{who.name} has two results: {result[key]} and {value}. Give only one.")
                else:
                    result[key] = value
        return results


def takes_account(command: Callable[..., None]) -> Callable[..., None]:
    """Shows Typer the options in place of the command's `account`, and hands them over as one."""

    @wraps(command)
    def gathering(**options: Any) -> None:
        given = {option: options.pop(option.name) or () for option in _REPEATABLE}
        details = {option.key: text for option in _DETAILS if (text := options.pop(option.name)) is not None}
        command(account=Account(given, details), **options)

    shared = [option.parameter(list[str] | None) for option in _REPEATABLE]
    shared += [option.parameter(str | None) for option in _DETAILS]
    parameters = [
        parameter
        for own in inspect.signature(command).parameters.values()
        for parameter in (shared if own.name == "account" else [own])
    ]
    vars(gathering)["__signature__"] = inspect.Signature(parameters)
    return gathering


def _split(pair: str, state: "State", clearing: bool) -> tuple[str, str]:
    """A name may itself hold "=", so the cut is where the left side is somebody."""
    cuts = [(pair[:i], pair[i + 1 :]) for i, mark in enumerate(pair) if mark == "="]
    if not (cuts := [cut for cut in cuts if clearing or cut[1].strip()]):
        raise typer.BadParameter(f"{quoted(pair)} should be written NAME=VALUE.")
    names = {slug(character.name) for character in state.characters.values()}
    return next((cut for cut in reversed(cuts) if slug(cut[0]) in names), cuts[0])


def _tally(state: "State", key: str, text: str) -> dict[str, int]:
    """One monster's whole name, whatever marks it holds, or else a list as a spreadsheet writes it."""
    from manager.fields.compound import Counts

    field = next((field for field in state.result_fields if field.key == key), None)
    if not isinstance(field, Counts) or any(slug(o.label) == slug(text) for o in field.options or ()):
        return {text: 1}
    return dict(field.parse(text))
