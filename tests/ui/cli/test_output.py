"""What a command writes into a file or a pipe."""

import io
import sys

import pytest

from ui.cli.app import run


def redirected(monkeypatch, name, *, terminal=False):
    """A stream as Python opens it on a western Windows."""
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, name, stream)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    return stream.buffer


@pytest.mark.parametrize(("stream", "command"), [("stdout", "add"), ("stderr", "edit")])
def test_redirected_output_is_utf_8(new_campaign, monkeypatch, stream, command):
    path, written = new_campaign().path, redirected(monkeypatch, stream)
    run([command, str(path), "Łucja", "crew=Depot"])
    assert "Łucja" in written.getvalue().decode("utf-8")


def test_a_terminal_keeps_its_own_encoding(new_campaign, monkeypatch):
    path, written = new_campaign().path, redirected(monkeypatch, "stdout", terminal=True)
    assert run(["add", str(path), "Zoë Łucja"]) == 0
    assert "Zoë ?ucja" in written.getvalue().decode("cp1252")
