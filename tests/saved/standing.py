"""How a campaign stands, as plain data, and a short way to keep a run of such standings.

A release makes its records with this, and every later one is compared with them. So what it gives for a
campaign must stay the same, however the code that it asks is moved.
"""

import json
from hashlib import sha256

from tests.saved.comparing import ANY
from tests.saved.shown import tables

MAY_GROW = (
    ("report",),
    ("characters", ANY),
    ("columns", ANY),
    ("rulings",),
    ("items", ANY),
    ("items", ANY, "starts", ANY),
    ("items", ANY, "learns", ANY),
)
_WORDING = ("name", "note", "notes")
_LONG = 300
_DEPTH = 3
"""Down to one figure of one character. Anything deeper is written whole when it changes."""


def standing(campaign):
    report, state = campaign.report(), campaign.state
    characters = {character["name"]: character for character in report.pop("characters")}
    everything = {
        "report": report,
        "roster": list(characters),
        "characters": characters,
        "columns": {character.name: character.columns() for character in state.characters.values()},
        "games": [(game.title, game.date, game.ending, game.notes, game.results) for game in state.games],
        "rulings": dict(state.book.rulings),
        "items": dict(_items(state)),
        "tables": tables(campaign),
    }
    return _shortened(json.loads(json.dumps(everything)))


def changes(before, after, path=()):
    """What turns one standing into another: [path, value] to set, and [path] to drop."""
    yield from ([[*path, key]] for key in before if key not in after)
    for key, value in after.items():
        if isinstance(value, dict) and isinstance(before.get(key), dict) and len(path) < _DEPTH - 1:
            yield from changes(before[key], value, (*path, key))
        elif key not in before or before[key] != value:
            yield [[*path, key], value]


def changed(before, listed):
    after = json.loads(json.dumps(before))
    for (*path, key), *value in listed:
        holder = after
        for part in path:
            holder = holder[part]
        if value:
            holder[key] = value[0]
        else:
            del holder[key]
    return after


def _items(state):
    """Those that the campaign added or edited, without any wording that is still the release's own."""
    for catalogue, own in state.ledger.items.items():
        for key, stored in own.items():
            values = state.book.items[catalogue].get(key, {})
            yield f"{catalogue}/{key}", {k: v for k, v in values.items() if k in stored or k not in _WORDING}


def _shortened(value):
    if isinstance(value, dict):
        return {key: _shortened(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_shortened, value))
    if isinstance(value, str) and len(value) > _LONG:
        return f"{len(value)} characters, {sha256(value.encode()).hexdigest()[:16]}"
    return value
