"""Adding to a value, a trait, an item or what is due, as far as its bounds allow."""

from manager.accounts.accounts import Accounts
from manager.accounts.numbers import Numbers, within_limits
from manager.basics import limits
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.working import work_out_often
from manager.rulebooks import parts
from manager.rulebooks.parts import CREW_PREFIX, Of
from manager.rules.rulebook.statement import Cause, Gain
from manager.rules.rulebook.storage import RULEBOOK

_Added = parts.Value | parts.Trait | parts.Item | parts.Pick | parts.Table
"""What can be added to. For a pick or a table, that is how many are due."""
_EARNED = parts.Pick, parts.Table


def reason_for(part: parts.RulebookPart, accounts: Accounts) -> str:
    """A part's label, and if it has changed in mid-season, which rule this is."""
    start = accounts.book.item_since(RULEBOOK.key, part.id) if accounts.book.changes else None
    return f"{part.label} (as {start.words})" if start else part.label


def target_of(name: str, holder: str, accounts: Accounts) -> tuple[str, str]:
    """Whose it is, and its key. For `crew.KEY`, the first is empty if the character has no crew."""
    if not name.startswith(CREW_PREFIX):
        return holder, name
    account = accounts[holder]
    return account.crew if account.of is Of.CHARACTER else holder, name.removeprefix(CREW_PREFIX)


def result_for(formula: Formula, numbers: Numbers, cause: Cause) -> int:
    """Works a formula out, and flags the holder if that goes wrong."""
    result, flags = work_out_often(formula, numbers)
    for flag in flags:
        numbers.accounts.edit(numbers.holder).flags.append(f"{cause.words}: {flag}.")
    return result


def add(accounts: Accounts, holder: str, name: str, amount: int, cause: Cause) -> int:
    """Adds as much as the bounds allow, and says how much that was."""
    if amount and name in accounts.rulebook.only_counted:
        # A short cut for most awards: the holder's own value, which has no bounds to work out.
        return count(accounts, holder, name, amount, cause)
    holder, key = target_of(name, holder, accounts)
    part = accounts.rulebook.by_key.get(key)
    if not (holder and amount and isinstance(part, _Added)):
        return 0
    has, least, most = standing(accounts, holder, part)
    # One that is already past a bound stays where it is, and is never pulled back by an addition.
    added = min(amount, max(0, most - has)) if amount > 0 else max(amount, min(0, least - has))
    if isinstance(part, parts.Item):
        added = _move_item(accounts, holder, part, added)
        if added != amount:
            done = f"only {-added:,} of {-amount:,} {part.label} could be taken"
            full = f"only {added:,} of {amount:,} {part.label} could be added"
            accounts.edit(holder).flags.append(f"{cause.words}: {done if amount < 0 else full}.")
        note(accounts, holder, key, added, cause)
    elif isinstance(part, _EARNED):
        if added:
            give_or_take_due(accounts, holder, part, added)
        note(accounts, holder, key, added, cause)
    else:
        count(accounts, holder, key, added, cause)
    return added


def set_to(accounts: Accounts, holder: str, name: str, amount: int, cause: Cause) -> int:
    """Like `add`, for whatever it takes to reach this amount."""
    owner, key = target_of(name, holder, accounts)
    part = accounts.rulebook.by_key.get(key)
    if not (owner and isinstance(part, _Added)):
        return 0
    return add(accounts, holder, name, amount - standing(accounts, owner, part)[0], cause)


def count(accounts: Accounts, holder: str, key: str, amount: int, cause: Cause) -> int:
    """Adds to an amount, whatever its bounds, and says how much it could."""
    account = accounts.edit(holder)
    before = account.amounts.get(key, 0)
    if abs(before + amount) > limits.RESULT:
        amount = within_limits(before + amount) - before
    account.amounts[key] = before + amount
    if amount:
        account.gains.append(Gain(key, amount, cause))
    return amount


def note(accounts: Accounts, holder: str, key: str, amount: int, cause: Cause) -> None:
    if amount:
        accounts.edit(holder).gains.append(Gain(key, amount, cause))


def due(accounts: Accounts, holder: str, part: parts.Pick | parts.Table) -> int:
    """How many are earned and not yet made. If fewer are now earned than were made, those stay made."""
    account = accounts[holder]
    if part.earned is None or account.dead:
        return 0
    return max(0, Numbers(accounts, holder).result(part.earned) - account.used.get(part.key, 0))


def give_or_take_due(accounts: Accounts, holder: str, part: parts.Pick | parts.Table, amount: int) -> None:
    if part.earned:
        wanted = max(0, due(accounts, holder, part) + amount)
        earned = Numbers(accounts, holder).result(part.earned)
        accounts.edit(holder).used[part.key] = earned - wanted


def standing(accounts: Accounts, holder: str, part: _Added) -> tuple[int, int, int]:
    """What a holder has, and the least and the most that adding can reach. A value is without its changes."""
    if isinstance(part, parts.Item):
        return accounts.count_of(holder, part.key), 0, limits.POINTS
    if isinstance(part, _EARNED):
        return due(accounts, holder, part), 0, limits.COUNT
    if isinstance(part, parts.Trait):
        return accounts[holder].amount(part.key), 0, Numbers(accounts, holder).result(part.limit)
    if not (part.min or part.max):
        return accounts[holder].amount(part.key), -limits.RESULT, limits.RESULT
    outcome = Numbers(accounts, holder).outcome(part)
    return accounts[holder].amount(part.key), outcome.least, outcome.most


def _move_item(accounts: Accounts, holder: str, item: parts.Item, amount: int) -> int:
    armoury_id, had = accounts.rulebook.armoury_ids.get(item.key, ""), accounts.count_of(holder, item.key)
    account = accounts.edit(holder)
    moved = accounts.stock.add(holder, armoury_id, amount) if amount else 0
    if moved < 0 and armoury_id in account.paid_for:
        account.paid_for[armoury_id] -= account.paid_for[armoury_id] * -moved // had
    return moved
