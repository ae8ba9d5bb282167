"""The recipes in the manual do what it says."""

import re

import pytest

from manager import Refusal
from manager.changes.by_rulebook.accounts import edit_account, pick_trait, roll_on
from manager.changes.games import Victory, record_game
from manager.changes.holdings import things
from manager.changes.in_force.rulebooks import set_rulebook
from manager.rulebooks.files import document_from
from manager.rulebooks.keys import ABOUT_KEYS, KEYS, ROW_KEYS
from resources import MANUAL
from tests.support.rulebooks import InMemory

PAGE = (MANUAL / "rulebook-reference.md").read_text("utf-8")
EXAMPLE, FIRST, *RECIPES = re.findall(r"^```toml\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


@pytest.fixture
def club():
    """Every recipe at once. The Kiln have 215 gold, and a rating of 18."""
    campaign = InMemory(FIRST)
    for recipe in RECIPES:
        campaign.apply(set_rulebook(document_from(recipe), adding=True))
    campaign.add("Ada", kind="captain", crew="Kiln")
    campaign.add("Bram", kind="trooper", crew="Kiln")
    return campaign


def test_the_page_has_every_key_and_each_recipe_needs_only_the_first():
    keys = {*ABOUT_KEYS, *ROW_KEYS, *KEYS, *(key for keys in KEYS.values() for key in keys)} - {"entries"}
    assert [key for key in keys if f"`{key}`" not in PAGE] == []
    assert InMemory(EXAMPLE).state.system.name == "Cinder Road"
    assert all(InMemory(FIRST + recipe).state.book.rulebook.parts for recipe in RECIPES)


def test_advances(club):
    club.apply(edit_account("Bram", {"xp": 12, "move": 6}))
    for faces, move, rolls in (([5, 5], 7, 3), ([5, 5], 7, 3), ([3, 4], 7, 2), ([1, 1], 7, 1)):
        club.apply(roll_on("advance", "Bram", faces))
        assert (club.numbers("Bram", "move"), club.statement("Bram").due["advance"]) == ((move,), rolls)
    assert not club.allows(pick_trait("Bram", "faster"))
    for trait in ("keener", "dodge", "drilled"):
        club.apply(pick_trait("Bram", trait))
    bram = club.statement("Bram")
    assert (bram.figure("aim").value, bram.figure("move").value, bram.number("xp"), bram.due) == (
        "2+",
        '7"',
        9,
        {},
    )


def test_injuries_and_capture(club):
    club.apply(record_game({"Ada": {"downed": 1}}))
    for faces in ([2, 1, 2], [3, 1], [2, 2]):
        club.apply(roll_on("injury", "Ada", faces))
    assert club.statement("Ada").due == {"release": 1}
    club.apply(pick_trait("Ada", "ransomed"))
    assert club.numbers("Ada", "move", "crew.gold") == (4, 215 - 2 - 30)


def test_henchmen(club):
    club.add("The Lads", kind="henchmen", crew="Kiln")
    club.apply(pick_trait("The Lads", "one_more"))
    assert club.numbers("Kiln", "headcount", "gold") == (4, 215 - 20 - 20)
    club.apply(record_game({"The Lads": {"models_lost": 2}}))
    for status in ("active", "dead"):
        club.apply(roll_on("casualty", "The Lads", [1]))
        assert club.state.character("The Lads").status == status


def test_upkeep_underdogs_exploration_and_limits(club):
    club.add("Cleo", kind="sellsword", crew="Rats")
    club.apply(record_game({"Ada": {}, "Bram": {"downed": 1}, "Cleo": {}}, victory=Victory(["Kiln"])))
    assert (club.numbers("Cleo", "xp", "crew.gold"), club.numbers("Bram", "xp")) == ((1, 300 - 40 - 16), (0,))
    club.apply(roll_on("conquest", "Kiln", [6]))
    club.apply(roll_on("search", "Kiln", [6, 6, 4]))
    assert club.numbers("Kiln", "gold") == (215 - 2 + 30 + 20,)
    club.apply(things.buy("Rifle", "Ada"))
    with pytest.raises(Refusal, match="Only a captain"):
        club.apply(things.buy("Rifle", "Bram"))
    with pytest.raises(Refusal, match="one captain"):
        club.add("Dov", kind="captain", crew="Kiln")
