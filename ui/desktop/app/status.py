"""What just happened, with Undo beside it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStatusBar

from ui.desktop.widgets.controls import Label, button, frame, row, tip
from ui.desktop.widgets.text_size import scaled


class StatusBar(QStatusBar):
    """The latest announcement at the left, and at the right whether the campaign is being saved."""

    def __init__(self) -> None:
        super().__init__(sizeGripEnabled=False)
        self.message = Label()
        self.message.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.message.setMinimumWidth(1)
        self.undo = button("Undo", role="link")
        self.saved = Label(role="muted")
        self._line = row(self.message, self.undo, None, self.saved)
        self.addWidget(frame(self._line), 1)
        self.setMinimumHeight(30)
        self.announce("", False)

    def indent(self, side_bar: int) -> None:
        """Starts the message under the view, to the right of a side bar of this width."""
        self._line.setContentsMargins(side_bar + 12, 0, 10, 0)

    def announce(self, text: str, undoable: bool) -> None:
        room = max(self.width() - self._line.contentsMargins().left() - scaled(190), 400)
        self.message.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        self.message.setToolTip(tip(text))
        self.undo.setVisible(undoable)
