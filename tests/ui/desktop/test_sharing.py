import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from manager.campaign import Campaign
from ui.desktop.transfer.sharing import merging

DMITRI, KID = "Dmitri Deadbolt", "The Kid"


@pytest.fixture
def players(user, sample, tmp_path):
    user.open(sample())
    user.will_choose(tmp_path / "players.gravebook")
    user.menu("Share", "Copy for players")
    return Campaign.open(tmp_path / "players.gravebook")


def gm(user):
    return user.session.campaign


def test_a_players_copy_comes_back(user, players):
    assert players.report() == gm(user).report()
    players.pick(DMITRI, "Dodge")
    user.menu("Share", "Merge a copy")
    assert "Skills\nNone\nDodge" in user.reads()
    assert user.rows("What changes") == [DMITRI]
    assert players.report() != gm(user).report()
    user.click("Merge")
    assert players.report() == gm(user).report()
    user.menu("Share", "Merge a copy")
    assert "already in this campaign" in user.reads()


def test_the_gm_declines_a_change_and_the_players_copy_is_marked_and_loses_it(user, players, tmp_path):
    master = gm(user)
    players.edit(KID, equipment="A <b>machinegun</b>")
    players.record_game({DMITRI: "survived"}, title="Fog")
    players.add("Bo")
    players.edit("Bo", role="Queen")
    user.menu("Share", "Merge a copy")
    assert "It seems to be Sam’s." in user.reads()
    assert "Game 10, Fog" in user.rows("What changes")
    user.choose("Whose copy", "Robin")
    assert "2 of them touch another player’s" in user.reads()
    assert "A <b>machinegun</b>" in user.reads() and "it touches Sam’s The Kid." in user.reads()
    user.click("Decline: Edited The Kid")
    user.click("Decline: Recruited Bo")
    assert "It rests on “Recruited Bo”" in user.reads()
    assert not user.find("Take: Edited Bo", QAbstractButton).isEnabled()
    user.click("Take: Recruited Bo")
    assert user.find("Take: Edited Bo", QAbstractButton).isChecked()
    user.click("Merge")
    assert user.state.character("Bo").values["role"] == "Queen" and "machinegun" not in str(master.report())
    assert "copy" not in user.window.windowTitle() and "Players’ copy" not in user.reads()

    user.will_choose(tmp_path / "next.gravebook")
    master.edit(KID, role="Cook")
    user.menu("Share", "Copy for players")
    user.open(players)
    assert "(players’ copy)" in user.window.windowTitle() and "Players’ copy" in user.reads()
    user.menu("Share", "Merge a copy")
    assert "The GM declined: Edited The Kid" in user.reads()
    assert not any(
        each.isVisible() and each.text() == "Decline" for each in user.dialog.findChildren(QAbstractButton)
    )
    user.click("Merge")
    assert user.state.report() == master.report()


def test_each_player_gets_a_copy_and_meddling_late_in_it_stands_out(user, sample, tmp_path, monkeypatch):
    monkeypatch.setattr(merging, "_WORKED_OUT_AT_A_TIME", 1)
    user.open(master := sample())
    user.will_choose(tmp_path)
    user.menu("Share", "A copy for each player")
    user.open(robins := tmp_path / "Robin’s copy of Dead Water.gravebook")
    assert "Robin’s copy" in user.reads()
    user.session.campaign.edit(KID, role="Cook")
    user.session.campaign.edit(DMITRI, equipment="Nothing at all")
    user.open(master)
    user.will_choose(robins)
    user.menu("Share", "Merge a copy")
    assert "has 2 changes. 1 of them touches" in user.reads() and "check the last 1" in user.reads()
    user.click("Show more changes")
    assert "2 of them touch" in user.reads() and "Nothing at all" in user.reads()


def test_two_records_of_a_game_are_joined(user, players):
    gm(user).record_game({KID: "survived"}, title="Fog")
    players.record_game({DMITRI: "survived"}, title="Fog!")
    user.menu("Share", "Merge a copy")
    user.click("Join them, with the results of both")
    user.click("Merge")
    assert (len(user.state.games), len(user.state.games[-1].results)) == (10, 2)


def test_conflicts_are_side_by_side_and_settled_one_by_one(user, players):
    gm(user).edit(KID, notes="<b>ours</b> & more", role="Cook")
    players.edit(KID, notes="theirs", role="Thief")
    user.menu("Share", "Merge a copy")
    assert "<b>ours</b> & more" in user.reads()
    ours, theirs = (
        user.find(f"{side}: The Kid: notes", QAbstractButton) for side in ("Keep ours", "Take theirs")
    )
    left, right = (each.mapTo(user.dialog, each.rect().topLeft()) for each in (ours, theirs))
    assert left.y() == right.y()
    assert left.x() < right.x()
    user.press(Qt.Key.Key_Space)
    user.click("Merge")
    assert "Settle 1 conflict first." in user.reads()
    user.click("Take theirs: The Kid: role")
    user.click("Merge")
    values = user.state.character(KID).values
    assert (user.dialog, values["notes"], values["role"]) == (None, "<b>ours</b> & more", "Thief")


def test_settling_one_conflict_can_end_another(user, players):
    for copy, skill in ((gm(user), "Dodge"), (players, "Jink")):
        copy.record_game({DMITRI: "survived"})
        copy.pick(DMITRI, skill)
    user.menu("Share", "Merge a copy")
    assert "one pick, spent in both" in user.reads()
    user.click("They are two games: Two records of what looks like one game")
    assert "one pick, spent in both" not in user.reads()
    user.click("Merge")
    assert user.state.character(DMITRI).report()["skills"] == {"Dodge": 1, "Jink": 1}


def test_all_conflicts_at_once(user, players):
    gm(user).edit(KID, notes="ours", role="Cook")
    players.edit(KID, notes="theirs", role="Thief")
    user.menu("Share", "Merge a copy")
    user.click("Take all of theirs")
    user.click("Merge")
    assert gm(user).report() == players.report()


def test_another_campaign_offers_its_veterans(user, sample, new_campaign):
    user.open(new_campaign())
    gm(user).add(KID)
    user.will_choose(sample().path)
    user.menu("Share", "Merge a copy")
    assert "from another campaign" in user.reads()
    user.click("Bring in veterans")
    assert "The Kid · That name is already on the roster." in user.rows("Veterans")
    user.select("Veterans", "Old Tobias")
    user.press(Qt.Key.Key_Space)
    user.click("Bring them in")
    names = [character.name for character in user.state.characters.values()]
    assert names == [KID, "Marta Saltmarsh", "Ines Lanternwick", "Sister Agnes", DMITRI]


def test_the_journal_goes_out_and_comes_in(user, sample, new_campaign, tmp_path):
    source = sample()
    user.open(source)
    user.will_choose(tmp_path / "journal.json")
    user.menu("File", "Export", "Journal")
    user.open(new_campaign())
    user.menu("File", "Import", "Journal")
    assert "Marta Saltmarsh joins the roster." in user.rows("What changes")
    user.click("Import")
    assert gm(user).report() == source.report()


def test_a_bad_file_is_named(user, sample, tmp_path):
    user.open(sample())
    (tmp_path / "bad.json").write_text("{")
    user.will_choose(tmp_path / "bad.json")
    user.menu("File", "Import", "Journal")
    assert "is not JSON" in user.reads()
