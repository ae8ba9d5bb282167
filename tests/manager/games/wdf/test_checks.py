import pytest


@pytest.mark.parametrize(
    ("rounding", "thirds"), [("down", [6, 6, 6]), ("nearest", [6, 6, 7]), ("up", [6, 7, 7])]
)
def test_monster_xp(gravebook, rounding, thirds):
    line = f"roll wdf monster-xp intelligence=2 hits=4 armour=1 defence=2 --rule xp-rounding={rounding}"
    assert [gravebook.json(line, f"attack={attack}")["result"] for attack in (3, 4, 5)] == thirds


@pytest.mark.parametrize(
    ("line", "odds"),
    [
        ("possess visitation=4 host=4", {"possessed": "5/12", "banished": "7/12"}),
        ("possess visitation=10 host=4", {"possessed": "1"}),
        ("possess visitation=4 willing=yes", {"possessed": "1/2", "failed": "1/2"}),
        (
            "possess visitation=4 willing=yes --rule roll-under=or-equal",
            {"possessed": "2/3", "failed": "1/3"},
        ),
        ("exorcise host=1", {"failed": "1"}),
        ("exorcise host=3 distance=4.5", {"banished": "1/3", "failed": "2/3"}),
    ],
)
def test_odds(gravebook, line, odds):
    assert gravebook.json(f"odds wdf {line}")["odds"] == odds


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("exorcise host=4 --dice 4", "failed"),
        ("exorcise host=4 distance=5 --dice 3", "banished"),
        ("exorcise host=4 --dice 4 --rule roll-under=or-equal", "banished"),
        ("possess visitation=3 host=4 --dice 5,3", "possessed"),
        ("possess visitation=3 host=4 --dice 4,3", "banished"),
    ],
)
def test_real_dice(gravebook, line, result):
    assert gravebook.json(f"roll wdf {line}")["result"] == result


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("exorcise host=4 distance=5.5", 'reaches 5"'),
        ("exorcise host=4 distance=-1", "not a distance"),
        ("exorcise host=4 --dice 7", "cannot show 7"),
        ("possess visitation=4", "unless the host is willing"),
        ("possess visitation=4 willing=yes --dice 1,2", "Too many dice"),
    ],
)
def test_refusals(gravebook, line, reason):
    assert reason in gravebook.refused(f"roll wdf {line}")
