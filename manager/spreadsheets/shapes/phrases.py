"""What people write in the place of a name, when a row is not about anybody."""

import re
from collections.abc import Collection

from manager.basics.names import name_key
from manager.spreadsheets.cells.worksheets import Cell
from manager.spreadsheets.shapes.captions import words_in

_SUM = r"(?:sub[ -]?)?totals?"
_COUNTED = "crews?|characters?|survivors|models|fighters|players|members|dead|alive"
_TOTAL = re.compile(
    rf"(?:.+ )?{_SUM}|{_SUM}(?: for | of |: | - | – | \().+"
    rf"|{_SUM} (?:games?|survived|kills?|xp|points?|cost|{_COUNTED}|\d+)|\d+ (?:{_COUNTED})"
    r"|sum|average|avg|overall"
    r"|(?:ins)?gesamt|summe|somme|totaal|totale|totalt|summa|suma|razem|celkem|итого|всего|合計"
)
_OF_ALL = {"all", "in all", "everyone", "everybody", "played", "attendance", "headcount", "head count"}
"""A total in the place of a roster's name. In a log, these say who played."""
_NOTE = re.compile(
    r"(?:notes?|nb|n\.b\.?|ps|key|legend|source|todo) ?:.*|(?:last )?updated\b.*|(?:\*+|#|//) ?[^\d].*"
)
_PLACEHOLDER = re.compile(r"[(\[<]?(?:[-–—?.…_ ]+|tb[acd]|n/a|none|vacant|empty|(?:empty|open) slot)[)\]>]?")
_OTHER_LISTS = {
    *("loot", "stash", "treasury", "treasure", "inventory", "equipment", "gear", "item", "items", "prices"),
    *("monster", "monsters", "enemies", "npc", "npcs", "location", "locations", "territories", "rules"),
    *("key", "legend", "notes", "standings", "schedule"),
}
_IN_NAMES = {"the", "of", "and", "van", "von", "der", "den", "de", "du", "la", "le", "di", "da", "al", "bin"}
_WORDS_IN_A_SENTENCE = 4
_LONGEST = 400
"""How much of a cell is looked at."""


def total_in(text: str, crews: Collection[str], *, in_a_log: bool) -> str:
    """The `name_key` of "Subtotal:", "Total Rooks" or "12 characters". Empty for anything else."""
    said = name_key(text[:_LONGEST]).strip(" .:*=-–—")
    is_a_crews_total = said.startswith("total ") and said.removeprefix("total ") in crews
    is_of_all = said in _OF_ALL and not in_a_log
    return said if is_a_crews_total or is_of_all or _TOTAL.fullmatch(said) else ""


def is_a_note(text: str) -> bool:
    """Whether it starts as a footnote does."""
    return _NOTE.fullmatch(name_key(text[:_LONGEST])) is not None


def is_a_placeholder(text: str) -> bool:
    """Whether it only keeps a place, like "TBD", "???" or "(vacant)"."""
    return _PLACEHOLDER.fullmatch(text[:_LONGEST].strip().lower()) is not None


def names_another_list(text: str) -> bool:
    """Whether it is a title such as "Loot" or "Key:"."""
    words = words_in(text)
    return len(words) == 1 and words[0] in _OTHER_LISTS


def is_a_word(cell: Cell) -> bool:
    """Whether it is text, and not a figure such as "4 players"."""
    return isinstance(cell, str) and not cell[:1].isdigit() and any(map(str.isalpha, cell))


def is_a_sentence(text: str) -> bool:
    """Whether it has too many words for a name, and one in lower case that no name would have."""
    words = text[:_LONGEST].split()
    plain = [word for word in words[1:] if word.islower() and word not in _IN_NAMES]
    return len(words) >= _WORDS_IN_A_SENTENCE and bool(plain)
