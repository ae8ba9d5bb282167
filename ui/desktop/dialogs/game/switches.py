"""The tick boxes by which one game does something differently, such as carrying wounds over."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from manager.rules.playing import PlayedInGames, Switch
from ui.desktop.dialogs.game.model import ResultsModel
from ui.desktop.widgets.controls import literal


def switch_boxes(results: ResultsModel) -> list[QCheckBox]:
    """A box for each switch that the rules of the game's day offer. It is ticked if a result has it on."""
    line_up = results.draft.line_up
    system = line_up.state.system
    assert isinstance(system, PlayedInGames)
    boxes = []
    for switch in system.switches(line_up.state.book.in_game(line_up.number)):
        box = QCheckBox(literal(switch.label))
        box.setToolTip("After this game only")
        box.setChecked(any(result and result.get(switch.flag) for result in line_up.results().values()))
        # A correction leaves alone what was only noted. A new game saves nothing that its form hides.
        if box.isChecked() or results.draft.game_id not in line_up.state.ledger.games:
            _turn(results, switch, box.isChecked())
            results.draft.count_as_untouched()
        box.toggled.connect(partial(_turn, results, switch))
        boxes.append(box)
    return boxes


def _turn(results: ResultsModel, switch: Switch, on: bool) -> None:
    """What was typed in the column is not saved while it is hidden, and comes back with it."""
    results.show_column(switch.shows.key, on)
    with results.changing() as draft:
        draft.line_up.for_everybody[switch.flag] = on
        if on:
            draft.line_up.for_everybody.pop(switch.shows.key, None)
        else:
            draft.line_up.for_everybody[switch.shows.key] = switch.shows.default
