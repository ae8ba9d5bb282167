"""What has been typed and not saved. It outlasts the window, so that closing it loses nothing."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from itertools import count
from typing import Any

from manager.changes.in_force.rulebooks import free_key, written_in
from manager.rulebooks import parts
from manager.rulebooks.documents import Written, key_of, section_of
from manager.rules.state import State
from ui.desktop import preferences

_NEW = "+"
"""Starts the stand-in for the key of a part that has not been saved yet."""


@dataclass
class Draft:
    """The edits to one part."""

    part: str
    keys: dict[str, Any] = field(default_factory=dict)
    """Only those that differ from what is saved. None takes one out."""
    traits: Written = field(default_factory=dict)
    """By id, the traits that were made on the spot, to be saved with it."""

    def __bool__(self) -> bool:
        return self.is_new or bool(self.keys or self.traits)

    @property
    def section(self) -> str:
        return section_of(self.part)

    @property
    def is_new(self) -> bool:
        return key_of(self.part).startswith(_NEW)

    def id_in(self, state: State) -> str:
        """The id that it is saved under. A new part's key follows its name."""
        if not self.is_new:
            return self.part
        return f"{self.section}.{free_key(self.keys.get('label') or '', self.section, state, self.traits)}"

    def edits(self, state: State) -> Written:
        """The parts to save, with the part itself first.

        A trait that was made for a row goes when no row gives it.
        """
        part = self.id_in(state)
        whole = written_in(state.book).get(part, {}) | self.keys
        shared = {"of": whole.get("of")}
        if self.section == parts.Pick.SECTION:
            shared["group"] = key_of(part)
            wanted = set(map(key_of, self.traits))
        else:
            rows = whole.get("rows") or ()
            wanted = {key for row in rows for key in (*row.get("add", ()), *row.get("set", ()))}
        traits = {trait: keys | shared for trait, keys in self.traits.items() if key_of(trait) in wanted}
        return {part: self.keys, **traits}


class Drafts:
    """One campaign's drafts, by the part. They are kept with the user's preferences."""

    def __init__(self, campaign_id: str) -> None:
        self._setting = preferences.rulebook_drafts(campaign_id)
        self.by_part: dict[str, Draft] = {}
        with suppress(TypeError):
            kept = (Draft(**each) for each in preferences.recall(self._setting, list[Any]()))
            self.by_part = {draft.part: draft for draft in kept}

    def of(self, part: str) -> Draft:
        return self.by_part.get(part) or Draft(part)

    def begin(self, section: str, keys: dict[str, Any]) -> Draft:
        ids = (f"{section}.{_NEW}{number}" for number in count(1))
        draft = Draft(next(part for part in ids if part not in self.by_part), keys)
        self.keep(draft)
        return draft

    def keep(self, draft: Draft) -> None:
        self.by_part[draft.part] = draft
        self._remember()

    def drop(self, part: str) -> None:
        self.by_part.pop(part, None)
        self._remember()

    def _remember(self) -> None:
        self.by_part = {part: draft for part, draft in self.by_part.items() if draft}
        preferences.remember(self._setting, [asdict(each) for each in self.by_part.values()])
