"""What a user can ask for, as intents: pure functions from a state to the change that does it."""
