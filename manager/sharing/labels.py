"""What a step is called in a players' copy. A label tells nothing of a secret, nor that there was one."""

from manager.basics.english import capital
from manager.journal import entries as e
from manager.journal.steps import Step
from manager.journal.writing import SETTLED
from manager.rules.forms import Forms
from manager.rules.state import State


class PublicLabels:
    """Labels the public steps of one campaign. Give it all of them, in order."""

    def __init__(self, state: State) -> None:
        self._system, self._forms = state.system, Forms(state)
        self._names: dict[str, str] = {}

    def of(self, step: Step, public: tuple[e.Entry, ...]) -> str:
        """The step's own label, unless that may have been made with a secret in view.

        A step about something that can have secrets is always named afresh, whether or not this one had any.
        So revealing a note reads as adding it, and hiding one as removing it.
        """
        is_about_one_thing = len({entry.about for entry in public}) == 1
        may_differ = is_about_one_thing and self._can_have_secrets(public[0])
        is_named_afresh = step.label != SETTLED and (may_differ or _is_named_for_a_secret(step, public))
        label = self._plain(public[0]) if is_named_afresh else step.label
        for entry in public:
            if isinstance(entry, e.ItemRemoved):
                self._names.pop(entry.id, None)
            elif name := _name_in(entry):
                self._names[entry.about] = name
        return label

    def _can_have_secrets(self, entry: e.Entry) -> bool:
        forms = [form for form, _ in self._forms.filled_in(entry)]
        if isinstance(entry, e.ItemRemoved):
            forms.append(self._forms.catalogues.get(entry.catalogue, {}))
        return any(field.secret for form in forms for field in form.values())

    def _plain(self, entry: e.Entry) -> str:
        known = self._names.get(entry.about)
        name = known or _name_in(entry)
        match entry:
            case e.ItemSaved() | e.ItemRemoved() if entry.catalogue in self._forms.catalogues:
                saved = "Edited" if known else "Added"
                verb = "Removed" if isinstance(entry, e.ItemRemoved) else saved
                return f"{verb} the {self._system.catalogue(entry.catalogue).noun} {name}".strip()
            case e.CharacterJoined():
                return f"Recruited {name}"
            case e.CharacterEdited():
                return f"Edited {name}"
            case e.EventRecorded() if entry.kind in self._forms.events:
                return self._system.event_kind(entry.kind).title
            case e.RulingSet():
                return "Ruled on the game"
        return capital(entry.KIND.replace("-", " "))


def _is_named_for_a_secret(step: Step, public: tuple[e.Entry, ...]) -> bool:
    """Whether it begins with a secret, or names one. A step is never named for its secret moves."""
    if public == step.entries:
        return False
    shown = {entry.about for entry in public}
    lost = [each for each in step.entries if each.about not in shown and not isinstance(each, e.MoveMade)]
    return step.entries[0] in lost or any(name in step.label for name in map(_name_in, lost) if name)


def _name_in(entry: e.Entry) -> str:
    name = entry.values.get("name") if isinstance(entry, e.WithValues) else None
    return name if isinstance(name, str) else ""
