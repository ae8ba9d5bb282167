"""What a table is a table of, by its header and its sheet's name."""

from collections.abc import Iterable, Mapping, Sequence

from manager.spreadsheets.cells.worksheets import Cell
from manager.spreadsheets.kinds import CREWS, GAMES, ITEMS, MONSTERS, ROSTER, TableKind, spelling
from manager.spreadsheets.shapes.captions import PEOPLE, words_in
from manager.spreadsheets.shapes.headings import name_columns
from manager.spreadsheets.shapes.table import Use

_TELLTALES = {GAMES: ("game", "session", "outcome", "result"), MONSTERS: ("monster", "creature", "enemy")}
_IN_SHEET_NAMES = {
    MONSTERS: ("monster", "bestiary", "creature", "enemy", "enemies"),
    ITEMS: ("armoury", "price", "shop"),
}
"""Anywhere in its name, these tip the balance for a sheet."""
_SHEET_NAMES = {
    MONSTERS: {"monster", "bestiary", "creature", "enemie", "foe", "villain", "beast", "adversarie"},
    ITEMS: {"armoury", "equipment", "gear", "item", "weapon", "loot", "inventory", "kit", "shop", "price"},
    CREWS: {"crew", "gang", "team", "warband", "faction"},
}
"""As the last word of its name, these say what a sheet of bare names is a list of."""
_SIGNS_OF_PEOPLE = {"player", "crew", "status", "games-survived", "class", "epitaph", Use.DEAD, Use.RETIRED}
_SAY_LITTLE = {"name", "notes", "hit-points", "hits", "movement", "armour"}
"""A monster is as likely as a character to have these."""
_ONLY_MONSTERS_HAVE = {"cr", "challenge", "challengerating", "habitat", "hitdice", "hd", "noappearing"}
_ARMOUR_CLASS = {"ac", "armourclas"}
_STAT_BLOCK = {*_ARMOUR_CLASS, "hp", "hitpoint", "size", "alignment", "attack", "damage", "morale"}


def kind_of(cells: Sequence[Cell], sheet_name: str, kinds: Mapping[str, TableKind]) -> TableKind | None:
    """The kind of table that this row would be the header of, if any."""
    words = _spellings(cells)
    found = {key: set(name_columns(kind, cells).values()) for key, kind in kinds.items()}
    # A crew is as likely in a roster as in a log, so it is no sign of either.
    found[GAMES].discard("crew")
    for key in (GAMES, MONSTERS):
        if _says_what_it_is(kinds[key], words, found, sheet_name):
            return kinds[key]
    has_dated_results = {"date", "character", "outcome"} <= found[GAMES]
    lists_both = "survivor" in words and Use.DEAD in found[GAMES]
    is_shaped_like_a_log = has_dated_results or lists_both
    if is_shaped_like_a_log and len(found[GAMES]) > len(found[ROSTER]):
        return kinds[GAMES]
    for key in (ITEMS, CREWS):
        # With a column of names it is a roster, which may well have items, a crew and a cost.
        could_be = "name" not in found[ROSTER] or _is_hinted_at(key, sheet_name)
        complete = not kinds[key].missing(found[key])
        fits_best = complete and len(found[key]) >= max(len(found[ROSTER]), 2)
        if could_be and fits_best:
            return kinds[key]
    if "name" in found[ROSTER]:
        return kinds[_of_names(words, found, sheet_name)]
    return kinds[ROSTER] if len(found[ROSTER]) > 1 else None


def is_about_people(keys: Iterable[str]) -> bool:
    """Whether a roster's columns say more than a list of anything else would."""
    return not set(keys) <= {"name", "notes"}


def is_named_for(key: str, sheet_name: str) -> bool:
    """Whether a sheet's name says that it is a list of monsters, items or crews."""
    return _is_hinted_at(key, sheet_name) or not _SHEET_NAMES[key].isdisjoint(
        map(spelling, words_in(sheet_name))
    )


def _says_what_it_is(
    kind: TableKind, words: set[str], found: Mapping[str, set[str]], sheet_name: str
) -> bool:
    """Whether a heading or the sheet's name says that it is a log, or monsters, and the columns agree.

    `words` are the headings' spellings, and `found` has the fields that they would name in each kind.
    """
    own = found[kind.key]
    has_telltale = not words.isdisjoint(_TELLTALES[kind.key])
    complete = not kind.missing(own)
    beats_roster = len(own) >= len(found[ROSTER])
    if kind.key == GAMES:
        has_hint = "survived" in words
    else:
        has_hint = _is_hinted_at(kind.key, sheet_name) and beats_roster and len(own) > 1
    plainly = has_telltale and (beats_roster or complete)
    probably = has_hint and complete
    return plainly or probably


def _of_names(words: set[str], found: Mapping[str, set[str]], sheet_name: str) -> str:
    """What a table with a column of names is. It is a roster, unless something says otherwise."""
    in_name = words_in(sheet_name)
    head = spelling(in_name[-1]) if in_name else ""
    is_a_list_of_crews = len(in_name) == 1 and in_name[0].endswith("s") and head in _SHEET_NAMES[CREWS]
    if is_a_list_of_crews and found[ROSTER] <= {"name", "player", "notes", "carries"}:
        return CREWS
    has_people = not found[ROSTER].isdisjoint(_SIGNS_OF_PEOPLE) or not words.isdisjoint(
        ("character", "survivor")
    )
    if has_people or not PEOPLE.isdisjoint(in_name):
        return ROSTER
    says_little = found[ROSTER] <= _SAY_LITTLE
    for key in (MONSTERS, ITEMS):
        if head in _SHEET_NAMES[key] and (says_little or len(found[key]) > len(found[ROSTER])):
            return key
    has_a_stat_block = says_little and len(words & _STAT_BLOCK) > (1 if words & _ARMOUR_CLASS else 2)
    if has_a_stat_block or not words.isdisjoint(_ONLY_MONSTERS_HAVE):
        return MONSTERS
    # One column more than a roster's may be chance, as a recruit's cost is.
    fullest = max((ITEMS, MONSTERS), key=lambda key: len(found[key]))
    is_fuller = len(found[fullest]) > len(found[ROSTER]) + 1 or "price" in words
    return fullest if says_little and is_fuller else ROSTER


def _spellings(cells: Sequence[Cell]) -> set[str]:
    return {spelling(cell[:80]) for cell in cells if isinstance(cell, str)}


def _is_hinted_at(key: str, sheet_name: str) -> bool:
    return any(word in spelling(sheet_name) for word in _IN_SHEET_NAMES.get(key, ()))
