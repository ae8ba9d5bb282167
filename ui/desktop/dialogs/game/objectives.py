"""The objectives in the game form: whether each was met, and by which crew."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout

from manager.notebook.scenarios import SCENARIOS, Scenario
from manager.play.board import TABLES_IN_PLAY
from ui.desktop.dialogs.game.draft import Draft
from ui.desktop.dialogs.game.rows import NO_CREW
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled

_ACROSS = 2
_GUTTER = 16


def objectives_of(draft: Draft) -> list[str]:
    """The scenario's objectives, and then any other that was met."""
    items = draft.state.book.items
    at_the_table = items.get(TABLES_IN_PLAY.key, {}).get(draft.game_id, {}).get("scenario", "")
    scenario = draft.scenario or at_the_table
    values = items.get(SCENARIOS.key, {}).get(scenario)
    planned = Scenario(scenario, values, draft.state).objectives if values else []
    return list(dict.fromkeys((*planned, *draft.objectives)))


def objective_boxes(draft: Draft, texts: list[str]) -> QLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    for place, text in enumerate(texts):
        line, side = divmod(place, _ACROSS)
        name = Label(text, "muted", wrap=True)
        name.setContentsMargins(_GUTTER if side else 0, 0, 0, 0)
        grid.addWidget(name, line, 2 * side)
        grid.addWidget(_box(draft, text), line, 2 * side + 1)
        grid.setColumnStretch(2 * side, 1)
    return grid


def _box(draft: Draft, text: str) -> ComboBox:
    box = ComboBox()
    box.setAccessibleName(text)
    box.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
    keep_scaled(box.setMaximumWidth, 220)
    choices: dict[str | None, str] = {None: "Not met", NO_CREW: "Met"}
    for crew in draft.line_up.crews():
        choices.setdefault(crew, f"Met by {draft.state.holder_name(crew)}" if crew else "")
    box.addItems(list(choices.values()))
    if text in draft.objectives:
        crew = draft.state.holdings.present(draft.objectives[text])
        box.setCurrentIndex(list(choices).index(crew if crew in choices else NO_CREW))
    box.currentIndexChanged.connect(partial(_choose, draft, text, list(choices)))
    return box


def _choose(draft: Draft, text: str, crews: list[str | None], index: int) -> None:
    crew = crews[index]
    if crew is None:
        draft.objectives.pop(text, None)
    else:
        draft.objectives[text] = crew
