"""A character's or a crew's statement as blocks, and in the words of a preview."""

from collections import Counter
from collections.abc import Iterable, Iterator

from manager.basics.english import counted, dotted, plural, signed
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, Show, label_from
from manager.rulebooks.rulebook import Rulebook
from manager.rules.statement import Gain, Statement
from manager.sheet.blocks import Band, Block, Figures, Item, Items, Track

_TILES_IN_A_ROW = 6
_MOST_BOXES = 30
_MOST_FLAGS = 3


def statement_blocks(statement: Statement) -> tuple[Block, ...]:
    """Tiles, then tracks, then traits by group, then whatever needs attention."""
    shown = shown_parts(statement.rulebook, statement.of)
    tiles = [statement.figure(part.key) for part in shown if part.show is Show.TILE]
    rows = (Figures(tuple(tiles[at : at + _TILES_IN_A_ROW])) for at in range(0, len(tiles), _TILES_IN_A_ROW))
    tracks = (_track(part, statement) for part in shown if part.show is Show.TRACK)
    return *rows, *tracks, *_traits(statement), *_notices(statement)


def shown_parts(rulebook: Rulebook, of: Of) -> list[parts.Shown]:
    """The values, then the figures, then the tallies, without the hidden ones."""
    kinds: tuple[type[parts.Shown], ...] = (parts.Value, parts.Figure, parts.Tally)
    return [part for kind in kinds for part in rulebook.all(kind, of) if part.show is not Show.HIDDEN]


def statement_facts(statement: Statement) -> dict[str, str]:
    """By label, each number in words. A preview names those that a change moves."""
    rulebook = statement.rulebook
    facts = {"kind": rulebook.label(statement.kind) if statement.kind else ""}
    for part in shown_parts(rulebook, statement.of):
        number = statement.number(part.key)
        # A new column that is 0 for everybody changes nobody.
        facts[part.label] = part.shown(number) if number or not isinstance(part, parts.Tally) else ""
    facts["traits"] = trait_list(statement)
    facts |= {f"{rulebook.label(key)} due": str(count) for key, count in statement.due.items()}
    facts["games to miss"] = str(statement.misses or "")
    facts["broken limits"] = " ".join(f"“{breach.says}”" for breach in statement.breaches)
    return {label: words for label, words in facts.items() if words}


def trait_list(statement: Statement) -> str:
    """Their traits on one line: "Brawler ×2, Limp"."""
    return ", ".join(counted(trait.label, count) for trait, count in _traits_had(statement))


def gains_in_words(gains: Iterable[Gain], rulebook: Rulebook) -> str:
    """Like "+4 XP, +50 Scrap". Tallies and hidden numbers are left out."""
    totals: Counter[str] = Counter()
    for gain in gains:
        part = rulebook.by_key.get(gain.key)
        is_hidden = isinstance(part, parts.Shown | parts.Trait) and part.show is Show.HIDDEN
        if part and not is_hidden and not isinstance(part, parts.Tally):
            totals[part.label] += gain.amount
    return ", ".join(f"{signed(amount)} {label}" for label, amount in totals.items() if amount)


def _track(part: parts.Shown, statement: Statement) -> Track:
    """With a most, a marker shows the amount. Without one, there are that many boxes to tick off."""
    amount = statement.number(part.key)
    hint = part.text.partition("\n")[0]
    if isinstance(part, parts.Value) and part.max:
        most, least = statement.result_of(part.max), statement.result_of(part.min) if part.min else 0
        if 0 <= most - least < _MOST_BOXES:
            return Track((Band("", most - least + 1),), amount, least, title=part.label, hint=hint)
        return Track((Band("", _MOST_BOXES),), first=1, title=part.label, hint=f"{amount:,} of {most:,}")
    more = f"the first {_MOST_BOXES} of {amount:,}" if amount > _MOST_BOXES else ""
    return Track((Band("", max(1, min(amount, _MOST_BOXES))),), first=1, title=part.label, hint=more or hint)


def _traits_had(statement: Statement) -> Iterator[tuple[parts.Trait, int]]:
    for key, count in statement.traits.items():
        if (trait := statement.rulebook.part(key, parts.Trait)) and trait.show is not Show.HIDDEN:
            yield trait, count


def _traits(statement: Statement) -> Iterator[Items]:
    rulebook = statement.rulebook
    groups: dict[str, list[Item]] = {}
    for trait, count in _traits_had(statement):
        changes = (
            f"{signed(statement.result_of(by) * count)} {rulebook.label(key)}"
            for key, by in trait.changes.items()
        )
        groups.setdefault(trait.group, []).append(
            Item(counted(trait.label, count), trait.text or dotted(*changes))
        )
    for group, items in groups.items():
        title = rulebook.label(group) if rulebook.part(group, parts.Pick) else label_from(group)
        yield Items(tuple(items), title=title or "Traits", half=True)


def _notices(statement: Statement) -> Iterator[Items]:
    rulebook = statement.rulebook
    items = [Item(counted(rulebook.label(key), count), "Due") for key, count in statement.due.items()]
    if statement.misses:
        items.append(Item(f"Misses {plural(statement.misses, 'game')}"))
    items += [Item("Over a limit", breach.says) for breach in statement.breaches]
    items += [Item("Flagged", flag) for flag in statement.flags[-_MOST_FLAGS:]]
    if items:
        yield Items(tuple(items), title="To note")
