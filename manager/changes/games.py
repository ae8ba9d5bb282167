"""Recording games, and correcting them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.changes.in_force.vetting import vet_eras
from manager.changes.intents import NOTHING, intent
from manager.changes.results import by_character_id, stored_crew_tallies, stored_objectives, stored_result
from manager.fields.field import Values, parse_given
from manager.journal.entries import GameAmended, GameDeleted, GameMoved, GameRecorded, new_id
from manager.journal.steps import Change
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import in_play
from manager.rules import common
from manager.rules.career import Game
from manager.rules.held import result_subject
from manager.rules.playing import PlayedInGames
from manager.rules.shared_deeds import divided_anew
from manager.rules.state import State

_NOBODY = ""
"""In place of a character, for what is held of the game itself."""
_REORDERED = (
    "This puts the changes of rule in another order. Where two set the same rule, the later one holds: "
    "check them in the Rules view."
)


@immutable
class Victory:
    """The crews that won a game and those that drew it, by name or id. With none in either, nobody lost."""

    won: Sequence[str] = ()
    drew: Sequence[str] = ()


@intent
def record_game(
    state: State,
    results: Mapping[str, Values],
    values: Values | None = None,
    *,
    before: int | None = None,
    game_id: str | None = None,
    source: str = "",
    victory: Victory | None = None,
    tallies: Mapping[str, Values] | None = None,
    scenario: str = "",
    objectives: Mapping[str, str] | None = None,
) -> Change:
    """Records a game: as the latest, or ahead of the game whose number is `before`.

    `results` is by character. `values` has the title, date, ending and notes. `tallies` is by crew.
    `scenario` is the id of the one that was played, which a game from the table knows by itself.
    `objectives` has the text of each that was met, with the id of the crew that met it or an empty text.
    """
    if not isinstance(state.system, PlayedInGames):
        raise Refusal(f"{state.system.name} is played by dated actions, not by games.")
    if not results:
        raise Refusal("A game needs at least one character who played.")
    if game_id in state.ledger.games:
        raise Refusal("That game has already been recorded.")
    number = len(state.games) + 1 if before is None else before
    given = {key: value for key, value in parse_given(common.GAME, values or {}).items() if value}
    verdict = {key: crews for key, crews in _verdict(victory, state).items() if crews}
    parsed = {
        who: stored_result(state, who, raw, {}, number)
        for who, raw in by_character_id(state, results).items()
    }
    state.system.vet_results(parsed, parsed.keys(), state)
    if counted := stored_crew_tallies(tallies or {}, {}, parsed, number, state):
        given["tallies"] = counted
    if scenario := scenario or in_play(state).get(game_id or "", {}).get("scenario", ""):
        given["scenario"] = scenario
    if objectives:
        given["objectives"] = stored_objectives(objectives, state)
    entry = GameRecorded(
        id=game_id or new_id(),
        values=given | verdict,
        results=parsed,
        before=None if number == len(state.games) + 1 else state.game(number).id,
        source=source,
    )
    label = f"{'Inserted' if entry.before else 'Recorded'} game {number}"
    label += f", {given['title']}" if "title" in given else ""
    strict = frozenset(result_subject(entry.id, who) for who in (*parsed, _NOBODY))
    warnings = (
        *_warnings(state, parsed.values(), number),
        *(() if entry.before else _not_missing(parsed, state)),
        *_secrets_told(given, state),
    )
    return Change(label, (entry,), strict, warnings=warnings, subject=entry.id)


@intent
def amend_game(
    state: State,
    which: int | str,
    results: Mapping[str, Values | None],
    values: Values | None = None,
    *,
    victory: Victory | None = None,
    tallies: Mapping[str, Values] | None = None,
    objectives: Mapping[str, str] | None = None,
    scenario: str | None = None,
) -> Change:
    """Corrects the given values and results of a game. A result of None makes that character absent.

    What the absent had a share in is divided among the rest, unless the shares are given too.
    """
    game = state.game(which)
    parsed = parse_given(common.GAME, values or {})
    given = {key: value for key, value in parsed.items() if value != getattr(game, key)}
    verdict = {key: crews for key, crews in _verdict(victory, state).items() if crews != getattr(game, key)}
    given |= verdict
    wanted = {
        who: None if raw is None else stored_result(state, who, raw, game.results.get(who, {}), game.number)
        for who, raw in by_character_id(state, results).items()
    }
    restated = {key for raw in results.values() for key in raw or ()}
    staying = _results_that_stay(game, wanted, restated, state)
    changed = {
        who: None if result is None else dict(result)
        for who, result in {**wanted, **staying}.items()
        if result != game.results.get(who) and who in state.characters
    }
    counted = stored_crew_tallies(tallies or {}, game.tallies, staying, game.number, state)
    if counted != game.tallies:
        given["tallies"] = counted
    if objectives is not None and objectives != game.objectives:
        given["objectives"] = stored_objectives(objectives, state)
    if scenario is not None and scenario != game.scenario:
        given["scenario"] = scenario
    if not given and not changed:
        return NOTHING
    present = {who: result for who, result in changed.items() if result}
    if isinstance(state.system, PlayedInGames):
        state.system.vet_results(staying, present.keys(), state)
    return Change(
        f"Corrected {game.name}",
        (GameAmended(id=game.id, values=given, results=changed),),
        frozenset(result_subject(game.id, who) for who in ([*present, _NOBODY] if verdict else present)),
        warnings=(*_warnings(state, present.values(), game.number), *_secrets_told(given, state)),
        subject=game.id,
    )


@intent
def move_game(state: State, which: int | str, to: int) -> Change:
    """Moves a game in the order of play, so that its number becomes `to`."""
    game, target = state.game(which), state.game(to)
    if game is target:
        return NOTHING
    later = [other for other in state.games if other is not game][to - 1 :]
    entry = GameMoved(id=game.id, before=later[0].id if later else None)
    label = f"Moved {game.name}{',' if game.title else ''} to be game {to}"
    return _with_its_rule_changes(Change(label, (entry,), subject=game.id), state)


@intent
def delete_game(state: State, which: int | str) -> Change:
    game = state.game(which)
    return _with_its_rule_changes(Change(f"Deleted {game.name}", (GameDeleted(id=game.id),)), state)


def _results_that_stay(
    game: Game, wanted: Mapping[str, Values | None], restated: set[str], state: State
) -> Mapping[str, Values]:
    """The corrected results of those who still played. They divide what the absent had a share in.

    `restated` are the keys of the fields that the correction gives itself, which are not divided.
    """
    absent = [who for who, result in wanted.items() if result is None]
    amended = {**game.results, **{who: result for who, result in wanted.items() if result}}
    return divided_anew(amended, absent, (f for f in state.result_fields if f.key not in restated))


def _with_its_rule_changes(change: Change, state: State) -> Change:
    """Vets a move or a deletion of a game, since either can put the changes of rule in another order."""
    if not state.book.changes:
        return change
    after = vet_eras(change, state)
    pairs = zip(state.book.changes, after.changes, strict=True)
    if all(was.id == now.id for was, now in pairs):
        return change
    return replace(change, warnings=(_REORDERED,))


def _verdict(victory: Victory | None, state: State) -> dict[str, list[str]]:
    """A victory as it is stored: the ids of the crews that won and that drew."""
    if victory is None:
        return {}
    won, drew = ({state.crew(name).id for name in names} for names in (victory.won, victory.drew))
    if both := won & drew:
        raise Refusal(f"{state.holder_name(min(both))} cannot both win and draw.", field="won")
    return {"won": sorted(won), "drew": sorted(drew)}


def _not_missing(playing: Iterable[str], state: State) -> Iterable[str]:
    """A warning for each who played, though a roll on a table had said that they would miss this game."""
    for character in (state.characters[who] for who in playing):
        if character.statement and character.statement.misses:
            yield f"{character.name} was to miss this game, and is recorded as playing."


def _secrets_told(given: Values, state: State) -> Iterator[str]:
    """Warnings that a game is public, though its scenario, or what its write-up links to, is secret."""
    scenario = state.book.items.get(SCENARIOS.key, {}).get(given.get("scenario", ""))
    if scenario and scenario["secret"]:
        yield (
            f"{quoted(scenario['name'])} is still the GM’s alone, "
            "but players can read its game’s title, date and objectives met."
        )
    if "[[" in given.get("notes", ""):
        from manager.notebook.links import secret_link_warnings

        yield from secret_link_warnings(given["notes"], "", state)


def _warnings(state: State, results: Iterable[Values], number: int) -> tuple[str, ...]:
    book = state.book.in_game(number)
    warnings = (warning for result in results for warning in state.system.result_warnings(result, book))
    return tuple(dict.fromkeys(warnings))
