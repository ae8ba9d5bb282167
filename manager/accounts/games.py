"""What one game does to the accounts: its awards, its tallies, the crews' records and the games to miss."""

from collections.abc import Iterable, Mapping

from manager.accounts.accounts import RECORDED_AS, Accounts
from manager.accounts.effects import add, count, reason_for, result_for
from manager.accounts.numbers import InGame, Numbers
from manager.basics import limits
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules.career import Game, Played
from manager.rules.rulebook.statement import Cause
from manager.rules.rulebook.storage import TALLY_PREFIX
from manager.rules.standings import Verdict

_Facts = dict[str, dict[str, int]]
"""By holder, what `game.NAME` gives. A name that is missing gives 0."""
_Awarded = tuple[str, str, int, Cause]
"""The holder, the name to add to, the amount and its cause."""


def play(accounts: Accounts, game: Game, results: Mapping[str, Played]) -> None:
    """Applies one game to the accounts.

    Every award is worked out before anything changes, so that all read the campaign as it stood.
    """
    crew_of = {who: account.crew for who in results if (account := accounts[who]).active}
    present = {who: results[who] for who in crew_of}
    crews = tuple(dict.fromkeys(filter(None, crew_of.values())))
    verdicts = _verdicts(accounts, game, crews)
    facts = _facts(accounts, game, present, crew_of, verdicts)
    awarded = _awards(accounts, game, InGame(facts, crews), present)

    _count_off_misses(accounts, crews)
    recorded = Cause("Recorded", game.number, game.id)
    personal = accounts.rulebook.all(parts.Tally, Of.CHARACTER)
    every_tally = accounts.rulebook.all(parts.Tally)
    for who, played in present.items():
        account = accounts.edit(who)
        account.amounts["games_played"] += 1
        account.amounts["games_survived"] += facts[who]["survived"]
        account.life.play(played)
        _keep_count(accounts, who, personal, facts[who], recorded)
    for crew, verdict in verdicts.items():
        accounts.edit(crew).record(game.number, verdict)
        _keep_count(accounts, crew, every_tally, facts[crew], recorded)
    for holder, name, amount, cause in awarded:
        add(accounts, holder, name, amount, cause)


def _awards(accounts: Accounts, game: Game, in_game: InGame, characters: Iterable[str]) -> list[_Awarded]:
    """What each award comes to, for each holder to whom it gives or from whom it takes anything."""
    awarded = []
    for award in accounts.rulebook.all(parts.Award):
        cause = Cause(reason_for(award, accounts), game.number, game.id)
        for holder in in_game.crews if award.of is Of.CREW else characters:
            numbers = Numbers(accounts, holder, in_game)
            for name, formula in award.add.items():
                if amount := result_for(formula, numbers, cause):
                    awarded.append((holder, name, amount, cause))
    return awarded


def _facts(
    accounts: Accounts,
    game: Game,
    present: Mapping[str, Played],
    crew_of: Mapping[str, str],
    verdicts: Mapping[str, Verdict],
) -> _Facts:
    """A crew has the sum of its members' tallies, and a member has the crew's own tallies and its verdict."""
    rulebook = accounts.rulebook
    of_crews: _Facts = {crew: dict.fromkeys(RECORDED_AS[verdict], 1) for crew, verdict in verdicts.items()}
    for named, given in game.tallies.items():
        for crew in _meant(accounts, named, tuple(verdicts))[:1]:
            for tally in rulebook.all(parts.Tally, Of.CREW):
                _add(of_crews[crew], tally.key, _within(given.get(tally.key), tally, accounts, crew))
    facts = {crew: shared.copy() for crew, shared in of_crews.items()}
    personal = [(TALLY_PREFIX + tally.key, tally) for tally in rulebook.all(parts.Tally, Of.CHARACTER)]
    for who, played in present.items():
        own = {"survived": 1 if played.survived else 0}
        for stored_as, tally in personal:
            if stored := played.values.get(stored_as):
                own[tally.key] = _within(stored, tally, accounts, who)
        crew = crew_of[who]
        facts[who] = of_crews.get(crew, {}) | own
        if crew:
            for key, amount in own.items():
                _add(facts[crew], key, amount)
    return facts


def _add(counts: dict[str, int], key: str, amount: int) -> None:
    counts[key] = counts.get(key, 0) + amount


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
    if tally.max is None:
        return min(stored, limits.POINTS)
    return max(0, min(stored, Numbers(accounts, holder).result(tally.max)))


def _keep_count(
    accounts: Accounts,
    holder: str,
    tallies: Iterable[parts.Tally],
    facts: Mapping[str, int],
    cause: Cause,
) -> None:
    for tally in tallies:
        if amount := facts.get(tally.key):
            count(accounts, holder, tally.key, amount, cause)


def _count_off_misses(accounts: Accounts, crews: tuple[str, ...]) -> None:
    """A game of their crew's counts, even if they played it. For somebody with no crew, any game does."""
    for account in accounts.missing_games():
        if not account.crew or account.crew in crews:
            accounts.edit(account.id).misses -= 1
