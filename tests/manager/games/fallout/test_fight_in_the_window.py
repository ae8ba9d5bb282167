from PySide6.QtWidgets import QFrame


def card(user, name):
    return user.find(name, QFrame)


def act(user, who, button, confirm=None, **typed):
    user.click(button, card(user, who) if who else None)
    for name, text in typed.items():
        user.type(name.replace("_", " "), text)
    if confirm:
        user.click(confirm)
    assert user.dialog is None, user.reads()


def roll(user, who, button, dice, **typed):
    act(user, who, button, "Read the dice", **typed, Real_dice=dice)


def test_a_whole_fight_through_to_doctor_and_the_recorded_game(user, sample):
    june, doc, guard = "June Tumbleweed", "Doc Rivet", "Big Culvert"
    user.window.resize(1024, 700)
    user.open(sample("fallout"), "Table")
    act(user, "", "Start a game", "Start", Title="The Cistern")
    assert "HP 44/62 · AC 21 · 8 AP" in user.reads(card(user, guard))
    user.open_cards()
    act(user, "", "Add enemies", "OK", Name="Raider", How_many=2, Perception=6)

    roll(user, june, "Set trap", 30, Trap="Claymore Mine")
    assert "4 hexes" in user.reads(card(user, "Claymore Mine: 30"))
    roll(user, june, "Sneak", 15)
    assert "60%" in user.reads()
    user.click("Light: average")
    user.choose("Light", "None")
    user.click("OK")
    assert "21%" in user.reads()

    act(user, guard, "Run", "OK", Hexes=3)
    user.click("Attack (SMG)", card(user, guard))
    assert "No ranged attack can be made after a run." in user.reads()
    user.click("Cancel")
    user.click("Attack (Sledgehammer)", card(user, guard))
    user.choose("Target hit", "Raider 1")
    user.type("Real dice", "8 7")
    user.click("Read the dice")
    assert "Raider 1 took 15 damage" in user.reads()
    roll(user, "Raider 1", "Take damage", 4, Damage="1d6+20")
    assert "Raider 1 took 24 damage and died" in user.reads()
    act(user, "", "Set the turn order", "OK", Doc_Rivet=1, Raider_2=2)
    user.shortcut("N")
    assert "Their turn" in user.reads(card(user, "Raider 2"))
    act(user, doc, "Go prone")
    assert "35" in user.reads(card(user, doc))
    roll(user, "Raider 2", "Detect", 21)
    assert f"Raider 2 spotted {june}" in user.reads()

    act(user, "", "Next round")
    assert "8 of 8" in user.reads(card(user, guard))
    roll(user, june, "First Aid", 4)
    act(user, june, "Take damage", "OK", Damage=31)
    act(user, "", "After the fight: Doctor")
    roll(user, doc, f"Revive {june}", 23)

    user.click("End game")
    user.click("Record")
    assert user.state.games[-1].title == "The Cistern"
    assert [user.state.character(name).hit_points for name in (june, doc, guard)] == [6, 40, 48]
