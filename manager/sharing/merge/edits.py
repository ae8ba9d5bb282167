"""A three-way comparison: what only one copy changed stands, and what both changed is asked."""

from collections.abc import Iterator
from functools import cache

from manager.basics.english import capital, listed
from manager.journal.entries import Data
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep, Version
from manager.sharing.merge.sides import Key, Kind, Side, Sides, Things, differing

_GONE = {Kind.GAME: "Deleted", Kind.EVENT: "Taken back"}

_Changes = list[tuple[Key, str, str]]
"""Each field that a copy changed: the thing, the field's name, and text in which to look for ids."""


def wanted_things(sides: Sides, joined: Side, hearing: Hearing) -> Things:
    """`joined` is a plain replay of both copies' steps."""
    ours, theirs = sides.ours.things, sides.theirs.things

    @cache
    def changes(in_ours: bool) -> _Changes:
        return list(_changes(sides.base, sides.ours if in_ours else sides.theirs))

    wanted: Things = {}
    for key in {**ours, **theirs}:
        if key in ours and key in theirs:
            wanted[key] = _fields(key, sides, joined, hearing)
        elif key not in sides.base.things or _survives(key, changes(key in ours), sides, hearing):
            wanted[key] = sides.holder(key).things[key]
    return wanted


def wanted_order(sides: Sides, hearing: Hearing) -> list[str]:
    """The order of play of the games that both copies began with and still have."""
    orders = [[game.id for game in side.state.games] for side in (sides.base, sides.ours, sides.theirs)]
    shared = set(orders[0]).intersection(*orders[1:])
    base, ours, theirs = ([game for game in order if game in shared] for order in orders)
    if ours == base or theirs in (base, ours):
        return theirs if ours == base else ours
    moved = {game for game, other in zip(ours, theirs, strict=True) if game != other}

    def version(side: Side) -> Version:
        games = (game for game in side.state.games if game.id in moved)
        return wording.some(f"{capital(g.name)} (was {sides.base.state.game(g.id).number})" for g in games)

    keep = hearing.ask(
        Conflict("order", "The order of the games", version(sides.ours), version(sides.theirs))
    )
    return ours if keep is Keep.OURS else theirs


def _fields(key: Key, sides: Sides, joined: Side, hearing: Hearing) -> Data:
    base, ours, theirs = sides.base.things.get(key, {}), sides.ours.things[key], sides.theirs.things[key]
    merged = dict(ours)
    for name, value in ({} if ours == theirs else differing(ours, theirs)).items():
        if value == base.get(name):
            continue
        keep = Keep.THEIRS if ours.get(name) == base.get(name) else _ask_field(key, name, sides, hearing)
        if keep is Keep.THEIRS:
            merged[name] = value
        elif keep is Keep.BOTH:
            merged[name] = joined.things[key].get(name)
    return merged


def _ask_field(key: Key, name: str, sides: Sides, hearing: Hearing) -> Keep:
    ours, theirs = (wording.field_version(key, name, side, sides) for side in (sides.ours, sides.theirs))
    both = "Count the moves of both" if key.kind is Kind.MOVES else ""
    return hearing.ask(Conflict(f"{key}/{name}", wording.field_title(key, name, sides), ours, theirs, both))


def _survives(key: Key, changes: _Changes, sides: Sides, hearing: Hearing) -> bool:
    """One copy removed it. That stands, unless the other has edited it or built on it meanwhile."""
    edited = [wording.field_label(key, name, sides) for other, name, _ in changes if other == key]
    uses = [_use(other, name, sides) for other, name, text in changes if other != key and key.id in text]
    if not edited and not uses:
        return False
    if key.kind is Kind.EVENT:
        uses += wording.field_version(key, "values", sides.holder(key), sides).lines
    elif edited:
        uses.insert(0, f"Changed {listed(edited)}")
    kept, gone = wording.some(["Kept", *dict.fromkeys(uses)]), Version((_GONE.get(key.kind, "Removed"),))
    in_ours = key in sides.ours.things
    title = f"{wording.thing_title(key, sides)}: changed in one copy, and gone from the other"
    ours, theirs = (kept, gone) if in_ours else (gone, kept)
    return (hearing.ask(Conflict(str(key), title, ours, theirs)) is Keep.OURS) == in_ours


def _use(key: Key, name: str, sides: Sides) -> str:
    if key.kind is Kind.MOVES:
        return "Moves were made"
    title = wording.thing_title(key, sides)
    return title if key.kind is Kind.EVENT else f"{title}: {wording.field_label(key, name, sides)}"


def _changes(base: Side, side: Side) -> Iterator[tuple[Key, str, str]]:
    for key, fields in side.things.items():
        was = base.things.get(key, {})
        for name, value in ({} if was == fields else differing(was, fields)).items():
            owner = fields["character"] if key.kind is Kind.EVENT else ""
            yield key, name, "" if value is None else f"{name} {owner} {value}"
