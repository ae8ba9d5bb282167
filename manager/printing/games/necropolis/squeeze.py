"""Squeezing onto one sheet a layout that would take several to scale, such as a ring of 24 points.

The table is stretched to fill the page, and crowded spots push each other into the room that is left.
"""

from collections.abc import Mapping
from itertools import combinations

from manager.printing.games.necropolis.page import Box, Place
from manager.printing.games.necropolis.spread import Spots, Spread

_MOST_STRETCH = 1.4
_FARTHEST_MOVE = 1.25
"""In pitches. Any farther, and the board would no longer look like the table."""
_ROUNDS = 400
_OVERSHOOT = 1.02
"""Spots push to a little more than the pitch, since they only ever come near to what they aim for."""
_NEIGHBOURLY = 1.5
"""Points that are within this many pitches are moved alike, so that a row bends and does not zigzag."""
_FOLLOWING = (0.25, 0.03)
"""How far a spot's move gives way to its neighbours' at first. The second lets a long row zigzag."""


def squeezed(positions: Mapping[int, Place], table: Place, room: Box, spots: Spots) -> Spread | None:
    """The table on one sheet, or None if its spots cannot all find room near their points."""
    if len(positions) * spots.pitch**2 > room.width * room.height:
        return None
    across, down = room.width / table[0], room.height / table[1]
    across, down = min(across, down * _MOST_STRETCH), min(down, across * _MOST_STRETCH)
    whole = Box(0, 0, table[0] * across, table[1] * down)
    if min(whole.width, whole.height) < spots.pitch:
        return None
    homes = {point: (x * across, y * down) for point, (x, y) in positions.items()}
    clear = spots.radius + 1
    for following in _FOLLOWING:
        if places := _Crowd(homes, whole.inset(clear, clear), spots.pitch).settle(following):
            return Spread(across, (0, whole.width), (0, whole.height), homes, places, down / across)
    return None


class _Crowd:
    """Spots that jostle within some bounds. A place is a complex number here, so that it can be added."""

    def __init__(self, homes: Mapping[int, Place], bounds: Box, pitch: float) -> None:
        self._bounds, self._pitch = bounds, pitch
        self._homes = {point: complex(*home) for point, home in homes.items()}
        self._places = dict(self._homes)
        self._neighbours = {
            point: [other for other, there in self._homes.items() if abs(there - home) < _NEIGHBOURLY * pitch]
            for point, home in self._homes.items()
        }

    def settle(self, following: float) -> dict[int, Place] | None:
        """Following fades out before the last rounds, since it pulls against the pushing."""
        for done in range(_ROUNDS):
            self._follow(following * max(0, 1 - 1.5 * done / _ROUNDS))
            self._push()
            if max(abs(self._move_of(point)) for point in self._places) > _FARTHEST_MOVE * self._pitch:
                return None
            if all(abs(one - other) >= self._pitch for one, other in combinations(self._places.values(), 2)):
                return {point: (place.real, place.imag) for point, place in self._places.items()}
        return None

    def _move_of(self, point: int) -> complex:
        return self._places[point] - self._homes[point]

    def _follow(self, share: float) -> None:
        usual = {point: sum(map(self._move_of, near)) / len(near) for point, near in self._neighbours.items()}
        for point, move in usual.items():
            self._places[point] += (move - self._move_of(point)) * share

    def _push(self) -> None:
        """Each two spots that overlap step apart, and none leaves the bounds."""
        pushed, wanted, bounds = dict(self._places), self._pitch * _OVERSHOOT, self._bounds
        for (one, here), (other, there) in combinations(self._places.items(), 2):
            apart = abs(there - here)
            if 0 < apart < wanted:
                step = (there - here) / apart * (wanted - apart) / 2
                pushed[one] -= step
                pushed[other] += step
        for point, place in pushed.items():
            x, y = min(max(place.real, bounds.x), bounds.right), min(max(place.imag, bounds.y), bounds.bottom)
            self._places[point] = complex(x, y)
