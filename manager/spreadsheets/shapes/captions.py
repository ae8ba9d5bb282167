"""What a heading among the rows, or a sheet's name, says of the rows under it."""

import re
from pathlib import PurePath
from typing import NamedTuple

from manager.basics.names import clean, name_key
from manager.rules.career import Status
from manager.spreadsheets.cells.marks import DAGGERS
from manager.spreadsheets.cells.worksheets import Worksheet

_STATUSES = {
    Status.DEAD: "dead deceased fallen graveyard cemetery rip kia killed memorial memoriam casualties morgue "
    "perished slain departed",
    Status.RETIRED: "retired retirees retirement",
    Status.ACTIVE: "active alive living current",
}
_FILLERS = {"the", "our", "my", "in", "of", "list", "sheet", "table", "tab", "all", "new", "copy"}
PEOPLE = {"roster", "rosters", "character", "characters", "survivors", "heroes", "fighters", "models", "pcs"}
_FOLLOWERS = {"party", "members", "adventurers", "companions", "retainers", "henchmen", "hirelings"}
_ORNAMENT = r"""[\s\-–—=_*#~:;.,|/\\<>«»•·+★☆►▶■◆"“”]+"""
_AROUND = re.compile(rf"^{_ORNAMENT}|(?<!\W){_ORNAMENT}$")
_SET_OFF = re.compile(r"([-–—=#~★☆•]|\*\*|__|\* ).*(?:\1|\*)")
_IN_BRACKETS = re.compile(r"\[(.*)\]|\((.*)\)")
_CREW_LABEL = re.compile(r"(?i)(?:crew|gang|team|warband|party|faction)(?: name)? ?[:–—-] *(?=\S)")
_HEAD_COUNT = re.compile(r" \(\d+[^()]*\)$")
_GAME = re.compile(
    r"(?i)(?:game|session|week|round|battle|mission|scenario|night|episode|wk|[gsw])"
    r"\.? ?(?:no\.?|#)? ?(\d{1,5})"
    r"(?:$|[\s:.,–—-]+(.*))"
)


class NumberedGame(NamedTuple):
    number: int
    rest: str
    """Its title or its date, if either follows."""


def bare(caption: str) -> str:
    """A crew's name, from "== The Dockers ==" or "Crew: The Dockers (4)"."""
    text = _AROUND.sub("", clean(caption[:400]))
    if inside := _IN_BRACKETS.fullmatch(text):
        text = (inside[1] or inside[2] or "").strip()
    if label := _CREW_LABEL.match(text):
        text = text[label.end() :]
    return _HEAD_COUNT.sub("", text.rstrip(" :=-–—*"))


def is_ornamented(caption: str) -> bool:
    """Whether it is written as nobody writes a character's name."""
    text = caption[:400].strip()
    is_set_off = _SET_OFF.fullmatch(text) is not None
    return is_set_off or text.endswith(":") or text.startswith(("==", "--")) or bool(_CREW_LABEL.match(text))


def words_in(caption: str) -> list[str]:
    """The words of a caption that say something, in order."""
    words = re.findall(r"[^\W\d_]+", name_key(caption[:200]).replace("r.i.p", "rip"))
    return [word for word in words if word not in _FILLERS]


def status_in(caption: str) -> Status | None:
    """What "Graveyard" or "Retired characters" says. "Dead Rabbits" says nothing."""
    words = set(words_in(caption)) - PEOPLE - _FOLLOWERS
    if not words:
        return Status.DEAD if any(dagger in caption for dagger in DAGGERS) else None
    return next((status for status, own in _STATUSES.items() if words <= set(own.split())), None)


def game_in(caption: str) -> NumberedGame | None:
    """What "Game 2" or "Week 2: The Pier" says."""
    found = _GAME.fullmatch(bare(caption))
    return NumberedGame(int(found[1]), bare(found[2] or "")) if found else None


def name_of(sheet: Worksheet) -> str:
    """A sheet's own name, or its file's without the ending."""
    return sheet.name if sheet.book else PurePath(sheet.name).stem
