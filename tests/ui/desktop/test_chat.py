"""Copy for chat, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from manager.changes.notebook import write_up
from tests.support.holdings import play
from tests.support.night import evensong


def copy(user):
    """Presses Enter, and gives what is then on the clipboard."""
    clipboard = QApplication.clipboard()
    clipboard.clear()
    user.press(Qt.Key.Key_Return)
    user.qtbot.waitUntil(lambda: bool(clipboard.text()) or not clipboard.image().isNull(), timeout=30_000)
    user.settle()
    return clipboard.text() or clipboard.image()


def until_it_reads(user, words):
    user.qtbot.waitUntil(lambda: words in user.reads(), timeout=30_000)


def test_each_thing_is_copied_from_where_it_is_shown(user, tmp_path):
    campaign = evensong(tmp_path / "night.gravebook", briefing="Ring **it**", secrets="HUSH")
    play(campaign, "Ada Bo", won=["Dogs"])
    campaign.apply(write_up(1, "It was a long night. " * 110))
    user.open(campaign, "Overview")
    user.click("Copy for chat")
    until_it_reads(user, "secrets are left out")
    user.will_choose(tmp_path / "standings.png")
    user.click("Save the picture")
    assert copy(user).width() == QImage(str(tmp_path / "standings.png")).width() == 1280
    assert user.dialog is None

    user.go("Games")
    user.menu("Copy for chat", of="More for this game")
    user.click("Text for Discord")
    assert copy(user).endswith("Part 1 of 2") and "Part 1 is copied" in user.reads()
    user.click("Shorten to one message")
    short = copy(user)
    assert "Won by Dogs" in short and short.endswith("Shortened to fit one message.")

    user.select("Games", "Evensong")
    user.menu("Copy for chat", of="More for this scenario")
    assert "Reveal it" in user.reads()
    user.click("OK")
    user.click("Reveal")
    user.menu("Copy for chat", of="More for this scenario")
    briefing = copy(user)
    assert "Ring **it**" in briefing and "HUSH" not in briefing

    user.go("Overview")
    user.choose("As of", "Before the first game")
    user.click("Copy for chat")
    assert "Before the first game" in copy(user)
    user.choose("As of", "As of today")

    user.go("Roster")
    user.menu("Copy for chat", of="More for Ada")
    assert copy(user).startswith("## Ada")

    user.menu("Campaign", "Record a game")
    user.dialog.primary.click()
    user.settle()
    user.click("Copy for chat")
    assert copy(user).startswith("## Game 2") and "Recorded game 2" in user.reads()


def test_the_news_moves_on_when_it_is_copied(user, sample):
    user.open(sample("nomicnecron"))
    user.menu("Share", "Copy for chat")
    user.click("BBCode")
    everything = copy(user)
    assert "[b]5 Jan 2024, 11:00[/b] — Osric the Pale was Stunned." in everything
    user.menu("Share", "Copy for chat")
    assert "Nothing has happened since then." in copy(user)
    user.menu("Share", "Copy for chat")
    user.choose("Since", "The beginning")
    assert copy(user) == everything
