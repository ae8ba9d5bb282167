"""A quick reference, made from a rulebook. It has a section for each kind of part that is used."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from manager.basics.english import capital, dotted, times
from manager.basics.errors import Refusal
from manager.basics.numbers import per_cent
from manager.dice.formulas.explaining import show_exact
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.working import Named
from manager.rulebooks import parts
from manager.rulebooks.checks import OpenTable
from manager.rulebooks.parts import Of, Show, constant
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import (
    amount_of,
    amounts_in_words,
    award_in_words,
    in_labels,
    row_effects,
    starts_in_words,
)
from manager.sheet.blocks import Block, Column, Item, Items, Notes, Table

_LONGEST_FRACTION = 11
_AS_GOOD_AS_UNLIMITED = 99
_NAME = Column("", 3.4, strong=True)


def rulebook_reference(rulebook: Rulebook) -> Iterator[Block]:
    if rulebook.text:
        yield Notes(rulebook.text, title=rulebook.name if rulebook.base.key else "The game")
    yield from _kinds(rulebook)
    yield from _numbers(rulebook)
    yield from _after_a_game(rulebook)
    for table in rulebook.all(parts.Table):
        yield _table(table, rulebook)
    yield from _traits(rulebook)
    yield from _items(rulebook)
    yield from _limits(rulebook)
    yield from _lists(rulebook)
    if credit := dotted(rulebook.credit, rulebook.licence):
        yield Notes(credit, title="Credit")


def _section(
    title: str, columns: Sequence[Column], rows: Sequence[Sequence[str]], hint: str = ""
) -> Iterator[Table]:
    """A table without the columns that have nothing in them, or no table if it has no rows."""
    used = [place for place in range(len(columns)) if any(row[place] for row in rows)]
    if rows:
        cells = tuple(
            tuple(row[place] or ("–" if columns[place].label else "") for place in used) for row in rows
        )
        yield Table(tuple(columns[place] for place in used), cells, title=title, hint=hint)


def _words(formula: Formula | None, rulebook: Rulebook) -> str:
    return in_labels(formula, rulebook) if formula else ""


def _label(part: parts.RulebookPart) -> str:
    return f"{part.label} (crew)" if part.of is Of.CREW else part.label


def _prices_in(rulebook: Rulebook) -> str:
    return next((f"prices in {item.label}" for item in rulebook.all(parts.Item) if item.money), "")


def _kinds(rulebook: Rulebook) -> Iterator[Block]:
    rows = [
        (kind.label, _words(kind.price, rulebook), dotted(starts_in_words(kind.start, rulebook), kind.text))
        for kind in rulebook.all(parts.Kind)
    ]
    if rulebook.crew_start:
        rows.append(("A new crew", "", starts_in_words(rulebook.crew_start, rulebook)))
    columns = _NAME, Column("Price", 1.6), Column("Starts with", 11)
    yield from _section("Recruiting", columns, rows, _prices_in(rulebook))


def _numbers(rulebook: Rulebook) -> Iterator[Block]:
    """The values, figures and tallies. Hidden figures are listed too, since other formulas name them."""
    rows = []
    for value in (each for each in rulebook.all(parts.Value) if each.show is not Show.HIDDEN):
        bounds = {"starts at": value.start, "at least": value.min, "at most": value.max}
        rule = (f"{words} {amount_of(value.key, each, rulebook)}" for words, each in bounds.items() if each)
        rows.append((_label(value), capital(", ".join(rule)), value.text))
    rows += [(_label(each), _words(each.formula, rulebook), each.text) for each in rulebook.all(parts.Figure)]
    for tally in rulebook.all(parts.Tally):
        most = f", at most {_words(tally.max, rulebook)}" if tally.max else ""
        rule_of_tally = "Ticked for each game" if tally.is_tick_box else f"Counted for each game{most}"
        rows.append((_label(tally), rule_of_tally, tally.text))
    yield from _section("Numbers", (_NAME, Column("", 6), Column("", 6.6, muted=True)), rows)


def _after_a_game(rulebook: Rulebook) -> Iterator[Block]:
    rows = [
        (_label(award), award.text, award_in_words(award, rulebook)) for award in rulebook.all(parts.Award)
    ]
    yield from _section(
        "After each game", (_NAME, Column("", 6), Column("", 6.6)), rows, "for whoever played"
    )


def _table(table: parts.Table, rulebook: Rulebook) -> Table:
    chances, assumed = _chances(table, rulebook)
    rows = [
        (
            row.totals.replace("-", "−"),
            row.label,
            dotted(capital(row_effects(row, rulebook)), row.text),
            chance,
        )
        for row, chance in zip(table.rows, chances, strict=True)
    ]
    columns = (
        Column("Roll", 1.2, strong=True),
        Column("Result", 3.4, strong=True),
        Column("Effect", 8.6),
        Column("Chance", 2.8, muted=True, right=True),
    )
    earned = _earned("rolls", table, rulebook)
    hint = dotted(_words(table.dice, rulebook), earned, assumed, table.text)
    return next(_section(_label(table), columns, rows, hint))


def _earned(noun: str, part: parts.Pick | parts.Table, rulebook: Rulebook) -> str:
    """How picks or rolls are earned. It is empty for `earned = 0`: the parts that give those say so."""
    has_a_rule = part.earned is not None and constant(part.earned) != 0
    return f"{noun} earned: {_words(part.earned, rulebook)}" if has_a_rule else ""


def _chances(table: parts.Table, rulebook: Rulebook) -> tuple[list[str], str]:
    """Each row's chance, and the numbers that were assumed for it where the dice name any."""
    opened = OpenTable(table, rulebook)
    try:
        chances = opened.chances({each.key: each.default for each in opened.inputs})
    except Refusal:
        return [""] * len(table.rows), "too many dice for exact chances"
    assumed = ", ".join(f"{each.label} {show_exact(each.default)}" for each in opened.inputs)
    return [_chance(each) for each in chances], f"chances are for {assumed}" if assumed else ""


def _chance(chance: Fraction) -> str:
    is_worth_showing = 0 < chance < 1 and chance.denominator < 10**_LONGEST_FRACTION
    exact = str(chance) if is_worth_showing else ""
    return dotted(exact if len(exact) <= _LONGEST_FRACTION else "", per_cent(chance))


def _traits(rulebook: Rulebook) -> Iterator[Block]:
    groups: dict[str, list[parts.Trait]] = {}
    for trait in rulebook.all(parts.Trait):
        groups.setdefault(trait.group, []).append(trait)
    columns = _NAME, Column("Does", 7.6), Column("Needs", 3, muted=True), Column("Costs", 2.4)
    for group, traits in groups.items():
        pick = rulebook.part(group, parts.Pick)
        earned = _earned("picks", pick, rulebook) if pick else ""
        rows = [_trait(trait, rulebook) for trait in traits]
        title = _label(pick) if pick else rulebook.label(group) or "Traits"
        yield from _section(title, columns, rows, dotted(earned, pick.text if pick else ""))


def _trait(trait: parts.Trait, rulebook: Rulebook) -> tuple[str, ...]:
    most = constant(trait.limit)
    limit = f"up to {_words(trait.limit, rulebook)} times" if most is None else f"at most {times(most)}"
    is_worth_telling = most is None or 1 < most < _AS_GOOD_AS_UNLIMITED
    effects = (amounts_in_words(amounts, rulebook) for amounts in (trait.changes, trait.add))
    does = dotted(*effects, trait.text, limit if is_worth_telling else "")
    costs = amounts_in_words(trait.costs, rulebook, with_signs=False)
    return trait.label, does, _words(trait.needs, rulebook), costs


def _items(rulebook: Rulebook) -> Iterator[Block]:
    rows = [
        (
            item.label,
            _words(item.price, rulebook),
            dotted("Money" if item.money else "", amounts_in_words(item.changes, rulebook), item.text),
        )
        for item in rulebook.all(parts.Item)
    ]
    yield from _section(
        "Items", (_NAME, Column("Price", 1.6), Column("Does", 11)), rows, _prices_in(rulebook)
    )


def _limits(rulebook: Rulebook) -> Iterator[Block]:
    limits = tuple(
        Item(limit.says or limit.label, dotted(_words(limit.must, rulebook), limit.text))
        for limit in rulebook.all(parts.Limit)
    )
    if limits:
        yield Items(limits, title="Limits")


def _lists(rulebook: Rulebook) -> Iterator[Block]:
    rows = [(each.label, _entries(each.numbers), each.text) for each in rulebook.all(parts.List)]
    yield from _section("Lists", (_NAME, Column("", 8), Column("", 4.6, muted=True)), rows)


def _entries(numbers: Named) -> str:
    """A list's entries as text. A list of lists has a numbered line for each."""
    if isinstance(numbers, int):
        return show_exact(numbers)
    if all(isinstance(each, int) for each in numbers):
        return ", ".join(map(_entries, numbers))
    return "\n".join(f"{place}: {_entries(each)}" for place, each in enumerate(numbers, 1))
