"""The documents that belong to one game."""
