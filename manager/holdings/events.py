"""The kinds of event that every game has for crews and things. None belongs to one character."""

from collections.abc import Iterable
from typing import Any

from manager.basics import limits
from manager.basics.english import counted, listed
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.fields.compound import Rows
from manager.fields.field import Field, Option, Values
from manager.fields.links import Link
from manager.fields.simple import Choice, Text, Whole
from manager.journal.named import CREWS, PLAYERS
from manager.rules.career import Event
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.events import EventKind, Merging
from manager.rules.in_force.book import Book
from manager.rules.things import ARMOURY, OUTSIDE, How, Leg, Transfer


@immutable(kw_only=True)
class _Figures(Field):
    """An altered weapon's new figures, unless it is now the armoury's. The game's own columns read them."""

    in_forms: bool = False
    in_tables: bool = False

    def fits(self, value: object) -> bool:
        return value is None or isinstance(value, dict)

    def _read(self, raw: Any) -> Any:
        raise Refusal("they are entered on the weapon.")


def _refuse_text(text: str) -> Values:
    raise Refusal("things are moved by giving, buying or finding them.")


LEGS = Rows(
    "legs",
    "Things",
    in_forms=False,
    columns=(
        Link("item", "Item", required=True),
        Text("name", "Name"),
        Whole("count", "Count", minimum=1, maximum=limits.POINTS, default=1),
        Link("from", "From"),
        Link("to", "To"),
    ),
    read_row=_refuse_text,
    write_row=lambda leg: counted(leg["name"], leg["count"]),
)
_HOW = Choice(
    "how", "How", options=tuple(Option(how.value, how.title()) for how in How), default="give", in_forms=False
)
_TRANSFER_FIELDS = (LEGS, _HOW, Link("game", "Game"), Text("note", "Note"), _Figures("figures", "Figures"))


def stored_legs(legs: Iterable[Leg]) -> list[dict[str, Any]]:
    return [
        {"item": leg.item, "name": leg.name, "count": leg.amount, "from": leg.giver, "to": leg.taker}
        for leg in legs
    ]


def legs_in(values: Values) -> tuple[Leg, ...]:
    return tuple(
        [Leg(leg["item"], leg["name"], leg["count"], leg["from"], leg["to"]) for leg in values["legs"]]
    )


def legs_of(event: Event) -> tuple[Leg, ...]:
    """The legs of an event, which has none unless it is a transfer."""
    return legs_in(event.values) if event.kind == TRANSFER.key else ()


def holders_in(event: Event) -> list[str]:
    """The giver and the taker of each of an event's legs."""
    legs = event.values["legs"] if event.kind == TRANSFER.key else ()
    return [leg[end] for leg in legs for end in ("from", "to")]


def as_transfer(event: Event) -> Transfer:
    return Transfer(event, How(event.values["how"]), legs_in(event.values), event.values["game"])


def tell_transfer(how: How, legs: tuple[Leg, ...], campaign: ReadOnlyCampaign) -> str:
    """Like "Ada gave Rope ×2 to Bram". Its first leg says who did it."""
    if not legs:
        return "nothing changed hands"
    first = legs[0]

    def things(chosen: Iterable[Leg]) -> str:
        return listed(_amount(leg, campaign.book) for leg in chosen)

    goods = things(leg for leg in legs if (leg.giver, leg.taker) == (first.giver, first.taker))
    in_return = things(leg for leg in legs if (leg.giver, leg.taker) != (first.giver, first.taker))
    price = f" for {in_return}" if in_return else ""
    giver, taker = campaign.holder_name(first.giver), campaign.holder_name(first.taker)
    if how is How.ALTER:
        return f"{giver} changed the figures of {goods}"
    if first.giver == OUTSIDE:
        verb = {How.BRING: "brought", How.BUY: "bought"}.get(how, "found")
        return f"{taker} {verb} {goods}{price}"
    if first.taker == OUTSIDE:
        verb = {How.USE: "used", How.SELL: "sold"}.get(how, "lost")
        return f"{giver} {verb} {goods}{price}"
    verb = {How.TRADE: "traded", How.LEAVE: "left"}.get(how, "gave")
    return f"{giver} {verb} {goods} to {taker}{price}"


def _amount(leg: Leg, book: Book) -> str:
    """Like "Rope ×2", or for money "15 Scrip"."""
    name = book.name_in(ARMOURY, leg.item) or leg.name
    is_money = book.items[ARMOURY].get(leg.item, {}).get("money")
    return f"{leg.amount:,} {name}" if is_money else counted(name, leg.amount)


def _tell_transfer(values: Values, campaign: ReadOnlyCampaign) -> str:
    told = tell_transfer(How(values["how"]), legs_in(values), campaign)
    return f"{told} ({values['note']})" if values["note"] else told


TRANSFER = EventKind(
    "transfer",
    "Transfer",
    lambda book: _TRANSFER_FIELDS,
    lambda values, book: f"{LEGS.format(values['legs'])} changed hands",
    tell=_tell_transfer,
    merging=Merging.ADDS_UP,
)

_CREW = Link("crew", "Crew", required=True, catalogue=CREWS)
_RENAMING = (_CREW, Text("was", "Was called", in_forms=False), Text("name", "Name", in_forms=False))
CREW_RENAMED = EventKind(
    "crew-renamed",
    "Renaming",
    lambda book: _RENAMING,
    lambda values, book: f"{values['was']} took the name {values['name']}",
    bookkeeping=True,
    merging=Merging.ADDS_UP,
)
"""Only for the story. The name itself is in the catalogue, and is the same at every point in the past."""

_HANDOVER = (
    _CREW,
    Link("was", "Was played by", catalogue=PLAYERS),
    Link("player", "Player", catalogue=PLAYERS),
)
CREW_HANDED_OVER = EventKind(
    "crew-handed-over",
    "Handover",
    lambda book: _HANDOVER,
    lambda values, book: (
        f"{book.name_in(CREWS, values['crew'])} passed from {book.name_in(PLAYERS, values['was'])} "
        f"to {book.name_in(PLAYERS, values['player']) or 'nobody in particular'}"
    ),
    merging=Merging.ADDS_UP,
)
"""It leaves the crew's earlier games with its earlier player. Taken back, they are all the present one's."""

_JOINING = (_CREW, Link("into", "Into", required=True, catalogue=CREWS))
CREWS_JOINED = EventKind(
    "crews-joined",
    "Joining of crews",
    lambda book: _JOINING,
    lambda values, book: (
        f"{book.name_in(CREWS, values['crew'])} joined {book.name_in(CREWS, values['into'])}"
    ),
    identity=("crew",),
)

EVENT_KINDS = (TRANSFER, CREW_RENAMED, CREW_HANDED_OVER, CREWS_JOINED)
EVENT_KEYS = frozenset(kind.key for kind in EVENT_KINDS)
