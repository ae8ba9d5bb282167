"""A path that cannot be used is refused with its real cause. A sound file is never called damaged."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from manager import Campaign, Refusal
from manager.store import connections
from manager.store.errors import trouble_from


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"C:\Games\Dead Water.gravebook"), "file:///C:/Games/Dead%20Water.gravebook"),
        (PureWindowsPath(r"\\nas\games\a.gravebook"), "file:////nas/games/a.gravebook"),
        (PureWindowsPath(r"\\?\UNC\nas\games\a.gravebook"), "file:////nas/games/a.gravebook"),
        (PureWindowsPath(r"\\?\C:\Games\a.gravebook"), "file:///C:/Games/a.gravebook"),
        (PurePosixPath("/games/50%?#ż.gravebook"), "file:///games/50%25%3F%23%C5%BC.gravebook"),
    ],
)
def test_an_address_never_has_a_host(path, address):
    assert connections.sqlite_uri(path) == f"{address}?mode=rw"


@pytest.mark.skipif(os.name != "posix", reason="two slashes name a server on Windows")
def test_a_path_that_starts_as_a_share_does_is_made_changed_and_opened(tmp_path):
    path = Path(f"/{tmp_path}/shared.gravebook")
    Campaign.create(path, "necropolis").add("Ash")
    assert Campaign.open(path).report()["characters"][0]["name"] == "Ash"


def test_an_error_that_is_not_about_the_contents_is_passed_on(sample, monkeypatch):
    path = sample().path
    monkeypatch.setattr(connections, "sqlite_uri", lambda path: "file://nas/games/a.gravebook")
    with pytest.raises(Refusal, match=r"cannot be used\. SQLite says: invalid uri authority: nas"):
        Campaign.open(path)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (sqlite3.SQLITE_IOERR_LOCK, "cannot lock files"),
        (sqlite3.SQLITE_IOERR_READ, "stopped answering"),
        (sqlite3.SQLITE_CANTOPEN, "Another program has locked it"),
        (sqlite3.SQLITE_NOMEM, "SQLite says"),
    ],
)
def test_trouble_with_a_drive_is_not_damage(new_campaign, code, words):
    error = sqlite3.OperationalError("it failed")
    error.sqlite_errorcode = code
    trouble = trouble_from(error, new_campaign().path)
    assert (words in str(trouble), trouble.lost) == (True, False)


def test_a_missing_table_is_damage(new_campaign, gravebook):
    path = new_campaign().path
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DROP TABLE entry")
    assert "is damaged" in gravebook.refused("show", path)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot make the folders")
def test_a_path_that_is_too_long_for_sqlite_says_so(new_campaign, gravebook, tmp_path):
    folder = tmp_path.joinpath(*["deep" * 40] * 4)
    folder.mkdir(parents=True)
    assert "too long" in gravebook.refused("show", shutil.copy(new_campaign().path, folder))
    assert "too long" in gravebook.refused("new", folder / "new.gravebook", "--system", "wdf")


def test_a_folder_is_called_a_folder(gravebook, tmp_path):
    assert "It is a folder" in gravebook.refused("show", tmp_path)
