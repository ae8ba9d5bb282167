"""What a game brings a character, in words. The game form and the dialog after it say the same."""

from collections.abc import Iterable

from manager.basics.english import listed
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.state import State


def earnings(character: Character, state: State, game_id: str, released: Iterable[Held]) -> str:
    """Such as "earned a skill". `state` includes the game, and `released` is what it made legal again."""
    earned = state.sheet(character).earned().get(game_id, "")
    picks = [held.pick for held in released if held.pick and held.character == character.id]
    if not picks:
        return earned
    taking_effect = _taking_effect(character, picks)
    # Where the game earned only a pick, the held one has used it up. XP or a level is still worth telling.
    more_to_tell = character.to_choose > 0 or game_id in character.progress()
    return f"{earned}; {taking_effect}" if earned and more_to_tell else taking_effect


def _taking_effect(character: Character, picks: list[str]) -> str:
    labels = {option.key: option.label for offer in character.offers() for option in offer.options}
    names = listed(labels.get(pick, pick) for pick in picks)
    return f"held pick of {names} takes effect" if len(picks) == 1 else f"held picks of {names} take effect"
