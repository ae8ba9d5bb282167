"""From a roster row, which says how a character stands now, to what the journal keeps."""

from manager.fields.field import Values
from manager.games.necropolis.character import Survivor
from manager.rules.career import Event
from manager.rules.events import GAMES_SURVIVED
from manager.rules.picks import Revision

_WORKED_OUT = ("skills", "wounds")
"""The columns that follow from the career, and so are changed by events."""


def revise(survivor: Survivor, changed: Values) -> Revision:
    revision = Revision({key: value for key, value in changed.items() if key not in _WORKED_OUT})
    if "skills" in changed:
        revision.repick(survivor.picks, survivor.values["skills"], changed["skills"])
    if "wounds" in changed:
        revision.events.append(("wounds", {"wounds": changed["wounds"]}))
    return revision


def favours(survivor: Survivor) -> list[Event]:
    """The GM's grants and adjustments. One to the games survived is left out: its column has it already."""
    held = {held.event for held in survivor.held}
    return [
        event
        for event in survivor.career.timeline
        if isinstance(event, Event)
        and event.kind in ("grant", "adjust")
        and event.values.get("figure") != GAMES_SURVIVED.key
        and event.id not in held
    ]
