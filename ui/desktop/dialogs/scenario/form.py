"""A scenario's form: what the players are told, beside what is the GM's alone."""

from dataclasses import replace
from typing import Any

from manager.basics.errors import Refusal
from manager.changes.scenarios import GRID, LINE_UP, save_scenario, scenario_fields
from manager.fields.field import Field
from manager.fields.simple import Choice, Text
from manager.notebook.notes import ALREADY_SEEN
from manager.notebook.scenarios import SCENARIOS, Scenario, plans_of, scenario_called
from manager.rules.common import CARRIES
from manager.rules.secrecy import SECRET
from manager.rules.state import State
from ui.desktop.dialogs.scenario.line_up import LineUpEditor
from ui.desktop.dialogs.writing.forms import keep_draft, prose_editors, ready_to_edit
from ui.desktop.session.navigation import GAMES
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, column, frame, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import keep_scaled, scaled

_PUBLIC = ("name", "date", LINE_UP.key, "briefing", "objectives", "turn-limit", "special-rules")
_TABLE_SIZE = Text(
    "table-size",
    "Or a new plan",
    help="Give the table’s size, such as 72x48. You can make its grid a ring later.",
)
_LOOT = Text("loot", "Loot", help="To be found. Write it like Petrol x2; Rope.")
_EXPLANATION_WIDTH = 420
_WIDTH_FOR_TWO = 960
_LONG_TEXT = 140
"""The least height of the briefing and the secrets."""


class ScenarioDialog(Dialog):
    """Edits the scenario with the id `item`, or else plans a new one."""

    def __init__(self, session: Session, item: str = "") -> None:
        state = session.state
        stored = scenario_called(item, state) if item else None
        super().__init__(session.window, f"Edit {stored.title}" if stored else "Plan a game", "Save")
        self._session, self._item = session, item
        self._was_public = bool(stored and not stored.is_secret)
        fields, given = scenario_fields(state), _to_edit(session, stored) if stored else {}
        editors = prose_editors(session, fields.values()) | {LINE_UP.key: LineUpEditor(state)}
        for key in ("briefing", "secrets"):
            keep_scaled(editors[key].setMinimumHeight, _LONG_TEXT)
        self._public = Form([fields[key] for key in _PUBLIC], given, editors=editors)
        self._private = Form(_private_fields(fields, state), given, editors=editors)
        self._whole = Form([replace(SECRET, label="All of it is GM only", help="")], given, pairs=False)
        self._forms = self._public, self._private, self._whole
        self._secrecy = Label(role="small", wrap=True)
        keep_scaled(self._secrecy.setMinimumWidth, _EXPLANATION_WIDTH)
        self._lay_out()
        self._whole.changed.connect(self._explain_secrecy)
        self._explain_secrecy()
        keep_draft(session, self, SCENARIOS.key, item, *self._forms)
        self._public.point_at("name")

    def submit(self) -> bool:
        values = self._edited() if self._item else {"name": "", **self._edited()}
        if size := values.pop(_TABLE_SIZE.key, "").strip():
            values[GRID.key] = size
        effect = self._session.apply(save_scenario(self._item, values))
        if not self._item:
            self._session.go(GAMES, effect.change.subject)
        return True

    def holds_typing(self) -> bool:
        return bool(self._edited())

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        for form in self._forms:
            form.point_at(_TABLE_SIZE.key if refusal.field == GRID.key else refusal.field)

    def _edited(self) -> dict[str, Any]:
        return {key: value for form in self._forms for key, value in form.edited().items()}

    def _lay_out(self) -> None:
        """The two parts stand side by side, or one over the other where the screen is too narrow."""
        public = column(section("For the players"), self._public, None, margins=(0, 12, 10, 0))
        private = column(section("For the GM only", "Never in the players’ pack"), self._private, None)
        private.setContentsMargins(14, 11, 14, 12)
        self.extras.addWidget(self._whole)
        self.extras.addWidget(self._secrecy)
        self.fit(1140, 720)
        if self.width() < scaled(_WIDTH_FOR_TWO):
            self.body.addWidget(scrolling(column(public, frame(private, "card"), spacing=12)), 1)
            return
        sides = row(scrolling(public), scrolling(frame(private, "card")), spacing=12)
        sides.setStretch(0, 6)
        sides.setStretch(1, 5)
        self.body.addLayout(sides, 1)

    def _explain_secrecy(self) -> None:
        if not self._whole.values()[SECRET.key]:
            self._secrecy.setText("Tick it to keep even the title from the players until you reveal it.")
        else:
            self._secrecy.setText(ALREADY_SEEN if self._was_public else SECRET.help)


def _private_fields(fields: dict[str, Field], state: State) -> list[Field]:
    """The fields that are the GM's alone, as far as the game has them."""
    shown = [fields["secrets"]]
    if creatures := fields.get("creatures"):
        has_none = state.system.bestiary and not state.book.items[state.system.bestiary.key]
        shown.append(replace(creatures, help="Add some in the Bestiary first." if has_none else ""))
    shown.append(_LOOT)
    if plans := plans_of(state):
        saved = state.book.options(plans.catalogue.key)
        shown += Choice(GRID.key, GRID.label, options=saved, unset="None"), _TABLE_SIZE
    return shown


def _to_edit(session: Session, scenario: Scenario) -> dict[str, Any]:
    values = ready_to_edit(session, SCENARIOS.fields, scenario.id, scenario.values)
    return values | {
        LINE_UP.key: [*values["crews"], *values["characters"]],
        "creatures": {key: count for key, _, count in scenario.creatures},
        _LOOT.key: CARRIES.format(values[_LOOT.key]),
        GRID.key: values["plan"] if scenario.plan_in_words else None,
    }
