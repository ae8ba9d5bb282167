"""What a game brings a character, in words. The game form and the dialog after it say the same."""

from collections.abc import Iterable

from manager.basics.english import dotted, listed, plural
from manager.replay.preview import Effect
from manager.rules.character import Character
from manager.rules.due import brought_by, newly_due, why_missing
from manager.rules.held import Held
from manager.rules.state import State
from ui.desktop.dialogs.game.line_up import LineUp
from ui.desktop.dialogs.game.rows import NO_CREW


def earnings(character: Character, state: State, game_id: str, released: Iterable[Held]) -> str:
    """Such as "earned a skill". `state` includes the game, and `released` is what it made legal again."""
    earned = state.sheet(character).earned().get(game_id, "")
    picks = [held.pick for held in released if held.pick and held.character == character.id]
    if not picks:
        return earned
    taking_effect = _taking_effect(character, picks)
    # Where the game earned only a pick, the held one has used it up. XP or a level is still worth telling.
    has_gains = bool(brought_by(game_id, character.statement))
    more_to_tell = character.to_choose > 0 or game_id in character.progress() or has_gains
    return f"{earned}; {taking_effect}" if earned and more_to_tell else taking_effect


def all_earnings(line_up: LineUp, effect: Effect, game_id: str) -> dict[str, str]:
    """By character and by crew, what the form's results would bring, or why somebody is not playing."""
    after, told = effect.after, {}
    playing = [who for who, result in line_up.results().items() if result and who in after.characters]
    for who in playing:
        told[who] = earnings(after.characters[who], after, game_id, effect.released)
    if after.statements is None:
        return told
    for crew in {line_up.crew_of(who) for who in playing} - {NO_CREW}:
        told[crew] = brought_by(game_id, after.statement(crew))
    if line_up.number > len(effect.before.games):
        for holder, words in told.items():
            told[holder] = dotted(words, ", ".join(map(str, newly_due(holder, effect.before, after))))
    return told


def missing_in_words(line_up: LineUp) -> dict[str, str]:
    """By character, why those who must miss the game are absent."""
    missing = (who for who, result in line_up.results().items() if not result and line_up.misses(who))
    return {
        who: dotted(why_missing(who, line_up.then), f"misses {plural(line_up.misses(who), 'game')}")
        for who in missing
    }


def playing_although_missing(line_up: LineUp) -> str:
    """A warning, or nothing."""
    playing = (who for who, result in line_up.results().items() if result and line_up.misses(who))
    names = [line_up.state.characters[who].name for who in playing]
    verb = "was" if len(names) == 1 else "were"
    return f"{listed(names)} {verb} to miss this game. You can record it all the same." if names else ""


def _taking_effect(character: Character, picks: list[str]) -> str:
    labels = {option.key: option.label for offer in character.offers() for option in offer.options}
    names = listed(labels.get(pick, pick) for pick in picks)
    return f"held pick of {names} takes effect" if len(picks) == 1 else f"held picks of {names} take effect"
