"""A campaign as tables, which import as they were."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import sort_key
from manager.fields.field import Field, Values
from manager.fields.simple import Choice, Date, Whole
from manager.holdings.stashes import stashed_weapons, stashes_by_name
from manager.rules import common
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State
from manager.rules.things import ARMOURY
from manager.spreadsheets.drafting.crew_tallies import tallies_today
from manager.spreadsheets.kinds import (
    CAME_BACK,
    CREW_TALLY_PREFIX,
    CREWS,
    GAMES,
    ITEMS,
    MONSTERS,
    NO_CREW,
    NO_KIND,
    ROSTER,
    TableKind,
    crew_column_key,
    kinds_of,
)
from manager.spreadsheets.left_behind import left_behind
from manager.spreadsheets.logged_results import results_in_force
from manager.spreadsheets.markdown import escape, markdown_table
from manager.spreadsheets.prices import prices_of
from manager.spreadsheets.veterans import FAVOURS, MADE, favours_of, made_by

Written = str | int | date
_SELDOM = (CAME_BACK.key, FAVOURS.key)
"""The columns that are written only if some row fills them."""


@immutable
class Export:
    """One table, ready to be written. Its columns are its kind's fields."""

    kind: TableKind
    rows: Sequence[Sequence[Written]] = ()
    warnings: tuple[str, ...] = ()


def exportable(state: State) -> list[TableKind]:
    return [kind for kind in kinds_of(state).values() if not kind.lacking]


def export_all(state: State, *, template: bool = False) -> list[Export]:
    """The sheets of a workbook. A campaign that has no crews or items gets no sheet for them."""
    tables = [export(state, kind.key, template=template) for kind in exportable(state)]
    return [table for table in tables if template or table.rows or table.kind.key not in (CREWS, ITEMS)]


def export(state: State, key: str, *, template: bool = False) -> Export:
    kind = kinds_of(state)[key]
    if kind.lacking:
        raise Refusal(kind.lacking)
    makers = {ROSTER: _characters, GAMES: _results, MONSTERS: _monsters, CREWS: _crews, ITEMS: _items}
    records = [] if template else list(makers[key](state))
    unused = {seldom for seldom in _SELDOM if not any(values.get(seldom) for values in records)}
    kind = replace(kind, fields=tuple(field for field in kind.fields if field.key not in unused))
    rows = [[_written(field, values.get(field.key)) for field in kind.fields] for values in records]
    return Export(kind, rows, () if template else tuple(left_behind(state, key)))


def choice_text(field: Choice, key: str) -> str:
    """A choice as a cell. Plain words, such as "dead", stay in the lower case that the manual uses."""
    plain = all(option.label.lower() == option.key for option in field.options)
    return key if plain else field.format(key)


def roster_markdown(state: State) -> str:
    """What the roster view shows, for a chat, and enough more that it imports.

    A column that is empty throughout is left out.
    """
    characters = sorted(state.characters.values(), key=lambda each: (not each.active, sort_key(each.name)))
    columns: dict[str, list[Any]] = {
        "Name": [character.name for character in characters],
        "Player": [character.values.get("player", "") for character in characters],
        "Crew": [character.values.get("crew", "") for character in characters],
        **_essentials(characters, kinds_of(state)[ROSTER]),
        state.system.score_title: [character.score for character in characters],
        "Summary": [state.sheet(character).summary for character in characters],
        "Status": ["" if character.active else capital(character.status) for character in characters],
    }
    shown = {title: cells for title, cells in columns.items() if any(cell != "" for cell in cells)}
    return f"**{escape(state.name)}**\n\n{markdown_table(list(shown), zip(*shown.values(), strict=True))}"


def _essentials(characters: Sequence[Character], roster: TableKind) -> dict[str, list[Written]]:
    """More columns, by label: those that a newcomer needs, and the main figures if any is unusual."""
    rows = [character.columns_as_veteran() for character in characters]
    rows = [{**row, "kind": row.get("kind") or NO_KIND.key} for row in rows]
    top = next(field.section for field in roster.fields if field.section)
    numbers = (f for f in roster.fields if isinstance(f, Whole) and f.key != common.GAMES_SURVIVED.key)
    figures = [field for field in numbers if field.section == top]
    are_unusual = any(row[field.key] != field.default for field in figures for row in rows)
    needed = [field for field in roster.fields[1:] if field.required or field.key == "kind"]
    fields = [*needed, *figures] if are_unusual else needed
    return {f.label: [_written(f, row[f.key]) for row in rows] for f in fields}


def _characters(state: State) -> Iterator[Values]:
    """The roster's rows. Each is a veteran, since the campaign that imports them has only today's rules."""
    made = kinds_of(state)[ROSTER].by_key.get(MADE)
    for character in state.characters.values():
        statement = character.statement
        columns = _with_spent_tallies(character.columns_as_veteran(), statement)
        past = {**prices_of(statement, state), **made_by(statement, made), **favours_of(character, state)}
        yield {**columns, **past, "kind": columns.get("kind") or NO_KIND.key}


def _with_spent_tallies(columns: Values, statement: Statement | None) -> Values:
    """The columns, with a 0 for each tally that has been used up. An empty cell would go by the log."""
    if statement is None or columns.get("tallies", True):
        return columns
    tallies = {
        tally.key
        for tally in statement.rulebook.parts
        if tally.SECTION == "tallies" and tally.of is statement.of
    }
    return {**columns, "tallies": {gain.key: 0 for gain in statement.gains if gain.key in tallies}}


def _results(state: State) -> Iterator[Values]:
    """The log's rows: one for each character in each game. A game's notes stand on its first row alone."""
    dead: set[str] = set()
    for game in state.games:
        about = {"game": game.number, **{field.key: getattr(game, field.key) for field in common.GAME}}
        results = results_in_force(game, state)
        crew_of = {
            who: state.holdings.present(state.characters[who].career.side_in(game.number).crew)
            for who in results
        }
        # A cell holds one crew, so that no name needs quoting. There are never more crews than rows.
        won, drew = (_crew_names(crews, set(crew_of.values()), state) for crews in (game.won, game.drew))
        counted = tallies_today(game, state)
        for who, values in results.items():
            character = state.characters[who]
            sides = {
                "crew": _played_for(character, game, state),
                "won": next(won, ""),
                "drew": next(drew, ""),
            }
            tallies = {
                **_within(values, state.rulebook_columns.result),
                **_within(
                    counted.pop(crew_of[who], {}), state.rulebook_columns.crew_result, CREW_TALLY_PREFIX
                ),
            }
            back = {CAME_BACK.key: True} if who in dead else {}
            yield {**values, **tallies, **about, **sides, **back, "character": character.name}
            about["notes"] = ""
        dead -= results.keys()
        dead |= {who for who, values in results.items() if values["outcome"] == "died"}


def _within(counts: Values, columns: Sequence[Field], prefix: str = "") -> Values:
    """Tallies as far as today's rulebook allows, which is all that it would import."""
    given = (column for column in columns if isinstance(column, Whole) and column.key in counts)
    return {prefix + column.key: min(counts[column.key], column.maximum) for column in given}


def _crew_names(crews: Sequence[str], playing: set[str], state: State) -> Iterator[str]:
    today = playing.intersection(map(state.holdings.present, crews))
    return iter(sorted(map(state.holder_name, today), key=sort_key))


def _played_for(character: Character, game: Game, state: State) -> str:
    if crew := character.career.side_in(game.number).crew:
        return state.holder_name(state.holdings.present(crew))
    return NO_CREW if character.career.crews - {""} else ""


def _crews(state: State) -> Iterator[Values]:
    stashes, made = stashes_by_name(state), kinds_of(state)[CREWS].by_key.get(MADE)
    for crew in sorted(state.crews, key=lambda crew: sort_key(crew.name)):
        statement = state.statement(crew.id)
        ruled = _with_spent_tallies(statement.columns(), statement) if statement else {}
        own = {"crew": crew.name, "player": crew.player, "notes": crew.notes, "stash": stashes[crew.id]}
        yield (
            {crew_column_key(key): value for key, value in ruled.items()}
            | own
            | {**prices_of(statement, state), **made_by(statement, made)}
        )


def _items(state: State) -> Iterator[Values]:
    """The armoury's rows, without the published weapons that nobody changed. Every campaign has those."""
    own = state.ledger.items.get(ARMOURY, {})
    items = [values for key, values in state.book.items[ARMOURY].items() if key in own]
    return ({**values, "item": values["name"]} for values in (*items, *stashed_weapons(state).values()))


def _monsters(state: State) -> Iterator[Values]:
    items = state.book.items[state.system.bestiary.key] if state.system.bestiary else {}
    return ({**values, "monster": values["name"]} for values in items.values())


def _written(field: Field, value: Any) -> Written:
    if value is None or value == "":
        return ""
    if isinstance(field, Whole) or field.key == "game":
        return int(value)
    if isinstance(field, Date):
        try:
            return date.fromisoformat(value)
        except ValueError:
            return str(value)
    return choice_text(field, value) if isinstance(field, Choice) else field.format(value)
