"""Driving the game form, and reading what it saved."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

TAB, ENTER, ESCAPE = Qt.Key.Key_Tab, Qt.Key.Key_Return, Qt.Key.Key_Escape
UP, DOWN, NEXT_CREW = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageDown
NEWCOMER = {
    "necropolis": {},
    "wdf": {"class": "Chosen", "attack": 4, "intelligence": 3, "hits": 6, "armour": 1, "defence": 2},
    "fallout": {},
}
ROSTER = {"Zed": "Rats", "Ann": "Dogs", "Bo": "Rats", "Cy": "Dogs", "Di": "Rats", "Ed": "Dogs"}
ROWS = ["Rats", "Zed", "Bo", "Di", "Dogs", "Ann", "Cy", "Ed"]
every_game = pytest.mark.parametrize("club", NEWCOMER, indirect=True)


def record(user, campaign=None):
    """Opens the form, and goes to its grid."""
    if campaign:
        user.open(campaign)
    user.click("Record a game")
    user.activate(user.dialog)
    user.press("Night", TAB, TAB)


def correct(user, number=1):
    user.go("Games")
    user.select("Games", f"{number}.")
    user.click("Correct")
    user.activate(user.dialog)
    user.press(TAB, TAB)


def write(user, text):
    """Key by key, because the focus moves."""
    user.press(*text)


def outcomes(user, number=-1):
    results = user.state.games[number].results
    return {user.state.characters[who].name: result["outcome"] for who, result in results.items()}


def things(user, who):
    return {thing.name: thing.count for thing in user.state.things(user.state.holder(who))}


def verdict(user):
    game = user.state.games[-1]
    return [[user.state.holder_name(crew) for crew in crews] for crews in (game.won, game.drew)]


def shift(user, key):
    QTest.keyClick(user.find("Results"), key, Qt.KeyboardModifier.ShiftModifier)
    user.settle()
