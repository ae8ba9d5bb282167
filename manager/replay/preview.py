"""A change, with what it does to the campaign."""

from functools import cached_property

from manager.basics.immutable import immutable
from manager.journal.steps import Change
from manager.replay.comparing import differences, held_only_in
from manager.replay.differences import Difference
from manager.replay.wording import Told, tell
from manager.rules.held import Held
from manager.rules.state import State


@immutable
class Effect:
    """A change with the states on either side of it. A preview is one that has not been saved."""

    change: Change
    before: State
    after: State

    @cached_property
    def differences(self) -> list[Difference]:
        return list(differences(self.before, self.after))

    @cached_property
    def newly_held(self) -> list[Held]:
        return held_only_in(self.after, self.before)

    @cached_property
    def released(self) -> list[Held]:
        """What was held before the change, and is not after it."""
        return held_only_in(self.before, self.after)

    @property
    def told(self) -> list[Told]:
        return [tell(difference) for difference in self.differences]

    @property
    def sentences(self) -> list[str]:
        return [each.sentence for each in self.told]
