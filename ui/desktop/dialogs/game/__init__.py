"""Recording games, and the timeline."""
