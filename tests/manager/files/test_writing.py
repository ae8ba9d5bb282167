"""Writing files, under each platform's documented behaviour."""

import errno
import os
from pathlib import Path

import pytest

from manager.basics.errors import Refusal
from manager.basics.platforms import LINUX, MACOS, WINDOWS
from manager.files import writing
from manager.files.writing import file_name, write_output


def refusal(path):
    with pytest.raises(Refusal) as caught:
        write_output(path, b"new")
    return str(caught.value)


def failing(monkeypatch, method, code, times=1000):
    """Makes a method of `Path` fail so many times, and then work."""
    real, left = getattr(Path, method), iter(range(times))

    def flaky(path, *args, **kwargs):
        if next(left, None) is not None:
            raise OSError(code, os.strerror(code), str(path))
        return real(path, *args, **kwargs)

    monkeypatch.setattr(Path, method, flaky)
    monkeypatch.setattr(writing.time, "sleep", lambda seconds: None)


@pytest.fixture
def documents(tmp_path, monkeypatch):
    """A folder that takes files though its mode is 0o555, as Python reports Windows' Documents."""
    folder, real = tmp_path / "Documents", Path.stat
    folder.mkdir()

    def marked(path, **options):
        found = real(path, **options)
        return os.stat_result((found.st_mode & ~0o222, *found[1:])) if path == folder else found

    monkeypatch.setattr(Path, "stat", marked)
    return folder


def test_windows_writes_in_a_folder_that_is_marked_read_only(on, documents, gravebook):
    on(WINDOWS)
    gravebook("new Documents/c.gravebook --system necropolis")
    gravebook("add Documents/c.gravebook Ash")
    gravebook("print Documents/c.gravebook sheets -o Documents/sheets.pdf")
    assert (documents / "sheets.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("platform", [LINUX, MACOS])
def test_elsewhere_the_mark_is_obeyed(on, documents, platform):
    on(platform)
    assert "its folder is read-only" in refusal(documents / "sheets.pdf")


@pytest.mark.parametrize("platform", [LINUX, MACOS, WINDOWS])
def test_a_read_only_file_is_left_alone(on, tmp_path, platform):
    on(platform)
    path = tmp_path / "sheets.pdf"
    path.write_bytes(b"old")
    path.chmod(0o444)
    assert "it is read-only" in refusal(path)
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Con. Air", "Con_. Air"),
        ("nul", "nul_"),
        ("AUX .b.c", "AUX_ .b.c"),
        ("com¹", "com¹_"),
        ("LPT1.", "LPT1_"),
        ("conout$", "conout$_"),
        ("Con Air", "Con Air"),
        ("Conrad", "Conrad"),
        ("com10", "com10"),
        ("...", "Untitled"),
    ],
)
def test_no_file_is_named_after_a_device(on, tmp_path, text, name):
    on(WINDOWS)
    assert file_name(text, ".pdf") == f"{name}.pdf"
    write_output(tmp_path / file_name(text, ".pdf"), b"new")
    assert [path.name for path in tmp_path.iterdir()] == [f"{name}.pdf"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("con.air.pdf", "keeps the name con"), ("who?.pdf", "not allow ?"), ("turn 1:2.pdf", "not allow :")],
)
def test_a_typed_name_that_windows_bars_is_explained(on, tmp_path, name, cause):
    on(WINDOWS)
    assert cause in refusal(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("method", ["replace", "open"])
def test_a_brief_lock_is_waited_out(on, tmp_path, monkeypatch, method):
    on(WINDOWS)
    failing(monkeypatch, method, errno.EACCES, times=3)
    write_output(tmp_path / "sheets.pdf", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_lasting_lock_is_named_and_leaves_the_earlier_file(on, tmp_path, monkeypatch):
    on(WINDOWS)
    (tmp_path / "sheets.pdf").write_bytes(b"old")
    failing(monkeypatch, "replace", errno.EACCES)
    assert "it is open in another program" in refusal(tmp_path / "sheets.pdf")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("platform", "code", "cause"),
    [
        (LINUX, errno.EACCES, "does not have permission to write in that folder. Choose another."),
        (LINUX, errno.EROFS, "the disk is read-only"),
        (LINUX, errno.ENOSPC, "the disk is full"),
        (LINUX, errno.ENAMETOOLONG, "too long"),
        (MACOS, errno.EPERM, "Privacy & Security"),
        (WINDOWS, errno.EACCES, "Controlled folder access"),
        (WINDOWS, errno.ENOENT, "Controlled folder access"),
    ],
)
def test_a_folder_that_takes_no_file_gets_the_real_cause(on, tmp_path, monkeypatch, platform, code, cause):
    on(platform)
    failing(monkeypatch, "touch", code)
    assert cause in refusal(tmp_path / "sheets.pdf")


def test_a_path_too_long_for_windows_is_not_called_missing(on, tmp_path, monkeypatch):
    on(WINDOWS)
    failing(monkeypatch, "replace", errno.ENOENT)
    assert "too long" in refusal(tmp_path / f"{'x' * 250}.pdf")


def test_a_forbidden_folder_is_not_called_missing(tmp_path, monkeypatch):
    failing(monkeypatch, "is_dir", errno.EACCES)
    assert "does not have permission" in refusal(tmp_path / "theirs" / "sheets.pdf")
