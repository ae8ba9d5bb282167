"""What Necropolis adds to the command line."""

from manager.rules.options import ResultOption, SwitchOption

RESULT_OPTIONS = (ResultOption("wounds", "wounds", "4", "Necropolis: wounds at the end."),)
SWITCH_OPTIONS = (
    SwitchOption("carry-wounds", "wounds-carried", True, "Necropolis: this game’s wounds carry over."),
    SwitchOption("no-carry-wounds", "wounds-carried", False, "Necropolis: they follow the ruling after all."),
)
