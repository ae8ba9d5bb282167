"""The third stage: what a table is a table of, and what each of its columns holds."""
