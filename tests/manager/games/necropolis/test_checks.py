import pytest

from manager.games import find_system
from manager.games.necropolis.system import SYSTEM

ROLLS = [
    ("call-out --dice 4", 0),
    ("call-out --dice 5,3,4", 3),
    ("attack-human lethal=3 --dice 8,10,3", 6),
    ("attack-human lethal=3 --dice 6,7,9", 3),
    ("attack-human lethal=1 bash=2 --dice 8,10,10", 2),
    ("attack-human lethal=3 jink=yes dodge=yes --dice 10", 4),
    ("attack-human lethal=4 car=moving impaired=yes --dice 9", 3),
    ("attack-human lethal=2 car=standing --dice 9", 3),
    ("attack-human lethal=1 bash=1 dodge=yes --dice 8", 2),
    ("attack-human lethal=1 dodge=yes", 0),
    ("attack-human lethal=1 dodge=yes --rule fewest-dice=1 --dice 8", 2),
    ("attack-human lethal=0 --rule fewest-dice=1", 0),
    ("attack-zombie bash=1 --dice 9", "knocked-down"),
    ("attack-zombie bash=1 --dice 6", "pushed-back"),
    ("attack-zombie bash=1 fighter=yes --dice 5,10", "ko"),
    ("attack-zombie lethal=1 bash=1 --dice 8,10", "killed"),
    ("attack-zombie lethal=1 --dice 10", "killed"),
    ("attack-zombie lethal=1 --dice 7", "miss"),
    ("attack-zombie lethal=1 --dice 7 --rule zombie-lethal-6-7=pushed-back", "pushed-back"),
    ("attack-vampire lethal=3 --dice 8,9,10", 2),
    ("stake vampire=lady --dice 8", "pushed-back"),
    ("stake vampire=lady --dice 9", "killed"),
    ("stake vampire=child --dice 8", "killed"),
    ("stake vampire=lord --dice 9", "pushed-back"),
    ("stake vampire=lord --dice 10", "killed"),
    ("stake vampire=child --dice 5", "miss"),
    ("attack-beast beast=hound lethal=2 --dice 8,9", "killed"),
    ("attack-beast beast=roach lethal=2 --dice 8,9", "survives"),
    ("attack-beast beast=roach lethal=1 markers=2 --dice 8", "killed"),
    ("attack-beast beast=maggot lethal=2 --dice 10,8", "killed"),
    ("attack-beast beast=maggot lethal=2 --dice 10,7", "survives"),
    ("heal help=assisted --dice 5", 1),
    ("heal help=no --dice 3", 3),
    ("heal --dice 4", 0),
    ("heal help=first-aid first-aid=yes --dice 2", 5),
    ("ghoul-advance outnumber=yes opponents=impaired --dice 4", "advances"),
    ("ghoul-advance opponents=devils-door --dice 2", "holds"),
    ("ghoul-advance opponents=devils-door --dice 3", "advances"),
    ("zombie-deploy armed=2 unarmed=1", 8),
    ("zombie-wander --dice 4,11", 11),
    ("zombie-wander --dice 5", "choose"),
    ("zombie-rise down=3 --dice 5,2,6", 2),
    ("gunshot clusters=5", 3),
    ("gunshot clusters=0", 0),
    ("hotwire successes=2 --dice 6,1,1", "started"),
    ("hotwire successes=2 --dice 6,1,1 --rule hotwire=one-roll", "not-yet"),
    ("hotwire mechanic=yes --dice 6,6,5", "started"),
    ("jump from=on-foot to=6in --dice 6,1,1,1", "made-it"),
    ("ram speed=blue --dice 6,1,1 --rule car-hit=6+", 1),
    ("veer --dice 2", "left"),
    ("veer --dice 3", "ahead"),
    ("veer --dice 5", "right"),
    ("ram speed=blue --dice 8,7,10", 2),
    ("ram speed=blue --dice 8,7,10 --rule car-hit=6", 3),
    ("crash speed=green --dice 9,1,1,1", 3),
    ("car-damage hits=1", "none"),
    ("car-damage hits=2", "control-2"),
    ("car-damage hits=3", "control-1"),
    ("car-damage hits=4", "out-of-control"),
    ("car-damage hits=9", "wrecked"),
    ("jump from=yellow to=green --dice 5,5,10,10", "fell"),
]
ODDS = [
    ("call-out", "0", "2/3"),
    ("ghoul-advance", "advances", "3/10"),
    ("zombie-wander", "choose", "1/3"),
    ("look", "found", "3/10"),
    ("hotwire", "started", "1/8"),
    ("control", "kept", "51/100"),
    ("control dice=1", "kept", "3/10"),
    ("control expert=yes", "kept", "657/1000"),
    ("control --rule car-hit=6", "kept", "3/4"),
    ("jump from=foot to=blue", "made-it", "3/4"),
    ("attack-human lethal=100 bash=100", "400", f"1/{10**100}"),
]
POOLS = [
    ("ram speed=yellow other=blue direction=head-on", 6),
    ("ram speed=yellow", 4),
    ("ram speed=white", 6),
    ("ram speed=red other=red direction=head-on", 8),
    ("ram speed=red other=white direction=same", 3),
    ("ram speed=green other=green direction=same", 0),
    ("ram speed=blue other=red direction=side", 3),
    *((f"crash speed={s}", n) for s, n in {"blue": 1, "yellow": 2, "green": 4, "white": 5, "red": 6}.items()),
]


@pytest.mark.parametrize(("line", "result"), ROLLS)
def test_real_dice(gravebook, line, result):
    rolled = gravebook.json(f"roll necropolis {line}")
    assert rolled["result"] == result
    assert rolled["why"]


@pytest.mark.parametrize(("line", "result", "chance"), ODDS, ids=[line for line, *_ in ODDS])
def test_odds(gravebook, line, result, chance):
    assert gravebook.json(f"odds necropolis {line}")["odds"][result] == chance


@pytest.mark.parametrize(("line", "count"), POOLS)
def test_dice_by_speed(gravebook, line, count):
    assert len(gravebook.json(f"roll necropolis {line}")["dice"]) == count


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump from=foot to=yellow", "2 brackets apart"),
        ("attack-human lethal=101", "100"),
        ("attack-zombie bash=100 fighter=yes", "limit of 100"),
        ("attack-human", "Lethal dice is needed"),
        ("zombie-deploy armed=1", "zombie-deploy armed=N unarmed=N"),
        ("look --dice 11", "cannot show 11"),
        ("call-out --dice 5", "Too few"),
        ("call-out --dice 4,1", "Too many"),
        ("heal luck=3", "luck"),
        ("stake vampire=count", "count"),
    ],
)
def test_refusals_name_their_cause(gravebook, line, cause):
    assert cause in gravebook.refused(f"roll necropolis {line}")


def test_a_character_fills_in_their_weapon_skills_and_injuries(new_campaign):
    campaign = new_campaign()
    campaign.add(
        "Ana", games_survived=9, skills="Fighter; Dodge; Mechanic", weapons="Blunt; Pistol; Rifle", wounds=3
    )
    ana = campaign.state.character("Ana")
    ways = SYSTEM.fills(ana, "attack-human")
    assert ways["Blunt"] == {"lethal": 0, "bash": 2, "impaired": True, "fighter": True}
    assert ways["Pistol"] == {"lethal": 3, "bash": 0, "impaired": True, "fighter": False}
    assert ways["Rifle"]["lethal"] is None
    assert ways["Attacked in close combat"]["dodge"]
    assert list(SYSTEM.fills(ana, "attack-vampire")) == ["Pistol", "Rifle"]
    assert SYSTEM.fills(ana, "hotwire") == {"Hotwiring": {"mechanic": True}}
    for check in find_system("necropolis").checks:
        assert all(
            set(way) <= {field.key for field in check.inputs} for way in SYSTEM.fills(ana, check.key).values()
        )
