"""Telling the user all that is wrong with a rulebook's file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from manager.basics.english import plural
from manager.rulebooks.problems import BadRulebook
from ui.desktop.widgets.controls import Label, button
from ui.desktop.widgets.dialogs import Dialog, reporting
from ui.desktop.widgets.lists import Line, LineList

RULEBOOK_FILES = "Rulebooks (*.toml);;All files (*)"


@contextmanager
def telling_problems(parent: QWidget, path: Path) -> Iterator[None]:
    """Like `reporting`, with a list for the problems of a bad rulebook."""
    with reporting(parent, "That rulebook cannot be loaded"):
        try:
            yield
        except BadRulebook as bad:
            show_problems(parent, path, bad)


def show_problems(parent: QWidget, path: Path, bad: BadRulebook) -> None:
    """Each is placed as the file has it, since it is the file that has to be mended."""
    dialog = Dialog(parent, f"{path.name} has {plural(len(bad.problems), 'problem')}", "Close", "")
    problems = LineList("Problems", wrap=True, framed=True)
    problems.setSelectionMode(LineList.SelectionMode.NoSelection)
    problems.show_lines(
        Line("", f"[{each.part}]" if each.part else "The top of the file", each.message, each.key)
        for each in bad.problems
    )
    dialog.body.addWidget(Label("Nothing was changed. Mend the file, and load it again.", "muted", wrap=True))
    dialog.body.addWidget(problems, 1)
    text = "\n".join(map(str, bad.problems))
    dialog.extras.addWidget(button("Copy the list", lambda: QApplication.clipboard().setText(text)))
    dialog.fit(680, min(220 + 70 * len(bad.problems), 600))
    dialog.open()
