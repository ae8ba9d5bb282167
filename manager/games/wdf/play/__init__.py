"""A scenario in play: Hits, tallies and possession."""
