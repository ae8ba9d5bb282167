"""The Table view: a game in progress as cards, and the checks with their odds."""
