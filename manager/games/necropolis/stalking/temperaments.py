"""How Gravebook plays the Stalkers. Plans and hunts store these words, so they stay."""

import random
from enum import StrEnum

from manager.basics.frozen import Frozen


class Temperament(StrEnum):
    """A way of playing the Stalkers. The tactics are Gravebook's own, and not from the published rules."""

    WAITING = "waiting"
    STRAGGLER = "straggler"
    PACK = "pack"

    @property
    def label(self) -> str:
        return _WORDS[self][0]

    @property
    def habit(self) -> str:
        return _WORDS[self][1]


_WORDS = {
    Temperament.WAITING: (
        "Lying in wait",
        "Each Stalker creeps to a lair near an objective, or near the middle, and springs on whoever passes.",
    ),
    Temperament.STRAGGLER: (
        "Hunting the straggler",
        "The Stalkers pass the main group by, and go for whoever is most alone.",
    ),
    Temperament.PACK: (
        "Closing as a pack",
        "The Stalkers gather round whoever is nearest, and hold back until they can spring together.",
    ),
}


class Solo(Frozen):
    """What a hunt with no GM begins with."""

    temperament: Temperament
    seed: int

    def luck(self, *occasion: object) -> random.Random:
        """The same chances for the same occasion, so that undoing a move and making it again is no reroll."""
        return random.Random("/".join(map(str, (self.seed, *occasion))))
