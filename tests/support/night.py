"""A small campaign with a scenario that is ready to play."""

from manager.campaign import Campaign
from manager.changes.characters import add_character
from manager.changes.in_force.book import add_item
from manager.games.necropolis.stalking.catalogue import PLANS, sample_plan
from manager.notebook.scenarios import SCENARIOS

BELL, CRYPT = "Ring the bell", "Seal the crypt"


def _scenario(secrets):
    def intent(state):
        values = {
            "name": "Evensong",
            "date": "2026-10-31",
            "characters": list(state.characters),
            "objectives": f"{BELL}\n{CRYPT}",
            "turn-limit": 3,
            "creatures": {"ghoul": 2},
            "loot": {"Petrol": 3},
            "plan": next(iter(state.book.items[PLANS.key])),
            "secret": True,
        }
        return add_item(SCENARIOS.key, values | secrets)(state)

    return intent


def evensong(path, **secrets):
    """Stalker A, two roaches, starts on point 11."""
    recruits = (
        add_character({"name": name, "crew": crew}) for name, crew in (("Ada", "Dogs"), ("Bo", "Rats"))
    )
    return Campaign.create_from(path, "necropolis", "Night", [*recruits, sample_plan(), _scenario(secrets)])
