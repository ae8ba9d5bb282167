"""Where a new step goes in the order of replay, which is by counter and then by id.

Players see the counters of public steps, so a gap among them would tell of a secret. A secret step therefore
keeps the counter of the step before it, and follows that step by its id: `~000001-` and then a UUID.
"""

import re
from collections.abc import Iterable

from manager.journal.entries import Entry, new_id
from manager.journal.steps import Step

_SECRET_ID = re.compile(r"~(\d{6})-")
"""A tilde sorts after every other letter that an id can have."""


def place_after(last: Step | None, *, secret: bool) -> tuple[int, str]:
    """The counter and the id of a step that follows this one."""
    if last is None:
        return 1, new_id()
    if secret:
        earlier = _SECRET_ID.match(last.id)
        key = f"~{int(earlier[1]) + 1 if earlier else 1:06}-{new_id()}"
        # Another program's journal may have an id that sorts later still.
        if key > last.id:
            return last.counter, key
    return last.counter + 1, new_id()


def all_secret(entries: Iterable[Entry]) -> bool:
    return {entry.secret for entry in entries} == {True}


def is_secret(step: Step) -> bool:
    """Whether players see nothing of it. The id tells even while a step's moves are left on the disk."""
    return bool(_SECRET_ID.match(step.id)) or all_secret(step.entries)
