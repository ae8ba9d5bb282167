"""A game of one's own in the window. It needs only the shared views."""
