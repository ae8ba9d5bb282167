"""The options that say what happened in a game, which `game` and `amend` share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any

import typer

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted, slug
from ui.cli.games.registry import RESULT_OPTIONS, SWITCH_OPTIONS
from ui.cli.gathering import DeclaredOption, gathers

if TYPE_CHECKING:
    from manager.changes.games import Victory
    from manager.changes.holdings.loot import Loot
    from manager.fields.field import Values
    from manager.rules.career import Game
    from manager.rules.state import State
    from ui.cli.tallies import Tallies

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
_WRITE_UP = DeclaredOption("write-up", "The same as --notes: the game’s story, in Markdown.", "TEXT")
_SCENARIO = DeclaredOption("scenario", "The scenario that was played. It gives its title and date.", "TITLE")
_VERDICTS = (
    DeclaredOption("won", "It won, and the other crews that played lost.", "CREW", repeatable=True),
    DeclaredOption("drew", "It drew.", "CREW", repeatable=True),
)
_LOOT = (
    DeclaredOption(
        "found", "Like “Ada=Petrol x2; Rope”. A crew is its stash.", "WHO=THINGS", repeatable=True
    ),
    DeclaredOption("lost", "Lost or used up in the game.", "WHO=THINGS", repeatable=True),
    DeclaredOption("heir", "Who gets all that somebody who died had.", "NAME=WHO", repeatable=True),
)
_TALLY = DeclaredOption(
    "tally", "A tally of the rulebook, for a character or a crew.", "WHO.KEY=2", repeatable=True
)
_OPTIONS = (
    *_OUTCOMES,
    *(
        DeclaredOption(o.name, o.help, f"{o.shared or 'NAME'}={o.example}", repeatable=True)
        for o in RESULT_OPTIONS
    ),
    *(DeclaredOption(option.name, option.help) for option in SWITCH_OPTIONS),
    _TALLY,
    *_VERDICTS,
    *_LOOT,
    *_DETAILS,
    _WRITE_UP,
    _SCENARIO,
)
"""An option that is added here is taken by both commands, and its value is in `GameOptions.given`."""


@immutable
class GameOptions:
    """What the options say of one game."""

    given: Mapping[str, Any]
    """The options that were given, by name. A repeatable one has a list."""

    @property
    def says_anything(self) -> bool:
        """A flag is among the `given` even when it was left out."""
        return any(value is not False for value in self.given.values())

    @property
    def details(self) -> dict[str, str]:
        """The game's own title, date, ending and notes, as far as they were given."""
        details = {option.name: self.given[option.name] for option in _DETAILS if option.name in self.given}
        if _WRITE_UP.name in self.given:
            if "notes" in details:
                raise typer.BadParameter("Give only one of --notes and --write-up.")
            details["notes"] = self.given[_WRITE_UP.name]
        return details

    def scenario(self, state: State, game_id: str = "") -> tuple[str | None, dict[str, str]]:
        """The id of the scenario, if one was given, and the details that it gives. An empty title is none."""
        from manager.changes.scenarios import to_record

        title = self.given.get(_SCENARIO.name)
        if not title:
            return title, {}
        played = to_record(title, state, game_id)
        return played.id, played.details

    def results(self, state: State, *, amending: Game | None = None, absent: Collection[str] = ()) -> Results:
        """Each named character's result. In a correction, `NAME=` takes a figure or a tally away."""
        clearing = amending is not None
        results: Results = {}
        for outcome in (option.name for option in _OUTCOMES):
            for name in self.given.get(outcome, ()):
                who = state.character(name)
                earlier = results.setdefault(who.id, {"outcome": outcome})["outcome"]
                if earlier != outcome:
                    raise _two_results(who.name, earlier, outcome)
        for option in (option for option in RESULT_OPTIONS if option.name in self.given):
            if option.shared:
                from ui.cli.shares import read_shares

                pairs = self.given[option.name]
                for sharer, shares in read_shares(option, pairs, state, amending, absent).items():
                    results.setdefault(sharer, {})[option.field] = shares
                continue
            for pair in self.given[option.name]:
                name, value = _split(pair, state, clearing)
                who = state.character(name)
                result = results.setdefault(who.id, {})
                if option.tally:
                    result.setdefault(option.field, Counter()).update(_tally(state, option.field, value))
                elif option.field in result:
                    raise _two_results(who.name, result[option.field], value)
                else:
                    result[option.field] = value
                if option.clears and value.strip() in ("", "0"):
                    result[option.clears] = ""
        for who_id, counts in self.tallies(state, clearing=clearing).of_characters.items():
            results.setdefault(who_id, {}).update(counts)
        return results

    def tallies(self, state: State, *, clearing: bool = False) -> Tallies:
        """The rulebook's tallies. The characters' are among the `results` too."""
        from ui.cli.tallies import read_tallies

        return read_tallies(self.given.get(_TALLY.name, ()), state, clearing=clearing)

    @property
    def switches(self) -> dict[str, bool]:
        """The fields that were set for the whole game."""
        given = [option for option in SWITCH_OPTIONS if self.given.get(option.name)]
        switches = {option.field: option.value for option in given}
        if len(switches) < len(given):
            raise typer.BadParameter(f"Give only one of --{given[0].name} and --{given[1].name}.")
        return switches

    def switched(self, results: Mapping[str, Any], recorded: Mapping[str, Values]) -> dict[str, Any]:
        """The results with the game's switches in each. `recorded` has those that the game holds already."""
        fields = {option.field for option in SWITCH_OPTIONS}
        on = {key: True for result in recorded.values() for key in fields if result.get(key)}
        everybody = {**{who: {} for who in recorded}, **results} if self.switches else results
        return {
            who: None if result is None else {**({} if who in recorded else on), **result, **self.switches}
            for who, result in everybody.items()
        }

    @property
    def victory(self) -> Victory | None:
        """Who won and who drew, if either was given. An empty name is nobody."""
        from manager.changes.games import Victory

        if not any(option.name in self.given for option in _VERDICTS):
            return None
        won, drew = ([name for name in self.given.get(o.name, ()) if name.strip()] for o in _VERDICTS)
        return Victory(won, drew)

    def loot(self, state: State, *, clearing: bool = False) -> Loot:
        """What was found, lost and left by the dead. With `clearing`, `WHO=` takes theirs away."""
        from manager.changes.holdings.loot import Loot

        found, lost = (_lists(self.given.get(key, ()), state, clearing) for key in ("found", "lost"))
        heirs: dict[str, str | None] = {}
        for pair in self.given.get("heir", ()):
            name, heir = _split(pair, state, clearing)
            dead = state.character(name)
            if dead.id in heirs:
                raise Refusal(f"{dead.name} has two heirs. Give only one.")
            # The dead who are their own heirs keep their things.
            heirs[dead.id] = heir.strip() or dead.id
        return Loot(found, lost, heirs)


takes_game_options = gathers("options", _OPTIONS, into=GameOptions)


def _lists(pairs: Iterable[str], state: State, clearing: bool) -> dict[str, Counter[str]]:
    """Counts of things, by holder. Two lists for one holder add up."""
    from manager.changes.holdings.legs import read_things

    lists: dict[str, Counter[str]] = {}
    for pair in pairs:
        who, things = _split(pair, state, clearing)
        lists.setdefault(state.holder(who.strip()), Counter()).update(read_things(things, state))
    return lists


def _two_results(name: str, first: str, second: str) -> Refusal:
    return Refusal(f"{name} has two results: {first} and {second}. Give only one.")


def _split(pair: str, state: State, clearing: bool) -> tuple[str, str]:
    """Cuts NAME=VALUE in two. A name may itself hold "=", so the cut is where the left side is somebody."""
    cuts = [(pair[:i], pair[i + 1 :]) for i, mark in enumerate(pair) if mark == "="]
    cuts = [(name, value) for name, value in cuts if clearing or value.strip()]
    if not cuts:
        raise typer.BadParameter(f"{quoted(pair)} should be written NAME=VALUE.")
    names = {slug(character.name) for character in state.characters.values()}
    names |= {slug(f"{prefix}{crew.name}") for crew in state.crews for prefix in ("", "crew:")}
    return next(((name, value) for name, value in reversed(cuts) if slug(name) in names), cuts[0])


def _tally(state: State, key: str, text: str) -> dict[str, int]:
    """Reads one thing's whole name, whatever marks it holds, or else a list as a spreadsheet writes it."""
    from manager.fields.compound import Counts

    field = next((field for field in state.result_fields if field.key == key), None)
    if not isinstance(field, Counts) or any(slug(o.label) == slug(text) for o in field.options or ()):
        return {text: 1}
    return dict(field.parse(text))
