"""The three catalogues that every game has: crews, players and the armoury."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from manager.basics import limits
from manager.basics.english import dotted, listed
from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.fields.compound import Rows
from manager.fields.field import Field, Values
from manager.fields.links import Link
from manager.fields.simple import Choice, Flag, Picture, Text, Whole
from manager.journal import named
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign, Saving
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.things import ARMOURY
from manager.rules.weapons import ITEM, WEAPONS
from manager.sheet.blocks import Block, Figure, Figures, Notes


class _Name(Text):
    """The name that an id was made from. Two copies that spelt it differently still mean the same thing."""

    def combined(self, base: Any, ours: Any, theirs: Any) -> Any:
        return min(ours, theirs) if name_key(ours) == name_key(theirs) else None


_NAME = _Name("name", "Name", required=True)
_NOTES = Text("notes", "Notes", multiline=True, aliases=("note",))


def _crew_in_use(crew: str, campaign: ReadOnlyCampaign) -> str:
    name = campaign.book.name_in(named.CREWS, crew)
    has_members = any(crew in character.career.crews for character in campaign.characters.values())
    if has_members or crew in campaign.holdings.counts or crew in campaign.holdings.joined.values():
        return f"{name} cannot be removed: it has members, a stash or a history. Join it to another crew."
    return ""


CREWS = Catalogue(
    named.CREWS,
    "crew",
    "Crews",
    (
        _NAME,
        Link("player", "Player", catalogue=named.PLAYERS),
        Picture("picture", "Picture"),
        _NOTES,
        Flag("founded", "Founded", in_forms=False, in_tables=False),
        OPENING,
    ),
    id_from_name=True,
    previewed=False,
    in_use=_crew_in_use,
)
"""A crew that was `founded` was made on purpose, and so is listed even while it has nobody."""

PLAYERS = Catalogue(named.PLAYERS, "player", "Players", (_NAME,), id_from_name=True, previewed=False)


def armoury(
    weapons: Rows | None = None, published: Callable[[Rulings], Iterable[Values]] = lambda rulings: ()
) -> Catalogue:
    """`weapons` is the game's field for a character's weapons, and `published` gives its stock ones."""
    figures = tuple(map(_as_figure, weapons.columns[1:])) if weapons else ()
    is_weapon = Flag(
        "weapon",
        "Weapon",
        section="Weapon" if weapons else "",
        in_forms=bool(weapons),
        help="Any figure below makes it one.",
    )
    fields = (
        replace(_NAME, aliases=("item", "item name")),
        Whole("price", "Price", maximum=limits.POINTS, aliases=("cost",)),
        Flag("money", "Money", aliases=("currency",), help="Prices are paid in it."),
        _NOTES,
        replace(is_weapon, in_tables=bool(weapons)),
        *figures,
    )
    return Catalogue(
        ARMOURY,
        "item",
        "Armoury",
        fields,
        text="Define a weapon, an item or your money once, and it is offered everywhere.",
        id_from_name=True,
        published=lambda rulings: {_stock_id(row): {**row, "weapon": True} for row in published(rulings)},
        describe=partial(_describe, figures),
        summary=partial(_summary, figures),
        prepare=partial(_prepare, figures),
        vet=partial(_vet, bool(weapons)),
        in_use=_item_in_use,
    )


def money_in(book: Book) -> str | None:
    """The id of the item that prices are paid in. A rulebook's money goes before any other."""
    monies = [key for key, item in book.items[ARMOURY].items() if item["money"]]
    ruled = book.rulebook.armoury_ids.values() if book.rulebook else ()
    return min(monies, key=lambda key: key not in ruled, default=None)


def _stock_id(weapon: Values) -> str:
    """A released edition's weapons keep their names for good, so this is as fixed as a key."""
    return named.id_from_name(ARMOURY, weapon["name"])


def _as_figure(column: Field) -> Field:
    """A choice starts unset here, so that an item is not a weapon until somebody says so."""
    figure = replace(column, section="Weapon")
    return replace(figure, default=None) if isinstance(figure, Choice) else figure


def _given(figures: Iterable[Field], values: Values) -> list[Field]:
    return [figure for figure in figures if values.get(figure.key, figure.default) != figure.default]


def _prepare(figures: tuple[Field, ...], item: str, given: Values, book: Book) -> Saving:
    """Giving an item a weapon's figure makes it a weapon."""
    return Saving({**given, "weapon": True} if _given(figures, given) else given)


def _vet(has_weapons: bool, values: Values, campaign: ReadOnlyCampaign) -> None:
    if values["weapon"] and not has_weapons:
        raise Refusal("Weapons have no figures in this game. Put what it does in its notes.", field="weapon")
    item = campaign.book.id_for(ARMOURY, values["name"])
    if not values["weapon"] and (carriers := brought_by(item, campaign)):
        raise Refusal(f"It must stay a weapon: {listed(carriers)} brought it as one.", field="weapon")
    if values["weapon"] and values["money"]:
        raise Refusal("A weapon cannot also be money.", field="money")


def _figure_text(figure: Field, values: Values) -> str:
    if isinstance(figure, Flag):
        return figure.label
    text = figure.format(values[figure.key])
    return text if isinstance(figure, Choice) else f"{figure.label} {text}"


def _summary(figures: tuple[Field, ...], values: Values, book: Book) -> str:
    price = "" if values["price"] is None else f"costs {values['price']:,}"
    about = dotted(*(_figure_text(figure, values) for figure in _given(figures, values)), price)
    kind = "Money" if values["money"] else ""
    return dotted(kind, about) or values["notes"].partition("\n")[0] or "No price yet"


def _describe(figures: tuple[Field, ...], values: Values, book: Book) -> tuple[Block, ...]:
    money = book.name_in(ARMOURY, money_in(book) or "")
    price = (
        Figure("Price", "–", "not set")
        if values["price"] is None
        else Figure("Price", f"{values['price']:,}", money)
    )
    numbers = [figure for figure in figures if values["weapon"] and not isinstance(figure, Flag)]
    tiles = [Figure(figure.label, figure.format(values[figure.key]) or "–") for figure in numbers]
    flags = [figure.label for figure in _given(figures, values) if isinstance(figure, Flag)]
    words = values["notes"]
    blocks: list[Block] = [Notes("Prices are paid in it.")] if values["money"] else [Figures((*tiles, price))]
    blocks += [Notes(dotted(*flags))] if flags else []
    return (*blocks, Notes(words, title="Notes")) if words else tuple(blocks)


def brought_by(item: str, campaign: ReadOnlyCampaign) -> list[str]:
    """The names of those whose stored weapons name this item."""
    return [
        character.name
        for character in campaign.characters.values()
        if any(row[ITEM.key] == item for row in character.career.stored.get(WEAPONS, ()))
    ]


def _item_in_use(item: str, campaign: ReadOnlyCampaign) -> str:
    name = campaign.book.name_in(ARMOURY, item)
    if any(part["item"] == item for part in campaign.book.original.items[RULEBOOK.key].values()):
        return f"{name} cannot be removed: it is in the rulebook. Remove it there first."
    if carriers := brought_by(item, campaign):
        return f"{name} cannot be removed: it is a weapon of {listed(carriers)}."
    if any(leg.item == item for transfer in campaign.holdings.transfers for leg in transfer.legs):
        return f"{name} cannot be removed: it has been found or has changed hands. Take that back first."
    return ""
