"""What a rulebook needs to know of the game that it is laid over."""

from manager.basics.immutable import immutable


@immutable
class BaseGame:
    """A game's names, as a rulebook spells them: with underscores for hyphens."""

    key: str = ""
    """Empty where the rulebook is the whole game."""
    name: str = ""
    columns: frozenset[str] = frozenset()
    """Its roster columns, which no part can be called."""
    numbers: frozenset[str] = frozenset()
    """What a figure may read of a character, such as `xp`."""
    adjustable: frozenset[str] = frozenset()
    """The figures that the GM can adjust, and so `changes` can too."""
