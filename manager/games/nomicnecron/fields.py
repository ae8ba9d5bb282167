"""What the user says about a Necromancer."""

from dataclasses import replace

from manager.basics.immutable import immutable
from manager.fields.simple import Choice, Flag
from manager.games.nomicnecron import events
from manager.games.nomicnecron.editions import TOWER
from manager.rules import common
from manager.rules.events import STATUS_OPTIONS


@immutable(kw_only=True)
class _StatusField(Choice):
    """Somebody who joined dead or retired under a rulebook stays readable without it."""

    def fits(self, value: object) -> bool:
        return any(option.key == value for option in STATUS_OPTIONS)


_STATUS = _StatusField("status", "Status", options=events.STATUSES, default="active", in_forms=False)
_STANDING = tuple(
    replace(field, section="Standing")
    for field in (
        replace(events.MANA, help="Left empty, a newcomer gets the mean of the active Necromancers."),
        replace(events.COHORT, help="Left empty, a newcomer gets their mean number of Zombies."),
        replace(events.LOCATION, required=False, default=TOWER),
        replace(events.KNOWLEDGE, default=0),
        Flag("stunned", "Stunned"),
    )
)
STANDING_KEYS = {field.key for field in _STANDING}
"""The fields whose values change with the actions that are taken."""

CHARACTER_FIELDS = (*common.IDENTITY, _STATUS, *_STANDING, *common.WRITING)
WITH_A_RULEBOOK = tuple(
    replace(_STATUS, options=STATUS_OPTIONS) if field is _STATUS else field for field in CHARACTER_FIELDS
)
"""The same, where a table can kill or retire a Necromancer."""
