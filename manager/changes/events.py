"""Changes between games: picks, the GM's grants and adjustments, and corrections to any of them."""

from collections.abc import Iterable
from dataclasses import replace

from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.basics.names import slug
from manager.changes.in_force.dating import added_only_by
from manager.changes.in_force.vetting import vet_eras
from manager.changes.intents import NOTHING, intent
from manager.fields.compound import Counts
from manager.fields.field import Option, Values, find_option, parse_all, parse_given, sound
from manager.journal.entries import RULE_CHANGED, EventChanged, EventRecorded, EventWithdrawn, new_id
from manager.journal.steps import Change
from manager.rules.career import Status
from manager.rules.events import STATUS
from manager.rules.state import State


def event_entry(state: State, kind: str, who: str | None, values: Values) -> EventRecorded:
    """The entry for a new event, which follows the latest game."""
    secret = state.system.event_kind(kind).secret
    return EventRecorded(
        id=new_id(), kind=kind, character=who, values=dict(values), after=state.last_game, secret=secret
    )


def coming_back(who: str, after: str | None) -> EventRecorded:
    """The entry that makes a character active again, after the game with this id or before the first."""
    values = {"status": Status.ACTIVE.value}
    return EventRecorded(id=new_id(), kind=STATUS.key, character=who, values=values, after=after)


@intent
def record_event(state: State, kind: str, who: str, values: Values) -> Change:
    character = state.character(who)
    event_kind = state.system.event_kind(kind)
    entry = event_entry(state, event_kind.key, character.id, parse_all(event_kind.fields(state.book), values))
    return Change(event_sentence(state, entry), (entry,), frozenset({entry.id}), subject=character.id)


@intent
def pick(state: State, who: str, choice: str) -> Change:
    """Spends a pick of the game's own, or one of the rulebook's, which a crew can have too."""
    if state.book.rulebook and _is_the_rulebooks(who, choice, state):
        from manager.changes.by_rulebook.accounts import pick_trait

        return pick_trait(who, choice)(state)
    character = state.character(who)
    options = [option for offer in character.offers() for option in offer.options]
    if not options:
        raise Refusal(f"{state.system.name} has no picks.")
    if character.status is Status.DEAD:
        raise Refusal(f"{character.name} is dead, and picks nothing more.")
    change = record_event("pick", character.id, {"choice": find_option(choice, options, "pick").key})(state)
    return replace(change, within_limits=True)


def _is_the_rulebooks(who: str, choice: str, state: State) -> bool:
    """Whether a pick is the rulebook's. Where the game has picks, a name that both or neither have is not."""

    def has_it(options: Iterable[Option]) -> bool:
        return any(slug(choice) in (slug(option.label), slug(option.key)) for option in options)

    character = state.characters.get(state.holder(who))
    own = [option for offer in character.offers() for option in offer.options] if character else []
    if not own:
        return True
    traits = next((each for each in state.rulebook_columns.roster if each.key == "traits"), None)
    is_a_trait = isinstance(traits, Counts) and has_it(traits.options or ())
    return is_a_trait and not has_it(own)


@intent
def change_event(state: State, event_id: str, values: Values, who: str | None = None) -> Change:
    """Corrects the given values of an event. With `who`, it becomes that character's."""
    event = _recorded(state, event_id)
    given = parse_given(state.system.event_kind(event.kind).fields(state.book), values)
    changed = {key: value for key, value in given.items() if value != event.values.get(key)}
    owner = state.character(who).id if who else event.character
    if not changed and owner == event.character:
        return NOTHING
    corrected = event.model_copy(update={"values": event.values | changed, "character": owner})
    new_owner = None if owner == event.character else owner
    entry = EventChanged(id=event.id, values=changed, character=new_owner, secret=event.secret)
    return Change(f"Corrected: {event_sentence(state, corrected)}", (entry,), frozenset({event.id}))


@intent
def withdraw_event(state: State, event_id: str) -> Change:
    event = _recorded(state, event_id)
    entries = EventWithdrawn(id=event.id, secret=event.secret), *added_only_by(event.id, state)
    if event.kind != RULE_CHANGED:
        return Change(f"Took back: {event_sentence(state, event)}", entries)
    change = Change(f"Took back a change of rule: {rule_change_sentence(state, event)}", entries)
    vet_eras(change, state)
    return change


def _recorded(state: State, event_id: str) -> EventRecorded:
    if event_id not in state.ledger.events:
        raise Refusal("That has already been taken back.")
    return state.ledger.events[event_id]


def rule_change_sentence(state: State, event: EventRecorded) -> str:
    """A change of rule in words, for a place that has already said that the rules changed."""
    return event_sentence(state, event).removeprefix("The rules changed. ")


def event_sentence(state: State, event: EventRecorded) -> str:
    """A stored event in words, with the name of its character: "Ada took Hardened", say."""
    kind = next((kind for kind in state.system.event_kinds if kind.key == event.kind), None)
    values, unfit = sound(kind.fields(state.book) if kind else (), event.values)
    if kind is None or unfit:
        return "An unreadable event"
    character = state.characters.get(event.character or "")
    described = kind.told(values, state)
    return f"{character.name} {described}" if character else capital(described)
