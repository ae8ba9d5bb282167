"""What When Darkness Falls adds to the command line."""

from manager.rules.options import ResultOption

RESULT_OPTIONS = (
    ResultOption("clues", "clues", "2", "WDF: clues solved."),
    ResultOption("kill", "kills", "MONSTER", "WDF: a monster killed, or “Ghoul x2”.", tally=True),
    ResultOption("capture", "captures", "MONSTER", "WDF: a monster captured.", tally=True),
    ResultOption(
        "shared-kill", "shared-kills", "NAME; NAME", "WDF: a kill whose XP they divide.", shared="MONSTER"
    ),
    ResultOption("bonus", "bonus", "5", "WDF: bonus XP.", clears="bonus-reason"),
    ResultOption("bonus-reason", "bonus-reason", "TEXT", "WDF: what the bonus is for."),
)
