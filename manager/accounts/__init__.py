"""Playing by a rulebook: one pass, in the order of play, with an account for each character and crew."""
