"""A character's or a crew's statement in words. `manager.rules.sheets.showing` makes blocks of it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from manager.basics.english import counted, signed
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, Show
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.statement import Gain, Statement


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
    return ", ".join(counted(trait.label, count) for trait, count in traits_had(statement))


def gains_in_words(gains: Iterable[Gain], rulebook: Rulebook, *, signs: bool = True) -> str:
    """Like "+4 XP, +50 Scrap", or without `signs`, "4 XP". Tallies and hidden numbers are left out."""
    totals: Counter[str] = Counter()
    for gain in gains:
        part = rulebook.by_key.get(gain.key)
        is_hidden = isinstance(part, parts.Shown | parts.Trait) and part.show is Show.HIDDEN
        if part and not is_hidden and not isinstance(part, parts.Tally):
            totals[part.label] += gain.amount
    written = signed if signs else "{:,}".format
    return ", ".join(f"{written(amount)} {label}" for label, amount in totals.items() if amount)


def gains_by_game(statement: Statement) -> dict[str, str]:
    """By game id, what the rulebook's awards brought in it."""
    by_game: dict[str, list[Gain]] = {}
    for gain in statement.gains:
        by_game.setdefault(gain.cause.game, []).append(gain)
    told = {game: gains_in_words(gains, statement.rulebook) for game, gains in by_game.items() if game}
    return {game: words for game, words in told.items() if words}


def traits_had(statement: Statement) -> Iterator[tuple[parts.Trait, int]]:
    for key, count in statement.traits.items():
        if (trait := statement.rulebook.part(key, parts.Trait)) and trait.show is not Show.HIDDEN:
            yield trait, count
