"""What one game does to the accounts: its awards, its tallies, the crews' records and the games to miss."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from manager.accounts.accounts import RECORDED_AS, Accounts
from manager.accounts.effects import Cause, add, count, reason_for, result_for
from manager.accounts.numbers import InGame, Numbers
from manager.basics import limits
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules.career import Game, Played
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.standings import Verdict

_Facts = dict[str, defaultdict[str, int]]
"""By holder, what `game.NAME` gives."""


def play(accounts: Accounts, game: Game, results: Mapping[str, Played]) -> None:
    """Applies one game to the accounts.

    Every award is worked out before anything changes, so that all read the campaign as it stood.
    """
    present = {who: played for who, played in results.items() if accounts[who].active}
    crews = tuple(dict.fromkeys(accounts[who].crew for who in present if accounts[who].crew))
    verdicts = _verdicts(accounts, game, crews)
    facts = _facts(accounts, game, present, verdicts)
    in_game = InGame(facts, crews)
    numbers = {holder: Numbers(accounts, holder, in_game) for holder in (*present, *crews)}
    awarded = [
        (holder, name, result_for(formula, numbers[holder], cause), cause)
        for award in accounts.rulebook.all(parts.Award)
        for cause in [Cause(reason_for(award, accounts), game.number, game.id)]
        for holder in (crews if award.of is Of.CREW else present)
        for name, formula in award.add.items()
    ]
    _count_off_misses(accounts, crews)
    for crew, verdict in verdicts.items():
        accounts.edit(crew).record(game.number, verdict)
    recorded = Cause("Recorded", game.number, game.id)
    personal = accounts.rulebook.all(parts.Tally, Of.CHARACTER)
    for who in present:
        amounts = accounts.edit(who).amounts
        amounts["games_played"] += 1
        amounts["games_survived"] += facts[who]["survived"]
        _keep_count(accounts, who, personal, facts[who], recorded)
    for crew in crews:
        _keep_count(accounts, crew, accounts.rulebook.all(parts.Tally), facts[crew], recorded)
    for who, played in present.items():
        accounts.edit(who).life.play(played)
    for holder, name, amount, cause in awarded:
        if amount:
            add(accounts, holder, name, amount, cause)


def _facts(
    accounts: Accounts, game: Game, present: Mapping[str, Played], verdicts: Mapping[str, Verdict]
) -> _Facts:
    """A crew has the sum of its members' tallies, and a member has the crew's own tallies and its verdict."""
    rulebook = accounts.rulebook
    of_crews: _Facts = {
        crew: defaultdict(int, dict.fromkeys(RECORDED_AS[verdict], 1)) for crew, verdict in verdicts.items()
    }
    for named, given in game.tallies.items():
        for crew in _meant(accounts, named, tuple(verdicts))[:1]:
            for tally in rulebook.all(parts.Tally, Of.CREW):
                of_crews[crew][tally.key] += _within(given.get(tally.key), tally, accounts, crew)
    facts = {crew: shared.copy() for crew, shared in of_crews.items()}
    personal = {TALLY_PREFIX + tally.key: tally for tally in rulebook.all(parts.Tally, Of.CHARACTER)}
    for who, played in present.items():
        crew = accounts[who].crew
        own = {
            tally.key: _within(played.values[stored_as], tally, accounts, who)
            for stored_as, tally in personal.items()
            if stored_as in played.values
        }
        own["survived"] = 1 if played.survived else 0
        facts[who] = defaultdict(int, of_crews.get(crew, {}), **own)
        if crew:
            for key, amount in own.items():
                facts[crew][key] += amount
    return facts


def _verdicts(accounts: Accounts, game: Game, crews: tuple[str, ...]) -> dict[str, Verdict]:
    """Nobody loses to a crew that had nobody in the game."""
    decided = {
        crew: verdict
        for verdict, all_named in ((Verdict.DREW, game.drew), (Verdict.WON, game.won))
        for named in all_named
        for crew in _meant(accounts, named, crews)
    }
    return dict.fromkeys(crews, Verdict.LOST if decided else Verdict.PLAYED) | decided


def _meant(accounts: Accounts, named: str, crews: tuple[str, ...]) -> list[str]:
    """Which of a game's crews is meant by this one. They may have been joined only since the game."""
    if (crew := accounts.stock.present(named)) in crews:
        return [crew]
    today = accounts.joined_today
    return [each for each in crews if today.get(each, each) == today.get(named, named)]


def _within(stored: object, tally: parts.Tally, accounts: Accounts, holder: str) -> int:
    """A stored tally, as far as the rule of its day allows."""
    if type(stored) is not int or stored <= 0:
        return 0
    return max(0, min(stored, Numbers(accounts, holder).result(tally.max) if tally.max else limits.POINTS))


def _keep_count(
    accounts: Accounts,
    holder: str,
    tallies: Iterable[parts.Tally],
    facts: defaultdict[str, int],
    cause: Cause,
) -> None:
    for tally in tallies:
        if facts[tally.key]:
            count(accounts, holder, tally.key, facts[tally.key], cause)


def _count_off_misses(accounts: Accounts, crews: tuple[str, ...]) -> None:
    """A game of their crew's counts, even if they played it. For somebody with no crew, any game does."""
    for account in accounts.missing_games():
        if not account.crew or account.crew in crews:
            accounts.edit(account.id).misses -= 1
