"""Correcting the past: the preview, and what is held."""
