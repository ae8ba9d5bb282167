"""Crews and players, which come into being by being named.

A character's entry says `crew: "Depot Dogs"`, as it has since format 1. As it is read, that text becomes a
crew with an id. The id is made from the name, so every copy of the campaign arrives at the same one. An entry
gives the id outright, as `crew-id`, only where it is not the one that the name makes: after a rename, say.
"""

import unicodedata
from functools import lru_cache
from hashlib import sha256

CREWS, PLAYERS = "crews", "players"
"""The keys of their catalogues."""
CATALOGUE_OF = {"crew": CREWS, "player": PLAYERS}
"""By the key of the character's field that names one."""

_APOSTROPHES = str.maketrans("’‘ʼ", "'''")


def id_key(key: str) -> str:
    """The key under which the id goes beside the name."""
    return f"{key}-id"


@lru_cache(maxsize=4096)
def id_from_name(catalogue: str, name: str) -> str:
    """The id that a name makes in a catalogue. A blank name makes an empty id.

    Stored entries rely on this, so it never changes, and borrows nothing from `manager.basics.names`.
    """
    spelling = " ".join(unicodedata.normalize("NFKC", name).casefold().translate(_APOSTROPHES).split())
    return f"{catalogue}-{sha256(spelling.encode(errors='replace')).hexdigest()[:24]}" if spelling else ""
