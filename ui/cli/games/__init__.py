"""What each game adds to the command line. `registry` lists it all, and the rest knows no one game."""
