"""Keeping the keyboard's place while the controls under it are replaced."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


@contextmanager
def keeping_focus(page: QWidget) -> Iterator[None]:
    """A control is known by its object name, "piece|key". If it has gone, its piece's first takes over."""
    held = page.window().focusWidget()
    name = held.objectName() if held and page.isAncestorOf(held) and "|" in held.objectName() else ""
    if name:
        # Hiding a focused widget would pass the focus on, and scroll to wherever it landed.
        page.setFocus()
    yield
    controls = [each for each in _in_order(page) if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
    for first, second in pairwise(controls):
        QWidget.setTabOrder(first, second)
    if name:
        kin = [each for each in controls if each.objectName().startswith(name.partition("|")[0] + "|")]
        if heir := next((each for each in kin if each.objectName() == name), kin[0] if kin else None):
            heir.setFocus()


def _in_order(part: QWidget | QLayout) -> Iterator[QWidget]:
    """Widgets as they are laid out, which is not the order in which they were made."""
    if isinstance(part, QLayout):
        for item in map(part.itemAt, range(part.count())):
            if item is not None and (inner := item.widget() or item.layout()) is not None:
                yield from _in_order(inner)
    elif isinstance(part, QScrollArea) and (content := part.widget()):
        yield from _in_order(content)
    elif not part.isHidden():
        yield part
        layout = part.layout()
        for child in part.children() if layout is None else [layout]:
            if isinstance(child, QWidget | QLayout):
                yield from _in_order(child)
