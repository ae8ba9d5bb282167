"""The figures of a monster, an item or a Location that a change saves, in words.

`Effect.told` leaves these out, since a form in the window already shows them.
"""

from collections.abc import Iterator

from manager.fields.field import Field, Values
from manager.fields.simple import Flag, Picture, Text, Whole
from manager.replay.comparing import edited_items
from manager.replay.preview import Effect
from manager.replay.wording import Told, tell
from manager.rules.catalogues import Catalogue
from manager.rules.in_force.book import Book
from manager.rules.things import ARMOURY


def told_of_items(effect: Effect) -> list[Told]:
    """An edit is told by what it changes, where that is worked out. Otherwise all the figures are given."""
    if edits := [tell(each) for each in edited_items(effect.before, effect.after)]:
        return edits
    item, book, system = effect.change.subject, effect.after.book, effect.after.system
    for catalogue in system.catalogues:
        was, now = effect.before.book.items[catalogue.key].get(item), book.items[catalogue.key].get(item)
        has_figures = catalogue.dated or catalogue is system.bestiary or catalogue.key == ARMOURY
        is_untold = was is None or not (catalogue.previewed or catalogue.dated)
        if now and has_figures and is_untold:
            figures = ", ".join(_figures(catalogue, now, book))
            return [Told.about(now["name"], f"{figures}.")] if figures else []
    return []


def _figures(catalogue: Catalogue, values: Values, book: Book) -> Iterator[str]:
    """Each field that is filled in, and then what follows from them."""
    for field in filter(_is_a_figure, catalogue.fields):
        value = values[field.key]
        is_filled_in = value is not None if isinstance(field, Whole) else bool(value)
        if is_filled_in:
            yield field.label if isinstance(field, Flag) else f"{field.label} {field.format(value)}"
    yield from (f"{label} {figure}" for label, figure in catalogue.facts(values, book).items())


def _is_a_figure(field: Field) -> bool:
    is_notes = isinstance(field, Text) and field.multiline
    return field.in_forms and field.key != "name" and not (is_notes or isinstance(field, Picture))
