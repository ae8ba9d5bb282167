import shutil

import pytest

from manager.campaign import Campaign
from manager.changes import characters
from manager.changes.in_force import book
from manager.changes.intents import with_pictures
from manager.files.pictures import digest_of
from manager.games import GAMES

GM, PLAYERS = "gm.gravebook", "players.gravebook"


@pytest.fixture
def shared(gravebook):
    gravebook(f"sample {GM} --system necropolis")
    gravebook(f"export {GM} players -o {PLAYERS}")
    gravebook(f"pick {PLAYERS} 'Dmitri Deadbolt' Dodge")


def skills(gravebook):
    characters = gravebook.json(f"show {GM}")["characters"]
    return next(each["skills"] for each in characters if each["name"] == "Dmitri Deadbolt")


def test_a_merge_is_previewed_made_once_undone_and_made_again(gravebook, shared, tmp_path):
    shutil.copyfile(GM, "older.gravebook")
    (tmp_path / PLAYERS).chmod(0o444)
    before = {name: (tmp_path / name).read_bytes() for name in (GM, PLAYERS)}
    assert "skills from none to Dodge" in gravebook(f"merge {GM} {PLAYERS} --dry-run")
    assert (tmp_path / GM).read_bytes() == before[GM]
    assert "Merged 1 step from players.gravebook" in gravebook(f"merge {GM} {PLAYERS}")
    merged = (tmp_path / GM).read_bytes()
    for other in (PLAYERS, "older.gravebook", GM):
        assert "nothing new" in gravebook(f"merge {GM} {other}")
    assert (tmp_path / GM).read_bytes() == merged
    gravebook(f"undo {GM}")
    assert skills(gravebook) == {}
    gravebook(f"merge {GM} {PLAYERS}")
    assert skills(gravebook) == {"Dodge": 1}
    assert (tmp_path / PLAYERS).read_bytes() == before[PLAYERS]


def test_a_conflict_is_refused_without_a_preference(gravebook, shared):
    gravebook(f"pick {GM} 'Dmitri Deadbolt' Jink")
    said = gravebook.refused(f"merge {GM} {PLAYERS}")
    assert "ours:   Dmitri Deadbolt took Jink\n  theirs: Dmitri Deadbolt took Dodge" in said
    assert "--prefer" in gravebook.refused(f"merge {GM} {PLAYERS} --keep-both")
    assert gravebook.run(f"merge {GM} {PLAYERS} --prefer mine").code == 2
    assert "kept:   theirs" in gravebook(f"merge {GM} {PLAYERS} --prefer theirs")
    assert skills(gravebook) == {"Dodge": 1}


def test_two_games_that_look_alike_can_both_stay(gravebook, shared):
    for file in (GM, PLAYERS):
        gravebook(f"game {file} --survived 'The Kid'")
    assert "--keep-both" in gravebook.refused(f"merge {GM} {PLAYERS}")
    gravebook(f"merge {GM} {PLAYERS} --keep-both")
    assert gravebook.json(f"show {GM}")["games"] == 11


def test_a_journal_moves_a_campaign_which_still_takes_its_players_copies(gravebook, shared):
    gravebook(f"export {GM} journal -o journal.json")
    gravebook("new moved.gravebook --system necropolis")
    gravebook("import moved.gravebook journal.json")
    assert gravebook.json("show moved.gravebook") == gravebook.json(f"show {GM}")
    gravebook(f"merge moved.gravebook {PLAYERS}")
    assert gravebook.json("show moved.gravebook") == gravebook.json(f"show {PLAYERS}")


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "no file"), (b"", "empty"), (b"text", "not a Gravebook")]
)
def test_a_bad_file_is_named(gravebook, shared, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.gravebook").write_bytes(content)
    said = gravebook.refused(f"merge {GM} bad.gravebook")
    assert cause in said
    assert said.count("bad.gravebook") == 1


@pytest.mark.parametrize("system", GAMES)
def test_another_campaign_is_refused_and_its_characters_come_as_veterans(gravebook, system):
    gravebook(f"sample other.gravebook --system {system}")
    gravebook(f"new {GM} --system {system}")
    assert "--as-veterans" in gravebook.refused(f"merge {GM} other.gravebook")
    gravebook(f"merge {GM} other.gravebook --as-veterans")
    living = [
        each for each in gravebook.json("show other.gravebook")["characters"] if each["status"] != "dead"
    ]
    assert gravebook.json(f"show {GM}")["characters"] == living
    again = gravebook.run(f"merge {GM} other.gravebook --as-veterans")
    assert (again.code, again.out) == (0, "Nothing to change.\n")
    assert "already on the roster" in again.err


def test_a_veteran_brings_a_portrait_and_a_house_skill(gravebook, new_campaign):
    other, portrait = new_campaign(name="other"), b"a face"
    other.apply(book.add_item("house-skills", {"name": "Swim, fast"}))
    values = {"name": "Bo", "games-survived": 1, "skills": {"Swim, fast": 1}, "portrait": digest_of(portrait)}
    other.apply(with_pictures(characters.add_character(values), {digest_of(portrait): portrait}))
    gravebook(f"new {GM} --system necropolis")
    gravebook(f"merge {GM} other.gravebook --as-veterans")
    assert gravebook.json(f"show {GM}")["characters"][0]["skills"] == {"Swim, fast": 1}
    assert Campaign.open(GM).picture(digest_of(portrait)) == portrait
    gravebook("new wdf.gravebook --system wdf")
    assert "another game" in gravebook.refused("merge wdf.gravebook other.gravebook --as-veterans")


def test_changes_are_listed_in_full_and_declined_by_number(gravebook, shared):
    gravebook(f"edit {PLAYERS} 'The Kid' equipment=Howitzer player=Somebody")
    said = gravebook(f"merge {GM} {PLAYERS} --dry-run --player somebody")
    assert "which is Somebody’s copy" in said and "! Not Somebody’s own" in said
    assert "2. New: Edited The Kid" in said and "after:  Howitzer" in said
    assert "no change 3" in gravebook.refused(f"merge {GM} {PLAYERS} --decline 3")
    assert "2. Declined: Edited The Kid" in gravebook(f"merge {GM} {PLAYERS} --decline 2")
    assert skills(gravebook) == {"Dodge": 1} and "Howitzer" not in str(gravebook.json(f"show {GM}"))
    assert "nothing new" in gravebook(f"merge {GM} {PLAYERS}")


def test_two_players_records_of_one_game_are_joined(gravebook, shared):
    gravebook(f"game {GM} --survived 'The Kid' --title 'Low Tide'")
    gravebook(f"game {PLAYERS} --survived 'Dmitri Deadbolt' --title 'Low tide!'")
    assert "--join" in gravebook.refused(f"merge {GM} {PLAYERS}")
    assert "kept:   joined" in gravebook(f"merge {GM} {PLAYERS} --join")
    games = Campaign.open(GM).state.games
    assert (len(games), len(games[-1].results)) == (10, 2)


def test_a_copy_for_one_player_is_known_to_be_theirs(gravebook, shared):
    gravebook(f"export {GM} players --player robin -o own.gravebook")
    gravebook("edit own.gravebook 'The Kid' role=Cook")
    told = gravebook(f"merge {GM} own.gravebook --dry-run")
    assert "which is Robin’s copy" in told and "Not Robin’s own: it touches Sam’s The Kid." in told
