"""Rolling on a table. The faces are stored, so a corrected table reads the same dice again."""

from collections.abc import Iterator

from manager.accounts.accounts import Accounts
from manager.accounts.effects import add, reason_for, result_for, set_to
from manager.accounts.numbers import Numbers
from manager.accounts.picks import use_up, why_not_open
from manager.basics import limits
from manager.basics.english import one, plural, signed
from manager.basics.errors import Refusal
from manager.dice.rolling import Dice, Throw
from manager.rulebooks import parts
from manager.rulebooks.parts import CREW_PREFIX, Of
from manager.rules.career import Event
from manager.rules.rulebook.statement import Cause, Rolled


def replay_roll(accounts: Accounts, holder: str, event: Event) -> None:
    """Reads the event's faces on its table, or refuses and changes nothing."""
    table = accounts.rulebook.part(event.values["table"], parts.Table)
    if table is None:
        raise Refusal("That table is not in the rulebook at that point.")
    with accounts.all_or_nothing(holder):
        throw = Throw(event.values["faces"])
        rolled = roll(accounts, holder, table, throw, event)
        throw.finish()
    accounts.rolls[event.id] = rolled


def roll(accounts: Accounts, holder: str, table: parts.Table, dice: Dice, event: Event) -> list[Rolled]:
    """Rolls on a table, and on each that a row leads to. Only the first uses up an earned roll."""
    if reason := why_not_open(accounts, holder, table):
        raise Refusal(reason)
    use_up(accounts, holder, table)
    rolled: list[Rolled] = []
    following: parts.Table | None = table
    while following and holder and len(rolled) < limits.TABLE_CHAIN:
        rolled.append(_roll_once(accounts, holder, following, dice, event))
        following = accounts.rulebook.part(rolled[-1].row.roll, parts.Table)
        if following and following.of is Of.CREW and accounts[holder].of is Of.CHARACTER:
            holder = accounts[holder].crew
    return rolled


def _roll_once(accounts: Accounts, holder: str, table: parts.Table, dice: Dice, event: Event) -> Rolled:
    cause = Cause(reason_for(table, accounts), event.after, event=event.id)
    total = result_for(table.dice, Numbers(accounts, holder, dice=dice, purpose=table.label), cause)
    row = table.row_for(total)
    numbers = Numbers(accounts, holder, dice=dice, purpose=row.name)
    effects = tuple(_take_effect(row, numbers, cause._replace(reason=f"{cause.reason}: {row.name}"), event))
    accounts.edit(holder).amounts[table.key] = accounts[holder].amount(table.key) + 1
    return Rolled(table, total, row, effects)


def _take_effect(row: parts.Row, numbers: Numbers, cause: Cause, event: Event) -> Iterator[str]:
    """Makes a row's changes in their order, and tells of each that came to anything."""
    accounts, holder = numbers.accounts, numbers.holder
    for change, amounts in ((add, row.add), (set_to, row.set)):
        for name, formula in amounts.items():
            if changed := change(accounts, holder, name, result_for(formula, numbers, cause), cause):
                yield f"{signed(changed)} {accounts.rulebook.label(name.removeprefix(CREW_PREFIX))}"
    if row.kind:
        accounts.edit(holder).kind = row.kind
        yield f"now {one(accounts.rulebook.label(row.kind))}"
    status = Event(event.id, "status", holder, {"status": row.status}, event.after, event.order)
    if row.status and not accounts.edit(holder).life.change_status(status):
        accounts.edit(holder).statuses.append(status)
        yield row.status
    if row.miss and (games := max(0, result_for(row.miss, numbers, cause))):
        accounts.add_misses(holder, games)
        yield f"misses {plural(games, 'game')}"
