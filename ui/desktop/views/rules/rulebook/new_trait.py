"""A trait that is made on the spot, for a row of a table or for a pick."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.changes.in_force.rulebooks import free_key
from manager.rulebooks.documents import Written, key_of
from manager.rulebooks.parts import Pick, Trait
from manager.rulebooks.reading import read_rulebook
from manager.rules.state import State
from ui.desktop.views.rules.rulebook.drafts import Draft
from ui.desktop.views.rules.rulebook.editors import Context
from ui.desktop.views.rules.rulebook.form import PartForm
from ui.desktop.views.rules.rulebook.trial import names_with, sketched
from ui.desktop.widgets.controls import column, scrolling
from ui.desktop.widgets.dialogs import Dialog


class NewTraitDialog(Dialog):
    """Adds a trait to a draft, to be saved with it, and hands its key to `made`."""

    def __init__(
        self,
        parent: QWidget,
        state: State,
        draft: Draft,
        context: Context,
        name: str,
        made: Callable[[str], None],
    ) -> None:
        super().__init__(parent, "New trait", "Add")
        self._state, self._draft, self._made = state, draft, made
        self._context = replace(context)
        self._given = ("of", "group") if draft.section == Pick.SECTION else ("of",)
        self.form = PartForm(Trait.SECTION, self._context, omit=self._given)
        self.form.set_values({"label": name})
        self._untouched = self.form.values()
        self.form.editors["label"].changed.connect(self._follow)
        self._follow()
        self.body.addWidget(scrolling(column(self.form, None, margins=(0, 0, 10, 0))), 1)
        self.fit(620, 540)
        self.form.point_at("label")

    def holds_typing(self) -> bool:
        return self.form.values() != self._untouched

    def submit(self) -> bool:
        keys, part = (
            {key: value for key, value in self.form.values().items() if value is not None},
            self._id(),
        )
        if "label" not in keys:
            self.form.point_at("label")
            raise Refusal("It needs a name.")
        written = sketched(self._edits(), self._state) | {part: keys | {"of": self._context.of.value}}
        read = read_rulebook(written, self._context.rulebook.base)
        if problems := [each for each in read.problems if each.part == part]:
            self.form.show_problems(problems)
            self.form.point_at(problems[0].key)
            return False
        self._draft.traits[part] = keys
        self._made(key_of(part))
        return True

    def _edits(self) -> Written:
        """The draft with all of its traits, this one too."""
        traits = {**self._draft.traits, self._id(): self.form.values()}
        owned = {part: keys | {"of": self._context.of.value} for part, keys in traits.items()}
        return self._draft.edits(self._state) | owned

    def _id(self) -> str:
        beside = (*self._draft.traits, self._draft.id_in(self._state))
        key = free_key(self.form.values()["label"] or "", Trait.SECTION, self._state, beside)
        return f"{Trait.SECTION}.{key}"

    def _follow(self) -> None:
        self._context.rulebook = names_with(self._edits(), self._state)
        self.form.follow()
