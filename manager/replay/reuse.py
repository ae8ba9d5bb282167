"""How much of an earlier state a change leaves standing, so that an everyday action stays quick."""

from functools import cached_property
from typing import TYPE_CHECKING

from manager.basics.immutable import immutable
from manager.journal.fold import Touched
from manager.journal.named import CREWS
from manager.replay.careers import SHARED_KINDS
from manager.rules.character import Character
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.rules.things import ARMOURY, Holdings
from manager.rules.weapons import ITEM, WEAPONS

if TYPE_CHECKING:
    from manager.accounts.reckoning import Reckoning


@immutable
class Reuse:
    """An earlier state, and what has been touched since. It says how much of that state still holds."""

    earlier: State
    touched: Touched

    @property
    def book(self) -> bool:
        touched = self.touched
        changes_moved = touched.renumbered and bool(self.earlier.book.changes)
        return not (touched.rulings or touched.items or touched.named or changes_moved)

    @property
    def rules_of_the_pass(self) -> bool:
        """Whether a rulebook's pass would read the same rules. A note or a scenario changes none of them."""
        read_by_it = {RULEBOOK.key, ARMOURY, CREWS}
        is_untouched = read_by_it.isdisjoint(self._catalogues) and not self.touched.named
        return is_untouched and self._shape_is_the_same

    @property
    def world(self) -> bool:
        """Whether the same characters did all that they had done, under the same rules."""
        touched = self.touched
        return self._shape_is_the_same and not (touched.corrected or touched.edited or touched.games)

    @property
    def transfers(self) -> bool:
        """Whether every earlier transfer still comes to what it did. One that is held may not."""
        is_in_doubt = self.touched.corrected or self.touched.named or self.earlier.holdings.held
        return self._shape_is_the_same and not is_in_doubt

    @property
    def holdings(self) -> bool:
        touched = self.touched
        holders_edited = not touched.edited.isdisjoint(self.earlier.holdings.counts)
        earlier = self.earlier.holdings
        games_corrected = not touched.games.isdisjoint(self.earlier.ledger.games)
        may_touch_a_bequest = games_corrected and bool(earlier.transfers or earlier.held)
        things_moved = not touched.unowned_kinds.isdisjoint(SHARED_KINDS)
        stale = things_moved, touched.named, holders_edited, may_touch_a_bequest
        return self._shape_is_the_same and not any(stale)

    def characters(self, holdings: Holdings, reckoning: "Reckoning | None") -> dict[str, Character]:
        before = self.earlier.holdings
        if not self._shape_is_the_same or holdings.joined != before.joined:
            return {}
        stale = set(self.touched.characters)
        if holdings is not before:
            holders = holdings.counts.keys() | before.counts.keys()
            stale |= {
                holder for holder in holders if holdings.counts.get(holder) != before.counts.get(holder)
            }
        if reckoning:
            stale |= reckoning.reached(stale)
        return {who: each for who, each in self.earlier.characters.items() if who not in stale}

    @property
    def _shape_is_the_same(self) -> bool:
        """False when something has changed that any character's figures could depend on."""
        touched, catalogues = self.touched, self.earlier.system.catalogues
        shaping = any(each.shapes_characters and each.key in self._catalogues for each in catalogues)
        return not (touched.rulings or touched.renumbered or shaping)

    @cached_property
    def _catalogues(self) -> set[str]:
        """The catalogues that have changed in a way that could bear on what has already happened."""
        changed = set(self.touched.items)
        if ARMOURY in changed and self._are_unheard_of(self.touched.items[ARMOURY]):
            changed.remove(ARMOURY)
        return changed

    def _are_unheard_of(self, items: set[str]) -> bool:
        """Whether nothing so far has named these items. One that was removed can be, and may come back."""
        earlier = self.earlier
        # A transfer of an item that is missing is held, and so is a recruit's price in one.
        may_await_them = earlier.holdings.held or (earlier.statements and earlier.statements.held)
        rulebooks = (era.rulebook for era in earlier.book.eras if era.rulebook)
        weapons = (row for each in earlier.characters.values() for row in each.career.stored.get(WEAPONS, ()))
        named = {
            *earlier.book.items[ARMOURY],
            *(item for rulebook in rulebooks for item in rulebook.armoury_ids.values()),
            *(row.get(ITEM.key) for row in weapons),
        }
        return not may_await_them and named.isdisjoint(items)
