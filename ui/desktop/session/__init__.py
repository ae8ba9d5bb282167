"""One open campaign, as the rest of the window sees it: its state, its writes and its file."""
