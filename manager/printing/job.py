"""What to print, and how."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import field, replace
from functools import cached_property
from textwrap import shorten
from typing import TYPE_CHECKING, TypeGuard

from manager.basics.english import dotted
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.progress import Progress
from manager.printing.pdf.paper import Paper
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.roll_call import in_stack_order
from manager.rules.standings import Crew
from manager.rules.state import State
from manager.sharing.page.addresses import sheet_anchors
from manager.sheet.blocks import Block, Notes, On, Sheet

if TYPE_CHECKING:
    from manager.campaign import Campaign
    from manager.notebook.scenarios import Scenario
    from manager.printing.pdf.drawing import Pdf

_LONGEST_CREDIT = 240


@immutable
class Options:
    """What the user has chosen for one printing."""

    paper: Paper = Paper.A4
    only: tuple[str, ...] | None = None
    """Names or ids. None is everybody in play, or every creature or crew."""
    portraits: bool = True
    notes: bool = True
    ink_saver: bool = False
    fillable: bool = False
    own: Mapping[str, str | bool] = field(default_factory=dict)
    """The values of the document's own selectors and switches, by key."""
    page_address: str = ""
    """Where the page for phones is published. With it, each sheet has a QR code to its character."""


@immutable
class Job:
    """All that a document is printed from. The state may be the campaign's past."""

    campaign: Campaign
    state: State
    options: Options
    progress: Progress | None = None
    pack_parts: tuple[Callable[[Pdf, Job, Scenario], None], ...] = ()
    """What the game's own documents draw in a scenario's pack."""

    @property
    def moment(self) -> str:
        """When in the campaign the page is from."""
        state = self.state
        if state.until is not None:
            return f"as it stood after game {state.until}" if state.until else "as it stood before game 1"
        return state.system.as_of(len(state.games))

    @property
    def credit(self) -> str:
        """The rulebook's credit and licence. One that would crowd a card is whole only in the reference."""
        rulebook = self.state.book.rulebook
        texts = (rulebook.credit, rulebook.licence) if rulebook else ()
        short = [shorten(text, _LONGEST_CREDIT, placeholder="… (see the quick reference)") for text in texts]
        return dotted(*(text.removesuffix(".") for text in short))

    def characters(self) -> list[Character]:
        """The characters to print. Those who were named keep that order. It refuses if there are none."""
        state, only = self.state, self.options.only
        if only:
            return list(dict.fromkeys(map(state.character, only)))
        if only is not None:
            raise Refusal("Choose who to print.")
        chosen = in_play(state)
        if not chosen:
            raise Refusal(f"There is no {state.system.noun} in play to print. Recruit one, or print blanks.")
        return chosen

    def crews(self) -> list[Crew]:
        """The crews to print. It refuses if none was chosen."""
        only = self.options.only
        if only is None:
            return list(self.state.crews)
        if not only:
            raise Refusal("Choose a crew to print.")
        return list({crew.id: crew for crew in map(self.state.crew, only)}.values())

    def blocks(self, sheet: Sheet, on: On) -> list[Block]:
        """A sheet's blocks for this page.

        Notes that are left out leave the equipment, and on a sheet their lines.
        """
        blocks = []
        for block in sheet.shown(on):
            if self.options.notes or not is_personal_notes(block):
                blocks.append(block)
            elif on is On.SHEET or block.equipment:
                blocks.append(replace(block, text=block.equipment))
        return blocks

    def link_to(self, character: Character) -> str:
        """The address of their sheet in the page for phones, if that is published."""
        address = self.options.page_address
        return f"{address}#{self._sheet_anchors[character.id]}" if address else ""

    @cached_property
    def _sheet_anchors(self) -> Mapping[str, str]:
        return sheet_anchors(self.state)

    def portrait(self, sheet: Sheet) -> bytes | None:
        return self.picture(sheet.portrait) if sheet.portrait else None

    def picture(self, digest: str) -> bytes | None:
        """One of the campaign's pictures, unless the user prints without them."""
        return self.campaign.picture(digest) if self.options.portraits else None


def is_personal_notes(block: Block) -> TypeGuard[Notes]:
    return isinstance(block, Notes) and block.personal


def in_play(state: State) -> list[Character]:
    out = Status.DEAD, Status.RETIRED
    return in_stack_order(each for each in state.characters.values() if each.status not in out)
