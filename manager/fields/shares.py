"""The field for a character's shares in what several did together in one game, such as a kill."""

import re
from collections.abc import Iterable
from dataclasses import field
from typing import Any

from manager.basics import limits
from manager.basics.english import counted
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import quoted
from manager.fields.compound import Counts, split_list
from manager.fields.field import Field

_NUMBERS = ("count", "among", "party")
_SHARE = re.compile(r"(.*)\(\s*1\s*/\s*(\d{1,4})\s*(?:,\s*party\s*(\d{1,4})\s*)?\)", re.IGNORECASE)


@immutable(kw_only=True)
class Shares(Field):
    """A list of shares, written `Vampire (1/2); Ghoul x3 (1/4, party 2)`.

    A share has the `item`, its `count`, and `among` how many it is divided, so each result can be scored by
    itself. Every sharer has the same share. `party` tells apart two sets of sharers of one kind of item.
    """

    default: Any = field(default_factory=list)
    items: Counts
    """What can be shared. It reads and writes the name and the count."""

    def format(self, value: Any) -> str:
        def written(share: Any) -> str:
            party = f", party {share['party']}" if share["party"] > 1 else ""
            return f"{self.items.format({share['item']: share['count']})} (1/{share['among']}{party})"

        return "; ".join(map(written, value or ()))

    def in_words(self, value: Any) -> str:
        """The shares in words, which cannot be parsed again: "Vampire among 2, Ghoul ×3 among 4"."""
        return ", ".join(
            f"{counted(self.items.label_of(share['item']), share['count'])} among {share['among']}"
            for share in value
        )

    def fits(self, value: object) -> bool:
        return isinstance(value, list) and all(map(_is_a_share, value))

    def references(self, value: Any) -> Iterable[str]:
        return [share["item"] for share in value]

    def _read(self, raw: Any) -> list[dict[str, Any]]:
        given = raw if isinstance(raw, list | tuple) else split_list(str(raw))
        if len(given) > limits.LIST:
            raise Refusal(f"a list of {len(given):,} is past the limit of {limits.LIST}.")
        return [share for each in given for share in self._shares(each)]

    def _shares(self, given: Any) -> list[dict[str, Any]]:
        items: object
        if _is_a_share(given):
            items, among, party = {given["item"]: given["count"]}, given["among"], given["party"]
        elif (match := _SHARE.fullmatch(str(given))) and match[1].strip() and int(match[2]):
            items, among, party = match[1], int(match[2]), max(1, int(match[3] or 1))
        else:
            raise Refusal(f"{quoted(str(given))} needs a name and a share, as in “Vampire (1/2)”.")
        counts = self.items.parse(items)
        return [{"item": key, "count": n, "among": among, "party": party} for key, n in counts.items()]


def _is_a_share(share: object) -> bool:
    if not isinstance(share, dict) or not isinstance(share.get("item"), str):
        return False
    return all(type(share.get(key)) is int and 0 < share[key] <= limits.POINTS for key in _NUMBERS)
