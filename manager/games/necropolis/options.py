"""What Necropolis adds to the command line."""

from manager.rules.options import ResultOption

RESULT_OPTIONS = (ResultOption("wounds", "wounds", "4", "Necropolis: wounds at the end."),)
