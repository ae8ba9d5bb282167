"""What a character or a crew holds, as a panel that things can be dragged from."""
