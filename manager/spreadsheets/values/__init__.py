"""The fourth stage: from the cells of a table to records of values."""
