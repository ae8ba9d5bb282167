"""The parts of the window that belong to one game."""
