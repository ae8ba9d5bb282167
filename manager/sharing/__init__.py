"""Sharing with no server: copies for players, merging, and the journal as JSON."""
