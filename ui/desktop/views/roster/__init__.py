"""The roster and the character pane."""
