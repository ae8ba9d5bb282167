"""Timing what is done in the real window."""

import time
from statistics import median

from PySide6.QtCore import QEvent

from manager.campaign import Campaign
from ui.desktop.app.launch import application, collect_as_usual
from ui.desktop.app.window import MainWindow


class TimedWindow:
    """A campaign in the window, with a stopwatch."""

    def __init__(self, path):
        self.app, self.window = application("light"), MainWindow()
        self.window.show_campaign(Campaign.open(path))
        self.window.show()
        self.session = self.window.workspace.session
        self._times = {}
        self.settle()
        collect_as_usual()

    @property
    def view(self):
        return self.window.workspace.view

    def settle(self):
        self.app.processEvents()
        self.app.processEvents()

    def time(self, name, act, *arguments):
        """Notes the processor time from an action to the end of its repaint."""
        self.settle()
        began = time.process_time()
        act(*arguments)
        self.settle()
        self._times.setdefault(name, []).append((time.process_time() - began) * 1000)
        self.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def medians(self):
        """In milliseconds, by name."""
        return {name: median(taken) for name, taken in self._times.items()}
