"""The public log in sentences, for the game's blog."""

from collections.abc import Iterator

from manager.basics.dates import show_stamp
from manager.changes.events import event_sentence
from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.realm import Deed, Realm, Remark
from manager.games.nomicnecron.world import log_in_order, realm_of, sentence_of, what_it_did
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.playing import Told
from manager.rules.state import State


def public_log(state: State) -> Iterator[tuple[str, Told]]:
    """The log by id, from the oldest: the actions that took effect, changes of rule, and newcomers' aid."""
    realm = realm_of(state)
    for each in log_in_order(state):
        if isinstance(each, Remark):
            yield each.subject, Told("A newcomer", f"{realm.everyone[each.subject].name} {each.text}.")
        elif isinstance(each, RuleChange):
            yield _amendment(state, each)
        elif not (each.event.secret or each.held or each.new_day):
            yield each.event.id, _action(realm, each)


def _action(realm: Realm, deed: Deed) -> Told:
    when = show_moment(deed.at.replace(second=0)) if deed.at else "Undated"
    report = deed.report if deed.event.kind == "hourglass" else []
    return Told(when, " ".join((f"{sentence_of(realm, deed)}.", *report)))


def _amendment(state: State, change: RuleChange) -> tuple[str, Told]:
    told = event_sentence(state, state.ledger.events[change.id])
    did = what_it_did(change, state)
    when = show_stamp(change.start.at) if change.start.at else "Undated"
    return change.id, Told(when, f"{told}. {did}".strip())
