"""Copies for players, merging, and the journal as JSON."""
