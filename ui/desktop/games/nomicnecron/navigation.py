"""How to ask for the Map view without importing it."""

from ui.desktop.session.navigation import ViewId

MAP = ViewId("map", "Map")
NEW_ACTION = "new action"
"""The subject that has the Map view open the form for an action."""
