"""What every game knows of a rulebook: how it is stored, and what it makes of a character or a crew."""
