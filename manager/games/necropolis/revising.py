"""From a roster row, which says how a character stands now, to what the journal keeps."""

from collections import Counter

from manager.fields.field import Values
from manager.games.necropolis.character import PICKS, Survivor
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
    """What a new season must give a veteran, beside their columns, for them to stand as they do now.

    It has only today's rules. So a skill that those would refuse is granted, and the picks are made up.
    """
    brought = Counter(survivor.columns_as_veteran()["skills"])
    beyond = Counter(survivor.picks.picked()) - brought
    made_up = [_favour("grant", {"choice": skill}) for skill in beyond.elements()]
    due = survivor.picks_earned - beyond.total()
    if difference := due - survivor.schedule.picks_earned(survivor.games_survived):
        made_up.append(_favour("adjust", {"figure": PICKS.key, "amount": difference}))
    return [*_from_the_gm(survivor), *made_up]


def _favour(kind: str, values: Values) -> Event:
    return Event("", kind, None, {**values, "note": "As in the last season"}, 0, 0)


def _from_the_gm(survivor: Survivor) -> list[Event]:
    """Grants and adjustments, but for those to the games survived and the picks, which are counted afresh."""
    held = {held.event for held in survivor.held}
    return [
        event
        for event in survivor.career.timeline
        if isinstance(event, Event)
        and event.kind in ("grant", "adjust")
        and event.values.get("figure") not in (GAMES_SURVIVED.key, PICKS.key)
        and event.id not in held
    ]
