"""The order in which things happened.

An action may be reported late, and a merge interleaves two journals without regard to dates, so the dates
decide. No public place in the order depends on a private order.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import datetime

from manager.rules.career import Career, Event

_Place = tuple[str, int]
"""A time as it is stored, which sorts as text, and a place in the journal."""


def moment_of(event: Event) -> datetime | None:
    """When an event happened. An edit of the roster has no date."""
    return datetime.fromisoformat(at) if (at := _at(event)) else None


def in_sequence(careers: Sequence[Career], events: Sequence[Event]) -> list[Career | Event]:
    """Joinings and events in the order of replay.

    Each gets a place: a time, then a position in the journal. A public action has its own time. A joining and
    an undated edit take the latest public time before them, but nobody joins after their own first action.
    """
    public = [event for event in events if _sets_the_clock(event)]
    marks = sorted((_at(event), event.order) for event in public)
    # The time of each one's first public action: going backwards, the earliest is written last.
    debuts = {event.character: _at(event) for event in sorted(public, key=_at, reverse=True)}
    happenings: list[Career | Event] = sorted([*careers, *events], key=lambda each: each.order)
    places: dict[int, _Place] = {}
    joined: dict[str | None, _Place] = {}
    clock = ""
    for each in happenings:
        if isinstance(each, Career):
            place = joined[each.id] = min(clock, debuts.get(each.id, clock)), each.order
        elif _sets_the_clock(each):
            clock, place = max(clock, _at(each)), (_at(each), each.order)
        elif each.kind == "order":
            # It follows the public action before it, and so stays ahead of the undated edits after it.
            count = bisect_right(marks, (_at(each), each.order))
            at, order = max(marks[count - 1] if count else ("", 0), joined.get(each.character, ("", 0)))
            place = at, max(order, each.order)
        else:
            place = clock, each.order
        places[each.order] = place

    def rank(each: Career | Event) -> tuple[_Place, bool]:
        """An order that shares another's place comes after it."""
        place = places[each.order]
        _, position = place
        is_anothers = position != each.order
        return place, is_anothers

    return sorted(happenings, key=rank)


def up_to(happenings: Sequence[Career | Event], until: str) -> Iterator[Career | Event]:
    """What comes before a new action with this stamp. Whoever joined later is there too, and may take it."""
    is_past = False
    for each in happenings:
        if isinstance(each, Career):
            yield each
        elif _at(each) > until:
            is_past = is_past or _sets_the_clock(each)
        elif not is_past:
            yield each


def _at(event: Event) -> str:
    return "" if event.kind == "status" else event.values["at"]


def _sets_the_clock(event: Event) -> bool:
    """Whether an event is a dated action that everybody can see."""
    return bool(_at(event)) and not event.secret and event.kind not in ("order", "day")
