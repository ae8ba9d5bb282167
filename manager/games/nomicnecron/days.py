"""Public entries for the days of private orders.

A private order can be the first action, or the one that reaches the Battlefield's last day. Its day then
matters to everybody, so a public entry records the day, and nothing else.
"""

from manager.changes.events import event_entry
from manager.games.nomicnecron.amending import looking_ahead
from manager.games.nomicnecron.rulings import FIRST_ACTION
from manager.games.nomicnecron.world import realm_of
from manager.journal.entries import EventRecorded
from manager.rules.state import State


def day_entries(state: State) -> tuple[EventRecorded, ...]:
    """The entries for days that the orders call for, and that are not yet recorded."""
    realm = realm_of(state)
    if realm.days_of_orders is None:
        return ()
    first, last = realm.days_of_orders
    days = {first} if first < realm.begun else set()
    then = looking_ahead(realm, f"{last}T00:00:00Z")
    ruled = then.day_zero if then.rulings["battlefield-day-zero"] != FIRST_ACTION else None
    day_zero = ruled or min(first, realm.begun)
    reaches_the_closing = (last - day_zero).days >= then.figures.battlefield.closes
    is_public = realm.closed or any(realm.log[place].new_day == last for place in realm.day_records)
    if reaches_the_closing and not is_public:
        days.add(last)
    return tuple(event_entry(state, "day", None, {"at": f"{day}T00:00:00Z"}) for day in sorted(days))
