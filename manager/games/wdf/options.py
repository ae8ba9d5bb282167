"""What When Darkness Falls adds to the command line."""

from manager.rules.options import ResultOption

RESULT_OPTIONS = (
    ResultOption("clues", "clues", "2", "WDF: clues solved."),
    ResultOption("kill", "kills", "MONSTER", "WDF: a monster killed, or “Ghoul x2”.", tally=True),
    ResultOption("capture", "captures", "MONSTER", "WDF: a monster captured.", tally=True),
)
