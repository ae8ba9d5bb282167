"""What the Fallout homebrew adds to the command line."""

from manager.rules.options import ResultOption

RESULT_OPTIONS = (
    ResultOption("hit-points", "hit-points", "12", "Fallout: Hit Points at the end."),
    ResultOption("levels", "levels", "1", "Fallout: levels gained."),
)
