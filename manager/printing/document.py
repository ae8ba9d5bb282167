"""How a document is declared: what it is called, what the user chooses for it, and what prints it.

The command line makes its options from the declarations at every launch, so they import nothing heavy.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY
from enum import Enum, auto
from typing import TYPE_CHECKING

from manager.basics.immutable import immutable

if TYPE_CHECKING:
    from manager.notebook.scenarios import Scenario
    from manager.printing.job import Job, Options
    from manager.printing.pdf.drawing import Pdf
    from manager.printing.pdf.paper import Printed
    from manager.rules.state import State


class Subjects(Enum):
    """What a document can be narrowed to, by ticking some or with `--only`."""

    NOTHING = auto()
    CHARACTERS = auto()
    CREATURES = auto()
    CREWS = auto()


@immutable
class Switch:
    """A document's own choice of yes or no: a check box in the window, and a flag on the command line."""

    key: str
    label: str
    help: str
    offered: Callable[[State], bool] = lambda state: True
    """Whether it can make a difference in the campaign's game."""

    def is_on(self, options: Options) -> bool:
        return bool(options.own.get(self.key))


PLAYERS = Switch("players", "The players’ copy", "the players’ copy")


def _has_plans(state: State) -> bool:
    from manager.notebook.scenarios import plans_of

    return plans_of(state) is not None


GRID = Switch("grid", "The grid, for players too", "the grid, in the players’ copy too", _has_plans)
"""The GM must ask for it, because even that a scenario has a stalking plan is a secret."""


@immutable
class Selector:
    """A document's own choice of one thing in the campaign: a list in the window, and `--key NAME`."""

    key: str
    label: str
    help: str
    names_in: Callable[[State], Mapping[str, str]]
    """The names of what there is to choose from, by id."""

    def chosen(self, options: Options) -> str:
        """An id or a name, or nothing if the user has not chosen."""
        return str(options.own.get(self.key, ""))


@immutable
class Document:
    """One kind of PDF that a campaign can be printed as."""

    key: str
    title: str
    text: str
    prints: Callable[[Job], Printed]
    _: KW_ONLY
    subjects: Subjects = Subjects.NOTHING
    heeds: tuple[str, ...] = ("ink_saver",)
    """Which of the yes-or-no fields of `Options` make a difference to it."""
    selectors: tuple[Selector, ...] = ()
    switches: tuple[Switch, ...] = ()
    shows_whole_sheet: bool = False
    """Whether it shows all of a character's sheet. Otherwise it shows no more than their card does."""
    warns_of_held: bool = False
    """Whether it shows careers, so that the user should hear of whatever is held and missing from them."""
    for_players: Callable[[Options], bool] = lambda options: False
    """Whether it goes to the players. Its job then has the public state, in which there is no secret."""
    offered: Callable[[State], bool] = lambda state: True
    """Whether the campaign's game has such a document."""
    why_empty: Callable[[State], str] = lambda state: ""
    """Why it has nothing to show so far, or nothing if it has something."""
    in_pack: Callable[[Pdf, Job, Scenario], None] | None = None
    """Draws its pages for a scenario's pack, if it has any there."""

    def first_choices(self, state: State) -> dict[str, str]:
        """The first thing in each of its selectors, for printing it with nobody to ask."""
        return {selector.key: next(iter(selector.names_in(state)), "") for selector in self.selectors}
