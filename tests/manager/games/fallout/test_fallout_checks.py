from fractions import Fraction

import pytest

from manager.games.fallout.editions import EDITIONS
from manager.games.fallout.formulas import Sighting, ap_to_cover, hexes_covered
from manager.games.fallout.system import SYSTEM

TABLES = EDITIONS.first
LIGHTS, STANCES = TABLES.lights_by_key, TABLES.stances_by_key


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("move ap=10", 10),
        ("move ap=7 stance=crouching", 3),
        ("move ap=8 stance=crouched", 4),
        ("spot-trap skill=80% dc=30", 6),
        ("move ap=9 stance=prone", 2),
        ("move ap=10 running=yes", 15),
        ("move ap=7 running=yes", 10),
        ("move ap=10 running=yes bonus-move=2", 18),
        ("change-stance from=standing to=crouching", 2),
        ("change-stance from=standing to=prone", 4),
        ("change-stance from=prone to=standing", 4),
        ("change-stance from=crouching to=crouching knocked-down=yes", 4),
        ("change-stance from=standing to=prone knocked-down=yes", 8),
        ("set-trap skill=100 --dice 70", 30),
        ("set-trap skill=70 --dice 70", 0),
        ("set-trap skill=69 --dice 70", "triggered"),
        ("spot-trap skill=80 dc=30", 6),
        ("spot-trap skill=30 dc=30", 1),
        ("spot-trap skill=29 dc=30", 0),
        ("sneak skill=40 --dice 75", -35),
        ("sneak skill=250 shots=2 --dice 10", 40),
        ("sneak skill=250 shots=2 silenced=yes --dice 10", 140),
        ("detect perception=6 field=80 light=average --dice 60", "spotted"),
        ("detect perception=6 field=80 light=average --dice 61", "hidden"),
        ("detect perception=1 field=-20 light=average --dice 100", "spotted"),
        ("first-aid bonus=3 --dice 7", 10),
        ("doctor skill=80 --dice 23", 6),
        ("doctor skill=80 bonus=2 --dice 80", 3),
        ("doctor skill=80 bonus=2 --dice 81", 0),
        ("doctor skill=80 minutes-dead=60 --dice 23", 6),
    ],
)
def test_worked_values(gravebook, line, result):
    assert gravebook.json(f"roll fallout {line}")["result"] == result


@pytest.mark.parametrize(("more", "mark"), [("", "”"), ("critical=yes", "!”"), ("critical-chance=70", "!”")])
def test_a_trap_is_labelled(gravebook, more, mark):
    rolled = gravebook.json(f"roll fallout set-trap skill=100 'name=Claymore Mine' {more} --dice 70")
    assert f"Claymore Mine: 30{mark}" in " ".join(rolled["why"])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move ap=8 stance=prone running=yes", "Only a standing character can run"),
        ("doctor skill=80 minutes-dead=61", "within 60 minutes"),
        ("sneak skill=301", "0 to 300"),
    ],
)
def test_refusals(gravebook, line, reason):
    assert reason in gravebook.refused(f"roll fallout {line}")
    assert reason in gravebook.refused(f"odds fallout {line}")


@pytest.mark.parametrize(
    ("field", "light", "percent"), [(80, "average", 100), (80, "none", 36), (160, "great", 63)]
)
def test_the_multiplier_rounds_halves_up(field, light, percent):
    assert Sighting(60, field, LIGHTS[light]).multiplier == percent


def test_odds(gravebook):
    def odds(line):
        return gravebook.json(f"odds fallout {line}")["odds"]

    assert odds("detect perception=6 field=80 light=none") == {"spotted": "21/100", "hidden": "79/100"}
    assert odds("detect perception=6 field=80 light=average bonus=10")["spotted"] == "7/10"
    assert odds("detect perception=1 field=0 light=great") == {"spotted": "1"}
    assert odds("set-trap skill=60")["triggered"] == "2/5"
    doctor = odds("doctor skill=80")
    assert (doctor["0"], doctor["8"], sum(map(Fraction, doctor.values()))) == ("1/5", "1/10", 1)


@pytest.mark.parametrize(("stance", "running"), [*((key, False) for key in STANCES), ("standing", True)])
def test_a_distance_costs_the_fewest_ap_that_cover_it(stance, running):
    for hexes in range(1, 40):
        cost = ap_to_cover(TABLES, hexes, STANCES[stance], running=running)
        less, enough = (
            hexes_covered(TABLES, ap, STANCES[stance], running=running) for ap in (cost - 1, cost)
        )
        assert less < hexes <= enough


def test_a_character_fills_the_checks(sample):
    state = sample("fallout").state
    june = state.character("June Tumbleweed")

    def result(key, faces=None, **more):
        (inputs,) = SYSTEM.fills(june, key).values()
        return state.system.check(key).roll({**inputs, **more}, state.book.rulings, faces).result

    assert result("move", running=True) == 18
    assert result("set-trap", [10]) == 50
    assert result("spot-trap", dc=30) == 4
    assert result("sneak", [5]) == 90
    assert result("detect", [90], field=100, light="great") == "spotted"
    assert result("doctor", [5]) == 2


@pytest.mark.parametrize(
    ("light", "chance"),
    list(
        {
            "great": 100,
            "good": 91,
            "average": 83,
            "bad": 67,
            "dim": 56,
            "none": 33,
            "out-of-sight": 33,
        }.items()
    ),
)
def test_each_light(gravebook, light, chance):
    odds = gravebook.json(f"odds fallout detect perception=10 field=100 light={light}")["odds"]
    assert Fraction(odds["spotted"]) * 100 == chance


def test_the_stance_table():
    assert {key: (s.ap_a_hex, s.armour_class, s.attack) for key, s in STANCES.items()} == {
        "standing": (1, 0, {"ranged": 0, "melee": 0, "unarmed": 0}),
        "crouching": (2, 5, {"ranged": 5, "melee": -20, "unarmed": -30}),
        "prone": (4, 25, {"ranged": 15}),
    }
