"""Traits and things with what they do, and whatever needs attention."""

from collections.abc import Iterator, Sequence

from manager.basics.english import counted, dotted, plural, signed
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, Show
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import name_in_words
from manager.rules.rulebook.statement import Statement
from manager.rules.sheets.statement import traits_had
from manager.rules.things import Thing
from manager.sheet.blocks import Item, Items, On

_MOST_BLANKS, _MOST_FLAGS = 3, 3
_MOST_EMPTY_GROUPS = 3


def trait_groups(statement: Statement, *, with_empty: bool) -> Iterator[Items]:
    """A block for each group that has something in it or due. A sheet can have lines for a few more."""
    rulebook = statement.rulebook
    groups: dict[str, list[Item]] = {group: [] for group in _groups(rulebook, statement.of)}
    room_for = list(groups)[:_MOST_EMPTY_GROUPS] if with_empty else []
    for trait, count in traits_had(statement):
        groups[trait.group].append(_trait(trait, count, statement))
    groups |= {key: [] for key in statement.due if key not in groups and rulebook.part(key, parts.Pick)}
    for group, items in groups.items():
        title = rulebook.label(group) or "Traits"
        due = statement.due.get(group, 0) if rulebook.part(group, parts.Pick) else 0
        if items or due:
            blanks = ("To choose",) * min(due, _MOST_BLANKS)
            hint = f"{due:,} to choose" if due else ""
            yield Items(tuple(items), "None yet", blanks, title=title, hint=hint, half=True)
        elif group in room_for:
            yield Items((), blanks=("", ""), title=title, half=True, on=On.SHEET)


def blank_groups(rulebook: Rulebook, lines: int) -> Iterator[Items]:
    for group in _groups(rulebook, Of.CHARACTER)[:_MOST_EMPTY_GROUPS]:
        yield Items((), blanks=("",) * lines, title=rulebook.label(group) or "Traits", half=True)


def notices(statement: Statement) -> Iterator[Items]:
    """Rolls that are due, games to miss, broken limits and the latest flags."""
    rulebook = statement.rulebook
    items = [
        Item(table.label, f"{plural(count, 'roll')} due", due=True)
        for key, count in statement.due.items()
        if (table := rulebook.part(key, parts.Table))
    ]
    if statement.misses:
        items.append(Item(f"Misses {plural(statement.misses, 'game')}"))
    items += [Item("Breaks a limit", breach.says) for breach in statement.breaches]
    items += [Item("Flagged", flag) for flag in statement.flags[-_MOST_FLAGS:]]
    if items:
        yield Items(tuple(items), packed=True, title="To note", half=True)


def what_things_do(things: Sequence[Thing], statement: Statement) -> dict[str, str]:
    """By the armoury's id, what holding each changes. In a stash, only the crew's own values change."""
    rulebook = statement.rulebook
    items = {item: rulebook.part(key, parts.Item) for key, item in rulebook.armoury_ids.items()}
    return {
        thing.item: _changes(item, thing.count, statement)
        for thing in things
        if (item := items.get(thing.item))
    }


def _groups(rulebook: Rulebook, of: Of) -> list[str]:
    shown = (trait for trait in rulebook.all(parts.Trait, of) if trait.show is not Show.HIDDEN)
    return list(dict.fromkeys(trait.group for trait in shown))


def _trait(trait: parts.Trait, count: int, statement: Statement) -> Item:
    return Item(counted(trait.label, count), dotted(_changes(trait, count, statement), trait.text))


def _changes(changer: parts.Trait | parts.Item, count: int, statement: Statement) -> str:
    said = []
    for key, formula in changer.changes.items():
        value = statement.rulebook.part(key, parts.Value)
        is_theirs = statement.of is (value.of if value else Of.CHARACTER)
        if is_theirs and (amount := statement.result_of(formula) * count):
            said.append(f"{signed(amount)} {name_in_words(key, statement.rulebook)}")
    return ", ".join(said)
