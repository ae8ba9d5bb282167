"""Asking how many pairs of bugs stalk."""

from collections.abc import Sequence

from manager.fields.field import Values
from manager.fields.simple import Whole
from manager.games.necropolis.stalking.grid import MOST_POINTS
from manager.games.necropolis.stalking.plan import Plan, StalkerModels


class PairCounts:
    """A form's fields for the roaches and the maggots. A plan's other Stalkers stay as they are."""

    FIELDS = tuple(
        Whole(key, f"{key.title()} pairs", default=0, maximum=MOST_POINTS) for key in ("roach", "maggot")
    )

    def __init__(self, plan: Plan, kinds: Sequence[StalkerModels]) -> None:
        """`kinds` is what can stalk, with the two pairs first."""
        self._pairs = dict(zip((field.key for field in self.FIELDS), kinds, strict=False))
        planned = [stalker.kind for stalker in plan.stalkers]
        self.others = [kind for kind in planned if kind not in self._pairs.values()]
        self.as_planned = {key: planned.count(kind) if planned else 1 for key, kind in self._pairs.items()}

    def stalkers(self, counts: Values) -> list[StalkerModels]:
        return [*(kind for key, kind in self._pairs.items() for _ in range(counts[key])), *self.others]
