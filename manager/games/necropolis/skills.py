"""Which skills a character may take."""

from collections.abc import Mapping

from manager.basics.english import listed, plural, times
from manager.fields.field import Option, Values
from manager.fields.simple import Text, Whole
from manager.games.necropolis.editions import BRACKETS, EDITIONS, Colour, NecropolisEdition, Skill
from manager.games.necropolis.rulings import HARDENED_LIMIT, HARDENED_SLOTS, SPRINT_STOPS_AT
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.rules.in_force.book import Book, once_per_book
from manager.sheet.blocks import Block, Notes


@once_per_book
def skills_in(book: Book) -> Mapping[str, Skill]:
    """The skills that can be taken under these rules, published and house, by key."""
    rulings = book.rulings
    hardened = HARDENED_LIMIT.value(rulings), HARDENED_SLOTS.value(rulings)
    published = _published(EDITIONS.of(rulings), *hardened, fastest_sprint(book).name)
    house = book.items[HOUSE_SKILLS.key].items()
    return {**published, **{key: _house(key, values) for key, values in house}}


@once_per_book
def skills_ever_in(book: Book) -> Mapping[str, Skill]:
    """The skills of every era.

    A withdrawn house skill is as it last stood, since somebody may still have it.
    """
    return {key: skill for era in book.eras for key, skill in skills_in(era).items()}


def _published(edition: NecropolisEdition, limit: int, slots: int, fastest: str) -> Mapping[str, Skill]:
    """The edition's skills, with the campaign's figures in Hardened and Sprint."""
    ruled: dict[str, dict[str, object]] = {"hardened": {"limit": limit}}
    if slots != edition.slots_per_hardened:
        ruled["hardened"]["text"] = f"{plural(slots, 'more Okay slot')}."
    ruled["sprint"] = {"text": f"One colour faster, up to {fastest}."}
    return {skill.key: skill.model_copy(update=ruled.get(skill.key)) for skill in edition.skills}


def _house(key: str, values: Values) -> Skill:
    return Skill(key=key, name=values["name"], text=values["text"], limit=values["limit"])


def skill_options(book: Book) -> tuple[Option, ...]:
    return tuple(Option(key, skill.name, skill.text) for key, skill in skills_ever_in(book).items())


@once_per_book
def fastest_sprint(book: Book) -> Colour:
    return EDITIONS.of(book.rulings).colour(SPRINT_STOPS_AT.value(book.rulings))


def dated(book: Book, *rulings: str) -> str:
    """Like " (from game 5)", to follow a rule that came in mid-season. Otherwise nothing."""
    start = book.since(*rulings)
    return f" ({start.words})" if start else ""


def why_not(skill: Skill, name: str, taken: int, base_colour: str, book: Book) -> str:
    """Why somebody who has taken a skill this often cannot take it again, if they cannot."""
    if skill.key == "sprint":
        now, fastest = EDITIONS.of(book.rulings).colour_after(base_colour, taken), fastest_sprint(book)
        if BRACKETS[now.key] >= BRACKETS[fastest.key]:
            since = dated(book, SPRINT_STOPS_AT.key)
            return f"{name} already moves at {now.name}, and Sprint stops at {fastest.name}{since}."
        if taken and book.rulings["sprint"] == "once":
            return f"{name} already has Sprint, which this campaign allows once{dated(book, 'sprint')}."
    elif taken >= skill.limit:
        is_hardened = skill.key == "hardened"
        start = (
            book.since(HARDENED_LIMIT.key) if is_hardened else book.item_since(HOUSE_SKILLS.key, skill.key)
        )
        since = f" ({start.words})" if start else ""
        if not skill.limit:
            return f"This campaign does not allow {skill.name}{since}."
        return f"{name} already has {skill.name}, which can be taken only {times(skill.limit)}{since}."
    return ""


def _in_use(skill: str, campaign: ReadOnlyCampaign) -> str:
    name = skills_ever_in(campaign.book)[skill].name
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
    can_lapse=True,
    previewed=False,
    text="Skills of your own, offered beside the published ones.",
    reserved=lambda rulings: (skill.name for skill in EDITIONS.of(rulings).skills),
    describe=_describe,
    summary=lambda values, book: f"Can be taken {times(values['limit'])}",
    in_use=_in_use,
)
