"""One open campaign, as the rest of the window sees it."""
