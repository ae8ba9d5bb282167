"""Shares that no longer add up, such as those in a kill.

Each sharer's result says among how many the thing was divided. A merge takes each result from one copy or the
other, so it can give three characters a half each.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from manager.basics.english import capital, listed
from manager.basics.names import sort_key
from manager.fields.field import Values
from manager.fields.shares import Shares
from manager.journal.entries import GameAmended
from manager.rules.career import Game
from manager.rules.shared_deeds import SharedDeed, deeds_in, shares_of
from manager.sharing.merge.conflicts import Hearing
from manager.sharing.merge.settlement import Settlement

_Results = Mapping[str, Values]


def settle_shares(settlement: Settlement, twins: Mapping[str, Sequence[Game]], hearing: Hearing) -> None:
    """Divides each such deed anew among those who still claim it. `twins` has the records behind a game."""
    sides = settlement.sides
    ours, theirs = sides.ours.state.ledger.games, sides.theirs.state.ledger.games
    for field in (field for field in sides.ours.state.result_fields if isinstance(field, Shares)):
        state = settlement.state
        for game in state.games:
            records: list[_Results] = [each[game.id].results for each in (ours, theirs) if game.id in each]
            records = [twin.results for twin in twins.get(game.id, ())] or records
            if game.results in records:
                continue
            results = settlement.ledger.games[game.id].results
            if mended := _mended(results, records, field):
                settlement.add([GameAmended(id=game.id, results=dict(mended))])
                names = listed(sorted(map(state.holder_name, mended), key=sort_key))
                what = f"{capital(game.name)}: the copies differ on the {field.label.lower()}"
                hearing.notes.append(f"{what}, so the shares of {names} were worked out again.")


def _mended(results: _Results, records: Sequence[_Results], field: Shares) -> dict[str, dict[str, object]]:
    """The results that must change, whole."""
    recorded = [deeds_in(record, field) for record in records]
    sound: list[SharedDeed] = []
    claims: list[tuple[str, SharedDeed]] = []
    for deed in deeds_in(results, field):
        was_so_recorded = any(_is_among(deed, deeds) for deeds in recorded)
        if len(deed.sharers) == deed.among or was_so_recorded:
            sound.append(deed)
        else:
            claims += [(who, _as_recorded(deed, who, recorded)) for who in deed.sharers]
    if not claims:
        return {}
    deeds = sorted(
        [*sound, *_divided(claims)], key=lambda deed: (deed.item, sorted(deed.sharers), deed.count)
    )
    changed = {who: shares for who, shares in shares_of(deeds).items() if shares != results[who][field.key]}
    return {who: {**results[who], field.key: shares} for who, shares in sorted(changed.items())}


def _is_among(deed: SharedDeed, deeds: Sequence[SharedDeed]) -> bool:
    return any(_alike(deed, other) and set(deed.sharers) == set(other.sharers) for other in deeds)


def _alike(deed: SharedDeed, other: SharedDeed) -> bool:
    return (deed.item, deed.count, deed.among) == (other.item, other.count, other.among)


def _as_recorded(deed: SharedDeed, who: str, recorded: Sequence[Sequence[SharedDeed]]) -> SharedDeed:
    """The deed behind one character's share, with all its sharers in the copies that have that share."""
    sources = (each for deeds in recorded for each in deeds if _alike(each, deed) and who in each.sharers)
    return replace(deed, sharers=tuple(sorted({who}.union(*(each.sharers for each in sources)))))


def _divided(claims: Sequence[tuple[str, SharedDeed]]) -> Iterator[SharedDeed]:
    """Two records of one item are of the same deed if they have a sharer in common, and otherwise of two."""
    groups: list[list[tuple[str, SharedDeed]]] = []
    for who, deed in claims:
        same = [group for group in groups if any(_overlap(deed, other) for _, other in group)]
        groups = [group for group in groups if group not in same]
        groups.append([(who, deed), *(claim for group in same for claim in group)])
    for group in groups:
        sharers = tuple(sorted({who for who, _ in group}))
        deeds = [deed for _, deed in group]
        yield SharedDeed(deeds[0].item, max(deed.count for deed in deeds), sharers, len(sharers))


def _overlap(deed: SharedDeed, other: SharedDeed) -> bool:
    return deed.item == other.item and not set(deed.sharers).isdisjoint(other.sharers)
