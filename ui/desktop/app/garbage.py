"""Collecting Python's garbage on the GUI thread only.

Left to itself, the collector runs on whichever thread happens to be making objects. If that is a job's, it
destroys Qt objects of the GUI thread there, and the two threads can wait for each other for ever.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_EVERY_MS = 1000


class GarbageTimer(QTimer):
    """Stands in for the automatic collector, by its thresholds, until `hand_back` is called."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        self.timeout.connect(_collect_if_due)
        gc.disable()
        self.start()

    def hand_back(self) -> None:
        self.stop()
        gc.enable()


def _collect_if_due() -> None:
    """Once the youngest generation is due, it collects the oldest one that is."""
    is_due = [count > threshold for count, threshold in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if is_due[0]:
        gc.collect(max(generation for generation, due in enumerate(is_due) if due))
