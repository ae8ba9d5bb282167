"""A fan-made Fallout pen-and-paper ruleset, played on hexes with a d100."""
