"""What a recruit starts with under a rulebook, and what they and their things cost."""

from collections.abc import Sequence

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.holdings.catalogues import money_in
from manager.journal.entries import CharacterJoined, Entry
from manager.journal.named import CREWS
from manager.replay.replay import advance
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules import common
from manager.rules.rulebook.opening import OPENING, Opening
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State


def with_opening(
    joining: CharacterJoined, beside: Sequence[Entry], given: Values, state: State, *, paying: bool
) -> CharacterJoined:
    """A recruit's entry with the rulebook's columns in it. The entries `beside` it bring their things."""

    def having(opening: Opening) -> CharacterJoined:
        stored = opening.stored()
        if not stored:
            return joining
        return joining.model_copy(update={"values": {**joining.values, OPENING.key: stored}})

    crew = state.holdings.present(state.book.id_for(CREWS, given["crew"])) if given.get("crew") else ""
    opening = _opening_for(given, crew, state, paying=paying)
    changeable = state.book.rulebook.changers if state.book.rulebook else {}
    if any(key in changeable for key in opening.values):
        trial = advance(state, [having(opening), *beside])
        if statement := trial.statement(joining.id):
            opening = _as_they_will_stand(opening, statement)
    return having(opening)


def item_price(item: str, buyer: str, state: State) -> int | None:
    """What an item of the armoury costs this buyer, where the rulebook gives it a formula for a price."""
    rulebook = state.book.rulebook
    if rulebook is None:
        return None
    for part in rulebook.all(parts.Item):
        has_a_formula = part.price is not None and parts.constant(part.price) is None
        if has_a_formula and rulebook.armoury_ids.get(part.key) == item:
            return price_of(part, buyer, state)
    return None


def _opening_for(given: Values, crew: str, state: State, *, paying: bool) -> Opening:
    """What a recruit starts with, from their parsed columns. `crew` is the id of the one that pays."""
    rulebook = state.book.rulebook
    assert rulebook, "only a rulebook has openings"
    kinds, kind = rulebook.all(parts.Kind), rulebook.part(given.get("kind") or "", parts.Kind)
    # Somebody from elsewhere may have no kind, if that is said in so many words.
    may_have_none = not paying and "kind" in given
    needs_a_kind = bool(kinds) and not may_have_none
    if needs_a_kind and kind is None:
        raise Refusal(f"Kind is needed. Choose {listed((each.label for each in kinds), 'or')}.", field="kind")
    keys = (value.key for value in rulebook.all(parts.Value, Of.CHARACTER))
    opening = Opening(
        kind=kind.key if kind else "",
        values={key: given[key] for key in keys if given.get(key) is not None},
        traits=given.get("traits", {}),
        tallies=given.get("tallies", {}),
        due=given.get("due") or None,
        misses=given.get("misses", 0),
        equipped=bool(given.get(common.CARRIES.key)) and not paying,
    )
    price = price_of(kind, crew, state) if kind and crew and paying else 0
    if not price:
        return opening
    if (money := money_in(state.book)) is None:
        raise Refusal(
            "There is no money to pay in. In the rulebook, add an item and mark it as money.", field="kind"
        )
    return opening.model_copy(update={"price": price, "paid_in": money})


def price_of(part: parts.Kind | parts.Item, holder: str, state: State) -> int:
    """What a recruit of this kind costs a crew now, or an item its buyer."""
    if part.price is None or state.statements is None:
        return 0
    return max(0, min(state.statements.of(holder).result_of(part.price), limits.POINTS))


def _as_they_will_stand(opening: Opening, statement: Statement) -> Opening:
    """An opening whose values read as they were given, once traits and things have changed them."""
    values = {key: amount + statement.difference_to(key, amount) for key, amount in opening.values.items()}
    within = {key: max(-limits.RESULT, min(amount, limits.RESULT)) for key, amount in values.items()}
    return opening.model_copy(update={"values": within})
