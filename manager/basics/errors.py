"""The one way in which Gravebook says no."""


class Refusal(Exception):
    """The rules or the data do not allow what was asked. Nothing has changed.

    The message is in plain words, for the user. `field` is the key of the input at fault, if one is.
    """

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Cancelled(Exception):
    """Raised by a progress callback, to stop long work and keep nothing of it."""
