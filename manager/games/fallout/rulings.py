"""Where the published rules leave the table a choice."""

from manager.fields.field import Option
from manager.rules.rulings import Ruling, Rulings

_FIRST_AID = Ruling(
    "first-aid-ap",
    "Paying for First Aid",
    "First Aid costs 10 AP, and the formula gives that many only to Agility 10.",
    (Option("one-turn", "in one turn"), Option("two-turns", "over two turns")),
)
RULINGS = (_FIRST_AID,)


def first_aid_can_be_split(rulings: Rulings) -> bool:
    return rulings[_FIRST_AID.key] == "two-turns"
