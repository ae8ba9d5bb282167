"""All that stored campaigns rely on, read from today's code: each thing by its place, with its traits."""

import json
import tomllib

from manager.basics import limits
from manager.fields import compound, links, simple
from manager.games import GAMES, find_system
from manager.games.necropolis.stalking.hunt import Details, Did
from manager.journal.entries import KINDS
from manager.play.board import NEXT_TURN, Happening
from manager.play.system import tokens_of
from manager.replay.replay import replay
from manager.rules import common
from manager.rules.in_force.editions import EDITION
from resources import ROOT

_FIELD_TYPES = (
    *(simple.Text, simple.Whole, simple.Flag, simple.Choice, simple.Date, simple.Picture),
    links.Link,
    *(compound.Counts, compound.Numbers, compound.Rows, compound.Structured),
)
_WORDING = ("name", "text", "note", "notes", "effect", "effects", "aliases", "spells", "changes", "reminders")
_NAMED_IN_JSON = ("skills", "locations", "weapons")
"""The tables whose names `show --json` gives, so that they are not free to change."""


def facts(rules=ROOT / "rules"):
    """`rules` is the folder of the games' tables."""
    found = [*_shared(), *(fact for game in GAMES for fact in _game(game, rules))]
    return json.loads(json.dumps({" / ".join(map(str, place)): traits for place, traits in found}))


def _shared():
    for name, most in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            yield ("limit", name), {"maximum": most}
    for kind, entry in KINDS.items():
        yield ("entry", kind), {"version": entry.current_version()}
        yield from _model(("entry", kind), entry)
    yield from _fields(("game",), common.STORED_GAME)
    # Any other move at the table has a button's key for its kind, which nothing reads back.
    yield ("table move",), {"options": [NEXT_TURN]}
    yield from _model(("table move",), Happening)
    yield ("hunt move",), {"options": sorted(Did)}
    yield from _model(("hunt move",), Details)


def _game(game, rules):
    system = find_system(game)
    book = replay(system, ()).book
    yield from _fields((game, "character"), system.stored_columns(book))
    yield from _fields((game, "result"), (common.OUTCOME, *system.result_fields(book)))
    for kind in system.event_kinds:
        yield (game, "event", kind.key), {"secret": kind.secret}
        yield from _fields((game, "event", kind.key), kind.fields(book))
    for catalogue in system.catalogues:
        place = game, "catalogue", catalogue.key
        yield place, {"secret": catalogue.secret, "published": sorted(book.items[catalogue.key])}
        yield from _fields(place, catalogue.fields)
    for ruling in system.rulings:
        yield (game, "ruling", ruling.key), {"default": ruling.default, "options": _keys(ruling.options)}
        if ruling.other:
            yield from _field((game, "ruling", ruling.key, "other"), ruling.other)
    yield (game, "ruling", EDITION), {"default": book.rulings[EDITION], "options": system.editions.numbers}
    for token in tokens_of(system):
        yield from _model((game, "token", token.KIND), token)
    for file in sorted((rules / game).glob("edition-*.toml")):
        yield from _edition((game, file.stem), tomllib.loads(file.read_text("utf-8")))


def _keys(options):
    return sorted(option.key for option in options)


def _fields(place, declared):
    for field in declared:
        yield from _field((*place, field.key), field)


def _field(place, field):
    kind = next((kind for kind in _FIELD_TYPES if isinstance(field, kind)), type(field))
    traits = {"type": kind.__name__, "default": field.default, "required": field.required}
    match field:
        case simple.Text():
            traits["maximum"] = field.limit
        case simple.Whole():
            traits |= {"minimum": field.minimum, "maximum": field.maximum, "limit": field.limit}
        case simple.Choice() | compound.Counts() if field.options is not None:
            traits["options"] = _keys(field.options)
        case compound.Numbers():
            traits["parts"] = len(field.parts)
    yield place, traits
    for number, part in enumerate(getattr(field, "parts", ()), 1):
        yield from _field((*place, number), part)
    yield from _fields(place, getattr(field, "columns", ()))
    if isinstance(field, compound.Structured):
        yield from _model(place, field.model)


def _model(place, model):
    schema = model.model_json_schema()
    yield from _inside(place, schema, schema.get("$defs", {}))


def _inside(place, schema, definitions):
    for key, part in schema.get("properties", {}).items():
        traits = {"default": part.get("default"), "required": key in schema.get("required", ())}
        yield from _value((*place, key), part, definitions, traits)
    for each in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(each, dict) and each:
            yield from _value((*place, "each"), each, definitions, {})


def _value(place, schema, definitions, traits):
    forms = [
        definitions[form["$ref"].rpartition("/")[2]] if "$ref" in form else form
        for form in schema.get("anyOf", [schema])
    ]
    traits = {"types": sorted({form.get("type", "any") for form in forms}), **traits}
    for form in forms:
        traits |= _bounds(form)
    yield place, traits
    for form in forms:
        yield from _inside(place, form, definitions)


def _bounds(form):
    """None is no bound, and is written down so that a new one shows as a change."""
    if "enum" in form:
        return {"options": sorted(form["enum"])}
    if form.get("type") in ("integer", "number"):
        most = form["exclusiveMaximum"] - 1 if "exclusiveMaximum" in form else form.get("maximum")
        least = form["exclusiveMinimum"] + 1 if "exclusiveMinimum" in form else form.get("minimum")
        return {"minimum": least, "maximum": most}
    if form.get("type") in ("string", "array"):
        pattern = {"pattern": form["pattern"]} if "pattern" in form else {}
        return {"maximum": form.get("maxLength", form.get("maxItems")), **pattern}
    return {}


def _edition(place, tables):
    for table, value in tables.items():
        wording = [key for key in _WORDING if key != "name" or table not in _NAMED_IN_JSON]
        if isinstance(value, list):
            for number, row in enumerate(value, 1):
                yield (*place, table, number), {"is": _without(wording, row)}
        elif table not in _WORDING:
            yield (*place, table), {"is": _without(wording, value)}


def _without(wording, value):
    if isinstance(value, list):
        return [_without(wording, each) for each in value]
    if not isinstance(value, dict):
        return value
    # Which skills can be enhanced is a rule. What an enhancement adds is a text.
    return {
        key: sorted(each) if key == "enhancements" else _without(wording, each)
        for key, each in value.items()
        if key not in wording
    }
