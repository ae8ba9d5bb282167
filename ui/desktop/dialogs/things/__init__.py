"""Dialogs that move things between characters, stashes and the outside."""
