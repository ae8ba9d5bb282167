"""Founding, editing and joining crews, and moving characters between crews and players."""
