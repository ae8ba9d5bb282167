"""Going to anything by its name, or by words that are written in it."""
