"""What the page says. It is given the public state, and so knows no secret."""

from functools import cached_property
from typing import NamedTuple

from manager.basics.dates import show_date, show_moment
from manager.basics.english import capital, dotted
from manager.basics.names import sort_key
from manager.basics.progress import Progress
from manager.markup.parsing import parse
from manager.markup.tree import Part
from manager.notebook.links import LinkIndex, Target
from manager.notebook.notes import NOTES, SHELVES
from manager.notebook.scenario_blocks import by_crew, subtitle
from manager.notebook.scenarios import SCENARIOS, Scenario, planned
from manager.replay.telling import Fact, Telling, deeds_table, months
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.in_force.reference import reference_of
from manager.rules.playing import PlayedInActions, PlayedInGames
from manager.rules.roll_call import the_fallen
from manager.rules.sheets.crew import members_in_order, standings_blocks
from manager.rules.sheets.game import victors
from manager.rules.state import State
from manager.sharing.page.addresses import anchors, sheet_anchors
from manager.sharing.page.sheets import PhoneSheet, character_sheet, crew_sheet, says_something
from manager.sheet.blocks import Block, On, Table

_MOST_MONTHS = 12
_LEADERS = 5
Text = tuple[Part, ...]


class Group(NamedTuple):
    """A heading in the roster, and those under it."""

    title: str
    crew: PhoneSheet | None
    members: list[PhoneSheet]


class Briefing(NamedTuple):
    """A scenario, as far as players know it."""

    id: str
    title: str
    subtitle: str
    text: Text
    objectives: list[str]
    special_rules: Text
    line_up: dict[str, list[Character]]
    """By the name of each crew. It is empty once the scenario has been played."""


class Report(NamedTuple):
    """A game that has been played."""

    game: Game
    title: str
    date: str
    victors: str
    write_up: Text
    facts: list[Fact]

    @property
    def subtitle(self) -> str:
        return dotted(self.date, self.victors)


class Note(NamedTuple):
    id: str
    title: str
    text: Text


class Contents:
    """The parts of the page, each worked out when a template first asks for it."""

    def __init__(self, state: State, progress: Progress) -> None:
        self.state = state
        self.has_games = isinstance(state.system, PlayedInGames)
        self._progress = progress
        self._links = LinkIndex(state)
        self._telling = Telling(state)

    @property
    def up_to(self) -> str:
        """How far the page goes. It never gives the time of writing, which would betray a secret change."""
        system, games = self.state.system, self.state.games
        if isinstance(system, PlayedInActions):
            latest = system.latest_action(self.state)
            return f"Up to {show_moment(latest)}" if latest else "Before the first action"
        if not games:
            return "Before the first game"
        return dotted(f"Up to {games[-1].name}", show_date(games[-1].date))

    @property
    def credit(self) -> str:
        rulebook = self.state.book.rulebook
        return dotted(rulebook.credit, rulebook.licence) if rulebook else ""

    @cached_property
    def anchors(self) -> dict[str, str]:
        """By id, where each thing that can be linked to is."""
        state, items = self.state, self.state.book.items
        return {
            **sheet_anchors(state),
            **anchors("crew", (crew.id for crew in state.crews), state),
            **anchors("note", items.get(NOTES.key, ()), state),
            **anchors("briefing", items.get(SCENARIOS.key, ()), state),
            **{game.id: f"game-{game.number}" for game in state.games},
        }

    @cached_property
    def by_name(self) -> dict[str, str]:
        """The anchors of characters, for a table that has only their names."""
        return {each.name: self.anchors[each.id] for each in self.state.characters.values()}

    @cached_property
    def crews_by_name(self) -> dict[str, str]:
        return {crew.name: self.anchors[crew.id] for crew in self.state.crews}

    @cached_property
    def characters(self) -> dict[str, PhoneSheet]:
        sheets, everybody = {}, self.state.characters
        for done, character in enumerate(everybody.values()):
            self._progress(done, len(everybody))
            sheets[character.id] = character_sheet(character, self.state)
        return sheets

    @cached_property
    def crews(self) -> dict[str, PhoneSheet]:
        return {crew.id: crew_sheet(crew, self.state) for crew in self.state.crews}

    def roster(self) -> list[Group]:
        """The roster's groups: those in play by crew, and then the retired and the fallen."""
        state, groups = self.state, []
        for crew in sorted(state.crews, key=lambda crew: sort_key(crew.name)):
            members = (self.characters[member.id] for member in members_in_order(crew))
            groups.append(Group(crew.name, self.crews[crew.id], [each for each in members if each.in_play]))
        fallen = {each.id: self.characters[each.id] for each in the_fallen(state)}
        placed = {member.id for group in groups for member in group.members} | fallen.keys()
        by_name = sorted(self.characters.values(), key=lambda each: sort_key(each.sheet.title))
        others = [each for each in by_name if each.id not in placed]
        rest = (
            Group("No crew" if groups else "In play", None, [each for each in others if each.in_play]),
            Group("Retired", None, [each for each in others if not each.in_play]),
            Group("Fallen", None, list(fallen.values())),
        )
        return [*groups, *(group for group in rest if group.members)]

    @cached_property
    def standings(self) -> tuple[Table, ...]:
        """The crews' table, if there are crews, and then the players'."""
        return standings_blocks(self.state) if self.has_games else ()

    def world(self) -> tuple[Block, ...]:
        return self.state.world.blocks if self.state.world else ()

    def leaders(self) -> list[PhoneSheet]:
        """The few with the highest scores. The state of a world lists everybody already."""
        active = (each for each in self.state.characters.values() if each.active and not self.state.world)
        ranked = sorted(active, key=lambda each: (-each.score, sort_key(each.name)))
        return [self.characters[each.id] for each in ranked[:_LEADERS]]

    @cached_property
    def briefings(self) -> dict[str, Briefing]:
        scenarios = self.state.book.items.get(SCENARIOS.key, {})
        return {key: self._briefing(Scenario(key, values, self.state)) for key, values in scenarios.items()}

    @cached_property
    def coming(self) -> list[Briefing]:
        """The games that are planned, the next one first."""
        return [self.briefings[scenario.id] for scenario in planned(self.state)]

    @cached_property
    def reports(self) -> list[Report]:
        """The latest first."""
        return [self._report(game) for game in reversed(self.state.games)]

    def before_the_games(self) -> str:
        return self._telling.after(0)

    def deeds(self) -> tuple[list[Table], int]:
        """The latest months of dated actions, latest first, and how many earlier months are left out."""
        every = list(months(self.state))
        latest = reversed(every[-_MOST_MONTHS:])
        tables = [deeds_table(month, reversed(events), self.state) for month, events in latest]
        return tables, len(every) - len(tables)

    @cached_property
    def shelves(self) -> dict[str, list[Note]]:
        """The notes by what they are about. An empty shelf is left out."""
        notes = sorted(self.state.book.items.get(NOTES.key, {}).items(), key=lambda n: sort_key(n[1]["name"]))
        shelves = {
            shelf.label: [
                Note(key, values["name"], self._text(values["text"], key, "text"))
                for key, values in notes
                if values["shelf"] == shelf.key
            ]
            for shelf in SHELVES
        }
        return {label: on_it for label, on_it in shelves.items() if on_it}

    def rules(self) -> list[list[Block]]:
        """The reference in sections. A block with no title goes with the one before it."""
        sections: list[list[Block]] = []
        for block in reference_of(self.state):
            if not (block.on & On.FULL and says_something(block)):
                continue
            if block.title or not sections:
                sections.append([])
            sections[-1].append(block)
        return sections

    def mentions(self, item: str) -> list[Target]:
        """The notes, games and scenarios that link to the thing with this id."""
        return list(dict.fromkeys(passage.owner for passage in self._links.backlinks(item)))

    def _briefing(self, scenario: Scenario) -> Briefing:
        return Briefing(
            scenario.id,
            scenario.title,
            subtitle(scenario),
            self._text(scenario.values["briefing"], scenario.id, "briefing"),
            scenario.objectives,
            self._text(scenario.values["special-rules"], scenario.id, "special-rules"),
            {} if scenario.game else by_crew(scenario),
        )

    def _report(self, game: Game) -> Report:
        self._progress(len(self.state.games) - game.number, len(self.state.games))
        return Report(
            game,
            game.title or capital(game.name),
            show_date(game.date),
            victors(game, self.state),
            self._text(game.notes, game.id, "notes"),
            self._telling.facts(game),
        )

    def _text(self, text: str, item: str, key: str) -> Text:
        return tuple(parse(text, self._links.following(item, key))) if text else ()
