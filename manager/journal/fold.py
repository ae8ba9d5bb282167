"""From entries to the ledger. An entry about something that is not there changes nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import TypeVar

from manager.journal import entries as e
from manager.journal.ledger import Ledger, edit_key
from manager.journal.named import CATALOGUE_OF, id_from_name, id_key

_NAMED = (e.CharacterJoined, e.CharacterEdited, e.GameRecorded, e.GameAmended, e.ItemSaved)
_ABOUT_AN_ITEM = (e.ItemSaved, e.ItemRemoved)
_Naming = TypeVar("_Naming", e.CharacterJoined, e.CharacterEdited)


@dataclass
class Touched:
    """What some entries reached, so that only that is worked out again."""

    characters: set[str] = field(default_factory=set)
    edited: set[str] = field(default_factory=set)
    """Those of the characters who joined, were edited or were removed."""
    games: set[str] = field(default_factory=set)
    items: dict[str, set[str]] = field(default_factory=dict)
    """By catalogue, the ids of the items that were saved or removed."""
    rulings: bool = False
    """Whether a ruling was corrected, or any rule changed from some game on."""
    named: bool = False
    """Whether a crew or a player was named for the first time."""
    events: list[str] = field(default_factory=list)
    """The ids of the events that were recorded, in that order."""
    unowned_kinds: set[str] = field(default_factory=set)
    """The kinds of the events that belong to no one character, as a transfer does."""
    corrected: bool = False
    """Whether any character, game or event that was already there has been changed or removed."""
    renumbered: bool = False
    """Whether a game was inserted, moved or deleted, so that other games' numbers may have changed."""


def fold(ledger: Ledger, entries: Iterable[e.Entry], touched: Touched | None = None) -> Touched:
    """Applies entries to the ledger, in order and in place, and adds what they reach to `touched`."""
    touched = touched or Touched()
    for entry in entries:
        if entry.about in ledger.order and not isinstance(entry, _ABOUT_AN_ITEM):
            touched.corrected = True
        if isinstance(entry, _NAMED):
            _note_names_and_links(ledger, entry)
        match entry:
            case e.EventRecorded():
                touched.events.append(entry.id)
                _keep_event(ledger, entry, touched)
            case e.EventChanged() | e.EventWithdrawn() if entry.id in ledger.events:
                _correct_event(ledger, entry, touched)
            case e.GameRecorded():
                _record(ledger, entry, touched)
            case e.GameAmended() | e.GameMoved() | e.GameDeleted() if entry.id in ledger.games:
                _correct(ledger, entry, touched)
            case e.CharacterJoined() | e.CharacterEdited() | e.CharacterRemoved():
                _character(ledger, entry, touched)
                touched.edited.add(entry.id)
                touched.characters.add(entry.id)
            case e.ItemSaved() | e.ItemRemoved():
                _item(ledger, entry)
                touched.items.setdefault(entry.catalogue, set()).add(entry.id)
            case e.RulingSet():
                ledger.rulings[entry.key] = entry.value
                touched.rulings = True
            case e.CampaignRenamed():
                ledger.name = entry.name
            case e.Unreadable():
                ledger.unreadable.append(entry)
    return touched


def _note_names_and_links(ledger: Ledger, entry: e.WithValues) -> None:
    """Keeps what it takes to follow a link whose target has since been renamed."""
    for key, value in entry.values.items():
        if isinstance(value, str) and "[[" in value:
            ledger.links_written[entry.id, key] = len(ledger.namings)
    name = entry.values.get("name", entry.values.get("title"))
    if isinstance(name, str):
        ledger.namings.append((entry.id, name))


def _character(
    ledger: Ledger, entry: e.CharacterJoined | e.CharacterEdited | e.CharacterRemoved, touched: Touched
) -> None:
    match entry:
        case e.CharacterJoined():
            ledger.recruits[entry.id] = _with_ids(entry, ledger, touched)
            ledger.order.setdefault(entry.id, len(ledger.order))
        case e.CharacterEdited():
            ledger.edits[entry.id] = (*ledger.edits.get(entry.id, ()), _with_ids(entry, ledger, touched))
            ledger.order[edit_key(entry.id, len(ledger.edits[entry.id]))] = len(ledger.order)
        case e.CharacterRemoved():
            ledger.recruits.pop(entry.id, None)


def _with_ids(entry: _Naming, ledger: Ledger, touched: Touched) -> _Naming:
    """The entry with an id beside each crew or player that it names: see `manager.journal.named`."""
    ids = {}
    for key, catalogue in CATALOGUE_OF.items():
        name, given = entry.values.get(key), entry.values.get(id_key(key))
        if not isinstance(name, str) or not isinstance(given, str | None):
            continue
        item = ids[id_key(key)] = given or id_from_name(catalogue, name)
        if name.strip():
            _name((catalogue, item), name, entry.id, ledger, touched)
    return entry.model_copy(update={"values": entry.values | ids}) if ids else entry


def _name(which: tuple[str, str], spelling: str, who: str, ledger: Ledger, touched: Touched) -> None:
    if which not in ledger.named:
        ledger.sole_namer[which] = who
    if ledger.sole_namer.get(which) != who:
        ledger.sole_namer.pop(which, None)
    elif ledger.named.get(which) != spelling:
        ledger.named[which] = spelling
        touched.named = True


def _record(ledger: Ledger, game: e.GameRecorded, touched: Touched) -> None:
    fresh = game.id not in ledger.order
    _place(ledger, game.id, game.before, touched)
    touched.characters.update(ledger.games[game.id].results if game.id in ledger.games else ())
    _keep(ledger, game, touched, fresh=fresh)


def _correct(ledger: Ledger, entry: e.GameAmended | e.GameMoved | e.GameDeleted, touched: Touched) -> None:
    game = ledger.games[entry.id]
    match entry:
        case e.GameAmended():
            corrected = {**game.results, **entry.results}
            results = {who: result for who, result in corrected.items() if result is not None}
            touched.characters.update(game.results)
            amended = game.model_copy(update={"values": game.values | entry.values, "results": results})
            _keep(ledger, amended, touched)
        case e.GameMoved():
            _place(ledger, entry.id, entry.before, touched)
        case e.GameDeleted():
            del ledger.games[entry.id]
            touched.renumbered = True


def _keep(ledger: Ledger, game: e.GameRecorded, touched: Touched, *, fresh: bool = False) -> None:
    """Stores a game, and lists it under each who played. A `fresh` one cannot be listed yet."""
    ledger.games[game.id] = game
    touched.games.add(game.id)
    touched.characters.update(game.results)
    for who in game.results:
        played = ledger.games_of.get(who, ())
        if fresh or game.id not in played:
            ledger.games_of[who] = (*played, game.id)


def _place(ledger: Ledger, game: str, before: str | None, touched: Touched) -> None:
    """Puts a game before another, or else last. A game that already has a place is moved."""
    moving = [game]
    if game in ledger.order and game in ledger.sequence:
        start = ledger.sequence.index(game)
        # What followed a deleted game has fallen back to this one, and so moves with it.
        moving += takewhile(lambda other: other not in ledger.games, ledger.sequence[start + 1 :])
        touched.renumbered = True
        if before in moving[1:]:
            return
        del ledger.sequence[start : start + len(moving)]
    ledger.order.setdefault(game, len(ledger.order))
    if before is not None and before in ledger.sequence:
        place = ledger.sequence.index(before)
        ledger.sequence[place:place] = moving
        touched.renumbered = True
    else:
        ledger.sequence += moving


def _correct_event(ledger: Ledger, entry: e.EventChanged | e.EventWithdrawn, touched: Touched) -> None:
    event = ledger.events[entry.id]
    _touch(event.kind, event.character, touched)
    if isinstance(entry, e.EventWithdrawn):
        del ledger.events[entry.id]
    else:
        update = {"values": event.values | entry.values, "character": entry.character or event.character}
        _keep_event(ledger, event.model_copy(update=update), touched)


def _keep_event(ledger: Ledger, event: e.EventRecorded, touched: Touched) -> None:
    """Stores an event, and lists it under its character."""
    key, who = event.id, event.character
    _touch(event.kind, who, touched)
    ledger.events[key] = event
    ledger.order.setdefault(key, len(ledger.order))
    if who and key not in (theirs := ledger.events_of.get(who, ())):
        ledger.events_of[who] = (*theirs, key)


def _touch(kind: str, who: str | None, touched: Touched) -> None:
    """Notes what an event of this kind, and of this character or of nobody, can reach."""
    if kind == e.RULE_CHANGED:
        touched.rulings = True
    if who:
        touched.characters.add(who)
    else:
        touched.unowned_kinds.add(kind)


def _item(ledger: Ledger, entry: e.ItemSaved | e.ItemRemoved) -> None:
    items = dict(ledger.items.get(entry.catalogue, {}))
    if isinstance(entry, e.ItemSaved):
        items[entry.id] = items.get(entry.id, {}) | entry.values
    else:
        items.pop(entry.id, None)
    ledger.items[entry.catalogue] = items
