"""How what a rulebook works out is shown on a sheet. It is imported only where there is a rulebook."""
