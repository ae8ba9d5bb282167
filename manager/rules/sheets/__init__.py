"""Characters, crews and games as blocks, which the window, the printed page and the phone all draw."""
