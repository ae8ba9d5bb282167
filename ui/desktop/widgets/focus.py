"""Moving the keyboard focus: on Tab, and when the part of a window that has it is rebuilt.

Callers that load at launch import this module only when they first need it, to keep the launch quick.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QSplitterHandle, QWidget


def step_focus(window: QWidget, forward: bool) -> bool:
    """Moves the focus to the next control in reading order, or to the one before. Returns whether it did.

    Qt's own Tab order is the order in which widgets were added, so a rebuilt part of a window would come last
    wherever it stands. On False, the caller should let Qt move the focus.
    """
    focused, widgets = window.focusWidget(), list(_as_read(window))
    if not forward:
        widgets.reverse()
    if focused is None or focused not in widgets:
        return False
    place = widgets.index(focused) + 1
    following = next(filter(_takes_tab, widgets[place:] + widgets[:place]), None)
    if following:
        window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        _scroll_to(following)
        following.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    return following is not None


def pass_focus(focused: QWidget, old: QWidget, new: QWidget) -> None:
    """Keeps the user's place when `new` replaces `old`, which holds the `focused` control.

    The focus goes to the control with the same accessible name, or else to the one at the same position.
    """
    before, after = _controls(old), _controls(new)
    if after:
        place = before.index(focused) if focused in before else 0
        nearest = after[place:] + after[:place][::-1]
        namesakes = (control for control in nearest if control.accessibleName() == focused.accessibleName())
        next(namesakes, nearest[0]).setFocus()


def focus_on(widget: QWidget) -> None:
    """Gives a widget the focus, and scrolls to it once a new row has been given its room."""
    widget.setFocus()
    QTimer.singleShot(0, widget, lambda: _scroll_to(widget))


def _scroll_to(widget: QWidget) -> None:
    above = widget.parentWidget()
    while above and not isinstance(above, QScrollArea):
        above = above.parentWidget()
    if isinstance(above, QScrollArea):
        above.ensureWidgetVisible(widget)


def _takes_tab(widget: QWidget) -> bool:
    return (
        bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
        and widget.isEnabled()
        and not widget.focusProxy()
    )


def _controls(part: QWidget) -> list[QWidget]:
    return [w for w in part.findChildren(QWidget) if _takes_tab(w) and w.isVisibleTo(part)]


def _as_read(parent: QWidget) -> Iterator[QWidget]:
    """Every visible widget inside this one, in reading order."""
    widgets = (child for child in parent.children() if isinstance(child, QWidget))
    showing = (widget for widget in widgets if widget.isVisible() and not widget.isWindow())
    # A splitter's handle overlaps both its neighbours.
    for child in _sorted([widget for widget in showing if not isinstance(widget, QSplitterHandle)]):
        yield child
        yield from _as_read(child)


def _sorted(widgets: list[QWidget]) -> list[QWidget]:
    """Cuts them into rows, or failing that into columns, and then each of those again."""
    for down in (True, False):
        if len(bands := _bands(widgets, down)) > 1:
            return [widget for band in bands for widget in _sorted(band)]
    return widgets


def _bands(widgets: list[QWidget], down: bool) -> list[list[QWidget]]:
    """Groups widgets into rows that do not overlap, or without `down` into such columns."""
    bands: list[list[QWidget]] = []
    reach = 0
    for widget in sorted(widgets, key=QWidget.y if down else QWidget.x):
        start, length = (widget.y(), widget.height()) if down else (widget.x(), widget.width())
        if not bands or start >= reach:
            bands.append([])
            reach = start
        bands[-1].append(widget)
        reach = max(reach, start + length)
    return bands
