"""Making every due roll at once, and settling what a rulebook holds."""

from collections.abc import Iterable

from manager.basics.english import plural
from manager.changes.by_rulebook.accounts import roll_on
from manager.changes.events import withdraw_event
from manager.changes.holdings.things import give
from manager.changes.intents import NOTHING, intent, together
from manager.journal.entries import CharacterEdited, EventRecorded, EventWithdrawn, new_id
from manager.journal.steps import Change
from manager.replay.replay import advance, all_events, as_of
from manager.rules.career import Event
from manager.rules.rulebook.due import Chance, due_for
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.storage import ACCOUNT_EDITED
from manager.rules.state import State
from manager.rules.things import ARMOURY, How


@intent
def roll_all(state: State, holders: Iterable[str]) -> Change:
    """Makes the rolls that these holders are due now. One that an earlier roll rules out is passed over."""
    due = (each for holder in holders for each in due_for(holder, state) if each.is_roll)
    change = together([_roll_if_due(each) for each in due for _ in range(each.times)])(state)
    return Change(f"Made {plural(len(change.entries), 'roll')}", change.entries) if change else NOTHING


@intent
def _roll_if_due(state: State, roll: Chance) -> Change:
    is_due = any(each.key == roll.key for each in due_for(roll.holder, state))
    return roll_on(roll.key, roll.holder)(state) if is_due else NOTHING


def just_before(event: Event, state: State) -> State:
    """The campaign as an event found it, for choosing what should have happened instead."""
    since = (each for each in all_events(state) if each.after == event.after and each.order >= event.order)
    return as_of(advance(state, [EventWithdrawn(id=each.id) for each in since]), event.after)


@intent
def give_instead(state: State, pick: Event) -> Change:
    """Replaces a held pick with the GM's gift of its trait, which costs nothing and uses no pick."""
    withdrawal = withdraw_event(pick.id)(state)
    values = {"key": pick.values["trait"], "amount": 1, "note": "Let stand by the GM"}
    if pick.values["crew"]:
        values["crew"] = pick.values["crew"]
    after = state.ledger.events[pick.id].after
    gift = EventRecorded(
        id=new_id(), kind=ACCOUNT_EDITED.key, character=pick.character, values=values, after=after
    )
    label = withdrawal.label.replace("Took back", "Let stand", 1)
    return Change(label, (*withdrawal.entries, gift), frozenset({gift.id}))


@intent
def waive_price(state: State, who: str) -> Change:
    """Lets a recruit have joined without their crew paying. They are still worth their price."""
    character = state.character(who)
    opening = {
        key: value for key, value in (character.career.stored[OPENING.key] or {}).items() if key != "paid_in"
    }
    joined = state.ledger.recruits[character.id].after
    entry = CharacterEdited(id=character.id, values={OPENING.key: opening}, after=joined)
    return Change(f"Waived the price of {character.name}", (entry,), subject=character.id)


@intent
def pay_late(state: State, who: str) -> Change:
    """Takes a recruit's price from the stash now, instead of when they joined."""
    career = state.character(who).career
    opening = career.stored[OPENING.key]
    price = {state.book.name_in(ARMOURY, opening["paid_in"]): opening["price"]}
    payment = give(price, career.sides[0].crew, None, how=How.USE, note=f"Recruiting {career.name}")
    return together([waive_price(who), payment], f"Paid for {career.name}")(state)
