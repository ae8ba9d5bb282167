"""The controls for a document's switches and selectors."""

from PySide6.QtWidgets import QCheckBox

from manager.printing.document import Selector
from manager.rules.state import State
from ui.desktop import preferences
from ui.desktop.widgets.forms.editor import ComboBox


class SwitchBox(QCheckBox):
    """A check box that starts as the user last left it."""

    def __init__(self, key: str, label: str, *, usual: bool = False) -> None:
        super().__init__(label)
        self.setChecked(preferences.recall(f"print/{key}", usual))
        self.toggled.connect(lambda on: preferences.remember(f"print/{key}", on))


class SelectorBox(ComboBox):
    """The list of what a selector offers in this campaign."""

    def __init__(self, selector: Selector) -> None:
        super().__init__()
        self.selector = selector
        self.setAccessibleName(selector.label)

    @property
    def chosen(self) -> str:
        """An id, or nothing while the list is empty."""
        return self.currentData() or ""

    def fill(self, state: State, chosen: str) -> None:
        """Lists what there is now. If `chosen` is no longer among it, the first is chosen."""
        self.clear()
        for key, name in self.selector.names_in(state).items():
            self.addItem(name, key)
        self.setCurrentIndex(max(0, self.findData(chosen)))
