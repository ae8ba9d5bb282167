"""Weapons and other lists of rows, as people write them: with commas, counts and plurals."""

import re

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.names import slug
from manager.fields.compound import Rows, split_list, unquote
from manager.rules.weapons import WEAPONS

_COMMA = re.compile(r",(?![^()]*\))")
_AND = re.compile(r" (?:and|&|\+|/) ")
_COUNTS = (
    re.compile(
        r"(?P<name>[^:]+?)(?: [x×*]|(?<!\d) [x×*] | ?×|(?= \([x×]?\d+\)) \([x×]?)"
        r"(?P<count>\d{1,9})\)?(?P<rest>:.*| \(.*)?",
        re.I,
    ),
    re.compile(r"(?P<count>\d{1,9}) ?[x×*] (?P<name>[^:]+)(?P<rest>:.*)?", re.I),
)
"""A count after the name, as in "Pistol x2" or "Pistol (2)", and one before it, as in "2x Pistol"."""
_PLURAL = re.compile(r"(\d{1,3}) (.+?)s?")


class ListReader:
    """Cuts a cell into one text for each row of a `Rows` field, which then reads them."""

    def __init__(self, field: Rows) -> None:
        self._field = field
        self._known = {_spelling(preset["name"]): preset["name"] for preset in field.presets}
        self.doubtful: list[str] = []
        """The texts that were cut into names, not all of which the armoury has."""

    def items(self, text: str) -> list[str]:
        parts = split_list(text)
        # The field refuses a list that is too long, and nothing need be cut further for that.
        if len(parts) <= limits.LIST:
            parts = [piece for part in parts for piece in self._cut(part)]
        return [copy for part in parts[: limits.LIST + 1] for copy in self._copies(part)]

    def _is_known(self, text: str) -> bool:
        return _spelling(text) in self._known

    def _is_one_name(self, text: str) -> bool:
        return self._is_known(text) or unquote(text) is not None or len(text) > 10 * limits.NAME

    def _cut(self, text: str) -> list[str]:
        """Splits a text at the commas between names.

        After a colon, the commas are between one row's figures, so such a text stays whole.
        """
        if ":" in text or self._is_one_name(text):
            return [text]
        pieces: list[str] = []
        for piece in filter(None, map(str.strip, _COMMA.split(text))):
            if pieces and self._describes(piece, pieces[-1]):
                pieces[-1] += f", {piece}"
            else:
                pieces += self._joined_names(piece)
        if len(pieces) > 1 and self._field.key == WEAPONS and not all(map(self._has_known_name, pieces)):
            self.doubtful.append(text)
        return pieces

    def _has_known_name(self, piece: str) -> bool:
        return all(map(self._is_known, self._copies(piece)[:1]))

    def _joined_names(self, piece: str) -> list[str]:
        """Parts "Pistol and Knife", and not "Sword and shield"."""
        names = _AND.split(piece)
        are_names = all(self._has_known_name(name) or name[:1].isupper() for name in names)
        is_several = are_names and any(map(self._has_known_name, names)) and not self._is_known(piece)
        return names if is_several else [piece]

    def _describes(self, piece: str, earlier: str) -> bool:
        """Whether a piece is more of the one before, as in "Pistol 3 Lethal, 12in" and "Sword, rusty"."""
        if self._has_known_name(piece):
            return False
        if piece[0].islower() and earlier[0].isupper() and not self._has_known_name(earlier):
            return True
        try:
            self._field.parse([f"Any: {piece}"])
        except Refusal:
            return False
        return True

    def _copies(self, text: str) -> list[str]:
        """A weapon's text once for each that is counted: "Pistol x2" and "2 Pistols" both give two."""
        if self._field.key != WEAPONS or self._is_one_name(text):
            return [text]
        for pattern in _COUNTS:
            if found := pattern.fullmatch(text):
                return [found["name"] + (found["rest"] or "")] * min(int(found["count"]), limits.LIST + 1)
        if (found := _PLURAL.fullmatch(text)) and self._is_known(found[2]):
            return [self._known[_spelling(found[2])]] * int(found[1])
        return [text]


def _spelling(name: str) -> str:
    return slug(name[: limits.NAME]).replace("-", "")
