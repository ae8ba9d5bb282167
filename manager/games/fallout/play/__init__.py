"""A fight in the Table view: Action Points, stances, traps, stealth and healing."""
