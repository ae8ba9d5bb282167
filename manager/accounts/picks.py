"""Picking a trait: what is due, what bars a pick, and what it costs."""

from manager.accounts.accounts import Accounts
from manager.accounts.effects import add, count, due, reason_for, result_for, standing, target_of
from manager.accounts.numbers import Numbers
from manager.basics.english import ending_in, one, times
from manager.basics.errors import Refusal
from manager.dice.formulas.explaining import filled_in, printed
from manager.rulebooks import parts
from manager.rules.career import Event
from manager.rules.rulebook.statement import PICKED, Cause


def why_not_open(accounts: Accounts, holder: str, part: parts.Pick | parts.Table) -> str:
    """Why a holder cannot make this pick or roll now, whatever comes of it."""
    account = accounts[holder]
    if part.of is not account.of:
        return f"{part.label} is for {one(part.of.value)}, and {account.name} is not one."
    if account.dead:
        return account.life.why_not_active
    if part.earned and not due(accounts, holder, part):
        what = "pick" if isinstance(part, parts.Pick) else "roll"
        return f"{account.name} has no {ending_in(part.label, what)} due."
    return ""


def use_up(accounts: Accounts, holder: str, part: parts.Pick | parts.Table) -> None:
    account = accounts.edit(holder)
    account.used[part.key] = account.used.get(part.key, 0) + 1


def why_barred(accounts: Accounts, holder: str, trait: parts.Trait) -> str:
    """Why a holder who has a pick to spend cannot spend it on this trait, if they cannot."""
    name, numbers = accounts[holder].name, Numbers(accounts, holder)
    has, _, limit = standing(accounts, holder, trait)
    if limit <= 0:
        return f"{name} cannot take {trait.label}."
    if has >= limit:
        return f"{name} already has {trait.label}, which can be taken only {times(limit)}."
    if trait.needs and not numbers.result(trait.needs):
        as_it_stands = f"For {name}, that is {filled_in(trait.needs, numbers)}."
        return f"{trait.label} needs {printed(trait.needs.text)}. {as_it_stands}"
    return _past_a_bound(trait, numbers) or _too_dear(trait, numbers)


def pick(accounts: Accounts, holder: str, event: Event) -> None:
    """Takes the event's trait, or refuses and changes nothing."""
    rulebook = accounts.rulebook
    trait = rulebook.part(event.values["trait"], parts.Trait)
    if trait is None:
        raise Refusal("That trait is not in the rulebook at that point.")
    group = rulebook.part(trait.group, parts.Pick)
    if group is None:
        raise Refusal(f"{trait.label} cannot be picked: no pick has it in its group.")
    if reason := why_not_open(accounts, holder, group) or why_barred(accounts, holder, trait):
        raise Refusal(reason)
    numbers, cause = (
        Numbers(accounts, holder),
        Cause(reason_for(trait, accounts), event.after, event=event.id),
    )
    amounts = [(name, -result_for(formula, numbers, cause)) for name, formula in trait.costs.items()]
    amounts += [(name, result_for(formula, numbers, cause)) for name, formula in trait.add.items()]
    for name, amount in amounts:
        add(accounts, holder, name, amount, cause)
    count(accounts, holder, trait.key, 1, cause._replace(reason=PICKED))
    use_up(accounts, holder, group)
    accounts.edit(holder).amounts[group.key] = accounts[holder].amount(group.key) + 1


def _past_a_bound(trait: parts.Trait, numbers: Numbers) -> str:
    account = numbers.accounts[numbers.holder]
    for key, formula in trait.changes.items():
        if value := numbers.accounts.rulebook.part(key, parts.Value):
            now, change = numbers.outcome(value), numbers.result(formula)
            total = account.amount(key) + now.changed_by + change
            if change > 0 and total > now.most:
                return f"{account.name}’s {value.label} would pass {value.shown(now.most)}."
            if change < 0 and total < now.least:
                return f"{account.name}’s {value.label} would fall below {value.shown(now.least)}."
    return ""


def _too_dear(trait: parts.Trait, numbers: Numbers) -> str:
    accounts = numbers.accounts
    for name, formula in trait.costs.items():
        payer, key = target_of(name, numbers.holder, accounts)
        part, cost = accounts.rulebook.by_key.get(key), numbers.result(formula)
        if cost <= 0 or not isinstance(part, parts.Value | parts.Item):
            continue
        price = f"{trait.label} costs {cost:,} {part.label}"
        if not payer:
            return f"{price} from a crew, and {accounts[numbers.holder].name} has none."
        has, least, _ = standing(accounts, payer, part)
        to_spend = has - (least if isinstance(part, parts.Value) and part.min else 0)
        if cost > to_spend:
            return f"{price}, and {accounts[payer].name} has {max(0, to_spend):,} to spend."
    return ""
