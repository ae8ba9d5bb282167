"""The line under the results grid that says which keys work."""

from html import escape

from PySide6.QtCore import Qt

from ui.desktop.dialogs.game.model import ResultsModel
from ui.desktop.dialogs.game.rows import Kind
from ui.desktop.widgets.controls import Label


class KeysLine(Label):
    """The hint on the form's keys. It names only those that have something to act on."""

    def __init__(self, results: ResultsModel) -> None:
        super().__init__(role="small")
        self._results = results
        self.setTextFormat(Qt.TextFormat.RichText)
        results.edited.connect(self._refresh)
        self._refresh()

    def show_for_list(self) -> None:
        """Until the next edit. It keeps its number of lines, so that the grid does not jump."""
        keys = {";": "separates things", "x2": "counts", "Tab": "completes a name", "Enter": "ends the list"}
        self.setText(_in_words(keys) + "<br>" * self.text().count("<br>"))

    def _refresh(self) -> None:
        kinds = {row.kind for row in self._results.rows}
        own = {"S": "survived", "D": "died", "A": "absent", "F/L": "found or lost"}
        if Kind.LEAVES in kinds:
            own["T"] = "their things"
        if self._results.has_counts:
            own["Space"] = "opens a tally"
        elif any(map(self._results.is_tick_box, self._results.tallies)):
            own["Space"] = "ticks"
        for each in self._results.draft.occasional.values():
            if each.key:
                own[each.key.upper()] = each.title[0].lower() + each.title[1:]
        lines = [_in_words({**own, "Enter": "saves"})]
        if Kind.CREW in kinds:
            crew = {"W": "won", "=": "drew", "C": "absent or back", "Shift+F/L": "its stash"}
            lines.append("The crew: " + _in_words({**crew, "Page Down": "next crew"}))
        self.setText("<br>".join(lines))


def _in_words(keys: dict[str, str]) -> str:
    return " · ".join(f"<b>{escape(key)}</b> {meaning}" for key, meaning in keys.items())
