"""Points as the players type them: "4, 9 10"."""

from collections.abc import Iterable

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.numbers import read_whole
from manager.fields.field import Field
from manager.fields.simple import Text
from manager.games.necropolis.stalking.plan import Plan


class _PointsField(Text):
    """One line, with room for every point of the largest plan."""

    @property
    def limit(self) -> int:
        return limits.NOTES


NEAREST = Text(
    "nearest",
    "You are nearest",
    required=True,
    help="A point for each character, such as 4, 4, 9. For a group that keeps together, one will do.",
)
SIGHT = _PointsField("sight", "Points in sight", required=True, help="Such as 10, 11, 17.")


def read_points(text: str, plan: Plan, field: Field) -> list[int]:
    """Reads typed points, in the order given and with any repeats. A refusal names the field."""
    try:
        points = [read_whole(word) for word in text.replace(",", " ").split()]
        for point in points:
            plan.grid().require(point)
    except Refusal as refusal:
        raise Refusal(f"{field.label}: {refusal}", field=field.key) from None
    if not points:
        raise Refusal(f"{field.label}: give at least one point.", field=field.key)
    return points


def write_points(points: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(points)))
