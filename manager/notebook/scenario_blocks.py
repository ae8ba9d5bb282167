"""A scenario as blocks, for its page, its pack and the terminal."""

from collections import defaultdict
from collections.abc import Iterator

from manager.basics.dates import show_date
from manager.basics.english import counted, dotted, listed, plural
from manager.journal.named import CREWS
from manager.notebook.scenarios import Scenario
from manager.rules.character import Character
from manager.rules.roll_call import in_stack_order
from manager.sheet.blocks import Block, Column, Item, Items, Table


def subtitle(scenario: Scenario) -> str:
    limit = scenario.values["turn-limit"]
    return dotted(show_date(scenario.values["date"]), plural(limit, "turn") if limit else "")


def by_crew(scenario: Scenario) -> dict[str, list[Character]]:
    """Its line-up by crew, all in order of name. Those with no crew come last, under an empty name."""
    crews = defaultdict[str, list[Character]](list)
    for character in in_stack_order(scenario.line_up):
        crews[scenario.state.book.name_in(CREWS, character.career.crew)].append(character)
    return dict(crews)


def who_plays(scenario: Scenario) -> str:
    """In a few words: the crews, and the names of those with none."""
    crews = by_crew(scenario)
    return listed([*filter(None, crews), *(each.name for each in crews.get("", ()))]) if crews else ""


def objective_blocks(scenario: Scenario) -> tuple[Block, ...]:
    rows = tuple((f"{number}.  {text}",) for number, text in enumerate(scenario.objectives, 1))
    return (Table((Column(),), rows, title="Objectives"),) if rows else ()


def line_up_blocks(scenario: Scenario) -> tuple[Block, ...]:
    crews = by_crew(scenario)
    names = {crew: ", ".join(each.name for each in members) for crew, members in crews.items()}
    if not crews:
        return ()
    if list(crews) == [""]:
        return (Table((Column(),), ((names[""],),), title="Line-up"),)
    rows = tuple((crew or "No crew", members) for crew, members in names.items())
    return (Table((Column(strong=True), Column(weight=2.4)), rows, title="Line-up"),)


def gm_blocks(scenario: Scenario) -> Iterator[Block]:
    """What is the GM's alone, apart from the text of the secrets."""
    book, bestiary = scenario.state.book, scenario.state.system.bestiary
    if bestiary and (creatures := scenario.creatures):
        items = (Item(counted(one["name"], n), bestiary.summary(one, book)) for _, one, n in creatures)
        yield Items(tuple(items), title="Creatures", half=True)
    if loot := scenario.values["loot"]:
        things = tuple(Item(counted(name, count)) for name, count in loot.items())
        yield Items(things, title="Loot to be found", half=True)
    if plan := scenario.plan_in_words:
        yield Items((Item(*plan),), title="Stalking plan")
