"""The command line is built from light declarations, which must agree with the games themselves."""

import subprocess
import sys

from manager.fields.compound import Counts
from manager.games import GAMES
from manager.games.nomicnecron.actions import INPUTS
from manager.games.nomicnecron.options import ACTIONS
from manager.printing.registry import ALL_DOCUMENTS
from ui.cli.games.registry import RESULT_OPTIONS, SWITCH_OPTIONS


def test_the_result_options_are_the_games_result_fields(sample):
    fields = [field for game in GAMES for field in sample(game).state.result_fields if field.in_tables]
    declared = {(option.field, option.tally) for option in RESULT_OPTIONS}
    declared |= {(option.field, False) for option in SWITCH_OPTIONS}
    assert declared == {(field.key, isinstance(field, Counts)) for field in fields}


def test_the_help_names_every_action():
    assert tuple(INPUTS) == ACTIONS


def test_no_two_documents_share_a_name_and_no_two_options_a_key():
    declared = {choice for document in ALL_DOCUMENTS for choice in (*document.selectors, *document.switches)}
    choices = [choice.key for choice in declared]
    for names in (choices, [d.key for d in ALL_DOCUMENTS], [d.title for d in ALL_DOCUMENTS]):
        assert len(set(names)) == len(names)


def test_building_the_options_loads_no_games_rules():
    script = "import sys, ui.cli.app; print(*sys.modules)"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = set(ran.stdout.split())
    of_games = {name for name in loaded if name.startswith("manager.games.")}
    assert of_games == {f"manager.games.{game}{module}" for game in GAMES for module in ("", ".options")}
    assert not {"pydantic", "reportlab", "sqlalchemy", "manager.rules.state"} & loaded
