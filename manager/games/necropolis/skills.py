"""Which skills a character may take."""

from collections.abc import Mapping

from manager.basics.english import listed, times
from manager.fields.field import Option, Values
from manager.fields.simple import Text, Whole
from manager.games.necropolis.editions import BRACKETS, EDITIONS, Skill
from manager.rules.book import Book
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.sheet.blocks import Block, Notes


def skills_in(book: Book) -> Mapping[str, Skill]:
    """The published skills and the campaign's house skills, by key."""
    house = book.items[HOUSE_SKILLS.key].items()
    own = {key: Skill(key=key, name=v["name"], text=v["text"], limit=v["limit"]) for key, v in house}
    return EDITIONS.of(book.rulings).skills_by_key | own


def skill_options(book: Book) -> tuple[Option, ...]:
    return tuple(Option(key, skill.name, skill.text) for key, skill in skills_in(book).items())


def why_not(skill: Skill, name: str, taken: int, base_colour: str, book: Book) -> str:
    """Why somebody who has taken a skill this often cannot take it again, if they cannot."""
    if skill.key == "sprint":
        edition = EDITIONS.of(book.rulings)
        now, fastest = edition.colour_after(base_colour, taken), edition.colour(edition.sprint_stops_at)
        if BRACKETS[now.key] >= BRACKETS[fastest.key]:
            return f"{name} already moves at {now.name}, and Sprint stops at {fastest.name}."
        if taken and book.rulings["sprint"] == "once":
            return f"{name} already has Sprint, which this campaign allows once."
    elif taken >= skill.limit:
        return f"{name} already has {skill.name}, which can be taken only {times(skill.limit)}."
    return ""


def _in_use(skill: str, campaign: ReadOnlyCampaign) -> str:
    name = campaign.book.items[HOUSE_SKILLS.key][skill]["name"]
    users = [
        character.name
        for character in campaign.characters.values()
        if skill in character.values["skills"]
        or any(event.values["choice"] == skill for event in character.career.events("pick", "grant"))
    ]
    return f"{name} cannot be removed: it was taken by {listed(users)}." if users else ""


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    return (Notes(f"{values['text']} Can be taken {times(values['limit'])}.".strip()),)


HOUSE_SKILLS = Catalogue(
    "house-skills",
    "house skill",
    "House skills",
    (
        NAME,
        Whole("limit", "Times it can be taken", minimum=1, maximum=99, default=1),
        Text("text", "Effect", multiline=True),
    ),
    view="rules",
    dated=True,
    previewed=False,
    text="Skills of your own, offered beside the published ones.",
    reserved=lambda rulings: (skill.name for skill in EDITIONS.of(rulings).skills),
    describe=_describe,
    summary=lambda values, book: f"Can be taken {times(values['limit'])}",
    in_use=_in_use,
)
