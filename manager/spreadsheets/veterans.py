"""The columns that say what a veteran brings from a past that no row holds. Only a newcomer's are read.

They are the GM's grants and adjustments, and how many picks and rolls were made under a rulebook.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.basics.names import quoted
from manager.changes.events import event_entry
from manager.changes.intents import intent
from manager.fields.compound import Counts, Rows, quote, unquote
from manager.fields.field import Field, Option, Values, parse_all
from manager.fields.simple import Text, Whole
from manager.journal.steps import Change
from manager.rules.career import Event
from manager.rules.character import Character
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK
from manager.rules.state import State
from manager.spreadsheets.prices import PRICE_KEYS, opening_with_prices

MADE = "picks-and-rolls"
_FROM_THE_PAST = "As in the earlier campaign"
_FAVOUR = re.compile(r"(?P<what>.+?)(?: ?(?P<amount>[+-]\d{1,9}))?(?::\s*(?P<note>.*))?")


def _read_favour(text: str) -> Values:
    """Reads "Dodge: a gift" or "Run +1: new boots". The whole may be quoted, and so may the name in it."""
    whole = unquote(text)
    text = whole[0] if whole and not whole[1].strip() else text
    name, rest = unquote(text) or ("", text)
    found = _FAVOUR.fullmatch(f"name{rest}" if name else text)
    if found is None:
        raise Refusal(f"{quoted(text)} should be like “Dodge: a gift” or “Run +1: new boots”.")
    return {"what": name or found["what"], "amount": int(found["amount"] or 0), "note": found["note"] or ""}


def _write_favour(row: Values) -> str:
    amount = f" {row['amount']:+}" if row["amount"] else ""
    return quote(f"{quote(row['what'], ':+-')}{amount}: {row['note']}", ";")


FAVOURS = Rows(
    "from-the-gm",
    "From the GM",
    columns=(
        Text("what", "Skill or figure", required=True),
        Whole("amount", "By", default=0, minimum=-limits.POINTS, maximum=limits.POINTS),
        Text("note", "Reason"),
    ),
    read_row=_read_favour,
    write_row=_write_favour,
)
"""A row with an amount adjusts a figure, and one without grants a skill."""
NEWCOMERS_ONLY = (*PRICE_KEYS, MADE, FAVOURS.key)


def favour_columns(state: State) -> tuple[Field, ...]:
    """The column, in a game whose own columns do not hold what the GM gave."""
    return (FAVOURS,) if state.system.keeps_favours else ()


def favours_of(character: Character, state: State) -> Values:
    """What must go with a character's row for them to stand as they do, under today's rules alone."""
    rows = []
    for event in _favours(character, state):
        if name := _name_in(event, state):
            note = event.values["note"] if event.id else _FROM_THE_PAST
            rows.append({"what": name, "amount": event.values.get("amount", 0), "note": note})
    return {FAVOURS.key: rows}


def has_a_lapsed_skill(character: Character, state: State) -> bool:
    """Whether they keep a skill that today's rules no longer have, which no import could read."""
    return any(not _name_in(event, state) for event in _favours(character, state))


@intent
def with_favours(state: State, who: str, row: Values) -> Change:
    """The events that a newcomer's row asks for."""
    entries = []
    for favour in row.get(FAVOURS.key, ()):
        values = {"note": favour["note"] or _FROM_THE_PAST}
        if favour["amount"]:
            kind, values = "adjust", {"figure": favour["what"], "amount": favour["amount"], **values}
        else:
            kind, values = "grant", {"choice": favour["what"], **values}
        try:
            parsed = parse_all(state.system.event_kind(kind).fields(state.book), values)
        except Refusal as refusal:
            raise Refusal(str(refusal), field=FAVOURS.key) from None
        entries.append(event_entry(state, kind, who, parsed))
    return Change("", tuple(entries))


def _favours(character: Character, state: State) -> Iterator[Event]:
    """The GM's favours, without what the rulebook's traits and things give, since they will give it again."""
    # By figure, what the rulebook gives.
    gifts: Counter[str] = Counter()
    for event in character.career.events("adjust"):
        if event.id == FROM_THE_RULEBOOK:
            gifts[event.values["figure"]] += event.values["amount"]
    # By figure, the adjustments that the game makes up to stand for earlier rules. They have no id.
    made_up: Counter[str] = Counter()
    columns = character.columns() if gifts else {}
    for event in state.system.favours_kept(character):
        if event.id == FROM_THE_RULEBOOK:
            gifts.pop(event.values["figure"], None)
        elif event.kind == "adjust" and not event.id:
            made_up[event.values["figure"]] += event.values["amount"]
        elif event.values.get("amount") != 0:
            yield event
    if state.system.keeps_favours:
        made_up.subtract({figure: amount for figure, amount in gifts.items() if figure not in columns})
    for figure, amount in made_up.items():
        if amount:
            yield Event("", "adjust", character.id, {"figure": figure, "amount": amount}, 0, 0)


def _name_in(event: Event, state: State) -> str:
    """The name of the skill or the figure, or nothing if an import would not know it."""
    field = state.system.event_kind(event.kind).fields(state.book)[0]
    options: tuple[Option, ...] = getattr(field, "options", ())
    return next((option.label for option in options if option.key == event.values[field.key]), "")


def made_columns(state: State, of_crews: bool = False) -> tuple[Field, ...]:
    """The column for the picks and rolls that the rulebook's formulas count, if they count any."""
    if (rulebook := state.book.rulebook) is None:
        return ()
    from manager.rulebooks.parts import Of, Pick, Table

    of = Of.CREW if of_crews else Of.CHARACTER
    read = {name.rpartition(".")[2] for name in rulebook.names_used}
    counted = (*rulebook.all(Pick, of), *rulebook.all(Table, of))
    options = tuple(Option(part.key, part.label) for part in counted if part.key in read)
    column = Counts(MADE, "Picks and rolls made", options=options, noun="pick or table", most=limits.RESULT)
    return (column,) if options else ()


def made_by(statement: Statement | None, column: Field | None) -> Values:
    """The counts of picks and rolls made.

    A 0 is written too, or the row's traits would be taken for picks.
    """
    if statement is None or not isinstance(column, Counts):
        return {}
    return {MADE: {option.key: statement.number(option.key) for option in column.options or ()}}


def opening_of(stored: Values, row: Values, columns: Mapping[str, Field], state: State) -> Values:
    """The change to a newcomer's stored values that gives them the prices, picks and rolls in their row."""
    change, column = opening_with_prices(stored, row, state), columns.get(MADE)
    if row.get(MADE) is None or not isinstance(column, Counts):
        return change
    made = {option.key: row[MADE].get(option.key, 0) for option in column.options or ()}
    opening = change.get(OPENING.key) or stored.get(OPENING.key) or {}
    return {OPENING.key: {**opening, "made": made}}


def in_this_campaign(row: Values, character: Character) -> Values:
    """A row about somebody who is here already. Where it only repeats their export, it has their own value.

    An export gives a veteran's figures, which can differ from those in the campaign that it came from.
    """
    exported, own = character.columns_as_veteran(), character.columns()
    return {
        key: own[key] if key in exported and value == exported[key] else value for key, value in row.items()
    }
