"""Storing an item so that whatever is the GM's alone is in entries of its own.

Everything for players is made from the public entries, so a secret is never there to be filtered out.
"""

from manager.fields.field import Values
from manager.fields.simple import Flag
from manager.journal.entries import ItemRemoved, ItemSaved
from manager.rules.catalogues import Catalogue

SECRET = Flag("secret", "GM only", secret=True, help="Players see nothing of it until you reveal it.")
"""In a catalogue that has this field, any one item can be the GM's alone."""


def is_secret(catalogue: Catalogue, values: Values) -> bool:
    return catalogue.secret or bool(values.get(SECRET.key))


def saving(
    catalogue: Catalogue, item: str, changed: Values, current: Values
) -> tuple[ItemSaved | ItemRemoved, ...]:
    """The entries that give an item these changed values. `current` is empty for a new one.

    Revealing an item publishes it as it now stands, and nothing that it said before.
    """

    def saved(values: Values, *, secret: bool) -> tuple[ItemSaved, ...]:
        return (
            (ItemSaved(catalogue=catalogue.key, id=item, values=dict(values), secret=secret),)
            if values
            else ()
        )

    whole = {**current, **changed}
    was_public = bool(current) and not is_secret(catalogue, current)
    if is_secret(catalogue, whole):
        if was_public:
            return hiding(catalogue, item, whole)
        return saved(changed, secret=True)
    private = {field.key for field in catalogue.fields if field.secret}
    published = changed
    if not was_public and SECRET in catalogue.fields:
        # Every field, so that what was revealed cannot be told from what was public from the start.
        published = {field.key: whole.get(field.key, field.default) for field in catalogue.fields}
    shown = {key: value for key, value in published.items() if key not in private}
    return *saved(shown, secret=False), *saved(
        {key: changed[key] for key in changed if key in private}, secret=True
    )


def hiding(catalogue: Catalogue, item: str, values: Values) -> tuple[ItemRemoved, ItemSaved]:
    """To the players it is removed, and the GM has it anew."""
    anew = ItemSaved(catalogue=catalogue.key, id=item, values=dict(values), secret=True)
    return ItemRemoved(catalogue=catalogue.key, id=item), anew


def removal(catalogue: Catalogue, item: str, current: Values) -> ItemRemoved:
    return ItemRemoved(catalogue=catalogue.key, id=item, secret=is_secret(catalogue, current))
