"""The six published classes, and those of the campaign's own."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from manager.core.blocks import Block, Figure, Figures, Item, Items, Notes
from manager.core.catalogues import Book, Catalogue
from manager.core.common import NAME
from manager.core.compound import Rows, quote, unquote
from manager.core.errors import Refusal
from manager.core.fields import Choice, Flag, Option, Text, Values
from manager.core.state import State
from manager.core.text import dotted, listed, signed
from manager.systems.wdf.skills import PUBLISHED_SKILLS, skill_key, skills_in, vet_skill_name
from manager.systems.wdf.tables import ANTI_HEROES, PUBLISHED, RISING, SCORES, AntiHero, PublishedClass


@dataclass(frozen=True)
class HeroClass:
    key: str
    name: str
    top: str = ""
    second: str = ""
    starts: tuple[str, ...] = ()
    learns: tuple[str, ...] = ()
    enhancements: Mapping[str, str] = field(default_factory=dict)
    """By skill, what one enhancement adds. A skill that is not here cannot be enhanced."""
    anti_hero: bool = False

    @property
    def spells(self) -> str:
        return ANTI_HEROES[self.key].spells if self.key in ANTI_HEROES else "Spells"

    def rising(self, swapped: bool) -> dict[str, str]:
        top, second = (self.second, self.top) if swapped else (self.top, self.second)
        return {"top": top, "second": second}


def find_class(key: str | None, book: Book) -> HeroClass:
    """A class that has gone is one with no key, no skills and no rises."""
    values = book.items[CLASSES.key].get(key or "")
    if key is None or values is None:
        return HeroClass("", "Unknown class")
    rows = (*values["starts"], *values["learns"])
    return HeroClass(
        key,
        values["name"],
        values["top"],
        values["second"],
        _keys(values["starts"]),
        _keys(values["learns"]),
        {skill_key(row["name"]): row["enhancement"] for row in rows if row["enhancement"]},
        values["anti-hero"],
    )


def class_options(book: Book) -> tuple[Option, ...]:
    return tuple(
        Option(key, values["name"], aliases=PUBLISHED[key].aliases if key in PUBLISHED else ())
        for key, values in book.items[CLASSES.key].items()
    )


def write_skill(row: Values) -> str:
    return quote(row["name"], "(") + (f" (E {row['enhancement']})" if row["enhancement"] else "")


def _read_skill(text: str) -> Values:
    """The outer quotes keep a row whole in its list, and the inner ones a name in its row."""
    if (whole := unquote(text)) and not whole[1]:
        text = whole[0]
    name, rest = unquote(text) or ("", text)
    match = re.fullmatch(r"(.*?)\(E\b\s*(.*)\)", rest[:1000])
    if match is None:
        return {"name": name or rest}
    return {"name": name or match[1], "enhancement": match[2] or "enhanced"}


def _keys(rows: Iterable[Values]) -> tuple[str, ...]:
    keys = dict.fromkeys(skill_key(row["name"]) for row in rows)
    return tuple(key for key in keys if key not in SCORES)


def _skill_list(key: str, label: str) -> Rows:
    name = Text("name", "Skill", required=True, suggestions=tuple(PUBLISHED_SKILLS.values()))
    columns = name, Text("enhancement", "An enhancement adds")
    return Rows(
        key,
        label,
        columns=columns,
        read_row=_read_skill,
        write_row=lambda row: quote(write_skill(row), ";"),
        noun="skill",
        section=label,
    )


def _score(key: str, label: str, default: str) -> Choice:
    return Choice(key, label, options=tuple(Option(s, SCORES[s]) for s in RISING), default=default)


def _as_item(published: PublishedClass) -> Values:
    def rows(names: Iterable[str]) -> list[Values]:
        return [{"name": name, "enhancement": published.enhancements.get(name, "")} for name in names]

    return {
        "name": published.name,
        "top": published.top,
        "second": published.second,
        "anti-hero": published.key in ANTI_HEROES,
        "starts": rows(published.starts),
        "learns": rows(published.learns),
    }


def _vet(values: Values, state: State) -> None:
    if values["top"] == values["second"]:
        raise Refusal(f"{SCORES[values['top']]} cannot be both the top score and the second.", field="second")
    seen: Counter[str] = Counter()
    for key in ("starts", "learns"):
        for row in values[key]:
            vet_skill_name(row["name"], key)
            seen[skill_key(row["name"])] += 1
            if seen[skill_key(row["name"])] > 1:
                raise Refusal(f"{row['name']} is in the class twice.", field=key)


def _in_use(item: str, state: State) -> str:
    members = [character.name for character in state.characters.values() if character.values["class"] == item]
    name = state.book.items[CLASSES.key][item]["name"]
    return f"{name} cannot be removed: it is the class of {listed(members)}." if members else ""


def _summary(values: Values, book: Book) -> str:
    return dotted(
        f"{SCORES[values['top']]}, then {SCORES[values['second']]}", "anti-hero" * values["anti-hero"]
    )


def _working(values: Values, book: Book) -> str:
    """Shows a slip of the finger before it becomes a skill."""
    known = skills_in(book)
    new = [r["name"] for r in (*values["starts"], *values["learns"]) if skill_key(r["name"]) not in known]
    return f"New to this campaign: {listed(new)}." if new else ""


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    def skills(key: str, title: str) -> Items:
        rows = values[key]
        items = (Item(r["name"], r["enhancement"] and f"Enhancement: {r['enhancement']}") for r in rows)
        return Items(tuple(items), "Nothing", title=title, half=True)

    scores = Figure("Top", SCORES[values["top"]]), Figure("Second", SCORES[values["second"]])
    remarks = " ".join(_remarks(values))
    return (
        Figures(scores),
        *((Notes(remarks),) if remarks else ()),
        skills("starts", "Starts with"),
        skills("learns", "May learn"),
    )


def is_assumed(values: Values) -> bool:
    """Whether these are still our guesses at a published class's top and second scores."""
    stated = values["name"], values["top"], values["second"]
    return any(p.assumed and (p.name, p.top, p.second) == stated for p in PUBLISHED.values())


def _remarks(values: Values) -> Iterable[str]:
    if is_assumed(values):
        yield "Its top and second scores are our assumption."
    yield from (
        difference(anti) for anti in ANTI_HEROES.values() if anti.name == values["name"] and anti.change
    )


def difference(anti: AntiHero) -> str:
    change = listed(f"{SCORES[score]} {signed(by)}" for score, by in anti.change.items())
    return f"A {anti.name} starts as a {PUBLISHED[anti.copies].name} with {change}, and casts {anti.spells}."


CLASSES = Catalogue(
    "classes",
    "class",
    "Classes",
    (
        NAME,
        _score("top", "Top score", "attack"),
        _score("second", "Second score", "intelligence"),
        Flag("anti-hero", "Anti-hero", help="Its characters can be copied to the bestiary."),
        _skill_list("starts", "Starts with"),
        _skill_list("learns", "May learn"),
    ),
    view="rules",
    text="The published classes, and careers of your own.",
    published={key: _as_item(published) for key, published in PUBLISHED.items()},
    reserved=tuple(alias for published in PUBLISHED.values() for alias in published.aliases),
    describe=_describe,
    summary=_summary,
    working=_working,
    vet=_vet,
    in_use=_in_use,
)
