"""What the user says about a Necromancer."""

from dataclasses import replace

from manager.fields.simple import Flag
from manager.games.nomicnecron import events
from manager.games.nomicnecron.editions import TOWER
from manager.rules import common

_STATUS = replace(common.STATUS, options=events.STATUSES)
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
