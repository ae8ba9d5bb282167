"""The documents that every game has. `declared` lists them."""
