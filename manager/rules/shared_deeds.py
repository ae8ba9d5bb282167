"""What several characters did together in one game, to and from the shares that their results hold."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from manager.basics.immutable import immutable
from manager.fields.field import Field, Values
from manager.fields.shares import Shares


@immutable
class SharedDeed:
    """So many of one item, such as a monster, and the ids of those who shared them."""

    item: str
    count: int
    sharers: tuple[str, ...]
    among: int
    """It is above the number of sharers where one of them has left the roster, or a merge has parted them."""


def deeds_in(results: Mapping[str, Values], field: Shares) -> list[SharedDeed]:
    sharers: dict[tuple[str, int, int, int], list[str]] = {}
    for who, result in results.items():
        for share in _shares(result, field):
            alike = share["item"], share["count"], share["among"], share["party"]
            sharers.setdefault(alike, []).append(who)
    return [SharedDeed(item, count, tuple(who), among) for (item, count, among, _), who in sharers.items()]


def shares_of(deeds: Iterable[SharedDeed]) -> dict[str, list[dict[str, Any]]]:
    """By character id, the value of a `Shares` field."""
    parties: Counter[str] = Counter()
    shares: dict[str, list[dict[str, Any]]] = {}
    for deed in deeds:
        parties[deed.item] += 1
        share = {"item": deed.item, "count": deed.count, "among": deed.among, "party": parties[deed.item]}
        for who in deed.sharers:
            shares.setdefault(who, []).append(dict(share))
    return shares


def divided_anew(
    results: Mapping[str, Values], absent: Collection[str], fields: Iterable[Field]
) -> dict[str, Values]:
    """The results of those who were there. What the absent had a share in is divided among the rest."""
    present = {who: result for who, result in results.items() if who not in absent}
    for field in (field for field in fields if isinstance(field, Shares)):
        unclaimed = [share for who in absent for share in _shares(results.get(who, {}), field)]
        for who, result in present.items():
            if shares := _shares(result, field):
                larger = [each | {"among": max(1, each["among"] - unclaimed.count(each))} for each in shares]
                present[who] = {**result, field.key: larger}
    return present


def _shares(result: Values, field: Shares) -> list[dict[str, Any]]:
    shares = result.get(field.key, [])
    return list(shares) if field.fits(shares) else []
