"""The user's text size, and the lengths that grow with it.

Every length in the code is given at the usual size. A widget passes its lengths through `scaled`.
What is drawn is magnified whole, by `painting.magnify`, and so works in the usual lengths throughout.
"""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QObject, Signal

SIZES = (90, 100, 110, 125, 150)
"""Per cent."""
USUAL = 100
_percent = USUAL


def current() -> int:
    return _percent


def choose(percent: int) -> None:
    """Sets the size, or the usual one if it is unknown.

    Use `theme.apply_text_size`, which sets the fonts too.
    """
    global _percent
    _percent = percent if percent in SIZES else USUAL
    _announcer().changed.emit()


def next_size(step: int) -> int:
    return SIZES[min(max(SIZES.index(_percent) + step, 0), len(SIZES) - 1)]


def factor() -> float:
    return _percent / USUAL


def scaled(length: float) -> int:
    return round(length * factor())


def unscaled(pixels: float) -> int:
    """How much of the usual lengths fits in so many pixels."""
    return int(pixels / factor())


def follow(owner: QObject, resize: Callable[[], object]) -> None:
    """Calls `resize` now, and after each change of size for as long as the owner lives."""
    resize()
    _announcer().changed.connect(_Follower(owner, resize).run)


def keep_scaled(setter: Callable[..., object], *lengths: int) -> None:
    """As in `keep_scaled(panel.setFixedWidth, 200)`, for a widget that stays while the size changes."""
    follow(getattr(setter, "__self__"), lambda: setter(*map(scaled, lengths)))  # noqa: B009


class _Announcer(QObject):
    """Carries the signal that the text size has changed."""

    changed = Signal()


class _Follower(QObject):
    """Calls `resize` for its owner. As the owner's child, it is disconnected when the owner goes."""

    def __init__(self, owner: QObject, resize: Callable[[], object]) -> None:
        super().__init__(owner)
        self._resize = resize

    def run(self) -> None:
        self._resize()


@cache
def _announcer() -> _Announcer:
    return _Announcer()
