"""The form that records or corrects a game, and the dialog that follows it."""
