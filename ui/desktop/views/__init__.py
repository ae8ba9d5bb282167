"""The pages of the window that games share."""
