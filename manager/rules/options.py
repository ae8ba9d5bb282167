"""How a game declares its options for the `game` and `amend` commands, in its own `options.py`.

Every game's are read at each launch of the command line, so those modules import nothing but this one.
"""

from manager.basics.immutable import immutable


@immutable
class ResultOption:
    """An option that gives one field of a character's result, as in `--wounds Marta=4`."""

    name: str
    """As it is typed, without the dashes in front."""
    field: str
    """The key of the result's field."""
    example: str
    """What the help shows after `NAME=`."""
    help: str
    tally: bool = False
    """Whether repeating it for one character adds to a count. Otherwise that is refused."""
    shared: str = ""
    """For a field of shares, what the help shows before `=`. The sharers' names come after it."""
    clears: str = ""
    """The key of another field, which means nothing once this one is taken away."""


@immutable
class SwitchOption:
    """A flag that sets one field in every result of a game, as `--carry-wounds` does."""

    name: str
    field: str
    value: bool
    help: str
