"""An explanation that is put into words only if somebody reads it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

Line = tuple[str, str]
"""An amount, and its reason."""


class Deferred(Sequence[Line]):
    """Stands for the lines that `explain` gives.

    Wording a long formula takes many times longer than working it out, and a sheet may have hundreds.
    """

    def __init__(self, explain: Callable[[], Sequence[Line]]) -> None:
        self._explain = explain

    @cached_property
    def _lines(self) -> tuple[Line, ...]:
        return tuple(self._explain())

    def __getitem__(self, place: Any) -> Any:
        return self._lines[place]

    def __len__(self) -> int:
        return len(self._lines)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Deferred) and self._lines == tuple(other)

    def __hash__(self) -> int:
        return hash(self._lines)

    def __repr__(self) -> str:
        return repr(self._lines)
