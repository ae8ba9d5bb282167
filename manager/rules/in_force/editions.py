"""A game's tables are TOML, validated into frozen models. Nothing in them is run.

They come in editions, `resources/rules/GAME/edition-N.toml`. A released edition never changes, and each
campaign names the one that it is played by, so that no release changes an old campaign.
"""

import tomllib
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Generic, TypeVar

from manager.basics.frozen import Frozen
from manager.fields.field import Field, Option
from manager.rules.in_force.rulings import FigureRuling
from resources import ROOT

EDITION = "edition"
"""The key under which a campaign's edition is stored, and travels, among its rulings."""
FIRST_EDITION = "1"
"""The edition of a campaign that names none."""


class Edition(Frozen):
    """One edition of a game's tables. Each game subclasses this."""

    changes: str = ""
    """A sentence on what differs from the edition before, for those who are offered this one."""

    # Each is read once, so it can stand for itself as the key of a cache.
    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other


E = TypeVar("E", bound=Edition, covariant=True)


class Editions(Generic[E]):
    """All the editions of one game's tables. Each is read when it is first needed."""

    def __init__(self, game: str, model: type[E]) -> None:
        self.folder = ROOT / "rules" / game
        self._model = model
        self._read: dict[str, E] = {}

    @cached_property
    def numbers(self) -> tuple[str, ...]:
        """The numbers of the editions, oldest first, as the text that is stored."""
        files = self.folder.glob("edition-*.toml")
        return tuple(sorted((file.stem.removeprefix("edition-") for file in files), key=int))

    @property
    def first(self) -> E:
        """The first edition. Use it for what every edition shares, such as the names of a form's options."""
        return self.numbered(FIRST_EDITION)

    def of(self, rulings: Mapping[str, str]) -> E:
        """The tables that a campaign with these rulings is played by."""
        return self.numbered(rulings.get(EDITION, FIRST_EDITION))

    def ruling(self, field: Field, reason: str, published: Callable[[E], object]) -> FigureRuling:
        """The ruling on one figure. It takes its key, title and section from the field that reads it."""
        text = field.format(published(self.first))
        return FigureRuling(
            field.key,
            field.label,
            reason,
            (Option(text, text),),
            field,
            field.section,
            reader=field,
            published=lambda number: published(self.numbered(number)),
        )

    def numbered(self, number: str) -> E:
        if number not in self._read:
            text = (self.folder / f"edition-{number}.toml").read_text("utf-8")
            self._read[number] = self._model.model_validate(tomllib.loads(text))
        return self._read[number]
