"""The lines of the Reaper's log: the actions, with changes of rule and newcomers' aid in their places."""

from collections.abc import Iterator

from manager.basics.dates import show_stamp
from manager.basics.english import capital, dotted, plural
from manager.changes.events import rule_change_sentence
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.realm import Deed, Realm, Remark
from manager.games.nomicnecron.world import log_in_order, realm_of, what_it_did
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.state import State
from ui.desktop.widgets.lists import Line


def log_lines(state: State, *, private: bool, since: int = 0) -> list[Line]:
    """The latest first, back to the deed at the place `since`. Without `private`, no order is among them."""
    return list(_oldest_first(state, private=private, since=since))[::-1]


def _oldest_first(state: State, *, private: bool, since: int) -> Iterator[Line]:
    realm = realm_of(state)
    days_of_orders = {deed.at.date() for deed in realm.log[since:] if deed.at and deed.event.secret}
    for each in log_in_order(state, since):
        if isinstance(each, Remark):
            yield Line(each.subject, realm.everyone[each.subject].name, f"{capital(each.text)}.")
        elif isinstance(each, RuleChange):
            yield _amendment(state, each)
        else:
            hidden = each.event.secret and not private
            # The day of an order is corrected with the order, so it has no line of its own beside it.
            if not hidden and each.new_day not in days_of_orders:
                yield _line(realm, each)


def _amendment(state: State, change: RuleChange) -> Line:
    told = rule_change_sentence(state, state.ledger.events[change.id])
    did = what_it_did(change, state)
    when = show_stamp(change.start.at) if change.start.at else "Undated"
    return Line(change.id, "The rules changed", f"{when} · {told}. {did}".strip(), "amendment")


def _line(realm: Realm, deed: Deed) -> Line:
    event, who = deed.event, realm.everyone.get(deed.event.character or "")
    text = capital(deed.text)
    if event.kind == "order":
        place = realm.place(event.values["location"])
        travel = event.values["way"] == "travel"
        text = f"Asked to travel to {place.the}" if travel else f"Asked to possess a Corpse {place.within}"
    elif event.kind == "hourglass" and deed.moves:
        text += f", with {plural(len(deed.moves), 'move')}"
    when = show_moment(deed.at.replace(second=0)) if deed.at else "Undated"
    note = dotted("private" if event.secret else "", "held" if deed.held else "")
    text = f"{when} · {text}." + (f" Held: {deed.held}" if deed.held else "")
    return Line(event.id, who.name if who else "The Grim Reaper", text, note, bool(deed.held))
