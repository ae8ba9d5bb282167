"""What must hold of every character in each game, whatever has been entered."""

from manager.basics import limits
from manager.games import OWN_GAME
from tests.manager.journal.truth import LEVELS
from tests.support import doings


def ashfall_limits(report, character):
    statement = character.statement
    assert 1 <= statement.values["fight"] <= 5
    assert max(statement.traits.values(), default=0) <= 2


def necropolis_limits(report, survivor):
    skills, survived = report["skills"], report["games_survived"]
    assert sum(skills.values()) + report["picks_open"] == (survived // 3 + 1 if survived else 0)
    assert report["picks_open"] >= 0
    assert all(n <= (2 if name in ("Hardened", "Sprint", *doings.NAMES) else 1) for name, n in skills.items())
    assert report["movement"] in ("blue", "yellow", "green")
    assert 0 <= report["wounds"] < sum(report["slots"].values())


def wdf_limits(report, hero):
    picked = sum(report["skills"].values()) - len(hero.hero_class.starts)
    levels = sum(report["xp"] >= xp for xp in LEVELS)
    assert picked + report["picks_open"] == levels
    assert min(report["picks_open"], report["choices_open"], *report["scores"].values()) >= 0
    assert 0 <= report["xp"] < (report["next_level_at"] or limits.POINTS + 1)
    assert report["scores"]["hits"] == 4
    assert hero.skills.keys() <= {*hero.hero_class.starts, *hero.hero_class.learns}


def fallout_limits(report, wastelander):
    columns = wastelander.columns()
    assert 1 <= columns["level"] <= 99
    assert 0 <= (columns["hit-points"] or 0) <= report["hit_points"]
    assert min(report["action_points"], report["armour_class"], report["detection"]) >= 0


def nomicnecron_limits(report, necromancer):
    assert min(report["mana"], report["knowledge"], *necromancer.standing.counts) >= 0


LIMITS = {
    "necropolis": necropolis_limits,
    "wdf": wdf_limits,
    "fallout": fallout_limits,
    "nomicnecron": nomicnecron_limits,
    OWN_GAME: ashfall_limits,
}
