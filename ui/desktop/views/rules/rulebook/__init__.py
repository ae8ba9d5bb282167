"""The rulebook's editor: its parts, a form for each, and a live sheet."""
