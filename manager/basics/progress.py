"""How long work reports to whoever is waiting."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with how much is done, and of how much. It may raise `Cancelled`."""


def unwatched(done: int, total: int) -> None:
    """The `Progress` for work that nobody is waiting on."""
