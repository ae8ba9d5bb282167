"""A dialog around a form."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from manager.basics.errors import Refusal
from manager.fields.compound import Rows
from manager.fields.field import Field, Values
from ui.desktop.widgets.controls import column, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import scaled

_TALLEST_UNSCROLLED = 330
_ROOM_TO_GROW = 120


class FormDialog(Dialog):
    """A dialog whose body is a `Form`. A long form scrolls, and a refusal points at its field."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: Iterable[Field],
        values: Values | None = None,
        action: str = "Save",
        editors: Mapping[str, Editor] | None = None,
    ) -> None:
        super().__init__(parent, title, action)
        self.form = Form(fields, values, editors=editors)
        grows = any(isinstance(field, Rows) for field in self.form.fields)
        if grows or self.form.sizeHint().height() > _TALLEST_UNSCROLLED:
            self.body.addWidget(scrolling(column(self.form, None, margins=(0, 0, 10, 0))), 1)
            height = self.form.sizeHint().height() + 170 + (_ROOM_TO_GROW if grows else 0)
            self.fit(max(680, self.form.minimumSizeHint().width() + 80), height)
        else:
            self.body.addWidget(self.form, 0, Qt.AlignmentFlag.AlignTop)
            self.setMinimumWidth(scaled(520))
            self.form.changed.connect(lambda: QTimer.singleShot(0, self, self._make_room))
        self.form.point_at(next(iter(self.form.editors), None))

    def holds_typing(self) -> bool:
        return bool(self.form.edited())

    def refused(self, refusal: Refusal) -> None:
        super().refused(refusal)
        self.form.point_at(refusal.field)

    def _make_room(self) -> None:
        """Qt does not grow a window for wrapped text that appears in it, such as a formula's mistake."""
        needed = self.heightForWidth(self.width())
        if self.isVisible() and needed > self.height():
            self.resize(self.width(), needed)


class _Asking(FormDialog):
    """The dialog of `ask`."""

    save: Callable[[Values], object]

    def submit(self) -> bool:
        self.save(self.form.parsed())
        return True


def ask(
    parent: QWidget,
    title: str,
    fields: Iterable[Field],
    save: Callable[[Values], object],
    values: Values | None = None,
    action: str = "Save",
) -> FormDialog:
    """Opens a form, and hands its parsed values to `save`. A `Refusal` from there keeps it open."""
    dialog = _Asking(parent, title, fields, values, action)
    dialog.save = save
    dialog.open()
    return dialog
