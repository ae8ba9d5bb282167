"""How a sheet was read, in words, for the preview and the command."""

from collections.abc import Iterator

from manager.basics.english import cut_short, plural, some
from manager.basics.names import quoted
from manager.rules.state import State
from manager.spreadsheets.cells.encodings import encoding_label
from manager.spreadsheets.cells.sources import PASTED
from manager.spreadsheets.kinds import CREWS, GAMES, ITEMS, MONSTERS, ROSTER, kinds_of, spelling
from manager.spreadsheets.shapes.blocks import rows_under_headings, under_its_name
from manager.spreadsheets.shapes.captions import name_of
from manager.spreadsheets.shapes.table import KEPT, Role, Table, Use
from manager.spreadsheets.subjects.sheets import says_something

_KINDS = {ROSTER: "a roster", GAMES: "a log of games", MONSTERS: "monsters", CREWS: "crews", ITEMS: "items"}
_LONGEST_NAME = 20
_USES = {
    Use.DEAD: "who is dead",
    Use.RETIRED: "who is retired",
    Use.CREW_ONCE: "the crew of all down to the next",
    Use.SURNAME: "the rest of the name",
    Use.NAMES: "lists of names",
    Use.SURVIVORS: "who survived",
    Use.ONE_GAME: "a game each",
    Use.ONE_CHARACTER: "a character each",
    **KEPT,
}


def how_read(table: Table, state: State) -> str:
    if not table.kind:
        return f"Not used, because {table.why_unused}." if table.why_unused else "Not used."
    return " ".join((_shape(table), *_headings(table), *_columns(table, state)))


def name_as_heading(table: Table) -> str:
    """What it would mean to take the sheet's name as a heading. Empty if it has no name worth the offer."""
    under = under_its_name(table)
    adds_nothing = under.crew and table.kind == ROSTER and table.place_of("crew", Use.CREW_ONCE) is not None
    is_worth_offering = (
        table.sheet.name != PASTED and says_something(name_of(table.sheet)) and not adds_nothing
    )
    if not (table.named or is_worth_offering):
        return ""
    name = quoted(cut_short(name_of(table.sheet), _LONGEST_NAME))
    if under.status:
        return f"{name} means {under.status.value}"
    return f"{name} is {'the game' if under.game else 'their crew'}"


def _shape(table: Table) -> str:
    word, legacy = table.row_word, table.sheet.legacy
    header = (
        "no header"
        if table.header is None
        else f"the header in {word} {table.row_name(table.headings.number)}"
    )
    left_out = sum(
        1 for row in table.sheet.rows if table.role(row) is Role.LEFT_OUT and row != table.headings
    )
    parts = (
        f"Read as {_KINDS[table.kind]}: {plural(len(table.data), word)}, with {header}",
        f", and {left_out:,} left out" if left_out else "",
        f", in {encoding_label(legacy.encoding)}" if legacy else "",
    )
    return f"{''.join(parts)}."


def _headings(table: Table) -> Iterator[str]:
    has_headings = Role.HEADING in table.roles.values()
    if table.kind not in (ROSTER, GAMES) or not (table.named or has_headings):
        return
    blocks = list(dict.fromkeys(under for _, under in rows_under_headings(table)))
    source = "Its headings give" if has_headings else "Its name gives"
    said = {
        "crew": [quoted(under.crew) for under in blocks if under.crew],
        "status": [under.status.value for under in blocks if under.status],
        "game": [quoted(under.game) for under in blocks if under.game],
    }
    for what, names in said.items():
        if names:
            yield f"{source} the {what}: {some(dict.fromkeys(names))}."


def _columns(table: Table, state: State) -> Iterator[str]:
    """Tells of the columns that are read as something that their headings do not say in so many words."""
    kind = kinds_of(state)[table.kind]
    by_meaning: dict[str, list[str]] = {}
    for place, key in sorted(table.columns.items()):
        heading = table.heading(place)
        is_plain = kind.key_of(heading) == key and "(" not in heading
        if key not in kind.by_key:
            by_meaning.setdefault(_USES[Use(key)], []).append(quoted(heading))
        elif not is_plain and spelling(heading) != "title":
            by_meaning.setdefault(kind.by_key[key].label, []).append(quoted(heading))
    if by_meaning:
        told = (f"{some(headings, 3)} as {meaning}" for meaning, headings in by_meaning.items())
        yield f"It reads {'; '.join(told)}."
