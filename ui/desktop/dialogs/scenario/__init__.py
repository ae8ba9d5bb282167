"""Planning a game."""
