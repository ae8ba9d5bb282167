"""When Darkness Falls, a modern-horror miniatures game."""
