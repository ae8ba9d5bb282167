"""Things that users do, in any game, each chosen by a seeded generator. Some will be refused."""

from tests.support.doings.anything import DOINGS, any_intent, do_anything
from tests.support.doings.ashfall import WITH_A_RULEBOOK, any_ashfall, ashfall_for
from tests.support.doings.choosing import (
    CREWS,
    LOOT,
    NAMES,
    line_up,
    pick_for,
    recruit_values,
    result_values,
    ruling_for,
)
from tests.support.doings.holdings import WITH_LOOT, WITH_THINGS
from tests.support.doings.in_time import any_ruling, dated, dated_action, dated_change, some_start
from tests.support.doings.repeating import replayed, seeded_ids, seen
from tests.support.doings.writing import WITH_NOTES, any_writing

__all__ = [
    "CREWS",
    "DOINGS",
    "LOOT",
    "NAMES",
    "WITH_A_RULEBOOK",
    "WITH_LOOT",
    "WITH_NOTES",
    "WITH_THINGS",
    "any_ashfall",
    "any_intent",
    "any_ruling",
    "any_writing",
    "ashfall_for",
    "dated",
    "dated_action",
    "dated_change",
    "do_anything",
    "line_up",
    "pick_for",
    "recruit_values",
    "replayed",
    "result_values",
    "ruling_for",
    "seeded_ids",
    "seen",
    "some_start",
]
