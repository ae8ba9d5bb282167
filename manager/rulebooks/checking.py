"""The problems that lie between a rulebook's parts: in names, and in what is changed."""

from collections.abc import Iterable, Iterator

from manager.basics.english import one
from manager.basics.names import did_you_mean, name_key, quoted, slug, suggestion
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.vocabulary import Vocabulary
from manager.rulebooks import parts
from manager.rulebooks.circles import chained_tables, circular_numbers, early_reads_of_the_base
from manager.rulebooks.documents import CREW, STANDINGS
from manager.rulebooks.keys import in_formula
from manager.rulebooks.names import OF_A_CREW, Vocabularies, belongs_to
from manager.rulebooks.parts import CREW_PREFIX, Amounts, Of, RulebookPart
from manager.rulebooks.problems import MOST_FOUND, Problem
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.table_problems import problems_in_table

_ADDED_TO = (parts.Value, parts.Trait, parts.Item)
_EARNED = (parts.Pick, parts.Table)


def problems_in(rulebook: Rulebook) -> list[Problem]:
    found: dict[Problem, None] = {}
    for problem in _all_problems(rulebook):
        found[problem] = None
        if len(found) >= MOST_FOUND:
            break
    return list(found)


def targets(rulebook: Rulebook, section: str, key: str, of: Of) -> dict[str, str]:
    """What the amounts under this key of a part can be of, each with its label."""
    if key == "changes":
        owners = tuple(Of) if section == parts.Item.SECTION else (of,)
        values = {each.key: each.label for each in rulebook.all(parts.Value) if each.of in owners}
        base = sorted(rulebook.base.adjustable) if Of.CHARACTER in owners else []
        return values | {figure: parts.label_from(figure) for figure in base}
    kinds = (parts.Value, parts.Item) if key == "costs" else _ADDED_TO
    movable: list[RulebookPart] = [part for part in rulebook.parts if isinstance(part, kinds)]
    if key not in ("costs", "start"):
        movable += [part for part in rulebook.parts if isinstance(part, _EARNED) and part.earned]
    own = {part.key: part.label for part in movable if belongs_to(part, of)}
    crews = {
        CREW_PREFIX + part.key: f"The crew’s {part.label}" for part in movable if belongs_to(part, Of.CREW)
    }
    return own if key == "start" else own | crews


def _all_problems(rulebook: Rulebook) -> Iterator[Problem]:
    """Every problem, circles first: a part in one must be left out, even if the search stops early."""
    yield from circular_numbers(rulebook)
    yield from chained_tables(rulebook)
    yield from _repeated(rulebook)
    vocabularies = Vocabularies(rulebook)
    for part, key, formula in rulebook.formulas():
        yield from _in_formulas(part.id, key, [formula], vocabularies.for_key(part.SECTION, key, part.of))
    yield from _in_formulas(
        CREW, "start", rulebook.crew_start.values(), vocabularies.for_key(CREW, "", Of.CREW)
    )
    yield from early_reads_of_the_base(rulebook)
    yield from _in_targets(rulebook)
    for part in rulebook.parts:
        yield from (Problem(part.id, key, message) for key, message in _in_part(part, rulebook))
    yield from _in_the_whole(rulebook)


def _repeated(rulebook: Rulebook) -> Iterator[Problem]:
    first: dict[str, RulebookPart] = {}
    for part in (part for part in rulebook.parts if not part.key.isdigit()):
        if (other := first.setdefault(part.key, part)) is not part:
            yield Problem(
                part.id, "", f"{part.key} is already the key of {one(other.NOUN)}. Give one another."
            )
    labels: dict[str, RulebookPart] = {}
    for item in rulebook.all(parts.Item):
        if (other := labels.setdefault(name_key(item.label), item)) is not item:
            yield Problem(item.id, "label", f"The item {other.key} has this label. Each item needs its own.")


def _in_formulas(
    part: str, key: str, formulas: Iterable[Formula], vocabulary: Vocabulary
) -> Iterator[Problem]:
    for formula in formulas:
        for mistake in vocabulary.mistakes_in(formula):
            yield Problem(part, key, in_formula(formula.text, mistake))


def _in_targets(rulebook: Rulebook) -> Iterator[Problem]:
    known: dict[tuple[str, str, Of], dict[str, str]] = {}
    for part, key, of, amounts in _all_amounts(rulebook):
        place = part.partition(".")[0], key, of
        if place not in known:
            known[place] = targets(rulebook, *place)
        for name in (name for name in amounts if name not in known[place]):
            yield Problem(part, key, _about_target(name, known[place], rulebook))


def _all_amounts(rulebook: Rulebook) -> Iterator[tuple[str, str, Of, Amounts]]:
    yield CREW, "start", Of.CREW, rulebook.crew_start
    for part in rulebook.parts:
        yield from (
            (part.id, key, part.of, held) for key, held in vars(part).items() if isinstance(held, dict)
        )
        if isinstance(part, parts.Table):
            in_rows = {name: each for row in part.rows for name, each in {**row.add, **row.set}.items()}
            yield part.id, "rows", part.of, in_rows


def _about_target(name: str, known: dict[str, str], rulebook: Rulebook) -> str:
    """Why an amount cannot be of this name, with advice."""
    advice = suggestion(name, zip(known, known, strict=True))
    if CREW_PREFIX + name in known:
        return f'{name} is the crew’s. Write "{CREW_PREFIX}{name}".'
    part = rulebook.by_key.get(name)
    if isinstance(part, _EARNED) and not part.earned:
        return f"{name} is open at any time. To hand it out, give it earned = 0."
    if part:
        what = f"a crew’s {part.NOUN}" if part.of is Of.CREW else one(part.NOUN)
        return f"{name} is {what}, which cannot be changed here.{advice}"
    if name in rulebook.base.adjustable:
        return f"{name} belongs to {rulebook.base.name}. Only the changes of a trait or an item can reach it."
    return f"Nothing here is called {quoted(name)}.{advice}"


def _in_part(part: RulebookPart, rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    """Each problem that is peculiar to one kind of part, as a key and a message."""
    if isinstance(part, parts.Table):
        yield from problems_in_table(part, rulebook)
    elif isinstance(part, parts.Trait):
        pick = rulebook.part(part.group, parts.Pick)
        if pick and pick.of is not part.of:
            yield "of", f'Its pick, {pick.key}, is a {pick.of}’s. Write of = "{pick.of}" in both.'
        elif pick is None and (meant := _pick_meant_by(part.group, rulebook)):
            yield "group", f"No pick is called {quoted(part.group)}. Did you mean {quoted(meant)}?"
    elif isinstance(part, parts.Value) and part.min and part.max:
        low, high = (parts.constant(bound) for bound in (part.min, part.max))
        if low is not None and high is not None and low > high:
            yield "min", f"The least, {low:,}, is above the most, {high:,}. Swap them."
    elif isinstance(part, parts.Item) and part.money:
        first = next(item for item in rulebook.all(parts.Item) if item.money)
        if first is not part:
            yield "money", f"Prices are paid in one item, and that is already {first.key}."


def _pick_meant_by(group: str, rulebook: Rulebook) -> str:
    """The key of a pick that differs from this group only in case or by a plural, and so is a slip."""
    stem = slug(group).replace("-", "_").removesuffix("s")
    return next((key for key in (stem, f"{stem}s") if rulebook.part(key, parts.Pick)), "")


def _in_the_whole(rulebook: Rulebook) -> Iterator[Problem]:
    """The problems with what the standings are ranked by, and with the roster's score."""
    shown = [part for part in rulebook.parts if isinstance(part, parts.Shown)]
    of_crews = [*(part.key for part in rulebook.by_key.values() if belongs_to(part, Of.CREW)), *OF_A_CREW]
    for key in (key for key in dict.fromkeys(rulebook.standings) if key not in of_crews):
        advice = did_you_mean(key, list(zip(of_crews, of_crews, strict=True))) or ' Give it of = "crew".'
        yield Problem(STANDINGS, "by", f"A crew has no figure called {quoted(key)}.{advice}")
    scores = [(part.key, part) for part in shown if part.of is Of.CHARACTER]
    if rulebook.score and rulebook.score not in dict(scores):
        advice = suggestion(rulebook.score, scores)
        yield Problem("", "score", f"A character has no number called {quoted(rulebook.score)}.{advice}")
