"""Making intents, and joining several into one step."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec

from manager.journal.entries import Entry
from manager.journal.steps import Change
from manager.replay.replay import advance, enforce
from manager.rules.state import Intent, State

P = ParamSpec("P")

NOTHING = Change("Nothing to change")


def intent(plan: Callable[Concatenate[State, P], Change]) -> Callable[P, Intent]:
    """Turns `plan(state, ...)` into a function of the other arguments, which gives an `Intent`.

    So `pick(who, choice)` only says what is wanted. The campaign runs it later, under the write lock.
    """

    @wraps(plan)
    def later(*args: P.args, **kwargs: P.kwargs) -> Intent:
        return lambda state: plan(state, *args, **kwargs)

    return later


@intent
def together(state: State, intents: Iterable[Intent], label: str = "") -> Change:
    """Joins intents into one step, with one undo. Each sees what those before it did.

    Without a `label`, the step is named after the last of them that changed anything.
    """
    entries: list[Entry] = []
    pictures: dict[str, bytes] = {}
    warnings: list[str] = []
    last = NOTHING
    within_limits = False
    for wanted in intents:
        change = wanted(state)
        before, state = state, advance(state, change.entries)
        enforce(change, before, state)
        entries += change.entries
        pictures |= change.pictures
        warnings += change.warnings
        if change:
            last = change
        within_limits = within_limits or change.within_limits
    return Change(
        label or last.label,
        tuple(entries),
        pictures=pictures,
        warnings=tuple(dict.fromkeys(warnings)),
        subject=last.subject,
        within_limits=within_limits,
    )


@intent
def with_pictures(state: State, wanted: Intent, pictures: Mapping[str, bytes]) -> Change:
    """Stores the pictures, by digest, that the intent's values name."""
    change = wanted(state)
    return replace(change, pictures={**change.pictures, **pictures})
