"""From a roster row, which says how a Necromancer stands now, to what the journal keeps."""

from manager.fields.field import Values
from manager.games.nomicnecron.actions import spelled_out
from manager.games.nomicnecron.fields import STANDING_KEYS
from manager.rules.picks import Revision


def revise(changed: Values) -> Revision:
    """Sets figures from now on. Changing those that they joined with would rewrite what followed."""
    revision = Revision({key: value for key, value in changed.items() if key not in STANDING_KEYS})
    figures = {key: value for key, value in changed.items() if key in STANDING_KEYS and value is not None}
    if "stunned" in figures:
        figures["stunned"] = "yes" if figures["stunned"] else "no"
    if figures:
        revision.events.append(("figures", {**spelled_out(figures), "reason": "Set by hand"}))
    return revision
