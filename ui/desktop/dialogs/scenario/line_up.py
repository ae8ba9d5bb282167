"""Choosing who plays in a scenario, by crew or by name."""

from functools import partial
from typing import Any

from manager.basics.english import dotted, plural
from manager.journal.named import CREWS
from manager.notebook.scenarios import Scenario
from manager.rules.state import State
from ui.desktop.widgets.controls import Label, Slot, button, column
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.compound import Chooser
from ui.desktop.widgets.forms.editor import Editor

_EVERYBODY = ""


class LineUpEditor(Editor):
    """Its value is a list of the ids of crews and characters. Each has a button that takes it out."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._chosen: list[str] = []
        self._chooser, self._buttons, self._count = Chooser(), Slot(), Label(role="small", wrap=True)
        self._chooser.setAccessibleName("Add to the line-up")
        self._chooser.setPlaceholderText("Add a crew or a name…" if state.crews else "Add a name…")
        self._chooser.activated.connect(self._add_chosen)
        self.setLayout(column(self._chooser, self._buttons, self._count, spacing=4))
        self.setFocusProxy(self._chooser)

    def value(self) -> list[str]:
        return list(self._chosen)

    def set_value(self, value: Any) -> None:
        state = self._state
        known = {*state.characters, *(crew.id for crew in state.crews)}
        present = dict.fromkeys(map(state.holdings.present, value or ()))
        self._chosen = [holder for holder in present if holder in known]
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        state, chosen = self._state, self._chosen
        names = {holder: state.holder_name(holder) for holder in chosen}
        removers = [
            button(f"{name}  ×", partial(self._remove, holder), "small", f"Take {name} out")
            for holder, name in names.items()
        ]
        self._buttons.fill(Flow(removers, gap=4) if removers else None)
        self._buttons.setVisible(bool(removers))
        playing = [each.id for each in Scenario("", {"crews": chosen, "characters": chosen}, state).line_up]
        self._count.tell(f"{plural(len(playing), state.system.noun)} to play" if chosen else "")
        self._offer(playing)

    def _offer(self, playing: list[str]) -> None:
        state, chooser = self._state, self._chooser
        free = [each for each in state.characters.values() if each.active and each.id not in playing]
        chooser.clear()
        if free:
            chooser.addItem("Everybody", _EVERYBODY)
        for crew in (crew for crew in state.crews if crew.id not in self._chosen):
            chooser.addItem(dotted(crew.name, "the whole crew"), crew.id)
        for each in free:
            chooser.addItem(dotted(each.name, state.book.name_in(CREWS, each.career.crew)), each.id)
        chooser.setCurrentIndex(-1)

    def _add_chosen(self) -> None:
        holder = self._chooser.currentData()
        everybody = [each.career.crew or each.id for each in self._state.characters.values() if each.active]
        self.set_value([*self._chosen, *(everybody if holder == _EVERYBODY else [holder])])
        focus_on(self._chooser)

    def _remove(self, holder: str) -> None:
        focus_on(self._chooser)
        self.set_value([each for each in self._chosen if each != holder])
