"""Scenarios: games that have not been played."""

from collections.abc import Mapping

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import sort_key
from manager.fields.compound import ThingCounts
from manager.fields.field import Values
from manager.fields.links import CountedLinks, Link, Links
from manager.fields.prose import Prose
from manager.fields.simple import Date, Text, Whole
from manager.journal.named import CREWS
from manager.rules.career import Game
from manager.rules.catalogues import Catalogue
from manager.rules.character import Character
from manager.rules.playing import Plans, PlayedInGames
from manager.rules.secrecy import SECRET
from manager.rules.state import State

SCENARIOS = Catalogue(
    "scenarios",
    "scenario",
    "Scenarios",
    (
        Text("name", "Title", required=True, aliases=("title",)),
        Date("date", "Date", planned=True),
        Links("crews", "Crews", catalogue=CREWS),
        Links("characters", "Characters"),
        Prose("briefing", "Briefing"),
        Text("objectives", "Objectives", multiline=True, help="One to a line."),
        Whole("turn-limit", "Turn limit", minimum=1, aliases=("turns",)),
        Prose("special-rules", "Special rules"),
        CountedLinks("creatures", "Creatures", secret=True),
        ThingCounts("loot", "Loot", secret=True),
        Link("plan", "Stalking plan", secret=True),
        Prose("secrets", "Secrets", secret=True),
        SECRET,
    ),
    shapes_characters=False,
)
"""Loot goes by name, since adding it to the armoury would tell the players of it."""


@immutable
class Scenario:
    """One scenario, with whatever it names looked up as the campaign now stands."""

    id: str
    values: Values
    state: State

    @property
    def title(self) -> str:
        return str(self.values["name"])

    @property
    def is_secret(self) -> bool:
        return bool(self.values[SECRET.key])

    @property
    def details(self) -> dict[str, str]:
        """What it gives the game that plays it: its title, and its date if it has one."""
        return {"title": self.title} | ({"date": self.values["date"]} if self.values["date"] else {})

    @property
    def plan_in_words(self) -> tuple[str, str] | None:
        """The name and the summary of its stalking plan, if that is still there."""
        plans, book = plans_of(self.state), self.state.book
        if plans and (saved := book.items[plans.catalogue.key].get(self.values["plan"])):
            return saved["name"], plans.catalogue.summary(saved, book)
        return None

    @property
    def objectives(self) -> list[str]:
        return [line.strip() for line in self.values["objectives"].splitlines() if line.strip()]

    @property
    def line_up(self) -> list[Character]:
        """The active members of its crews who have no game to miss, and then the active whom it names."""
        characters = self.state.characters
        crews = dict.fromkeys(map(self.state.holdings.present, self.values["crews"]))
        members = (each for crew in crews for each in characters.values() if each.career.crew == crew)
        fit = (each.id for each in members if not (each.statement and each.statement.misses))
        chosen = dict.fromkeys((*fit, *self.values["characters"]))
        return [characters[who] for who in chosen if who in characters and characters[who].active]

    @property
    def creatures(self) -> list[tuple[str, Values, int]]:
        """Each that is still in the bestiary: its id, its values and how many there are."""
        bestiary = self.state.system.bestiary
        known: Mapping[str, Values] = self.state.book.items[bestiary.key] if bestiary else {}
        return [(key, known[key], count) for key, count in self.values["creatures"].items() if key in known]

    @property
    def game(self) -> Game | None:
        """The game in which it was played, if it has been."""
        return next((game for game in self.state.games if game.scenario == self.id), None)

    def require_unplayed(self, except_in: str = "") -> None:
        """Refuses if a game has played it, other than the one with this id."""
        if (game := self.game) and game.id != except_in:
            raise Refusal(f"{self.title} was played as game {game.number}. Copy it to play it again.")


def scenario_called(which: str, state: State) -> Scenario:
    """The scenario with this id or title, or a refusal."""
    return Scenario(*state.item(SCENARIOS.key, which), state)


def planned(state: State) -> list[Scenario]:
    """The scenarios that have not been played: by date, and then those with none."""
    items = state.book.items.get(SCENARIOS.key, {})
    played = {game.scenario for game in state.games} if items else set()
    waiting = (Scenario(key, values, state) for key, values in items.items() if key not in played)
    return sorted(
        waiting, key=lambda each: (not each.values["date"], each.values["date"], sort_key(each.title))
    )


def plans_of(state: State) -> Plans | None:
    return state.system.plans if isinstance(state.system, PlayedInGames) else None


def scenarios_using(item: str, state: State) -> list[Scenario]:
    """The scenarios that have the creature or the plan with this id, played or not."""
    items = state.book.items.get(SCENARIOS.key, {})
    using = (key for key, values in items.items() if item in (values["plan"], *values["creatures"]))
    return [Scenario(key, items[key], state) for key in using]
