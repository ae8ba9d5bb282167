"""A game of one's own: a campaign whose rulebook is the whole game."""
