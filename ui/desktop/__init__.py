"""The window. All use of Qt is here."""
