"""What the import contracts in pyproject.toml cannot say."""

import re
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import ui
from manager.games import GAMES, OWN_GAME
from ui.desktop.games.registry import GAME_PARTS


@pytest.fixture(scope="module")
def graph():
    """It counts imports inside functions and under TYPE_CHECKING too."""
    return grimp.build_graph("manager", "ui", exclude_type_checking_imports=False, cache_dir=None)


def test_no_modules_import_one_another_in_a_circle(graph):
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "ui.desktop.app.workspace" in imports["ui.desktop.app.window"], (
        "an import inside a function counts"
    )
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(f"An import circle: {' <- '.join(error.args[1])}")


@pytest.mark.parametrize("game", GAMES)
def test_only_a_games_own_part_of_the_window_imports_its_rules(graph, game):
    window = graph.find_descendants("ui.desktop")
    rules = graph.find_descendants(f"manager.games.{game}")
    importers = {module for module in window if graph.find_modules_directly_imported_by(module) & rules}
    assert importers <= graph.find_descendants(f"ui.desktop.games.{game}")


def test_every_game_declares_its_parts_of_the_window():
    assert GAME_PARTS.keys() == {*GAMES, OWN_GAME}


def test_the_window_can_paint_before_the_library_or_a_view_is_loaded():
    script = "import sys, ui.desktop.app.window, ui.desktop.app.welcome; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = {"pydantic", "sqlalchemy", "manager.campaign", "manager.rules.state", "ui.desktop.views.view"}
    assert "ui.desktop.games.registry" in loaded.stdout.split()
    assert heavy.isdisjoint(loaded.stdout.split())


def test_opening_a_campaign_does_not_wait_for_sqlalchemy(sample):
    program = "import sys, manager; manager.Campaign.open(sys.argv[1]); print('sqlalchemy' in sys.modules)"
    command = [sys.executable, "-c", program, str(sample().path)]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip() == "False"


def test_no_class_in_the_window_overrides_event():
    """`ui/desktop/widgets/listening.py` says why."""
    overriding = re.compile(r"^ +def (event|viewportEvent|notify)\(self", re.MULTILINE)
    sources = list(Path(ui.__file__).parent.rglob("*.py"))
    assert sources and not [path for path in sources if overriding.search(path.read_text("utf-8"))]
