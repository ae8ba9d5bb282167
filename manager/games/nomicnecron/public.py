"""What every player may know: for the printed roster, and for the game's blog."""

from datetime import date

from manager.basics.dates import show_date
from manager.basics.english import dotted, plural
from manager.games.nomicnecron.amending import still_to_come
from manager.games.nomicnecron.conditions import next_restock
from manager.games.nomicnecron.editions import BATTLEFIELD
from manager.games.nomicnecron.locations import LOCATIONS, Place
from manager.games.nomicnecron.moments import show_day
from manager.games.nomicnecron.realm import Realm, Standing
from manager.games.nomicnecron.sheet import as_of, names
from manager.sheet.blocks import Column, Table

_FEW = 12
"""With more Necromancers than this, lists of names would push the state off its one page."""


def public_blocks(realm: Realm) -> tuple[Table, ...]:
    few = len(realm.everyone) <= _FEW
    return _necromancers(realm), _locations(realm, few=few), *([_strength(realm)] if few else [])


def forecast(realm: Realm, place: Place, day: date | None) -> str:
    """When a Location opens or closes, or else the Battlefield's phase, or when it can be restocked."""
    if turn := _opening_or_closing(realm, place):
        return turn
    if realm.is_closed(place, day):
        return "Closed"
    if place.key == BATTLEFIELD:
        return _phase(realm, day)
    if again := next_restock(realm, place, day):
        return f"Restock from {show_day(again)}"
    return f"Restock +{place.restock}" if place.restock else ""


def _opening_or_closing(realm: Realm, place: Place) -> str:
    is_open = place.exists and not place.closed
    for book in still_to_come(realm):
        values = book.items[LOCATIONS.key].get(place.key)
        will_be_open = values is not None and not values["closed"]
        if will_be_open != is_open:
            return f"{'Closes' if is_open else 'Opens'} {show_date(book.changes[-1].start.at)}"
    return ""


def _phase(realm: Realm, day: date | None) -> str:
    count, rules = realm.battlefield_day(day), realm.figures.battlefield
    if count is None or count < 0:
        return "Before day 0"
    if count in rules.ghoul_days:
        return f"Day {count}: Ghouls for {rules.ghoul_mana} Mana"
    if count in rules.skeleton_days:
        return f"Day {count}: only Skeletons"
    return f"Day {count} of {rules.closes}"


def _necromancers(realm: Realm) -> Table:
    columns = (
        Column("Necromancer", 5, strong=True),
        Column("Location", 3.6),
        Column("Cohort", 2.8),
        Column("State", 2, muted=True),
        Column("Mana", 1.7, right=True),
        Column("Knowledge", 2.3, right=True),
        Column("Attack", 1.6, right=True),
        Column("Defense", 1.8, right=True),
    )
    rows = tuple(_row(who) for who in sorted(realm.everyone.values(), key=lambda who: not who.active))
    return Table(columns, rows, "Nobody has joined yet.", title="Necromancers", hint=as_of(realm))


def _row(who: Standing) -> tuple[str, ...]:
    state = dotted("" if who.active else who.status.title(), "Stunned" if who.stunned else "")
    figures = who.mana.value, who.knowledge.value, who.attack, who.defense
    return who.name, who.location.name, who.cohort, state, *(f"{figure:,}" for figure in figures)


def _locations(realm: Realm, *, few: bool) -> Table:
    columns = (
        Column("Location", 3.2, strong=True),
        Column("Area", 3, muted=True),
        Column("Corpses", 1.5),
        Column("Outlook", 4.3, muted=True),
        Column("Who is there", 5.5),
    )
    company = realm.company()

    def present(here: list[Standing]) -> str:
        return names(here) if few or not here else plural(len(here), "Necromancer")

    rows = tuple(
        (
            place.name,
            place.area,
            f"{realm.corpses[place.key].value:,}",
            forecast(realm, place, realm.today),
            present(company[place.key]),
        )
        for place in realm.places.values()
    )
    return Table(columns, rows, title="Locations")


def _strength(realm: Realm) -> Table:
    active = realm.active
    rows = []
    for who in active:
        weaker = [other for other in active if who.stronger_than(other)]
        beats_them_all = len(weaker) == len(active) - 1
        if beats_them_all and len(weaker) > 2:
            rows.append((who.name, "Everybody else"))
        elif weaker:
            rows.append((who.name, names(weaker)))
    return Table(
        (Column("Necromancer", 5, strong=True), Column("Is Stronger than", 15.8)),
        tuple(rows),
        "Nobody is Stronger than anybody.",
        title="Strength",
        hint="Attack Power above the other’s Defense",
    )
