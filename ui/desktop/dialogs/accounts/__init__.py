"""Playing by a rulebook: its rolls and picks, and its part in the forms of characters and crews."""
