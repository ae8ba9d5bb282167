"""Copying an anti-hero into the bestiary, so that the heroes can meet them as a monster."""

from manager.fields.field import Values
from manager.games.wdf.character import Hero
from manager.games.wdf.sheet import HeroSheet
from manager.rules.catalogues import ReadOnlyCampaign


def as_monster(who: str, campaign: ReadOnlyCampaign) -> Values | None:
    """The bestiary entry for the character with this id, or None if they are not an anti-hero."""
    hero = campaign.characters[who]
    assert isinstance(hero, Hero)
    if not hero.hero_class.anti_hero:
        return None
    notes = f"{HeroSheet(hero).summary}.\n{hero.values['spells']}".strip()
    return {"name": hero.name, **hero.scores, "notes": notes}
