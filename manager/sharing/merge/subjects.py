"""Each kind of subject. A new catalogue or kind of event is one of these already, and adds nothing here."""

from collections.abc import Iterable, Iterator
from typing import Self

from manager.basics.english import capital, dotted
from manager.fields.compound import Structured
from manager.fields.field import Field, references_in
from manager.journal import entries as e
from manager.journal.entries import Data, Entry
from manager.journal.named import CATALOGUE_OF, id_key
from manager.rules import common, secrecy
from manager.rules.career import Game
from manager.rules.in_force.rulings import Ruling
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.storage import RULEBOOK, TALLY_PREFIX
from manager.rules.state import State
from manager.sharing.merge import wording
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.places import place_for
from manager.sharing.merge.sides import Sides
from manager.sharing.merge.subject import Subject, differing

_RESULT = "result/"
"""With a character's id, the key under which a game has their result."""


class CampaignName(Subject):
    """The campaign's name, as a subject with one value."""

    KIND = "campaign"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        yield cls(), {"name": state.name}

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        return [e.CampaignRenamed(name=changed["name"])]


class CampaignRulings(Subject):
    """All the rulings and the edition, as one subject with a value for each."""

    KIND = "rulings"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        yield cls(), dict(state.book.original.rulings)

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        return [e.RulingSet(key=key, value=value) for key, value in changed.items()]

    def conflict_title(self, key: str, sides: Sides) -> str:
        return f"The ruling on {self._ruling(key, sides.ours.state).title}"

    def version(self, key: str, value: object, state: State) -> Version:
        return Version((self._ruling(key, state).show(str(value)),))

    def _ruling(self, key: str, state: State) -> Ruling:
        return next(ruling for ruling in state.system.stored_rulings if ruling.key == key)


class OneCharacter(Subject):
    """A character, with the values that they joined with as since edited."""

    KIND = "character"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        """Every character. Crew and player go by id, so that renaming one edits none of its characters."""
        for who, character in state.characters.items():
            stored = character.career.stored
            yield cls(who), {key: value for key, value in stored.items() if key not in CATALOGUE_OF}

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        names = {
            key: state.book.name_in(catalogue, changed[id_key(key)])
            for key, catalogue in CATALOGUE_OF.items()
            if id_key(key) in changed
        }
        return [e.CharacterEdited(id=self.id, values=changed | names, after=state.last_game)]

    def removal(self, state: State) -> Entry:
        return e.CharacterRemoved(id=self.id)

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        return [holder.ledger.recruits[self.id]]

    def fields(self, state: State) -> Iterable[Field]:
        return state.stored_columns

    def name_group(self, state: State) -> str | None:
        return ""

    def title(self, sides: Sides) -> str:
        return sides.name_of(self.id)

    def summary(self, state: State) -> str:
        character = state.characters[self.id]
        return dotted(character.values["role"], character.values["player"], state.sheet(character).summary)

    def label(self, key: str, sides: Sides) -> str:
        return "what they joined as" if key == OPENING.key else super().label(key, sides)

    def version(self, key: str, value: object, state: State) -> Version:
        if key == OPENING.key:
            return Version((state.sheet(state.characters[self.id]).summary or "As this copy has them",))
        return super().version(key, value, state)


class OneGame(Subject):
    """A game. Its values are its title, date and so on, and each character's whole result."""

    KIND = "game"
    WHEN_GONE = "Deleted"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        return ((cls(game.id), cls.values_of(game)) for game in state.games)

    @staticmethod
    def values_of(game: Game) -> Data:
        results = {_RESULT + who: result for who, result in game.results.items()}
        return {field.key: getattr(game, field.key) for field in common.STORED_GAME} | results

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        return [self.amendment(changed)]

    def amendment(self, changed: Data) -> Entry:
        results = {who: result for key, result in changed.items() if (who := _whose(key))}
        values = {key: value for key, value in changed.items() if not _whose(key)}
        return e.GameAmended(id=self.id, values=values, results=results)

    def removal(self, state: State) -> Entry:
        return e.GameDeleted(id=self.id)

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        return [
            holder.ledger.games[self.id].model_copy(
                update={"before": place_for(self.id, holder.ledger, state.ledger)}
            )
        ]

    def fields(self, state: State) -> Iterable[Field]:
        return common.STORED_GAME

    def references(self, key: str, values: Data, state: State) -> Iterable[str]:
        if who := _whose(key):
            tallies = (
                each.removeprefix(TALLY_PREFIX) for each in values[key] if each.startswith(TALLY_PREFIX)
            )
            return (
                who,
                *references_in(state.result_fields, values[key]),
                *(f"tallies.{each}" for each in tallies),
            )
        return super().references(key, values, state)

    def title(self, sides: Sides) -> str:
        holder = next(state for state in sides.states if self.id in state.ledger.games)
        return capital(holder.game(self.id).name)

    def label(self, key: str, sides: Sides) -> str:
        if who := _whose(key):
            return f"the result of {sides.name_of(who) or 'a removed character'}"
        return super().label(key, sides)

    def version(self, key: str, value: object, state: State) -> Version:
        if _whose(key):
            return Version((capital(wording.result(value if isinstance(value, dict) else None, state)),))
        if key == "tallies" and isinstance(value, dict):
            return Version(tuple(wording.crew_tallies(value, state)) or ("None",))
        return super().version(key, value, state)


class OneEvent(Subject):
    """An event, with two values: whose it is, and all that it says, which makes sense only as a whole."""

    KIND = "event"
    WHEN_GONE = "Taken back"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        for event in state.ledger.events.values():
            values = {key: value for key, value in event.values.items() if value is not None}
            yield cls(event.id), {"character": event.character, "values": values}

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        event = state.ledger.events[self.id]
        values = differing(event.values, changed.get("values", event.values))
        owner = changed.get("character")
        return [e.EventChanged(id=self.id, values=values, character=owner, secret=event.secret)]

    def removal(self, state: State) -> Entry:
        return e.EventWithdrawn(id=self.id, secret=state.ledger.events[self.id].secret)

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        return [holder.ledger.events[self.id]]

    def references(self, key: str, values: Data, state: State) -> Iterable[str]:
        event = state.ledger.events[self.id]
        kinds = (kind for kind in state.system.event_kinds if kind.key == event.kind)
        fields = [field for kind in kinds for field in kind.fields(state.book) if key == "values"]
        return event.character or "", *references_in(fields, event.values)

    def title(self, sides: Sides) -> str:
        """The event in words, as it was before either copy corrected it if both began with it."""
        holder = next(state for state in (sides.base.state, *sides.states) if self.id in state.ledger.events)
        return self.summary(holder)

    def summary(self, state: State) -> str:
        return wording.event(state.ledger.events[self.id], state)

    def conflict_title(self, key: str, sides: Sides) -> str:
        return f"{self.title(sides)}: corrected in both copies"

    def as_a_use(self, key: str, sides: Sides) -> str:
        return self.title(sides)

    def version(self, key: str, value: object, state: State) -> Version:
        return Version((self.summary(state),))


class OneItem(Subject):
    """An item of any catalogue but the rulebook, with a value for each of the catalogue's fields."""

    KIND = "item"

    @classmethod
    def all_in(cls, state: State) -> Iterator[tuple[Self, Data]]:
        for catalogue, items in state.book.original.items.items():
            if catalogue != RULEBOOK.key:
                yield from ((cls(item, catalogue), dict(values)) for item, values in items.items())

    def edits(self, changed: Data, state: State) -> Iterable[Entry]:
        return secrecy.saving(state.system.catalogue(self.catalogue), self.id, changed, self._values(state))

    def removal(self, state: State) -> Entry:
        return secrecy.removal(state.system.catalogue(self.catalogue), self.id, self._values(state))

    def restoration(self, holder: State, state: State) -> Iterable[Entry]:
        return secrecy.saving(state.system.catalogue(self.catalogue), self.id, self._values(holder), {})

    def fields(self, state: State) -> Iterable[Field]:
        return state.system.catalogue(self.catalogue).fields

    def newborn(self, state: State) -> Data:
        return {field.key: field.default for field in self.fields(state)}

    def exists_by_being_named(self, state: State) -> bool:
        return self.catalogue in CATALOGUE_OF.values() and (self.catalogue, self.id) in state.ledger.named

    def name_group(self, state: State) -> str | None:
        return self.catalogue if state.system.catalogue(self.catalogue).unique else None

    def title(self, sides: Sides) -> str:
        holder = next(state for state in sides.states if self.id in state.book.original.items[self.catalogue])
        return f"The {holder.system.catalogue(self.catalogue).noun} {self._values(holder)['name']}"

    def summary(self, state: State) -> str:
        return state.system.catalogue(self.catalogue).summary(self._values(state), state.book)

    def version(self, key: str, value: object, state: State) -> Version:
        if isinstance(self.field(key, state), Structured):
            return Version((self.summary(state) or "As this copy has it",))
        return super().version(key, value, state)

    def _values(self, state: State) -> Data:
        return dict(state.book.original.items[self.catalogue][self.id])


def _whose(key: str) -> str:
    """The character whose result a game has under this key, if it is a result."""
    return key.removeprefix(_RESULT) if key.startswith(_RESULT) else ""
