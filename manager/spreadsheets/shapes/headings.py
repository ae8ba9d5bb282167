"""Which field each heading of a header names. What its brackets say counts."""

import re
from collections.abc import Iterator, Sequence
from unicodedata import normalize

from manager.basics.names import name_key
from manager.fields.compound import Counts, Rows
from manager.fields.field import Field
from manager.fields.simple import Text, Whole
from manager.spreadsheets.cells.worksheets import Cell
from manager.spreadsheets.kinds import GAMES, ROSTER, TableKind, spelling
from manager.spreadsheets.shapes.table import Use

_ASIDE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_WORD = re.compile(r"[^\W\d_]+")
_ANOTHER_FIGURE = {
    *("next", "needed", "need", "until", "remaining", "left", "spent", "unspent", "max", "maximum"),
    *("last", "previous", "old", "per", "average", "avg", "played", "lost", "missed", "cost", "value"),
}
"""In brackets after a number's name, each makes it some other number."""
_HARMLESS = {
    *("required", "optional", "total", "current", "now", "so", "far", "to", "date"),
    *("if", "any", "or", "s", "in"),
    *("y", "n", "yes", "no", "true", "false", "alive", "dead", "died", "survived", "active", "retired", "x"),
    *("d", "dd", "m", "mm", "mmm", "yy", "yyyy", "inches", "number", "name", "full", "points", "pts"),
}
_DEATH = {"dead", "died", "kia", "deceased", "rip", "fallen"}
_LIFE = {"alive", "survived", "active", "living", "lived"}
_OF_A_DEATH = ("causeofdeath", "dateofdeath", "killedby", "diedin", "diedon")
_USES = {
    ROSTER: {**dict.fromkeys((*_DEATH, "isdead", *_OF_A_DEATH), Use.DEAD), "retired": Use.RETIRED},
    GAMES: dict.fromkeys((*_DEATH, "death", "casualtie", "casualty", "whodied", "killed"), Use.DEAD),
}
"""By a heading's `spelling`."""
_LOOSE_WORDS = {
    "name": "fighter model pc adventurer firstname forename nom nome nombre naam navn namn imię jméno имя "
    "personagem personaje personnage personaggio charakter postać персонаж",
    Use.SURNAME: "lastname surname familyname",
    "player": "coach spieler joueur jugador jogador giocatore speler spelare gracz hráč игрок",
    "crew": "faction squad posse bande banda équipe equipo",
    "status": "stillalive isalive living",
}
_LOOSELY = {spelling(word): key for key, words in _LOOSE_WORDS.items() for word in words.split()}
"""What else clubs call a roster's columns. These count only where no column has the usual name."""
_NUMBERED = re.compile(r"(\D+?) ?#?\d{1,2}")
_FEWEST_INITIALS = 3


def name_columns(kind: TableKind, cells: Sequence[Cell]) -> dict[int, str]:
    """The field or the `Use` of each column that its heading names.

    Of two headings for one field, its own name wins over an alias. Two equal ones both stay, to be refused.
    """
    texts = {place: _plain(cell) for place, cell in enumerate(cells) if isinstance(cell, str) and cell}
    columns = {place: key for place, text in texts.items() if (key := _key_of(text, kind))}
    own = {place for place, key in columns.items() if spelling(texts[place]) == spelling(key)}
    taken = {columns[place] for place in own}
    columns = {
        place: key
        for place, key in columns.items()
        if place in own or key not in taken or _NUMBERED.fullmatch(texts[place])
    }
    columns = _by_initials(kind, texts) | columns
    if kind.key == ROSTER:
        columns = _with_loose_words(_with_character_first(columns, texts), texts)
    if kind.key == GAMES and "game" not in columns.values():
        return {place: "game" if key == "title" else key for place, key in columns.items()}
    return columns


def is_a_list(field: Field) -> bool:
    """Whether several columns or rows may each add to it."""
    return isinstance(field, Counts | Rows) or (isinstance(field, Text) and field.multiline)


def aside_words(heading: str) -> set[str]:
    """The words in a heading's brackets."""
    asides = (round_ or square for round_, square in _ASIDE.findall(_plain(heading)))
    return {word for aside in asides for word in _WORD.findall(name_key(aside))}


def has_doubtful_aside(heading: str, field: Field) -> bool:
    """Whether a heading's brackets say something of a number or an outcome that was passed over."""
    understood = _HARMLESS | {word for name in (field.label, *field.aliases) for word in name.lower().split()}
    could_mislead = isinstance(field, Whole) or field.key in ("status", "outcome")
    return could_mislead and not aside_words(heading) <= understood


def _with_character_first(columns: dict[int, str], texts: dict[int, str]) -> dict[int, str]:
    """Beside "Character", and with no other column for the player, "Name" is the player's."""
    places = {spelling(text): place for place, text in texts.items()}
    name, character = places.get("name"), places.get("character", places.get("charactername"))
    if name is None or character is None or "player" in columns.values():
        return columns
    return columns | {name: "player", character: "name"}


def _with_loose_words(columns: dict[int, str], texts: dict[int, str]) -> dict[int, str]:
    is_first_name = "name" not in columns.values()
    columns = dict(columns)
    for place, text in texts.items():
        key = _LOOSELY.get(spelling(text), "")
        is_free = place not in columns and key not in columns.values()
        if key and is_free and (key != Use.SURNAME or is_first_name):
            columns[place] = key
    return columns


def _plain(heading: str) -> str:
    """A heading with ordinary letters and brackets in place of full-width ones."""
    return normalize("NFKC", heading[:80])


def _key_of(heading: str, kind: TableKind) -> str:
    key = kind.key_of(heading)
    words = aside_words(heading)
    if words and _ASIDE.sub("", heading).strip():
        return _with_aside(heading, key, words, kind)
    return key or _USES.get(kind.key, {}).get(spelling(heading), "") or _in_other_words(heading, kind)


def _with_aside(heading: str, key: str, words: set[str], kind: TableKind) -> str:
    """The key for a heading with brackets. `key` is what it means without them, and `words` are in them."""
    labelled = (field.key for field in kind.fields if name_key(field.label) == name_key(heading))
    head, aside = _ASIDE.sub("", heading), " ".join(map("".join, _ASIDE.findall(heading)))
    # "Name (player)" is the player's name.
    as_a_whole = next(labelled, "") or kind.key_of(f"{aside} {head}") or kind.key_of(f"{head} {aside}")
    if as_a_whole:
        return as_a_whole
    if key in ("status", "outcome") and words.isdisjoint(_LIFE):
        if not words.isdisjoint(_DEATH):
            return Use.DEAD
        if "retired" in words and kind.key == ROSTER:
            return Use.RETIRED
    is_another_figure = key and isinstance(kind.by_key[key], Whole) and not words.isdisjoint(_ANOTHER_FIGURE)
    return "" if is_another_figure else key or _key_of(head, kind)


def _in_other_words(heading: str, kind: TableKind) -> str:
    """Reads "Total XP" as XP, and "Skill 2" as more skills."""
    if numbered := _NUMBERED.fullmatch(heading):
        key = kind.key_of(numbered[1])
        return key if key and is_a_list(kind.by_key[key]) else ""
    key = kind.key_of(re.sub(r"(?i)^(total|current)\W+|\W+total$", "", heading))
    # In a log, a total is what all the games so far have come to.
    return key if key and kind.key != GAMES and isinstance(kind.by_key[key], Whole) else ""


def _by_initials(kind: TableKind, texts: dict[int, str]) -> dict[int, str]:
    """Columns headed by the initials of figures that belong together, such as S, P, E, C, I, A, L.

    Where a letter stands twice, the figures must be in their usual order.
    """
    columns: dict[int, str] = {}
    for run in _runs_of_letters(texts):
        figures = [field for field in kind.fields if isinstance(field, Whole)]
        letters = list(run.values())
        for start in range(len(figures)):
            group = figures[start : start + len(run)]
            initials = [field.label[0].upper() for field in group]
            if initials == letters:
                columns |= {place: field.key for place, field in zip(run, group, strict=True)}
                break
            if len(set(letters)) == len(letters) and sorted(initials) == sorted(letters):
                columns |= {place: group[initials.index(letter)].key for place, letter in run.items()}
    return columns


def _runs_of_letters(texts: dict[int, str]) -> Iterator[dict[int, str]]:
    """Each run of headings that are one letter long, by their places."""
    run: dict[int, str] = {}
    # The empty heading at the end closes the last run.
    for place, text in (*texts.items(), (0, "")):
        if len(letter := text.rstrip(".").upper()) == 1:
            run[place] = letter
            continue
        if len(run) >= _FEWEST_INITIALS:
            yield run
        run = {}
