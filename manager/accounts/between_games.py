"""What the events between games do to the accounts."""

from manager.accounts.accounts import Accounts
from manager.accounts.effects import count, due, give_or_take_due
from manager.accounts.opening import open_crew
from manager.accounts.picks import pick
from manager.accounts.rolls import replay_roll
from manager.basics.errors import Refusal
from manager.holdings.events import CREWS_JOINED, holders_in
from manager.journal.named import CREWS
from manager.rulebooks import parts
from manager.rules import common
from manager.rules.career import Event
from manager.rules.held import Held
from manager.rules.rulebook.statement import Cause
from manager.rules.rulebook.storage import (
    ACCOUNT_EDITED,
    KIND,
    MISSES,
    RULEBOOK_EVENT_KEYS,
    TABLE_ROLLED,
    TRAIT_PICKED,
)
from manager.rules.things import ARMOURY, How, Leg

_NOUNS = {TRAIT_PICKED.key: "pick of", TABLE_ROLLED.key: "roll on", ACCOUNT_EDITED.key: "edit of"}
OF_A_CHARACTER = frozenset({*_NOUNS, "status", "adjust"})
"""The kinds of a character's own event that can change an account."""


def take_event(accounts: Accounts, event: Event) -> None:
    """Takes any event. One that has nothing to do with the rulebook changes nothing."""
    if event.kind in RULEBOOK_EVENT_KEYS and event.character is None:
        accounts.crew_events += (event,)
    if event.kind in _NOUNS:
        _take_or_hold(accounts, event)
    elif event.character is None:
        _move_things(accounts, event)
    elif event.kind == "status":
        accounts.edit(event.character).life.change_status(event)
    elif event.kind == "adjust" and event.values.get("figure") == common.GAMES_SURVIVED.key:
        account = accounts.edit(event.character)
        account.amounts["games_survived"] = account.amount("games_survived") + event.values["amount"]


def change_crew(accounts: Accounts, who: str, crew: str, after: int) -> None:
    was, now = accounts[who].crew, open_crew(accounts, crew, after)
    if was == now:
        return
    if was:
        del accounts.edit(was).members[who]
    if now:
        accounts.edit(now).members[who] = None
    accounts.edit(who).crew = now


def _take_or_hold(accounts: Accounts, event: Event) -> None:
    is_a_crews = event.values["crew"] in accounts.book.items[CREWS]
    holder = event.character or (open_crew(accounts, event.values["crew"], event.after) if is_a_crews else "")
    try:
        if not holder:
            raise Refusal("Its crew has been removed.")
        take = {TRAIT_PICKED.key: pick, TABLE_ROLLED.key: replay_roll, ACCOUNT_EDITED.key: _edit}[event.kind]
        take(accounts, holder, event)
    except Refusal as refusal:
        key = event.values.get("trait") or event.values.get("table") or event.values.get("key", "")
        name = accounts[holder].name if holder else "A crew"
        what = f"{name}’s {_NOUNS[event.kind]} {accounts.rulebook.label(key.lstrip('.'))}"
        accounts.held.append(Held(what, str(refusal), event.character, event=event.id))


def _edit(accounts: Accounts, holder: str, event: Event) -> None:
    """An edit by hand, which no bound stops. One to a part that has gone is kept, in case that returns."""
    key, amount = event.values["key"], event.values["amount"]
    part = accounts.rulebook.by_key.get(key)
    if key == KIND:
        accounts.edit(holder).kind = event.values["kind"]
    elif key == MISSES:
        accounts.add_misses(holder, amount)
    elif isinstance(part, parts.Pick | parts.Table):
        give_or_take_due(accounts, holder, part, amount)
    else:
        if isinstance(part, parts.Trait | parts.Tally):
            amount = max(amount, -accounts[holder].amount(key))
        count(
            accounts,
            holder,
            key,
            amount,
            Cause(event.values["note"] or "Set by hand", event.after, event=event.id),
        )


def _move_things(accounts: Accounts, event: Event) -> None:
    """Takes one of the holdings' events. Each crew in it first gets its `start`."""
    pair = (event.values["crew"], event.values["into"]) if event.kind == CREWS_JOINED.key else ()
    every_crew = accounts.book.items[CREWS]
    crews = [
        open_crew(accounts, each, event.after) for each in pair or holders_in(event) if each in every_crew
    ]
    transfer = accounts.stock.take(event)
    accounts.worked_out.clear()
    if transfer:
        _follow_prices(accounts, transfer.how, transfer.legs)
    elif pair and len(set(crews)) == len(pair) and accounts.stock.present(crews[0]) == crews[1]:
        _pool(accounts, crews[0], crews[1], event)


def _follow_prices(accounts: Accounts, how: How, legs: tuple[Leg, ...]) -> None:
    """What was paid for a thing goes with it, for `worth`. Several copies have equal shares."""
    for leg in legs:
        paid = sum(other.amount for other in legs[1:]) if how is How.BUY and leg is legs[0] else 0
        if leg.giver in accounts:
            prices = accounts.edit(leg.giver).paid_for
            had = (accounts.stock.count(leg.giver, leg.item) or 0) + leg.amount
            if share := prices.get(leg.item, 0) * leg.amount // had:
                prices[leg.item] -= share
                paid = share
        if leg.taker in accounts:
            prices = accounts.edit(leg.taker).paid_for
            if paid and not accounts.book.items[ARMOURY].get(leg.item, {}).get("money"):
                prices[leg.item] = prices.get(leg.item, 0) + paid


def _pool(accounts: Accounts, crew: str, into: str, event: Event) -> None:
    """The crew that stays takes the other's members, record and tallies, and not its values or traits."""
    going, rulebook = accounts[crew], accounts.rulebook
    earned = [
        part for part in rulebook.parts if isinstance(part, parts.Pick | parts.Table) and part.of is going.of
    ]
    both_had = [(part, due(accounts, crew, part) + due(accounts, into, part)) for part in earned]
    for who in list(going.members):
        change_crew(accounts, who, into, event.after)
    for tally in rulebook.all(parts.Tally):
        count(
            accounts, into, tally.key, going.amount(tally.key), Cause(going.name, event.after, event=event.id)
        )
    staying = accounts.edit(into)
    for game, verdict in going.verdicts.items():
        staying.record(game, verdict)
    for item, paid in going.paid_for.items():
        staying.paid_for[item] = staying.paid_for.get(item, 0) + paid
    for part, together in both_had:
        give_or_take_due(accounts, into, part, together - due(accounts, into, part))
