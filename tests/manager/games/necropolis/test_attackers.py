import pytest

from manager.basics.errors import Refusal
from tests.support.tabletop import Tabletop


def test_an_attack_starts_from_the_attacker_too(new_campaign):
    campaign = new_campaign()
    campaign.add("Mara", weapons="Pistol")
    table = Tabletop(campaign, ["Mara"])
    table.do("", "Add a cluster")
    table.do("", "Add a creature", creature="ghoul")
    cluster, ghoul = (piece.name for piece in table.scene.pieces if piece.name != "Mara")
    assert table.do("Mara", "Attack", 10, target=cluster, lethal=1) == f"Mara attacked {cluster}: killed"
    assert table.board.log[-1].happening.changes.keys() >= {"gunshot", "cluster"}
    with pytest.raises(Refusal, match="no choice called"):
        table.do("Mara", "Attack", weapon="A stake")
    assert table.do(ghoul, "Attack", 8, lethal=1).startswith(f"{ghoul} attacked Mara: ")
    assert table.marker("Mara") > 0
    assert table.do(cluster, "Attack", lethal=1).startswith(f"A zombie of {cluster} attacked Mara: ")
