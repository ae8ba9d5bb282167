"""Copying an anti-hero into the bestiary, so that the heroes can meet them as a monster."""

from collections.abc import Collection, Mapping

from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.fields.field import Values
from manager.games.wdf.character import Hero
from manager.games.wdf.monsters import MONSTERS, SHARED_KILLS, met_in
from manager.games.wdf.sheet import HeroSheet
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.state import State


def as_monster(who: str, campaign: ReadOnlyCampaign) -> Values | None:
    """The bestiary entry for the character with this id, or None if they are not an anti-hero."""
    hero = campaign.characters[who]
    assert isinstance(hero, Hero)
    if not hero.hero_class.anti_hero:
        return None
    notes = f"{HeroSheet(hero).summary}.\n{hero.values['spells']}".strip()
    return {"name": hero.name, **hero.scores, "notes": notes}


def vet_results(results: Mapping[str, Values], entered: Collection[str], state: State) -> None:
    """Refuses a game in which an anti-hero survives, though somebody killed the monster of their name."""
    for who, result in results.items():
        hero = state.characters.get(who)
        if not isinstance(hero, Hero) or not hero.hero_class.anti_hero:
            continue
        if result.get("outcome") == "died":
            continue
        names = {hero.name_key, name_key(str(state.ledger.recruits[who].values.get("name", "")))}
        copies = {
            key for key, each in state.book.items[MONSTERS.key].items() if name_key(each["name"]) in names
        }
        for killer in (killer for killer in results if killer in state.characters):
            is_new = who in entered or killer in entered
            if is_new and copies & met_in(results[killer], "kills", SHARED_KILLS):
                raise Refusal(
                    f"{hero.name} cannot both survive and be killed by {state.characters[killer].name}. "
                    "Enter a death, or make the kill a capture."
                )
