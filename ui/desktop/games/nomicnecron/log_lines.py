"""The lines of the Reaper's log: the actions, with changes of rule and newcomers' aid in their places."""

from collections import defaultdict, deque
from collections.abc import Iterator

from manager.basics.dates import show_stamp
from manager.basics.english import capital, dotted, plural
from manager.changes.events import rule_change_sentence
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.world import realm_of
from manager.rules.rule_changes import RuleChange
from manager.rules.state import State
from ui.desktop.widgets.lists import Line


def log_lines(state: State, *, private: bool, since: int = 0) -> list[Line]:
    """The latest first, back to the deed at the place `since`. Without `private`, no order is among them."""
    return list(_oldest_first(state, private=private, since=since))[::-1]


def _oldest_first(state: State, *, private: bool, since: int) -> Iterator[Line]:
    realm, changes = realm_of(state), deque(state.book.changes)
    aid = defaultdict(list)
    for note in realm.notes:
        if who := realm.everyone.get(note.subject):
            aid[note.place].append(Line(who.id, who.name, f"{capital(note.text)}."))
    deeds = realm.log[since:]
    earlier = next((realm.log[place] for place in reversed(range(since)) if realm.log[place].at), None)
    while changes and earlier and changes[0].start.at <= earlier.event.values["at"]:
        changes.popleft()
    days_of_orders = {deed.at.date() for deed in deeds if deed.at and deed.event.secret}
    for place, deed in enumerate(deeds, since):
        yield from aid[place]
        while changes and deed.at and changes[0].start.at <= deed.event.values["at"]:
            yield _amendment(state, changes.popleft())
        hidden = deed.event.secret and not private
        # The day of an order is corrected with the order, so it has no line of its own beside it.
        if not hidden and deed.new_day not in days_of_orders:
            yield _line(realm, deed)
    yield from aid[len(realm.log)]
    yield from (_amendment(state, change) for change in changes)


def _amendment(state: State, change: RuleChange) -> Line:
    told = rule_change_sentence(state, state.ledger.events[change.id])
    did = next((note.text for note in realm_of(state).notes if note.subject == change.id), "")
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
