"""What a sheet is made of: blocks, and numbers that explain themselves."""
