"""Reads an option that several characters share in, like `--shared-kill "Vampire=Ada; Bea"`."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

import typer

from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug
from manager.fields.compound import split_list, unquote
from manager.fields.shares import Shares
from manager.rules.career import Game
from manager.rules.options import ResultOption
from manager.rules.shared_deeds import SharedDeed, deeds_in, divided_anew, shares_of
from manager.rules.state import State


def read_shares(
    option: ResultOption, pairs: Iterable[str], state: State, amending: Game | None, absent: Collection[str]
) -> dict[str, list[dict[str, Any]]]:
    """Each character's shares, by id. In a correction, those of the items that are named are replaced."""
    field = next((field for field in state.result_fields if field.key == option.field), None)
    if not isinstance(field, Shares):
        raise Refusal(f"{state.system.name} has no use for --{option.name}.")
    named: set[str] = set()
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for pair in pairs:
        what, names = _split(pair, field)
        sharers = _sharers(names, state)
        lacks_sharers = not sharers and amending is None
        if "=" not in pair or not what.strip() or lacks_sharers:
            raise typer.BadParameter(f"{quoted(pair)} should be written {option.shared}={option.example}.")
        for item, count in field.items.parse({what: 1} if _is_an_item(what, field) else what).items():
            named.add(item)
            counts[item, sharers] += count
    earlier = deeds_in(divided_anew(amending.results, absent, [field]), field) if amending else []
    given = [SharedDeed(item, count, who, len(who)) for (item, who), count in counts.items() if who]
    shares: dict[str, list[dict[str, Any]]] = {who: [] for deed in earlier for who in deed.sharers}
    shares |= shares_of([*(deed for deed in earlier if deed.item not in named), *given])
    return {who: each for who, each in shares.items() if who in state.characters}


def _is_an_item(text: str, field: Shares) -> bool:
    return any(slug(option.label) == slug(text) for option in field.items.options or ())


def _split(pair: str, field: Shares) -> tuple[str, str]:
    """A name may itself hold "=", so the cut is where the left side is an item."""
    cuts = [(pair[:i], pair[i + 1 :]) for i, mark in enumerate(pair) if mark == "="] or [(pair, "")]
    return next((cut for cut in reversed(cuts) if _is_an_item(cut[0], field)), cuts[0])


def _sharers(text: str, state: State) -> tuple[str, ...]:
    """Their ids. Commas part two names as well, unless they are in somebody's name."""
    known = {slug(character.name) for character in state.characters.values()}
    sharers: list[str] = []
    for part in split_list(text):
        for name in [part] if slug(part) in known else split_list(part, ","):
            in_quotes = None if slug(name) in known else unquote(name)
            who = state.character(in_quotes[0] if in_quotes else name)
            if who.id in sharers:
                raise Refusal(f"{who.name} is named twice, and can have only one share.")
            sharers.append(who.id)
    return tuple(sorted(sharers))
