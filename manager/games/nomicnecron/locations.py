"""A campaign's Locations: the edition's own and any that were added, as the rules have them at one time."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from manager.basics import limits
from manager.basics.english import capital, dotted, plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import name_key
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.nomicnecron.editions import (
    BATTLEFIELD,
    DEN,
    EDITIONS,
    GRAVEYARD,
    LIBRARY,
    NAMED,
    TOWER,
    Location,
)
from manager.games.nomicnecron.figures import Figures, days_in_words, figures_of
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign, Saving
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Block, Notes

KEY = "locations"
_WITH_A_RULE = (TOWER, GRAVEYARD, LIBRARY, DEN, BATTLEFIELD)
"""Those whose effect Gravebook applies, and so puts into words from the figures in force."""
_ID = re.compile(f"{KEY}-[0-9a-f]+")
"""The id of a campaign's own Location, as its name makes it."""


class Place(Location):
    """A Location in one campaign, at one time."""

    closed: bool = False
    """Whether the Reaper has closed it. The Battlefield also closes by its own rule."""
    exists: bool = True
    """False before the change of rule that adds it, and once it has been removed."""


def places_of(book: Book) -> dict[str, Place]:
    """By key, every Location that the campaign has at any time, each as it is under these rules."""
    present, figures = book.items[KEY], figures_of(book.rulings)
    areas: dict[str, str] = {}
    places = {}
    for key, values in {**book.original.items[KEY], **present}.items():
        places[key] = Place(
            key=key,
            name=values["name"],
            area=areas.setdefault(name_key(values["area"]), values["area"]),
            corpses=values["corpses"],
            restock=values["restock"],
            effect=" ".join([*_rule_of(key, figures).split(), *values["effect"].split()]),
            closed=values["closed"] and key != TOWER,
            exists=key in present,
        )
    # Everybody starts in the Tower and falls back on it, so it stands even if its entry is unreadable.
    for key in _WITH_A_RULE:
        places.setdefault(key, Place(**NAMED[key].model_dump()))
    return places


def removed(key: str) -> Place:
    """Stands in for a Location that an action names, and that the campaign no longer has."""
    return Place(key=key, name="a Location since removed", exists=False)


def named(key: str, book: Book) -> Location:
    """A Location for its name alone."""
    name = book.name_in(KEY, key) or book.original.name_in(KEY, key)
    if key in NAMED and name == NAMED[key].name:
        return NAMED[key]
    return Location(key=key, name=name) if name else removed(key)


@immutable(kw_only=True)
class LocationField(Choice):
    """The key of a published Location, or the id of a campaign's own. Any other is from a newer release."""

    changing: bool = True

    def fits(self, value: object) -> bool:
        return isinstance(value, str) and (value in NAMED or bool(_ID.fullmatch(value)))


def option_for(place: Location) -> Option:
    aliases = NAMED[place.key].aliases if place.key in NAMED else ()
    return Option(place.key, place.name, aliases=(place.the, *aliases))


def offering(fields: Iterable[Field], places: Iterable[Location]) -> tuple[Field, ...]:
    """The same fields, where any that asks for a Location offers these."""
    options = tuple(map(option_for, places))
    return tuple(
        replace(each, options=options) if isinstance(each, LocationField) else each for each in fields
    )


def in_book(fields: tuple[Field, ...], book: Book) -> tuple[Field, ...]:
    """The same fields, where any that asks for a Location offers those of these rules."""
    if not any(isinstance(each, LocationField) for each in fields):
        return fields
    places = [named(key, book) for key in book.items[KEY]]
    is_as_published = len(places) == len(NAMED) and all(each is NAMED.get(each.key) for each in places)
    return fields if is_as_published else offering(fields, places)


def _rule_of(key: str, figures: Figures) -> str:
    field = figures.battlefield
    left = "a Corpse" if figures.den_corpses == 1 else plural(figures.den_corpses, "Corpse")
    if key == TOWER:
        return f"+{figures.tower_mana} Mana at each Hourglass."
    if key == GRAVEYARD:
        return "A Reanimate may nudge one die up or down by 1."
    if key == LIBRARY:
        return f"Study: {figures.study_knowledge} Knowledge for {figures.study_mana} Mana."
    if key == DEN:
        lost = (
            "a random Shambler" if figures.den_shamblers == 1 else f"{figures.den_shamblers} random Shamblers"
        )
        return f"Each Hourglass, lose {lost}, or with none flee to the Tower. The Den gains {left}."
    if key == BATTLEFIELD:
        return (
            f"{capital(days_in_words(field.ghoul_days))}: a Ghoul for {field.ghoul_mana} more Mana. "
            f"{capital(days_in_words(field.skeleton_days))}: only Skeletons. Closed from day {field.closes}."
        )
    return ""


def _published(rulings: Rulings) -> Mapping[str, Values]:
    def effect(place: Location) -> str:
        """What is left of its published text, beside the rule that Gravebook applies."""
        if place.key == BATTLEFIELD:
            return "Never gains a Corpse."
        return "" if place.key in _WITH_A_RULE else place.effect

    return {
        place.key: {
            "name": place.name,
            "area": place.area,
            "corpses": place.corpses,
            "restock": place.restock,
            "effect": effect(place),
        }
        for place in EDITIONS.of(rulings).locations
    }


def _prepare(item: str, given: Values, book: Book) -> Saving:
    if item == TOWER and given.get("closed"):
        raise Refusal("The Tower cannot close: everybody starts there, and falls back on it.", field="closed")
    return Saving(given)


def _summary(values: Values, book: Book) -> str:
    restock = f"Restock +{values['restock']}" if values["restock"] else ""
    corpses = f"{plural(values['corpses'], 'Corpse')} at first" if values["corpses"] else ""
    return dotted("Closed" if values["closed"] else "", values["area"] or "In no Area", corpses, restock)


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    rule = _rule_of(book.id_for(KEY, values["name"]), figures_of(book.rulings))
    effect = f"{rule} {values['effect']}".strip()
    return (Notes(effect),) if effect else ()


def _in_use(item: str, campaign: ReadOnlyCampaign) -> str:
    for character in campaign.characters.values():
        moments = (moment.values for moment in character.career.timeline)
        if any(values.get("location") == item for values in (character.career.values, *moments)):
            name = campaign.book.name_in(KEY, item)
            return f"{character.name} has had to do with {name}, so it cannot be removed. Close it instead."
    return ""


LOCATIONS = Catalogue(
    KEY,
    "Location",
    "Locations",
    (
        Text("name", "Name", required=True),
        Text("area", "Area", help="Travel joins the Locations of one Area."),
        Whole(
            "corpses",
            "Corpses at first",
            default=0,
            maximum=limits.POINTS,
            help="If this changes from a time on, the Location has that many at that time.",
        ),
        Whole(
            "restock", "Restock", default=0, help="The Corpses that a Restock adds. With 0, there is none."
        ),
        Text("effect", "Effect", multiline=True, help="Shown and printed. The Reaper applies it by hand."),
        Flag("closed", "Closed", help="Whoever is there goes to the Tower, and orders to go there lapse."),
    ),
    view="rules",
    text="The places on the map. Each can be changed or closed, and you can add your own.",
    published=_published,
    id_from_name=True,
    dated=True,
    describe=_describe,
    summary=_summary,
    prepare=_prepare,
    in_use=_in_use,
)
