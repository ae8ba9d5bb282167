"""A game of Necropolis in progress."""
