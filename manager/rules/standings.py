"""Crews and players with their records, in the order of the standings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import IntEnum
from typing import TypeVar

from manager.basics.immutable import immutable
from manager.basics.names import sort_key
from manager.journal.named import CREWS, PLAYERS
from manager.rules.career import Game
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.character import Character
from manager.rules.held import VERDICT, Held
from manager.rules.things import Holdings


class Verdict(IntEnum):
    """How a game went for one side. A player who was on two sides gets the higher."""

    PLAYED = 0
    """The game had no winner and no draw."""
    LOST = 1
    DREW = 2
    WON = 3


@immutable
class Contender:
    """A crew or a player, as the standings list them."""

    id: str
    name: str
    characters: tuple[Character, ...]
    """All who belong to them now, with the dead and the retired."""
    verdicts: Mapping[int, Verdict]
    """By the number of each game that they played."""
    scores: Mapping[str, int]
    """By key, the numbers that the rulebook's standings go by, if it has any."""

    @property
    def members(self) -> tuple[Character, ...]:
        return tuple(character for character in self.characters if character.active)

    @property
    def played(self) -> int:
        return len(self.verdicts)

    def count(self, verdict: Verdict) -> int:
        return sum(each is verdict for each in self.verdicts.values())

    @property
    def ranking(self) -> tuple[int, ...]:
        """What the standings go by, highest first."""
        return tuple(self.scores.values()) or (self.count(Verdict.WON), self.count(Verdict.DREW))

    @property
    def record(self) -> dict[str, int]:
        """As `show --json` gives it."""
        won, drawn, lost = map(self.count, (Verdict.WON, Verdict.DREW, Verdict.LOST))
        return {"played": self.played, "won": won, "drawn": drawn, "lost": lost}


@immutable
class Crew(Contender):
    """A crew as it stands. Its stash is in `State.things`."""

    player: str
    """The name of whoever plays the whole crew, if anybody does."""
    notes: str
    picture: str


C = TypeVar("C", bound=Contender)
_Verdicts = dict[str, dict[int, Verdict]]


def crews_in_use(campaign: ReadOnlyCampaign) -> list[str]:
    """The id of each crew that has anybody or anything, has played, or was made on purpose.

    So a mistyped name leaves no crew, once it is mended.
    """
    holdings = campaign.holdings
    careers = [character.career for character in campaign.characters.values()]
    manned = {career.crew for career in careers}
    for moved in (career for career in careers if len(career.sides) > 1):
        manned.update(holdings.present(moved.side_in(each.game.number).crew) for each in moved.played)
    return [
        key
        for key, values in campaign.book.items[CREWS].items()
        if key not in holdings.joined
        if key in manned or values["founded"] or any(holdings.counts.get(key, {}).values())
    ]


def crews_of(campaign: ReadOnlyCampaign) -> tuple[Crew, ...]:
    """Every crew that is in use, with its record."""
    book, holdings = campaign.book, campaign.holdings
    members = _grouped((character.career.crew, character) for character in campaign.characters.values())
    verdicts: _Verdicts = defaultdict(dict)
    for game, crew, _, verdict in _results(campaign):
        _keep_best(verdicts[holdings.present(crew)], game, verdict)
    crews = []
    for key in crews_in_use(campaign):
        values = book.items[CREWS][key]
        player = book.name_in(PLAYERS, _player_of(key, len(campaign.games) + 1, campaign))
        about = _scores(key, campaign), player, values["notes"], values["picture"]
        crews.append(Crew(key, values["name"], members.get(key, ()), verdicts.get(key, {}), *about))
    return _ranked(crews)


def player_of(character: Character, campaign: ReadOnlyCampaign) -> str:
    """The id of whoever plays them now: their own player, or else their crew's."""
    return character.career.player or _player_of(character.career.crew, len(campaign.games) + 1, campaign)


def players_of(campaign: ReadOnlyCampaign) -> tuple[Contender, ...]:
    """The players with their records. A character with no player counts for the player of their crew."""
    characters = _grouped((player_of(each, campaign), each) for each in campaign.characters.values())
    verdicts: _Verdicts = defaultdict(dict)
    for game, crew, own, verdict in _results(campaign):
        _keep_best(verdicts[own or _player_of(crew, game.number, campaign)], game, verdict)
    players = (
        Contender(key, values["name"], characters.get(key, ()), verdicts.get(key, {}), scores={})
        for key, values in campaign.book.items[PLAYERS].items()
        if key in characters or key in verdicts
    )
    return _ranked(_with_scores(player, campaign) for player in players)


def crews_in(game: Game, campaign: ReadOnlyCampaign) -> Iterator[str]:
    """The crew that each character played this game for, by its id today. One with no crew gives ""."""
    for who in game.results:
        if character := campaign.characters.get(who):
            yield campaign.holdings.present(character.career.side_in(game.number).crew)


def empty_victories(campaign: ReadOnlyCampaign) -> Iterator[Held]:
    """A crew cannot win or draw a game in which it had nobody."""
    for game in campaign.games:
        for crew in (*game.won, *game.drew):
            if campaign.holdings.present(crew) not in crews_in(game, campaign):
                name = campaign.book.name_in(CREWS, crew) or "a removed crew"
                what = f"The {'win' if crew in game.won else 'draw'} of {name} in game {game.number}"
                yield Held(what, f"Nobody played game {game.number} for {name}.", game=game.id, part=VERDICT)


def _results(campaign: ReadOnlyCampaign) -> Iterator[tuple[Game, str, str, Verdict]]:
    """For each character in each game: the game, the crew and player that they then had, and how it went."""
    holdings = campaign.holdings
    sides: dict[int, set[tuple[str, str]]] = defaultdict(set)
    for character in campaign.characters.values():
        for played in character.career.played:
            side = character.career.side_in(played.game.number)
            sides[played.game.number].add((holdings.crew_then(side.crew, played.game.number), side.player))
    for game in campaign.games:
        crews = {crew for crew, _ in sides[game.number]}
        won, drew = (_meant(named, crews, holdings) for named in (game.won, game.drew))
        for crew, player in sides[game.number]:
            yield game, crew, player, _verdict(crew, won, drew)


def _meant(named: Iterable[str], playing: set[str], holdings: Holdings) -> set[str]:
    """The playing crews that a game's winners mean. One that is named may since have joined another."""
    meant = set()
    for crew in named:
        kin = {each for each in playing if holdings.present(each) == holdings.present(crew)}
        meant |= {crew} if crew in playing else kin
    return meant


def _scores(crew: str, campaign: ReadOnlyCampaign) -> dict[str, int]:
    statement = campaign.statement(crew)
    return {key: statement.number(key) for key in statement.rulebook.standings} if statement else {}


def _with_scores(player: Contender, campaign: ReadOnlyCampaign) -> Contender:
    rulebook = campaign.book.rulebook
    if not (rulebook and rulebook.standings):
        return player
    from manager.rules.rulebook.players import PlayerNumbers

    numbers = PlayerNumbers(player.record, player.characters, campaign)
    return replace(player, scores={key: numbers.score(key) for key in rulebook.standings})


def _player_of(crew: str, game: int, campaign: ReadOnlyCampaign) -> str:
    today = campaign.book.items[CREWS].get(crew, {}).get("player", "")
    return campaign.holdings.player_then(crew, game, today)


def _keep_best(verdicts: dict[int, Verdict], game: Game, verdict: Verdict) -> None:
    verdicts[game.number] = max(verdict, verdicts.get(game.number, verdict))


def _verdict(crew: str, won: set[str], drew: set[str]) -> Verdict:
    if not crew or not (won or drew):
        return Verdict.PLAYED
    if crew in won:
        return Verdict.WON
    return Verdict.DREW if crew in drew else Verdict.LOST


def _grouped(pairs: Iterable[tuple[str, Character]]) -> dict[str, tuple[Character, ...]]:
    groups = defaultdict(list)
    for key, character in pairs:
        groups[key].append(character)
    return {key: tuple(group) for key, group in groups.items()}


def _ranked(contenders: Iterable[C]) -> tuple[C, ...]:
    """By their ranking, and then by name."""
    return tuple(sorted(contenders, key=lambda c: ([-number for number in c.ranking], sort_key(c.name))))
