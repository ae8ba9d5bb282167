"""Which declared fields an entry fills in.

An entry holds plain values by key. What they mean is declared by the game's fields: whether a value names
a picture, whether it is the GM's alone, and whether this release knows it at all. This joins the two, so
that a new catalogue or kind of event needs nothing but its declaration.
"""

from collections.abc import Iterator

from manager.fields.field import Form, Values, form_of, sound
from manager.journal import entries as e
from manager.rules import common
from manager.rules.in_force.house_rules import RULE_CHANGE_FIELDS
from manager.rules.in_force.rule_changes import as_corrections
from manager.rules.state import State

_WITH_RESULTS = e.GameRecorded, e.GameAmended


class Forms:
    """The forms of one campaign. Give it entries in order: a correction to an event names only its id."""

    def __init__(self, state: State) -> None:
        system = state.system
        self.character = form_of(state.stored_columns)
        self.game = form_of(common.STORED_GAME)
        self.result = form_of((common.OUTCOME, *state.result_fields))
        self.events = {kind.key: form_of(kind.fields(state.book)) for kind in system.event_kinds}
        self.catalogues = {catalogue.key: form_of(catalogue.fields) for catalogue in system.catalogues}
        self._kind_of_event = {event.id: event.kind for event in state.ledger.events.values()}

    def filled_in(self, entry: e.Entry) -> list[tuple[Form, Values]]:
        """Each set of values in the entry, with its form. An unknown catalogue or event has none."""
        found: list[tuple[Form, Values]] = []
        if isinstance(entry, e.WithValues) and (form := self._form_for(entry)) is not None:
            found.append((form, entry.values))
        for correction in rules_changed_by(entry):
            found += self.filled_in(correction)
        if isinstance(entry, _WITH_RESULTS):
            found += [(self.result, result) for result in entry.results.values() if result]
        return found

    def pictures_in(self, entry: e.Entry) -> Iterator[str]:
        """The digests of the pictures that must travel with this entry."""
        for form, values in self.filled_in(entry):
            for key, value in values.items():
                if key in form and form[key].fits(value):
                    yield from form[key].pictures(value)

    def without_secret_fields(self, entry: e.Entry) -> e.Entry | None:
        """The entry without the values of its secret fields. None, if that leaves an edit of nothing."""
        if not isinstance(entry, e.WithValues):
            return entry
        form = self._form_for(entry) or {}
        public = {key: value for key, value in entry.values.items() if not (key in form and form[key].secret)}
        if len(public) == len(entry.values):
            return entry
        stripped = entry.model_copy(update={"values": public})
        return None if _says_nothing(stripped) else stripped

    def _form_for(self, entry: e.WithValues) -> Form | None:
        match entry:
            case e.EventRecorded(kind=kind):
                self._kind_of_event[entry.id] = kind
                return self.events.get(kind)
            case e.CharacterJoined() | e.CharacterEdited():
                return self.character
            case e.GameRecorded() | e.GameAmended():
                return self.game
            case e.EventChanged():
                return self.events.get(self._kind_of_event.get(entry.id, ""))
            case e.ItemSaved():
                return self.catalogues.get(entry.catalogue)


def rules_changed_by(entry: e.Entry) -> list[e.Entry]:
    """If the entry is a change of rule, what it says, as entries of their own."""
    if not (isinstance(entry, e.EventRecorded) and entry.kind == e.RULE_CHANGED):
        return []
    return list(as_corrections(sound(RULE_CHANGE_FIELDS, entry.values)[0]))


def _says_nothing(entry: e.WithValues) -> bool:
    match entry:
        case e.CharacterEdited() | e.ItemSaved():
            return not entry.values
        case e.GameAmended():
            return not (entry.values or entry.results)
        case e.EventChanged():
            return not (entry.values or entry.character)
    return False
