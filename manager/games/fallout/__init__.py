"""A fan-made Fallout pen-and-paper ruleset, for a hex map and a d100."""
