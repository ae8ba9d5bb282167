"""How one rule has changed in the course of a campaign, in words."""

from typing import NamedTuple

from manager.basics.english import dotted
from manager.fields.field import Values
from manager.rules.in_force.book import Book
from manager.rules.in_force.house_rules import WRITTEN_RULES
from manager.rules.in_force.rule_changes import Edit, RuleChange, Start
from manager.rules.in_force.rulings import Ruling

_FIRST_GAME = Start(0)


def story_of(ruling: Ruling, book: Book) -> str:
    """Like "5 until game 4 · 10 from game 5", or only "5" for a ruling that has always been the same."""
    earliest, turns = book.eras[0].rulings[ruling.key], _turns(ruling, book)
    if not turns:
        return ruling.in_words(earliest)
    first_start = turns[0][0]
    opening = "" if first_start == _FIRST_GAME else f"{ruling.in_words(earliest)} {_until(first_start)}"
    return dotted(opening, *(f"{ruling.in_words(value)} {start.words}" for start, value in turns))


def only_change(ruling: Ruling, book: Book) -> Start | None:
    """When a ruling left its default, if that is the whole of its story."""
    turns = _turns(ruling, book)
    began_as_published = book.eras[0].rulings[ruling.key] == ruling.default
    return turns[0][0] if began_as_published and len(turns) == 1 else None


def _turns(ruling: Ruling, book: Book) -> list[tuple[Start, str]]:
    """Each start from which the ruling had another value, with that value."""
    changes = (change for change in book.changes if ruling.key in change.rulings)
    # Of several changes with one start, only the last has decided a game.
    values = {change.start: book.at_start(change.start).rulings[ruling.key] for change in changes}
    latest = book.eras[0].rulings[ruling.key]
    turns = []
    for start, value in values.items():
        if value != latest:
            turns.append((start, value))
            latest = value
    return turns


def _until(start: Start) -> str:
    if start.at:
        return "at first"
    return f"until game {start.after}"


class WrittenRule(NamedTuple):
    """A written rule in its latest wording, with the changes of rule that began and ended it, if any did."""

    id: str
    values: Values
    began: RuleChange | None
    ended: RuleChange | None

    @property
    def span(self) -> str:
        """Like "from game 2", or "from game 2 · dropped from game 5"."""
        began = self.began.start.words if self.began else "from the start"
        return dotted(began, f"dropped {self.ended.start.words}" if self.ended else "")


def written_rules(book: Book) -> list[WrittenRule]:
    """The written rules, in force or ended, in the order in which they began."""
    key = WRITTEN_RULES.key
    wordings = {item: values for era in book.eras for item, values in era.items.get(key, {}).items()}
    return [
        WrittenRule(
            item,
            values,
            book.last_change(key, item, Edit.ADD),
            None if item in book.items[key] else book.last_change(key, item, Edit.REMOVE),
        )
        for item, values in wordings.items()
    ]
