"""A command, or else the window."""

import gc
import sys
from pathlib import Path


def main() -> int:
    _put_off_collecting()
    arguments = sys.argv[1:]
    if not arguments or (len(arguments) == 1 and _is_file_name(arguments[0])):
        return window()
    from manager.files.writing import is_file
    from ui.cli.app import is_command, run

    if len(arguments) == 1 and not is_command(arguments[0]) and is_file(Path(arguments[0])):
        return window()
    return run(arguments)


def window() -> int:
    _put_off_collecting()
    from ui.desktop.app.launch import launch

    return launch(Path(sys.argv[1]) if len(sys.argv) > 1 else None)


def _put_off_collecting() -> None:
    """Importing and replaying make many objects and no garbage, so collecting would only slow the start."""
    gc.set_threshold(1_000_000)


def _is_file_name(argument: str) -> bool:
    """No command has a dot or a slash in its name, so Typer need not be loaded to tell."""
    return not argument.startswith("-") and any(mark in argument for mark in "./\\")


if __name__ == "__main__":
    sys.exit(main())
