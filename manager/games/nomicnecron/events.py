"""What the journal stores for each action. Replay works out what it came to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from manager.basics import limits
from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.basics.frozen import Frozen
from manager.basics.immutable import immutable
from manager.fields.compound import Numbers, Structured
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.nomicnecron.editions import LIBRARY, NAMED, SHAMBLERS, Location
from manager.games.nomicnecron.figures import figures_of
from manager.games.nomicnecron.locations import LocationField, in_book, named, option_for
from manager.games.nomicnecron.moments import MomentField
from manager.games.nomicnecron.raising import AGE_SIDES, MALEVOLENCE_SIDES, NUDGE, dice_in_words
from manager.rules.events import STATUS, STATUS_OPTIONS, EventKind, Merging
from manager.rules.in_force.book import Book

SEEDS = 2**32
_UNCHANGED = "As it is"
STATUSES = tuple(option for option in STATUS_OPTIONS if option.key in ("active", "idle"))


@immutable(kw_only=True)
class _Total(Whole):
    """A new total. It refuses +5, whose writer means five more and would lose the rest."""

    def _read(self, raw: Any) -> int:
        if str(raw).lstrip().startswith("+"):
            raise Refusal("give the new total, without a plus sign.")
        return super()._read(raw)


AT = MomentField("at", "When (UTC)", required=True)
LOCATION = LocationField(
    "location",
    "Location",
    required=True,
    aliases=("place", "where"),
    options=tuple(map(option_for, NAMED.values())),
)
WAY = Choice("way", "By", required=True, options=(Option("travel", "Travel"), Option("possess", "Possess")))
GHOUL = Flag("ghoul", "Pay for a Ghoul", help="Only on the Battlefield, on its days of Ghouls.")
AGE = Whole("age", "Age (d100)", minimum=1, maximum=AGE_SIDES, required=True)
MALEVOLENCE = Whole("malevolence", "Malevolence (d8)", minimum=1, maximum=MALEVOLENCE_SIDES, required=True)
MANA = _Total("mana", "Mana", maximum=limits.POINTS)
KNOWLEDGE = _Total("knowledge", "Knowledge", maximum=limits.POINTS)
COUNTS = tuple(_Total(f"{kind}s", f"{kind.title()}s") for kind in SHAMBLERS)
COHORT = Numbers("cohort", "Cohort", parts=COUNTS, letters="SZG", aliases=("shamblers",))
CORPSES = _Total("corpses", "Corpses", maximum=limits.POINTS, required=True)
REASON = Text("reason", "Reason", required=True, aliases=("note",))
_STUNNED = Choice(
    "stunned",
    "Stunned",
    unset=_UNCHANGED,
    options=(
        Option("yes", "Yes", aliases=("y", "true", "1")),
        Option("no", "No", aliases=("n", "false", "0")),
    ),
)
FIGURES = (MANA, KNOWLEDGE, *COUNTS, replace(LOCATION, required=False, unset=_UNCHANGED), _STUNNED)
"""What the Reaper can set. One that is left empty stays as it is."""


class Move(Frozen):
    """How a Necromancer moves, by travel or by possession, and to which Location."""

    way: str
    location: str


class _Moves(Frozen):
    """The moves of one Hourglass as they are stored, by the id of the Necromancer who moved."""

    by: dict[str, Move]


@immutable(kw_only=True)
class _MovesField(Structured):
    """The moves that an Hourglass stores. A newer release may name a way or a Location unknown here."""

    def unknown(self, value: object) -> bool:
        if not self.fits(value):
            return super().unknown(value)
        moves = _Moves.model_validate(value).by.values()
        return any(WAY.unknown(move.way) or LOCATION.unknown(move.location) for move in moves)


def moves_of(hourglass: Values) -> dict[str, Move]:
    """The moves that an Hourglass stores, by Necromancer, without any that cannot be read."""
    stored = _Moves.model_validate(hourglass["moves"] or {"by": {}}).by
    return {who: m for who, m in stored.items() if WAY.fits(m.way) and LOCATION.fits(m.location)}


def stored_moves(moves: dict[str, Move]) -> Values:
    return _Moves(by=moves).model_dump(mode="json")


def moved(way: str, place: Location) -> str:
    return f"travelled to {place.the}" if way == "travel" else f"possessed a Corpse {place.within}"


def _reanimated(values: Values, book: Book) -> str:
    rules = figures_of(book.rulings).reanimate
    return f"reanimated with {dice_in_words(rules, values['age'], values['malevolence'], values['nudge'])}"


def _adjusted(values: Values, book: Book) -> str:
    given = (field for field in in_book(FIGURES, book) if values[field.key] is not None)
    figures = listed(f"{field.label} {field.format(values[field.key])}" for field in given)
    what = f"was set to {figures}" if figures else "was left unchanged"
    return f"{what}: {values['reason']}"


def _moved(values: Values, book: Book) -> str:
    return moved(values["way"], named(values["location"], book))


def _restocked(values: Values, book: Book) -> str:
    return f"restocked {named(values['location'], book).the}"


def _studied(values: Values, book: Book) -> str:
    return f"studied {named(LIBRARY, book).within}"


def _corpses_set(values: Values, book: Book) -> str:
    place = named(values["location"], book)
    return f"{place.the} was set to {plural(values['corpses'], 'Corpse')}: {values['reason']}"


def _kind(key: str, title: str, words: str | Callable[[Values, Book], str], *fields: Field) -> EventKind:
    return EventKind(
        key,
        title,
        lambda book: in_book(fields, book),
        lambda values, book: words if isinstance(words, str) else words(values, book),
    )


KINDS = (
    STATUS,
    # Step labels come from these words, so an order's say nothing of where it leads.
    replace(_kind("order", "Order", "gave a private order", AT, WAY, LOCATION), secret=True),
    _kind("move", "Move", _moved, AT, WAY, LOCATION),
    EventKind("reanimate", "Reanimate", lambda book: (AT, AGE, MALEVOLENCE, NUDGE, GHOUL), _reanimated),
    _kind("study", "Study", _studied, AT),
    _kind("restock", "Restock", _restocked, AT, LOCATION),
    _kind(
        "hourglass",
        "Hourglass",
        "the Hourglass turned",
        AT,
        Whole("seed", "Seed", maximum=SEEDS, limit=SEEDS, required=True, in_forms=False),
        _MovesField("moves", "Moves", model=_Moves, refers_to=lambda moves: moves["by"]),
    ),
    _kind("stun", "Stun", "was Stunned", AT),
    _kind("idle", "Idle", "went idle", AT),
    _kind("return", "Return", "returned", AT),
    replace(
        _kind("figures", "Set figures", _adjusted, *FIGURES, REASON, replace(AT, required=False)), by_gm=True
    ),
    _kind("corpses", "Set Corpses", _corpses_set, AT, LOCATION, CORPSES, REASON),
    # Public, where a private order's date starts the Battlefield's days or ends them.
    replace(_kind("day", "Day", "a new day began", AT), bookkeeping=True, merging=Merging.ADDS_UP),
)
