"""What a change does, in words: a sentence for the terminal, and the same in parts for the window."""

from typing import assert_never

from manager.basics.english import capital, listed
from manager.basics.immutable import immutable
from manager.replay.differences import Changed, Difference, Joined, Left, NowHeld, Released, Ruled, Shift


@immutable
class Told:
    """One difference in words: as a sentence, and as the parts of a line in a list."""

    sentence: str
    """The whole of it, to stand alone."""
    heading: str = ""
    """Who or what it is about. With one, a list shows the heading over the `detail`."""
    detail: str = ""
    tag: str = ""
    """A word to show beside the heading: "held"."""

    @classmethod
    def about(cls, heading: str, detail: str) -> "Told":
        return cls(f"{heading}: {detail}", heading, capital(detail))


def tell(difference: Difference) -> Told:
    match difference:
        case Joined(name, place):
            return Told(f"{name} joins the {place}.")
        case Left(name, place):
            return Told(f"{name} leaves the {place}.")
        case Changed():
            return Told.about(difference.name, f"{'; '.join(_clauses(difference))}.")
        case Ruled(title, "", now):
            return Told.about(title, f"{now}.")
        case Ruled(title, was, now):
            story_tells_it = now.startswith((f"{was} until ", f"{was} at first", f"{was} · "))
            detail = now if story_tells_it else f"{now} (was {was})"
            return Told(f"{title}: {detail}.", title, detail)
        case Shift():
            return Told(f"{_from_to(difference)}.")
        case NowHeld(held):
            return Told(held.sentence, held.what, held.reason, "held")
        case Released(held):
            return Told(f"{held.what} is no longer held.")
        case _:
            assert_never(difference)


def _clauses(changed: Changed) -> list[str]:
    clauses = []
    if changed.name != changed.former_name:
        clauses.append(f"renamed from {changed.former_name}")
    if changed.status:
        was, now = changed.status
        clauses.append(f"{now.value} instead of {was.value}")
    clauses += map(_from_to, changed.shifts)
    if changed.gained:
        clauses.append(f"gains {listed(changed.gained)}")
    if changed.lost:
        clauses.append(f"loses {listed(changed.lost)}")
    if changed.edited:
        clauses.append(f"new {listed(label.lower() for label in changed.edited)}")
    return clauses


def _from_to(shift: Shift) -> str:
    return f"{shift.label} from {shift.was or 'none'} to {shift.now or 'none'}"
