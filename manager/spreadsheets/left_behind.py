"""What an export cannot carry, in a sentence for each kind of thing."""

from collections.abc import Iterator

from manager.basics.english import listed, some
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK
from manager.rules.state import State
from manager.rules.things import How
from manager.spreadsheets.kinds import GAMES, ROSTER
from manager.spreadsheets.logged_results import results_in_force
from manager.spreadsheets.veterans import has_a_lapsed_skill

_WRITING = {"notes": "the Notebook", "gm-notes": "the GM’s notes", "scenarios": "the scenarios"}


def left_behind(state: State, table: str) -> Iterator[str]:
    """The warnings for one table. Those about the campaign as a whole go with the roster."""
    if table == ROSTER:
        yield from _of_the_characters(state)
        yield from _of_the_campaign(state)
        yield from _of_the_rules(state)
    elif table == GAMES:
        yield from _of_the_games(state)


def _of_the_characters(state: State) -> Iterator[str]:
    system, characters = state.system, state.characters.values()
    for field in state.character_fields:
        owners = [c.name for c in characters if c.values.get(field.key, field.default) != field.default]
        if owners and not field.in_tables:
            yield f"No column holds the {field.label.lower()} of {some(owners)}."
    by_gm = [] if system.keeps_favours else [kind.key for kind in system.event_kinds if kind.by_gm]
    granted = ((each.name, each.career.events(*by_gm)) for each in characters)
    if favoured := [name for name, events in granted if any(e.id != FROM_THE_RULEBOOK for e in events)]:
        yield f"No column holds the GM’s grants and adjustments as such, for {some(favoured)}."
    if lapsed := [each.name for each in characters if has_a_lapsed_skill(each, state)]:
        yield f"A skill that is no longer in the rules is left out, for {some(lapsed)}."
    if held := [character.name for character in characters if character.held]:
        yield f"What is held is left out, for {some(held)}."


def _of_the_campaign(state: State) -> Iterator[str]:
    if any(transfer.how is not How.BRING for transfer in state.holdings.transfers):
        yield "No column holds who found or gave what: only what each has now."
    changed_hands = any(len({side.player for side in c.career.sides}) > 1 for c in state.characters.values())
    if state.games and (changed_hands or state.holdings.handovers):
        yield "No column holds who played whom before, so the players’ standings may differ."
    if pictured := [crew.name for crew in state.crews if crew.picture]:
        yield f"No column holds the picture of {some(pictured)}."
    if writing := [words for key, words in _WRITING.items() if state.book.items.get(key)]:
        yield f"No column holds {listed(writing, 'or')}."
    if state.world and state.ledger.events:
        yield "No column holds the actions or the state of the locations: only how each stands now."
        yield "Whoever is at a location that is closed will be imported at the Tower."


def _of_the_rules(state: State) -> Iterator[str]:
    for catalogue in state.system.catalogues:
        items, own = state.book.items[catalogue.key], state.ledger.items.get(catalogue.key, {})
        # The items of a dated catalogue are among the house rules.
        is_told_apart = catalogue.view == "rules" and not catalogue.dated
        if is_told_apart and (names := [items[key]["name"] for key in own if key in items]):
            yield f"No column holds the campaign’s own {catalogue.title.lower()}: {some(names)}."
    if rulebook := state.book.rulebook:
        yield "No column holds the rulebook. Save it as a file, and load that before you import."
        yield "No column holds each pick and roll: only what came of them, and what is still due."
        if any(name.startswith("joined.") for name in rulebook.names_used):
            yield "No column holds the numbers that each joined with, so a figure that reads them may differ."
    if state.house_rules:
        yield f"No column holds the house rules: {some(rule.rstrip('.') for rule in state.house_rules)}."
    if state.book.changes:
        yield (
            "No column holds when the rules changed. An import gives everybody their present figures, "
            "but scores the old games by the rules that it finds."
        )


def _of_the_games(state: State) -> Iterator[str]:
    if empty := [game.number for game in state.games if not results_in_force(game, state)]:
        yield f"Game {some(empty)} is left out, since it has no result that counts. Later games will move up."
    with_held = {held.game for held in state.held}
    if held := [game.number for game in state.games if game.id in with_held]:
        yield f"What is held is left out of game {some(held)}."
    if planned := [game.number for game in state.games if game.scenario or game.objectives]:
        yield f"No column holds the scenario or the objectives of game {some(planned)}."
