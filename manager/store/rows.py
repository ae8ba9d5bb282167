"""From rows to steps and entries. Somebody else's file may hold anything, so each row's shape is checked."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from manager.journal.entries import Entry, decode
from manager.journal.steps import Step, StepAction
from manager.store.trouble import FileTrouble, Trouble

T = TypeVar("T")
Rows = Sequence[tuple[object, ...]]

_Counter = Annotated[int, Field(ge=0, lt=2**62)]
_STEPS = TypeAdapter(list[tuple[_Counter, str, _Counter, str, StepAction, str, str, bool, str | None]])
_ENTRIES = TypeAdapter(list[tuple[int | str, str, int, bool, str]])
_CAMPAIGN = TypeAdapter(tuple[tuple[str, str]])


def identity_from(rows: Rows, path: Path) -> tuple[str, str]:
    """The campaign's id and the key of its game, of which a file has exactly one."""
    return _checked(_CAMPAIGN, rows, path)[0]


def entries_from(rows: Rows, path: Path) -> list[tuple[int | str, Entry]]:
    """Decodes rows of (step, kind, version, secret, payload). The step, a `seq` or an id, is passed on."""
    return [
        (step, decode(kind, version, payload, secret=secret))
        for step, kind, version, secret, payload in _checked(_ENTRIES, rows, path)
    ]


def steps_from(step_rows: Rows, entry_rows: Rows, path: Path, known: Mapping[str, Step] = {}) -> list[Step]:
    """Decodes steps from rows of the `STEP_COLUMNS`, and entry rows in order that name theirs by `seq`.

    A step whose id is in `known` takes its entries from there.
    """
    entries: dict[int | str, list[Entry]] = defaultdict(list)
    for step, entry in entries_from(entry_rows, path):
        entries[step].append(entry)
    steps = []
    for seq, key, counter, at, action, label, targets, arrived, scope in _checked(_STEPS, step_rows, path):
        own = known[key].entries if key in known else tuple(entries[seq]) if seq in entries else ()
        named = tuple(targets.split()) if targets else ()
        # `_make` is quicker than calling `Step`, and a long campaign has thousands of steps.
        steps.append(Step._make((counter, key, at, action, label, named, arrived, scope, own)))
    return steps


def _checked(shape: TypeAdapter[T], rows: Rows, path: Path) -> T:
    try:
        return shape.validate_python(rows)
    except ValidationError as error:
        raise FileTrouble(Trouble.DAMAGED, path) from error
