"""The documents that every game has."""
