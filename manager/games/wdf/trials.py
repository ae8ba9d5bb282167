"""What a ruling would come to, for its form to show as the user types."""

from manager.basics.english import dotted
from manager.fields.field import Values
from manager.games.wdf.levels import LEVEL_RULINGS, levels_in, reward
from manager.games.wdf.monsters import MONSTERS
from manager.games.wdf.rulings import LADDER, LEVEL_SEVEN, MONSTER_XP, ROUNDING
from manager.games.wdf.worth import OWN_XP, xp_working
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.in_force.rulings import Rulings

_EXAMPLE: Values = {
    "name": "An example monster",
    "attack": 5,
    "intelligence": 2,
    "hits": 4,
    "armour": 1,
    "defence": 2,
}


def trial(key: str, rulings: Rulings, campaign: ReadOnlyCampaign) -> str:
    if key in (MONSTER_XP.key, ROUNDING.key):
        monsters = campaign.book.items[MONSTERS.key].values()
        monster = next((each for each in monsters if each[OWN_XP] is None), _EXAMPLE)
        return f"{monster['name']}: {xp_working(monster, rulings)}"
    second, *later = levels_in(rulings)[1:]
    if key in (LADDER.key, LEVEL_SEVEN.key):
        return dotted(f"Level 2 at {second.xp:,} XP", *(f"{each.number} at {each.xp:,}" for each in later))
    return f"Level 2 brings {reward(second)}." if key in LEVEL_RULINGS else ""
