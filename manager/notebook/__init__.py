"""What a GM plans and writes: scenarios, notes, and the links between all that is written."""
