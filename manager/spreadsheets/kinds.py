"""The kinds of table. Their columns are the fields that the campaign's game declares."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.changes.holdings.crews import CREW_FIELDS
from manager.fields.field import Field, Option
from manager.fields.simple import Choice, Flag, Text
from manager.rules import common
from manager.rules.playing import PlayedInGames
from manager.rules.state import State
from manager.rules.things import ARMOURY
from manager.spreadsheets.cells.worksheets import Cell
from manager.spreadsheets.prices import PAID_FOR, PRICE, price_columns
from manager.spreadsheets.veterans import favour_columns, made_columns

ROSTER, GAMES, MONSTERS, CREWS, ITEMS = "roster", "games", "monsters", "crews", "items"
NO_CREW = "-"
"""In a log's crew column, where an empty cell says nothing."""
NO_KIND = Option("no kind", "No kind")
"""In a roster's column of kinds, for somebody who joined before the rulebook had any."""
CREW_TALLY_PREFIX = "crew."
"""With a tally's key, the key of a log's column for what a whole crew counted."""
CAME_BACK = Flag("came-back", "Came back")
"""In a log, for somebody who died in their last game and plays again all the same."""

_GAME = Text(
    "game", "Game", required=True, aliases=("game no", "game number", "game id", "session", "session no")
)
_CHARACTER = Text(
    "character", "Character", required=True, aliases=("name", "who", *common.IDENTITY[0].aliases)
)
_SIDES = (
    Text("crew", "Crew", aliases=("gang", "warband", "played for")),
    Text("won", "Winner", aliases=("won by", "winning crew", "victor")),
    Text("drew", "Draw", aliases=("drawn", "drawn by")),
)
_CREW = Text("crew", "Crew", required=True, aliases=("crew name", "name", "team", "party", "gang", "warband"))
_STASH = replace(common.CARRIES, key="stash", label="Stash", aliases=("carries", "things"))
_ITEM = Text("item", "Item", required=True, aliases=("item name", "name"))
_MONSTER_NAMES = ("monster name", "creature", "creature name", "enemy", "name")
_MONSTER = Text("monster", "Monster", required=True, aliases=_MONSTER_NAMES)
_LIFE = {"active": ("yes", "y", "true"), "dead": ("no", "n", "false")}
_SPELLINGS = (("armor", "armour"), ("defense", "defence"), ("color", "colour"))
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@immutable
class TableKind:
    """One kind of table, such as the roster, with the columns that it has in one campaign."""

    key: str
    title: str
    fields: tuple[Field, ...]
    """In the order of an export. The first says whom or what a row is about."""
    lacking: str = ""
    """Why this game has no use for such a table, if it has none."""
    ruled: frozenset[str] = frozenset()
    """The keys of the fields that the campaign's rulebook adds."""

    @property
    def subject_key(self) -> str:
        """The key of the column that names whom or what a row is about. In a log, that is the character."""
        return "character" if self.key == GAMES else self.fields[0].key

    @cached_property
    def by_key(self) -> Mapping[str, Field]:
        return {field.key: field for field in self.fields}

    @cached_property
    def spellings(self) -> Mapping[str, str]:
        """From a header's `spelling` to a key. A key wins over a label, and a label over an alias.

        Of two keys or two labels that are spelt alike, the game's own wins over a rulebook's.
        """
        own_last = sorted(self.fields, key=lambda field: field.key not in self.ruled)
        aliases = {spelling(alias): field.key for field in own_last for alias in field.aliases}
        labels = {spelling(field.label): field.key for field in own_last}
        return aliases | labels | {spelling(field.key): field.key for field in own_last}

    def key_of(self, header: Cell) -> str:
        """The key that a header means.

        An exact key goes first, since a rulebook's `wound` is not the game's `wounds`.
        """
        if not isinstance(header, str):
            return ""
        exact = header[:80].strip().lower()
        return exact if exact in self.by_key else self.spellings.get(spelling(header[:80]), "")

    def heading(self, field: Field) -> str:
        """What an export calls a column: its key, with a prefix only where it would be misread without."""
        bare = field.key.rpartition(".")[2]
        return bare if self.key_of(bare) == field.key else field.key

    def found(self, cells: Sequence[Cell]) -> set[str]:
        """The keys of the fields that these headings name."""
        return {key for cell in cells if (key := self.key_of(cell))}

    def missing(self, keys: Iterable[str]) -> list[Field]:
        given = set(keys)
        return [field for field in self.fields if field.required and field.key not in given]


@lru_cache(maxsize=4096)
def spelling(header: str) -> str:
    """What headings are compared by.

    It ignores case, spaces, marks, asides, plurals and American spelling.
    """
    text = name_key(header)
    text = "".join(filter(str.isalnum, _ASIDE.sub("", text).strip() or text))
    for american, british in _SPELLINGS:
        text = text.replace(american, british)
    return text.removesuffix("s") if len(text) > 3 and text != "games" else text


def kinds_of(state: State) -> Mapping[str, TableKind]:
    """Every kind of table, by its key, with the columns that it has in this campaign."""
    kinds = _roster(state), _games(state), _monsters(state), _crews(state), _items(state)
    return {kind.key: kind for kind in kinds}


def crew_column_key(key: str) -> str:
    """The column's key for one of a crew's values. A value called `stash` must not clash with the stash."""
    return f"value.{key}" if key == _STASH.key else key


def _roster(state: State) -> TableKind:
    own = (_with_alive(f) if f.key == "status" else f for f in state.system.roster_columns(state.book))
    ruled = tuple(map(_with_no_kind, state.rulebook_columns.roster))
    of_veterans = *price_columns(state, PRICE, PAID_FOR), *made_columns(state), *favour_columns(state)
    name_first = sorted((*_in_tables(own), *ruled, *of_veterans), key=lambda field: field.key != "name")
    return TableKind(ROSTER, "Roster", tuple(name_first), ruled=_keys(ruled))


def _games(state: State) -> TableKind:
    system, ruled = state.system, state.rulebook_columns
    title, date, *closing = common.GAME
    outcome = replace(common.OUTCOME, required=True, aliases=(*common.OUTCOME.aliases, "alive", "status"))
    of_results = _CHARACTER, outcome, *state.result_fields
    of_crews = tuple(replace(field, key=CREW_TALLY_PREFIX + field.key) for field in ruled.crew_result)
    fields = _in_tables((_GAME, title, date, *of_results, *closing, *_SIDES, *of_crews, CAME_BACK))
    has_games = isinstance(system, PlayedInGames)
    lacking = "" if has_games else f"{system.name} is played by dated actions, and has no games."
    return TableKind(GAMES, "Games", fields, lacking, ruled=_keys((*ruled.result, *of_crews)))


def _monsters(state: State) -> TableKind:
    if bestiary := state.system.bestiary:
        return TableKind(MONSTERS, "Monsters", (_MONSTER, *_beside_the_name(bestiary.fields)))
    return TableKind(MONSTERS, "Monsters", (_MONSTER,), lacking=f"{state.system.name} has no bestiary.")


def _crews(state: State) -> TableKind:
    ruled = tuple(replace(field, key=crew_column_key(field.key)) for field in state.rulebook_columns.crew)
    of_veterans = *price_columns(state, PAID_FOR), *made_columns(state, of_crews=True)
    fields = _CREW, *_beside_the_name(CREW_FIELDS), _STASH, *ruled, *of_veterans
    return TableKind(CREWS, "Crews", fields, ruled=_keys(ruled))


def _items(state: State) -> TableKind:
    return TableKind(ITEMS, "Items", (_ITEM, *_beside_the_name(state.system.catalogue(ARMOURY).fields)))


def _keys(fields: Iterable[Field]) -> frozenset[str]:
    return frozenset(field.key for field in fields)


def _with_no_kind(column: Field) -> Field:
    return replace(column, options=(*column.options, NO_KIND)) if isinstance(column, Choice) else column


def _in_tables(fields: Iterable[Field]) -> tuple[Field, ...]:
    return tuple(field for field in fields if field.in_tables)


def _beside_the_name(fields: Iterable[Field]) -> tuple[Field, ...]:
    return _in_tables(field for field in fields if field.key != "name")


def _with_alive(status: Field) -> Field:
    """The status field, also reading the "Alive?" column that many rosters have."""
    if not isinstance(status, Choice):
        return status
    options = tuple(replace(o, aliases=(*o.aliases, *_LIFE.get(o.key, ()))) for o in status.options)
    return replace(status, options=options, aliases=(*status.aliases, "alive"))
