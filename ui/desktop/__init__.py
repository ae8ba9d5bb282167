"""The window. All use of Qt is here.

Each package imports only those after it: app, games, views, transfer, dialogs, session, widgets.
An import stands inside a function only where that keeps the launch quick.
"""
