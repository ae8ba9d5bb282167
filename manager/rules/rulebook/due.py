"""What a rulebook leaves a character or a crew to do, and what a game brought them, in words.

Each function takes a missing statement too, and then imports nothing of the rulebook's.
"""

from collections.abc import Iterable
from typing import NamedTuple

from manager.basics.english import counted, dotted, ending_in, plural
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State


class Chance(NamedTuple):
    """A table that a holder can roll on, or a pick that they can make."""

    holder: str
    key: str
    label: str
    is_roll: bool
    times: int = 0
    """How many are due. It is 0 for one that needs no earning."""

    def __str__(self) -> str:
        return counted(ending_in(self.label, "roll" if self.is_roll else "pick"), self.times or 1)


def due_for(holder: str, state: State) -> list[Chance]:
    """The rolls and then the picks that are due. A pick with nothing legal to be spent on is left out."""
    statement, character = state.statement(holder), state.characters.get(holder)
    if statement is None or (character and not character.active):
        return []
    from manager.rulebooks.parts import Pick

    found = []
    for key, times in statement.due.items():
        pick = statement.rulebook.part(key, Pick)
        if pick is None or any(not option.barred for option in statement.options(pick)):
            found.append(Chance(holder, key, statement.rulebook.label(key), pick is None, times))
    return found


def at_any_time(holder: str, state: State) -> list[Chance]:
    """The tables and picks that need no earning."""
    statement = state.statement(holder)
    if statement is None:
        return []
    from manager.rulebooks.parts import Pick, Table

    rulebook = statement.rulebook
    tables = [each for each in rulebook.all(Table, statement.of) if not each.earned]
    picks = [each for each in rulebook.all(Pick, statement.of) if not each.earned and statement.options(each)]
    return [
        *(Chance(holder, table.key, table.label, is_roll=True) for table in tables),
        *(Chance(holder, pick.key, pick.label, is_roll=False) for pick in picks),
    ]


def badge(due: Iterable[Chance], own_picks: int = 0) -> str:
    """Like "2 to roll", or nothing. `own_picks` are those of the game itself."""
    due = list(due)
    rolls = sum(each.times for each in due if each.is_roll)
    picks = own_picks + sum(each.times for each in due if not each.is_roll)
    if rolls and picks:
        return f"{rolls + picks} due"
    if rolls:
        return f"{rolls} to roll"
    return f"{picks} to choose" if picks else ""


def newly_due(holder: str, before: State, after: State) -> list[Chance]:
    earlier = (
        before.statement(holder) if holder in before.characters or holder not in after.characters else None
    )
    had = earlier.due if earlier else {}
    more = (each._replace(times=each.times - had.get(each.key, 0)) for each in due_for(holder, after))
    return [each for each in more if each.times > 0]


def alerts(statement: Statement | None) -> str:
    """What the roster must not let pass: games to miss, and broken limits."""
    if statement is None:
        return ""
    misses = f"Misses {plural(statement.misses, 'game')}" if statement.misses else ""
    return dotted(misses, "Over a limit" if statement.breaches else "")


def why_missing(who: str, state: State) -> str:
    """The name of the latest row that had a character miss games, if a roll did."""
    rolls = state.statements.rolls if state.statements else {}
    theirs = (each for event, each in rolls.items() if state.ledger.events[event].character == who)
    rows = [rolled.row for chain in theirs for rolled in chain if rolled.row.miss]
    return rows[-1].label if rows else ""


def brought_by(cause: str, statement: Statement | None) -> str:
    """What the game or the event with this id added: "+4 XP, +50 Scrap"."""
    if statement is None:
        return ""
    from manager.rules.sheets.statement import gains_in_words

    gains = (gain for gain in statement.gains if cause in (gain.cause.game, gain.cause.event))
    return gains_in_words(gains, statement.rulebook)
