"""The results of a campaign's games as a log has them: only what is in force."""

from collections.abc import Mapping

from manager.fields.compound import Counts
from manager.fields.field import Values, sound
from manager.fields.shares import Shares
from manager.rules import common
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.held import PLAYING
from manager.rules.state import State


def results_in_force(game: Game, state: State) -> Mapping[str, Values]:
    """A game's results by character id, without a held result, a held count or an unknown monster."""
    results = {}
    for who, stored in game.results.items():
        if (character := state.characters.get(who)) is None:
            continue
        held = {each.part for each in character.held if each.game == game.id and not each.event}
        if PLAYING not in held:
            values, _ = sound((common.OUTCOME, *state.result_fields), stored)
            counting = {key: value for key, value in values.items() if key not in held}
            results[who] = _on_todays_track(_known(counting, state), character)
    return results


def _on_todays_track(values: Values, character: Character) -> Values:
    """Lowers a count of wounds to what their track holds now, since a log is imported under today's rules."""
    health = character.health()
    if health and (values.get(health.key) or 0) > health.most:
        return {**values, health.key: health.most}
    return values


def _known(values: Values, state: State) -> Values:
    """The values without any count or share of an item that has left its catalogue."""
    known = dict(values)
    for field in state.result_fields:
        value = values.get(field.key)
        if value and isinstance(field, Shares):
            items = state.book.items[field.items.catalogue]
            known[field.key] = [share for share in value if share["item"] in items]
        elif value and isinstance(field, Counts) and field.catalogue:
            items = state.book.items[field.catalogue]
            known[field.key] = {item: count for item, count in value.items() if item in items}
    return known
