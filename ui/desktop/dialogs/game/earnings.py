"""What the game form says beside each name: what the game would bring, or why they are missing."""

from manager.basics.english import dotted, listed, plural
from manager.replay.preview import Effect
from manager.rules.rulebook.due import brought_by, newly_due, why_missing
from manager.rules.sheets.game import earnings
from ui.desktop.dialogs.game.line_up import LineUp
from ui.desktop.dialogs.game.rows import NO_CREW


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
