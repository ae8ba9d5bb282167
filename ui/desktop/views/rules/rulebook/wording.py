"""What the editor calls each kind of part and each key, in players' words."""

from typing import NamedTuple

from manager.basics.english import capital
from manager.rulebooks.documents import ABOUT, CREW, STANDINGS, Written, section_of
from manager.rulebooks.keys import ABOUT_KEYS, KEYS, ROW_KEYS, Reader, amounts, words
from manager.rulebooks.parts import SECTIONS, label_from
from manager.rulebooks.problems import Problem
from manager.rulebooks.stored import as_stored

ROWS = "rows"
"""The key of a table's rows. It also stands as a section, for the form of one row."""


class Sort(NamedTuple):
    """One kind of part: its heading in the list, and a line on what it is for."""

    heading: str
    text: str
    brief: str = ""
    """A few examples, for the menu that adds one."""


SORTS = {
    ABOUT: Sort("About the rulebook", "Its name, and who is to thank for it."),
    CREW: Sort("A new crew", "What every crew begins with."),
    STANDINGS: Sort("Standings", "What crews and players are ranked by, highest first."),
    "kinds": Sort(
        "Kinds of character", "A type of recruit, with its own price and starting numbers.", "leader, recruit"
    ),
    "values": Sort(
        "Values", "A number that is entered and then changed by play, such as a stat or XP.", "a stat, XP"
    ),
    "tallies": Sort(
        "Tallies", "A column in the game form, such as Kills. Its total is kept.", "a column in the game form"
    ),
    "awards": Sort(
        "Awards after a game",
        "What everybody who played gets, such as XP or income.",
        "XP or income after a game",
    ),
    "picks": Sort("Picks", "A choice among traits, such as a new skill at each level.", "a choice of skills"),
    "traits": Sort("Traits", "A skill, an injury or an advance.", "a skill, an injury"),
    "tables": Sort("Tables", "A roll of the dice, with a row for each result.", "a roll with results"),
    "items": Sort("Items", "Equipment or money, and what holding it changes.", "equipment, money"),
    "figures": Sort(
        "Figures", "A number that is worked out, such as a rating or league points.", "a rating, a level"
    ),
    "limits": Sort("Limits", "A condition to meet, such as one leader to a crew.", "one leader to a crew"),
    "lists": Sort(
        "Lists of numbers", "A ladder or a chart, for formulas to look things up in.", "a ladder, a chart"
    ),
}
"""By section, in the order of the list."""


class Question(NamedTuple):
    """One key, as a form asks for it. A `rare` one is folded away until it is used."""

    label: str
    help: str = ""
    rare: bool = False


_NAME = {"label": Question("Name")}
_OWNED = {**_NAME, "of": Question("Belongs to")}
_TEXT = {"text": Question("Description", rare=True)}
_SHOWN = {
    **_TEXT,
    "show": Question("Shown as", rare=True),
    "unit": Question("Unit", 'What follows the number, such as " or +.', rare=True),
    "scale": Question("Words", "Shown in place of 1, 2, 3 and so on, such as: d4, d6, d8", rare=True),
}
_QUESTIONS: dict[str, dict[str, Question]] = {
    ABOUT: {
        "name": Question("Name"),
        "text": Question("Description"),
        "noun": Question("A character is a", "Such as fighter or survivor."),
        "score": Question("The roster shows"),
        "credit": Question("Credit"),
        "licence": Question("Licence"),
    },
    CREW: {"start": Question("Starts with")},
    STANDINGS: {"by": Question("Rank by", "Each later one breaks a tie.")},
    "kinds": {
        **_NAME,
        "price": Question("Price"),
        "start": Question("Starts with", "A value that is not here starts as it does for everybody."),
        **_TEXT,
    },
    "values": {
        **_OWNED,
        "start": Question("Starts at"),
        "min": Question("Least"),
        "max": Question("Most"),
        **_SHOWN,
    },
    "tallies": {**_OWNED, "max": Question("Most in a game", "1 makes it a tick box."), **_SHOWN},
    "awards": {
        **_OWNED,
        "add": Question("Adds", "Names such as game.survived and game.won are of this one game."),
        **_TEXT,
    },
    "picks": {
        **_OWNED,
        "earned": Question(
            "Picks earned", "The total so far. If it is empty, only the traits’ costs limit them."
        ),
        **_TEXT,
    },
    "traits": {
        **_NAME,
        "text": Question("Description"),
        "group": Question("Group", "The pick that offers it, or a heading of your own."),
        "changes": Question("Changes", "For as long as it is had."),
        "limit": Question("Most times", "Once, if it is empty."),
        "of": Question("Belongs to", rare=True),
        "needs": Question("Needs", "A condition for picking it, such as games_played >= 3.", rare=True),
        "costs": Question("Costs", rare=True),
        "add": Question("Adds", "Once and for good, when it is picked.", rare=True),
        "show": Question("Shown as", rare=True),
    },
    "tables": {
        **_OWNED,
        "dice": Question("Dice"),
        "earned": Question(
            "Rolls earned", "The total so far, such as a tally. If it is empty, roll at any time."
        ),
        ROWS: Question("Rows"),
        **_TEXT,
    },
    ROWS: {
        "add": Question("Adds"),
        "miss": Question("Games missed"),
        "status": Question("Fate"),
        "text": Question("Description", rare=True),
        "set": Question("Sets", rare=True),
        "kind": Question("Becomes", rare=True),
        "roll": Question("Then rolls on", rare=True),
    },
    "items": {
        **_NAME,
        "price": Question("Price"),
        "changes": Question("Changes", "For each one that is carried."),
        "money": Question("Is money", "Prices are paid in it."),
        **_TEXT,
    },
    "figures": {**_OWNED, "formula": Question("Formula", "Ctrl+Space lists what it can name."), **_SHOWN},
    "limits": {
        **_OWNED,
        "must": Question("Must hold", "Such as members <= 10, for a crew."),
        "says": Question("If broken, say"),
        **_TEXT,
    },
    "lists": {
        **_NAME,
        "entries": Question(
            "Numbers",
            "Such as 2, 5, 9, 14, for steps(x, list) and at(list, n). "
            "For a two-way chart, give each row a line, and read it with at(at(list, row), column).",
        ),
        **_TEXT,
    },
}
_READERS: dict[str, dict[str, Reader]] = {
    **KEYS,
    ABOUT: {key: reader for key, reader in ABOUT_KEYS.items() if key != "base"},
    CREW: {"start": amounts},
    STANDINGS: {"by": words},
    ROWS: {key: reader for key, reader in ROW_KEYS.items() if key not in ("on", "label")},
}


def questions_of(section: str) -> dict[str, Question]:
    """By key, all that a form asks of this kind of part."""
    unworded = (key for key in _READERS[section] if key not in _QUESTIONS[section])
    return _QUESTIONS[section] | {key: Question(label_from(key), rare=True) for key in unworded}


def reader_of(section: str, key: str) -> Reader | None:
    return _READERS[section].get(key)


def name_of(part: str, written: Written) -> str:
    return str(as_stored(part, written.get(part, {}))["name"])


def place_of(problem: Problem, written: Written) -> str:
    """Where a problem is, by the names that the editor shows."""
    part = problem.part or ABOUT
    section = section_of(part)
    if section not in SORTS:
        return part
    name = name_of(part, written)
    whose = f"{capital(SECTIONS[section].NOUN)} {name}" if section in SECTIONS else name
    question = _QUESTIONS[section].get(problem.key)
    return f"{whose}, {question.label.lower()}" if question else whose
