"""What every game's steps are built from. A step is a label, followed by its intents."""

from manager.changes import characters, events
from manager.changes.in_force import book
from manager.core.steps import Change
from manager.journal.replay import advance, enforce

LONGEST_NAME = "N" * 200


def together(label, intents):
    """One step, as an import is, so that the file stays small."""

    def intent(state):
        entries = []
        for each in intents:
            change = each(state)
            assert change, label
            before, state = state, advance(state, change.entries)
            enforce(change, before, state)
            entries += change.entries
        return Change(label, tuple(entries))

    return intent


def recruit(name, **columns):
    return characters.add_character({"name": name, **columns})


def picks(who, *choices):
    return [events.pick(who, choice) for choice in choices]


def held(kind, who, **values):
    """An event past a limit. It is never accepted when entered, but a correction or a merge can leave one."""

    def intent(state):
        return Change("", (events.event_entry(state, kind, state.character(who).id, values),))

    return intent


def adjust(who, figure, amount):
    return events.record_event("adjust", who, {"figure": figure, "amount": amount, "note": "By the GM"})


def grant(who, skill):
    return events.record_event("grant", who, {"choice": skill, "note": "By the GM"})


def rule(key, value):
    return f"Ruled {key} = {value}", book.set_rulings({key: value})


def every_ruling(campaign, others):
    """Stores each option, and each of the table's own values in `others`. The defaults come last."""
    for ruling in campaign.state.system.rulings:
        for value in (*others.get(ruling.key, ()), *(option.key for option in reversed(ruling.options))):
            yield rule(ruling.key, value)
