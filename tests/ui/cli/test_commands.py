import os
import subprocess
import sys

import pytest
from PIL import Image

from manager import Campaign


@pytest.fixture
def played(gravebook):
    gravebook("new c.gravebook --system Necropolis --name 'Dead Water'")
    gravebook("add c.gravebook 'Zoë Ash' crew=Ferrymen games-survived=8 'skills=Hardened x2'")
    gravebook("add c.gravebook Birch")
    gravebook("add c.gravebook Cedar")
    gravebook(
        "game c.gravebook --survived zoë-ash --survived birch --died cedar --title One --date '3 Oct 2026'"
    )
    return gravebook


def test_show_gives_the_promised_keys(played):
    played("pick c.gravebook Birch first-aid")
    report = played.json("show c.gravebook")
    assert {key: report[key] for key in ("name", "system", "games", "held")} == {
        "name": "Dead Water",
        "system": "necropolis",
        "games": 1,
        "held": [],
    }
    expected = {
        "name": "Zoë Ash",
        "player": "",
        "crew": "Ferrymen",
        "notes": "",
        "status": "active",
        "games_survived": 9,
        "skills": {"Hardened": 2},
        "picks_open": 2,
        "next_skill_at": 12,
        "wounds": 0,
        "movement": "yellow",
        "slots": {"okay": 9, "impaired": 3, "devils_door": 3},
    }
    assert expected.items() <= report["characters"][0].items()
    assert played.json("show c.gravebook birch")["characters"][0]["skills"] == {"First Aid": 1}
    assert "+3 Hardened, on joining" in played("show c.gravebook 'ZOË ASH'")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pick c.gravebook 'Zoë Ash' Hardened", "only twice"),
        ("pick c.gravebook Cedar Jink", "is dead"),
        ("pick c.gravebook Birch Hardend", "Did you mean “Hardened”"),
        ("add c.gravebook Elm skills=Jink", "no pick to spend"),
        ("game c.gravebook --survived Cedar", "Cedar died in game 1"),
        ("game c.gravebook --survived Brich", "Did you mean “Birch”"),
        ("game c.gravebook --survived Birch --died Birch", "two results"),
        ("game c.gravebook --clues Birch=2", "no Necropolis result"),
        ("game c.gravebook --survived Birch --date 01/02/2026", "could be"),
        ("game c.gravebook", "at least one"),
        ("add c.gravebook ' ZOE\u0308 ash '", "is taken"),
        ("add c.gravebook cedar", "Try “Cedar II”"),
        ("add c.gravebook ' '", "Name is needed"),
        ("add c.gravebook Elm games-survived=10000", "9,999"),
        ("add c.gravebook Elm movment=blue", "Did you mean"),
        ("add c.gravebook Elm slots=3/13/3", "1 to 12"),
        ("edit c.gravebook Birch name=Cedar", "keep their names"),
        ("rule c.gravebook sprint=twice", "Sprint"),
        ("amend c.gravebook 2 --delete", "no game 2"),
        ("show c.gravebook --after 5", "no game 5"),
        ("new c.gravebook --system wdf", "never overwritten"),
        ("new nowhere/d.gravebook --system wdf", "no folder"),
        ("new d.gravebook --system necropolys", "Did you mean"),
        ("screenshot c.gravebook -o c.gravebook", "never overwritten"),
    ],
)
def test_bad_input_gets_a_reason_and_changes_nothing(played, tmp_path, qapp, line, reason):
    stored = (tmp_path / "c.gravebook").read_bytes()
    assert reason in played.refused(line)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [stored]


@pytest.mark.parametrize(
    "line",
    [
        "add c.gravebook Elm crew",
        "edit c.gravebook Birch",
        "game c.gravebook --wounds Birch",
        "new d.gravebook",
        "frobnicate x",
    ],
)
def test_wrong_usage_exits_with_2(played, line):
    assert played.run(line).code == 2


def test_a_dry_run_says_what_would_change(played):
    before = played.json("show c.gravebook")
    said = played("amend c.gravebook 1 --survived Cedar --absent Birch --dry-run")
    assert "Cedar: active instead of dead" in said
    assert "Birch: games survived from 1 to 0" in said
    assert "slots from 3/3/3 to 4/4/4" in played("rule c.gravebook slots=4/4/4 --dry-run")
    assert played.json("show c.gravebook") == before


def test_a_correction_warns_of_what_it_holds(played):
    played("pick c.gravebook Birch Jink")
    ran = played.run("amend c.gravebook 1 --absent Birch")
    assert (ran.code, "Birch’s pick of Jink is held" in ran.err, "is held" in ran.out) == (0, True, False)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("shwo", "Did you mean “show”?"),
        ("rules c.gravebook", "Did you mean “rule”?"),
        ("c", "Did you mean “c.gravebook”?"),
        ("c.gravebook show", "gravebook show c.gravebook"),
    ],
)
def test_a_word_that_is_no_command_gets_a_suggestion(played, line, hint):
    ran = played.run(line)
    assert (ran.code, hint in ran.err) == (2, True)


def test_commands_and_options_match_in_any_case(played):
    assert "Dry run" in played("AMEND c.gravebook 1 --Title Two --dry_run")


def test_tallies_add_up_and_a_correction_replaces_or_empties_one(gravebook):
    def xp():
        return gravebook.json("show w.gravebook")["characters"][0]["xp"]

    gravebook("new w.gravebook --system wdf")
    gravebook("add w.gravebook Ada class=chosen attack=4 intelligence=3 hits=4 armour=0 defence=2")
    gravebook("monster w.gravebook Ghoul attack=5 intelligence=2 hits=4 armour=1 defence=2")
    gravebook("monster w.gravebook 'Rat, x2' attack=1 intelligence=1 hits=1 armour=0 defence=0")
    gravebook("game w.gravebook --kill 'Ada=ghoul x2' --kill Ada=Ghoul --capture 'Ada=rat, x2' --clues Ada=2")
    assert xp() == 3 * 6 + 1 + 10 + 5
    gravebook("amend w.gravebook 1 --kill Ada=Ghoul --capture Ada=")
    assert xp() == 6 + 10 + 5
    assert "two results" in gravebook.refused("game w.gravebook --clues Ada=1 --clues Ada=1")
    assert gravebook.run("game w.gravebook --kill Ada=").code == 2


def test_inserting_undoing_and_the_log(played):
    played("game c.gravebook --survived Cedar --before 1 --title Zero")
    assert played.json("show c.gravebook cedar --after 1")["characters"][0]["status"] == "active"
    played("rename c.gravebook Undertow")
    assert "Undid: Renamed the campaign" in played("undo c.gravebook")
    assert "Renamed the campaign to Undertow  (undone)" in played("log c.gravebook")
    played("redo c.gravebook")
    assert "Nothing to redo" in played("redo c.gravebook")
    assert Campaign.open("c.gravebook").report()["name"] == "Undertow"
    assert "slots = 3/3/3" in played("rule c.gravebook")


def test_a_screenshot_has_the_size_and_theme_asked_for(played, qapp):
    played("screenshot c.gravebook -o shot.png --theme dark --size 1024x700 --view games")
    with Image.open("shot.png") as shot:
        assert shot.size == (1024, 700)
        assert max(shot.convert("RGB").getpixel((1000, 600))) < 60


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    bare = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    ran = subprocess.run([sys.executable, "-m", "ui"], env=bare, capture_output=True, text=True)
    assert (ran.returncode, "--help" in ran.stderr) == (1, True)


@pytest.mark.parametrize("line", ["--help", "roll necropolis look", "grid --table 72x48"])
def test_light_commands_load_neither_sql_nor_qt(line):
    script = f"import sys; from ui.cli.app import run; assert run({line.split()}) == 0; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"sqlalchemy", "PySide6", "reportlab"} & set(loaded.split())


def test_an_edit_that_stores_nothing_says_so(gravebook):
    gravebook("new n.gravebook --system nomicnecron")
    gravebook("add n.gravebook Ash mana=5")
    assert "Nothing to change" in gravebook("edit n.gravebook Ash mana=")
