"""The formula language of house rules and rulebooks: arithmetic on named whole numbers, and nothing else."""
