"""The result fields that few games need. They get a key and a row when filled in, instead of a column."""

from collections.abc import Iterable

from manager.basics.english import dotted
from manager.basics.immutable import immutable
from manager.fields.field import Field, Values
from manager.fields.shares import Shares
from ui.desktop.dialogs.game.rows import Kind

_TAKEN_KEYS = "sdafltcw"


@immutable
class Occasional:
    """The fields that one small dialog edits."""

    fields: tuple[Field, ...]

    @property
    def title(self) -> str:
        return self.fields[0].section

    @property
    def key(self) -> str:
        """The first initial in its title that the grid has no use for, if there is one."""
        return next((word[0] for word in self.title.lower().split() if word[0] not in _TAKEN_KEYS), "")

    def in_words(self, result: Values) -> str:
        """What a result has in these fields, or nothing."""
        given = ((field, result[field.key]) for field in self.fields if result.get(field.key))
        return dotted(
            *(f.in_words(v) if isinstance(f, Shares) else f.format(v) for f, v in given if f.fits(v))
        )


def occasional_in(fields: Iterable[Field]) -> dict[Kind, Occasional]:
    """By the kind of row that shows them."""
    rare = [field for field in fields if field.occasional]
    shared = tuple(field for field in rare if isinstance(field, Shares))
    kinds = {Kind.SHARED: shared, Kind.EXTRA: tuple(field for field in rare if field not in shared)}
    return {kind: Occasional(its_fields) for kind, its_fields in kinds.items() if its_fields}
