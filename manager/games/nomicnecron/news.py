"""The public log in sentences, for the game's blog."""

from collections import defaultdict, deque
from collections.abc import Iterator

from manager.basics.dates import show_stamp
from manager.changes.events import event_sentence
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.world import realm_of, sentence_of
from manager.rules.playing import Told
from manager.rules.rule_changes import RuleChange
from manager.rules.state import State


def public_log(state: State) -> Iterator[tuple[str, Told]]:
    """By id and from the oldest: the actions that took effect, the changes of rule, and newcomers' aid."""
    realm, changes = realm_of(state), deque(state.book.changes)
    aid = defaultdict(list)
    for note in realm.notes:
        if who := realm.everyone.get(note.subject):
            aid[note.place].append((who.id, Told("A newcomer", f"{who.name} {note.text}.")))
    for place, deed in enumerate(realm.log):
        yield from aid[place]
        while changes and deed.at and changes[0].start.at <= deed.event.values["at"]:
            yield _amendment(state, changes.popleft())
        if not (deed.event.secret or deed.held or deed.new_day):
            yield deed.event.id, _action(realm, deed)
    yield from aid[len(realm.log)]
    yield from (_amendment(state, change) for change in changes)


def _action(realm: Realm, deed: Deed) -> Told:
    when = show_moment(deed.at.replace(second=0)) if deed.at else "Undated"
    report = deed.report if deed.event.kind == "hourglass" else []
    return Told(when, " ".join((f"{sentence_of(realm, deed)}.", *report)))


def _amendment(state: State, change: RuleChange) -> tuple[str, Told]:
    told = event_sentence(state, state.ledger.events[change.id])
    did = next((note.text for note in realm_of(state).notes if note.subject == change.id), "")
    return change.id, Told(
        show_stamp(change.start.at) if change.start.at else "Undated", f"{told}. {did}".strip()
    )
