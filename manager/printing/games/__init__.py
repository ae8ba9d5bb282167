"""The documents that belong to one game. Each game declares its own, and `registry` lists them."""
