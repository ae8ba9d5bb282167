"""Opening an account: what a recruit or a new crew starts with, and what a recruit costs."""

from collections import Counter

from manager.accounts.accounts import Account, Accounts
from manager.accounts.effects import add, count, note, result_for
from manager.accounts.numbers import Numbers
from manager.fields.field import Values
from manager.journal.named import CREWS
from manager.rulebooks import parts
from manager.rulebooks.parts import Amounts, Of
from manager.rules import common
from manager.rules.held import PRICE, Held
from manager.rules.life import Life, Past
from manager.rules.rulebook.columns import earned_parts
from manager.rules.rulebook.opening import OPENING, Opening
from manager.rules.rulebook.statement import Cause
from manager.rules.things import ARMOURY


def open_crew(accounts: Accounts, crew: str, after: int) -> str:
    """Opens a crew's account when the pass first meets it, and gives the crew's id at this point."""
    crew = accounts.stock.present(crew)
    if crew and crew not in accounts:
        values = accounts.book.items[CREWS].get(crew, {})
        name = values.get("name", "A removed crew")
        _begin(accounts, Account(crew, Of.CREW, name, Life(crew, name)), _opening_in(values), after)
    return crew


def open_character(accounts: Accounts, who: str, past: Past, after: int) -> None:
    """Opens a character's account when they join, or at any game or event of theirs that comes earlier."""
    if who in accounts:
        return
    name, opening = past.stored["name"], _opening_in(past.stored)
    # Until a game has been played, a move only mends which crew they joined.
    first_side = [side for side in past.sides if side.after <= after][-1]
    crew = open_crew(accounts, first_side.crew, after)
    account = Account(who, Of.CHARACTER, name, Life(who, name, bool(past.stored.get(common.GUEST.key))))
    survived = past.stored.get(common.GAMES_SURVIVED.key, 0)
    account.amounts = {"games_survived": survived, "games_played": max(survived, opening.games_played)}
    account.kind, account.crew, account.weapons = opening.kind, crew, accounts.stock.weapons_brought(who)
    if crew:
        accounts.edit(crew).members[who] = None
    _begin(accounts, account, opening, after)
    if crew and opening.paid_in:
        _pay(accounts, who, opening, after)


def start_values(accounts: Accounts, holder: str, after: int) -> None:
    """Starts each value that has not started: all of them on joining, and later any that the rules gain."""
    account, rulebook = accounts[holder], accounts.rulebook
    own = _start_of(account, accounts)
    whose = rulebook.label(account.kind) if account.kind else "every new crew"
    waiting = [value for value in rulebook.all(parts.Value, account.of) if value.key not in account.starts]
    # Plain numbers go first, so that a start which is a formula can read them.
    waiting.sort(
        key=lambda value: value.key not in account.entered and bool(own.get(value.key, value.start).names)
    )
    for value in waiting:
        if value.key in account.entered:
            amount, reason = account.entered[value.key], "on joining"
        else:
            reason = whose if value.key in own else "to start with"
            amount = result_for(
                own.get(value.key, value.start), Numbers(accounts, holder), Cause(value.label, after)
            )
        edited = accounts.edit(holder)
        edited.starts[value.key] = amount, reason
        edited.amounts[value.key] = edited.amount(value.key) + amount


def remember_joining(accounts: Accounts, who: str, names: frozenset[str]) -> None:
    """Keeps these numbers for `joined.KEY`. One that comes into the rules later is kept as it then starts."""
    known = (name for name in names if name in accounts.rulebook.by_key or name in accounts[who].amounts)
    missing = [name for name in (*known, *(names & {"worth"})) if name not in accounts[who].on_joining]
    if missing:
        numbers = {name: Numbers(accounts, who).number(name) for name in missing}
        accounts.edit(who).on_joining.update(numbers)


def _opening_in(values: Values) -> Opening:
    return Opening.model_validate(values[OPENING.key]) if values.get(OPENING.key) else _NOTHING_GIVEN


_NOTHING_GIVEN = Opening()


def _start_of(account: Account, accounts: Accounts) -> Amounts:
    if account.of is Of.CREW:
        return accounts.rulebook.crew_start
    kind = accounts.rulebook.part(account.kind, parts.Kind)
    return kind.start if kind else {}


def _begin(accounts: Accounts, account: Account, opening: Opening, after: int) -> None:
    holder, joining = (
        account.id,
        Cause("On joining" if account.of is Of.CHARACTER else "To start with", after),
    )
    account.entered, account.paid_for = dict(opening.values), dict(opening.paid_for)
    account.price = opening.price
    account.amounts |= opening.made
    account.on_joining = dict(opening.joined)
    accounts.open(account)
    accounts.add_misses(holder, opening.misses)
    for key, amount in {**opening.tallies, **opening.traits}.items():
        count(accounts, holder, key, amount, joining)
    start_values(accounts, holder, after)
    for key, formula in {} if opening.seasoned else _start_of(account, accounts).items():
        part, amount = (
            accounts.rulebook.by_key.get(key),
            result_for(formula, Numbers(accounts, holder), joining),
        )
        if isinstance(part, parts.Trait):
            add(accounts, holder, key, max(0, amount - opening.traits.get(key, 0)), joining)
        elif isinstance(part, parts.Item) and not opening.equipped:
            add(accounts, holder, key, amount, joining)
    if account.of is Of.CHARACTER:
        remember_joining(accounts, holder, accounts.joining_names)
    _settle_what_is_due(accounts, holder, opening)


def _settle_what_is_due(accounts: Accounts, holder: str, opening: Opening) -> None:
    """What is due is as given, or else the traits that they bring use up the picks earned so far."""
    rulebook = accounts.rulebook
    brought: Counter[str] = Counter()
    for key, times in opening.traits.items():
        if trait := rulebook.part(key, parts.Trait):
            brought[trait.group] += times
    for part in earned_parts(rulebook, accounts[holder].of):
        if part.earned is None or (opening.due is None and not brought[part.key]):
            continue
        earned = Numbers(accounts, holder).result(part.earned)
        account = accounts.edit(holder)
        if opening.due is None:
            account.used[part.key] = max(0, min(brought[part.key], earned))
        else:
            account.used[part.key] = earned - opening.due.get(part.key, 0)
        account.amounts.setdefault(part.key, brought[part.key])


def _pay(accounts: Accounts, who: str, opening: Opening, after: int) -> None:
    recruit, crew = accounts[who], accounts.edit(accounts[who].crew)
    has = accounts.stock.count(crew.id, opening.paid_in) or 0
    money = accounts.book.name_in(ARMOURY, opening.paid_in) or "the money"
    if has < opening.price:
        reason = f"{crew.name} has only {has:,} of {money}, and {recruit.name} costs {opening.price:,}."
        accounts.held.append(Held(f"The payment for {recruit.name}", reason, who, part=PRICE))
        return
    accounts.stock.add(crew.id, opening.paid_in, -opening.price)
    for key, item in accounts.rulebook.armoury_ids.items():
        if item == opening.paid_in:
            note(accounts, crew.id, key, -opening.price, Cause(f"Recruiting {recruit.name}", after))
