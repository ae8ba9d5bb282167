"""The Notebook, and what other pages show of all that is written."""
