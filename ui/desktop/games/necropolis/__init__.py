"""The Stalking view."""
