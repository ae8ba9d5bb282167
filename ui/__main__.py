"""Where the program starts. It runs a command, or else opens the window, and imports only what that needs."""

import gc
import os
import sys
from pathlib import Path


def main() -> int:
    _spare_needless_work()
    arguments = sys.argv[1:]
    just_one = len(arguments) == 1
    plainly_a_file = just_one and _is_file_name(arguments[0])
    if not arguments or plainly_a_file:
        return window()
    from manager.files.writing import is_file
    from ui.cli.app import is_command, run

    may_be_a_file = just_one and not is_command(arguments[0])
    if may_be_a_file and is_file(Path(arguments[0])):
        return window()
    return run(arguments)


def window() -> int:
    _spare_needless_work()
    from ui.desktop.app.launch import launch

    return launch(Path(sys.argv[1]) if len(sys.argv) > 1 else None)


def _spare_needless_work() -> None:
    # Starting makes many objects and no garbage, so collecting would waste time.
    gc.set_threshold(1_000_000)
    # Otherwise pydantic looks through every installed package for plug-ins, and Gravebook uses none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")


def _is_file_name(argument: str) -> bool:
    """Whether an argument is plainly a file, without loading Typer: no command has a dot or a slash."""
    return not argument.startswith("-") and any(mark in argument for mark in "./\\")


if __name__ == "__main__":
    sys.exit(main())
