"""The catalogue of classes, published and the campaign's own: how one is entered, checked and shown."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from manager.basics.english import dotted, listed, signed
from manager.basics.errors import Refusal
from manager.basics.names import slug
from manager.fields.compound import Rows, quote, unquote
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Text
from manager.games.wdf.editions import EDITIONS, RISING, SCORES, AntiHero, PublishedClass, WdfEdition
from manager.games.wdf.skill_keys import (
    CLASSES_KEY,
    LISTS,
    SKILL_KEY,
    format_1_key,
    keys_by_name,
    prepare_class,
)
from manager.games.wdf.skills import skills_in, vet_skill_name
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Block, Figure, Figures, Item, Items, Notes


def as_named(rows: Iterable[Values], book: Book) -> list[Values]:
    """A class's rows, each under the name that its skill has now."""
    skills = skills_in(book)
    return [{**row, "name": skills[row["key"]].name} if row["key"] in skills else row for row in rows]


def write_skill(row: Values) -> str:
    return quote(row["name"], "(") + (f" (E {row['enhancement']})" if row["enhancement"] else "")


def _read_skill(text: str) -> Values:
    """Reads a skill written like `Focus (E +1)`.

    The outer quotes keep a row whole in its list, and the inner ones a name in its row.
    """
    if (whole := unquote(text)) and not whole[1]:
        text = whole[0]
    name, rest = unquote(text) or ("", text)
    match = re.fullmatch(r"(.*?)\(E\b\s*(.*)\)", rest[:1000])
    if match is None:
        return {"name": name or rest}
    return {"name": name or match[1], "enhancement": match[2] or "enhanced"}


class _SkillList(Rows):
    """A class's list of skills, which gives a key to each row that format 1 stored without one."""

    def completed(self, value: Any) -> list[dict[str, Any]]:
        return [row | {"key": row["key"] or format_1_key(row["name"])} for row in super().completed(value)]


def _skill_list(key: str, label: str) -> Rows:
    name = Text("name", "Skill", required=True, suggestions=tuple(EDITIONS.first.skill_names.values()))
    columns = name, Text("enhancement", "An enhancement adds"), SKILL_KEY
    return _SkillList(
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


def _published(rulings: Rulings) -> dict[str, Values]:
    edition = EDITIONS.of(rulings)
    return {key: _as_item(published, edition) for key, published in edition.classes_by_key.items()}


def _reserved(rulings: Rulings) -> Iterable[str]:
    return (alias for published in EDITIONS.of(rulings).classes for alias in published.aliases)


def _as_item(published: PublishedClass, edition: WdfEdition) -> Values:
    def rows(keys: Iterable[str]) -> list[Values]:
        return [
            {"key": key, "name": edition.skill_names[key], "enhancement": published.enhancements.get(key, "")}
            for key in keys
        ]

    return {
        "name": published.name,
        "top": published.top,
        "second": published.second,
        "anti-hero": published.key in edition.anti_heroes_by_key,
        "starts": rows(published.starts),
        "learns": rows(published.learns),
    }


def _vet(values: Values, campaign: ReadOnlyCampaign) -> None:
    if values["top"] == values["second"]:
        raise Refusal(f"{SCORES[values['top']]} cannot be both the top score and the second.", field="second")
    seen: Counter[str] = Counter()
    for key in ("starts", "learns"):
        for row in values[key]:
            vet_skill_name(row["name"], key)
            seen[row["key"]] += 1
            if seen[row["key"]] > 1:
                raise Refusal(f"{row['name']} is in the class twice.", field=key)


def _in_use(item: str, campaign: ReadOnlyCampaign) -> str:
    members = [
        character.name for character in campaign.characters.values() if character.values["class"] == item
    ]
    name = campaign.book.items[CLASSES.key][item]["name"]
    return f"{name} cannot be removed: it is the class of {listed(members)}." if members else ""


def _summary(values: Values, book: Book) -> str:
    return dotted(
        f"{SCORES[values['top']]}, then {SCORES[values['second']]}",
        "anti-hero" if values["anti-hero"] else "",
    )


def _working(values: Values, book: Book) -> str:
    """Names the skills that saving would add or rename, so that a typing slip is seen in time."""
    known, skills = keys_by_name(book), skills_in(book)
    own = skills.keys() - EDITIONS.of(book.rulings).skill_names.keys()
    unknown = [row for part in LISTS for row in values[part] if slug(row["name"]) not in known]
    new = [row["name"] for row in unknown if row["key"] not in own]
    sentences = [f"New to this campaign: {listed(new)}."] if new else []
    sentences += [
        f"{skills[row['key']].name} becomes {row['name']}, for everybody who has it."
        for row in unknown
        if row["key"] in own
    ]
    return " ".join(sentences)


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    def skills(key: str, title: str) -> Items:
        rows = as_named(values[key], book)
        items = (Item(r["name"], r["enhancement"] and f"Enhancement: {r['enhancement']}") for r in rows)
        return Items(tuple(items), "Nothing", title=title, half=True)

    scores = Figure("Top", SCORES[values["top"]]), Figure("Second", SCORES[values["second"]])
    remarks = " ".join(_remarks(values, EDITIONS.of(book.rulings)))
    return (
        Figures(scores),
        *((Notes(remarks),) if remarks else ()),
        skills("starts", "Starts with"),
        skills("learns", "May learn"),
    )


def is_assumed(values: Values, edition: WdfEdition) -> bool:
    """Whether these are still our guesses at a published class's top and second scores."""
    stated = values["name"], values["top"], values["second"]
    return any(p.assumed and (p.name, p.top, p.second) == stated for p in edition.classes_by_key.values())


def _remarks(values: Values, edition: WdfEdition) -> Iterable[str]:
    if is_assumed(values, edition):
        yield "Its top and second scores are our assumption."
    for anti in edition.anti_heroes:
        if anti.name == values["name"] and anti.change:
            yield difference(anti, edition)


def difference(anti: AntiHero, edition: WdfEdition) -> str:
    """A sentence on how an anti-hero differs from the class that it copies."""
    copied = edition.classes_by_key[anti.copies]
    change = listed(f"{SCORES[score]} {signed(by)}" for score, by in anti.change.items())
    return f"A {anti.name} starts as a {copied.name} with {change}, and casts {anti.spells}."


CLASSES = Catalogue(
    CLASSES_KEY,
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
    dated=True,
    previewed=False,
    text="The published classes, and careers of your own.",
    published=_published,
    reserved=_reserved,
    prepare=prepare_class,
    describe=_describe,
    summary=_summary,
    working=_working,
    vet=_vet,
    in_use=_in_use,
)
