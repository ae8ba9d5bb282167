"""From an action that somebody wants to take to the change that records it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.changes.events import event_entry
from manager.changes.intents import NOTHING
from manager.dice.rolling import Throw
from manager.fields.field import Field, Values, parse_all
from manager.fields.simple import Text
from manager.games.nomicnecron import events
from manager.games.nomicnecron.conditions import affords_ghoul
from manager.games.nomicnecron.corrections import followed_through
from manager.games.nomicnecron.days import day_entries
from manager.games.nomicnecron.editions import BATTLEFIELD, Reanimate
from manager.games.nomicnecron.hourglass import ordered
from manager.games.nomicnecron.locations import in_book
from manager.games.nomicnecron.moments import stamp
from manager.games.nomicnecron.raising import AGE_SIDES, MALEVOLENCE_SIDES, NUDGE, is_ancient
from manager.games.nomicnecron.realm import Deed, Realm
from manager.games.nomicnecron.world import is_late, realm_at, realm_of, sentence_of
from manager.journal.entries import EventRecorded
from manager.journal.steps import Change
from manager.replay.preview import Effect
from manager.replay.replay import advance
from manager.rules.career import Status
from manager.rules.state import State

_WHO = Text("who", "Who", required=True, aliases=("necromancer", "name"))
_ANY_FIGURE = (*events.FIGURES, events.COHORT, replace(events.CORPSES, required=False))
INPUTS: dict[str, tuple[Field, ...]] = {
    "travel": (_WHO, events.LOCATION),
    "possess": (_WHO, events.LOCATION),
    "reanimate": (_WHO, NUDGE, events.GHOUL),
    "study": (_WHO,),
    "restock": (_WHO, events.LOCATION),
    "hourglass": (),
    "stun": (_WHO,),
    "idle": (_WHO,),
    "return": (_WHO,),
    "adjust": (replace(_WHO, required=False), *_ANY_FIGURE, events.REASON),
}
"""What each action asks for."""


def act(
    state: State,
    action: str,
    inputs: Values,
    faces: Sequence[int] | None,
    at: datetime,
    rng: random.Random,
    *,
    spare: bool = False,
) -> Change:
    """The change that records an action, or a refusal if the rules do not allow it.

    One that is dated before another goes in at its own time, and is judged as things stood then.
    With `spare`, the d8 of a Reanimate may be given though the age does not call for it.
    """
    kind = find(action, ((key, key) for key in INPUTS), "action")
    values = parse_all(in_book(INPUTS[kind], state.book), inputs, "input")
    name = values.pop("who", "")
    who = state.character(name).id if name else None
    values["at"] = stamp(at)
    at = datetime.fromisoformat(values["at"])
    then = realm_at(state, at)
    if faces and kind != "reanimate":
        raise Refusal("Too many dice: only a Reanimate takes any.", field="dice")
    match kind:
        case "travel" | "possess":
            values["way"] = kind
            kind = "move" if then.rulings["moves"] == "at-once" else "order"
        case "reanimate":
            values |= _roll(then.figures.reanimate, faces, values["nudge"], rng, spare=spare)
        case "hourglass":
            values["seed"] = rng.randrange(events.SEEDS)
            return _in_its_place(state, at, _hourglass(state, then, values))
        case "adjust":
            kind, values = _adjustment(who, values)
    if who and _already(then, kind, who):
        return NOTHING
    entry = event_entry(state, kind, who, {key: value for key, value in values.items() if value is not None})
    after, deed = _tried(state, entry)
    if entry.secret:
        # The step can reach a players' copy with its day, so its label names nobody.
        change = Change("Noted a private order", (entry, *day_entries(after)), subject=entry.id)
    else:
        label, warnings = sentence_of(realm_of(after), deed), _warnings(then, deed)
        change = Change(label, (entry,), frozenset({entry.id}), warnings=warnings, subject=entry.id)
    return _in_its_place(state, at, change)


def _in_its_place(state: State, at: datetime, change: Change) -> Change:
    """The same change. If it is late, the Hourglasses after it carry out what they now would have."""
    realm = realm_of(state)
    if not is_late(realm, at):
        return change
    # Only a public action may make a label say so.
    shows_as_late = realm.clock is not None and at < realm.clock and not change.entries[0].secret
    label = f"{change.label}, reported late" if shows_as_late else change.label
    late = replace(followed_through(state, change.subject, change), label=label)
    if not late.report:
        return late
    # A report is shown in place of what changes, so it has to tell that too.
    effect = Effect(late, state, advance(state, late.entries))
    return replace(late, report=(*late.report, *effect.sentences))


def _roll(
    rules: Reanimate, faces: Sequence[int] | None, nudge: str | None, rng: random.Random, *, spare: bool
) -> dict[str, int]:
    """Rolls both dice of a Reanimate, since a correction may need the d8 even if this roll does not."""
    throw = Throw(faces, rng)
    age = throw.roll(AGE_SIDES, "Age")
    # A nudge can be chosen after the roll, so the d8 of an age that it lifts may be given or not.
    needed = not is_ancient(rules, age, nudge)
    allowed = spare or not is_ancient(rules, age)
    offered = len(faces or ()) > 1
    is_the_users = needed or (allowed and offered)
    second_throw = throw if is_the_users else Throw(None, rng)
    malevolence = second_throw.roll(MALEVOLENCE_SIDES, "Malevolence")
    throw.finish()
    return {"age": age, "malevolence": malevolence}


def _tried(state: State, entry: EventRecorded) -> tuple[State, Deed]:
    """The state after an entry, and its line in the log. Refuses an entry that would be held."""
    after = advance(state, (entry,))
    deed = next(deed for deed in reversed(realm_of(after).log) if deed.event.id == entry.id)
    if deed.held:
        raise Refusal(deed.held)
    return after, deed


def _hourglass(state: State, then: Realm, values: Values) -> Change:
    """Turns the Hourglass. It is tried with every order, and stored with only those that it carried out."""
    orders = {who: ordered(order) for who, order in then.orders.items()}
    trial = event_entry(state, "hourglass", None, {**values, "moves": events.stored_moves(orders)})
    _, deed = _tried(state, trial)
    entry = event_entry(state, "hourglass", None, {**values, "moves": events.stored_moves(deed.moves)})
    return Change(
        "Turned the Hourglass",
        (entry,),
        frozenset({entry.id}),
        warnings=tuple(deed.lapsed),
        report=tuple(deed.report),
        subject=entry.id,
    )


def _adjustment(who: str | None, values: Values) -> tuple[str, dict[str, object]]:
    """The kind and values of the event that sets a Necromancer's figures, or a Location's Corpses."""
    given = {key: value for key, value in values.items() if value is not None}
    if who is None:
        if given.keys() != {"location", "corpses", "reason", "at"}:
            raise Refusal("Give either who and their figures, or a Location and its Corpses.")
        return "corpses", given
    if "corpses" in given:
        raise Refusal("Corpses belong to a Location, and not to a Necromancer.", field="corpses")
    if "cohort" in given and any(count.key in given for count in events.COUNTS):
        raise Refusal("Give either the Cohort or its Skeletons, Zombies and Ghouls.", field="cohort")
    return "figures", spelled_out(given)


def spelled_out(figures: Values) -> dict[str, object]:
    """The figures with a Cohort as its three counts, which is how an adjustment stores it."""
    counts = dict(zip((count.key for count in events.COUNTS), figures.get("cohort") or (), strict=False))
    return {key: value for key, value in figures.items() if key != "cohort"} | counts


def _already(realm: Realm, kind: str, who: str) -> bool:
    """Whether the action would leave them as they are."""
    standing = realm.everyone[who]
    is_idle = standing.status is Status.IDLE
    return {"stun": standing.stunned, "idle": is_idle, "return": standing.active}.get(kind, False)


def _warnings(realm: Realm, deed: Deed) -> tuple[str, ...]:
    """What the Reaper should know about an action that is legal, but may not do what was meant."""
    event = deed.event
    if event.kind == "corpses" and event.values["location"] == BATTLEFIELD:
        gains = event.values["corpses"] > realm.corpses[BATTLEFIELD].value
        return ("By the rules, the Battlefield never gains a Corpse.",) if gains else ()
    if event.kind != "reanimate":
        return ()
    assert event.character and deed.at
    who, day = realm.everyone[event.character], deed.at.date()
    if not realm.corpses[realm.place_of(who, day).key].value:
        return ("There is no Corpse there, so this wastes the Mana and the day.",)
    if not event.values["ghoul"]:
        return ()
    if realm.battlefield_day(day) in realm.figures.battlefield.skeleton_days:
        return ("That day the Battlefield gives only Skeletons, so no Ghoul is paid for.",)
    if not affords_ghoul(realm, who):
        return (f"{who.name} has too little Mana to pay for a Ghoul, so the roll stands.",)
    return ()
