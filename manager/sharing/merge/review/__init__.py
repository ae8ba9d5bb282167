"""Going through another copy's changes one by one, to take or decline each."""
