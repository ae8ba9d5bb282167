"""A change may only add to what stored campaigns rely on."""

import shutil
from dataclasses import replace

import pytest

from manager.games import find_system
from resources import ROOT
from tests.saved.facts import facts
from tests.saved.snapshot import COMMAND, SNAPSHOT, add, additions, breaches, read

WOUNDS = "necropolis / character / wounds"
CARRY = "necropolis / ruling / wounds-between-games"


def test_nothing_that_old_campaigns_rely_on_has_changed():
    broken = breaches(read(), facts())
    advice = "Put these back. Stored words never change, and a changed table is a new edition:"
    assert not broken, "\n".join((advice, *broken))


def test_all_that_is_new_is_in_the_snapshot():
    kept, now = read(), facts()
    new = [] if breaches(kept, now) else additions(kept, now)
    assert not new, "\n".join((f"These are not yet in the snapshot. To add them, run `{COMMAND}`:", *new))


def with_traits(place, traits):
    kept = read()
    return kept | {place: kept.get(place, {}) | traits}


@pytest.mark.parametrize(
    ("place", "traits"),
    [
        (WOUNDS, {"maximum": 10_000}),
        (WOUNDS, {"minimum": -10_000}),
        (CARRY, {"options": [*read()[CARRY]["options"], "linger"]}),
        ("necropolis / character / hat", {"type": "Text"}),
        ("wdf / edition-999 / clue_xp", {"is": 6}),
    ],
)
def test_the_command_adds_what_is_new_or_wider(place, traits, tmp_path, capsys):
    path, now = tmp_path / "snapshot.json", with_traits(place, traits)
    shutil.copy(SNAPSHOT, path)
    assert add(now, path) == 0
    assert read(path) == now
    assert capsys.readouterr().out == f"Added {place}\nThe snapshot is up to date.\n"


@pytest.mark.parametrize(
    ("place", "traits", "told"),
    [
        (WOUNDS, {"maximum": 199}, "and is now 199"),
        (WOUNDS, {"minimum": 1}, "and is now 1"),
        (WOUNDS, {"default": 1}, "default was 0"),
        (WOUNDS, {"required": True}, "required was False"),
        (CARRY, {"options": ["carry-over", "heal"]}, "have lost carry"),
        ("entry / campaign-renamed / name", {"maximum": 80}, "maximum was None"),
        ("wdf / edition-1 / clue_xp", {"is": 6}, "it was 5"),
        ("wdf / edition-1 / levels / 10", {"is": {"xp": 4000}}, "is new in a frozen edition"),
    ],
)
def test_the_command_alters_nothing(place, traits, told, tmp_path, capsys):
    path = tmp_path / "snapshot.json"
    shutil.copy(SNAPSHOT, path)
    assert add(with_traits(place, traits), path) == 1
    assert told in capsys.readouterr().err
    assert path.read_bytes() == SNAPSHOT.read_bytes()


def test_nothing_may_be_dropped():
    now = read()
    del now[WOUNDS]
    assert breaches(read(), now) == [f"{WOUNDS} has gone."]


def after_editing(tmp_path, old, new):
    """The breaches that follow from this change to the first edition of When Darkness Falls."""
    rules = shutil.copytree(ROOT / "rules", tmp_path / "rules")
    file = rules / "wdf" / "edition-1.toml"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
    return "\n".join(breaches(facts(), facts(rules)))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("xp = 700", "xp = 750", "levels / 5: xp was 700, and is now 750"),
        ('starts = ["gaze", ', 'starts = ["gaze", "leap", ', "classes / 4: starts was"),
        ('"hot-wire"', '"hotwire"', "key was 'hot-wire', and is now 'hotwire'"),
        ('"Hot Wire"', '"Hotwire"', "name was 'Hot Wire', and is now 'Hotwire'"),
    ],
)
def test_a_change_to_a_released_edition_is_caught(old, new, told, tmp_path):
    assert told in after_editing(tmp_path, old, new)


@pytest.mark.parametrize(("old", "new"), [("Arcane Sage", "Scholar"), ("+1 damage", "one more damage")])
def test_an_edition_s_wording_is_free(old, new, tmp_path):
    assert after_editing(tmp_path, old, new) == ""


def test_a_renamed_option_is_caught(monkeypatch):
    def renamed(ruling):
        options = (replace(o, key="carry-over") if o.key == "carry" else o for o in ruling.options)
        return replace(ruling, options=tuple(options))

    necropolis, before = find_system("necropolis"), facts()
    monkeypatch.setattr(type(necropolis), "rulings", tuple(map(renamed, necropolis.rulings)))
    assert breaches(before, facts()) == [f"{CARRY}: its options have lost carry."]
