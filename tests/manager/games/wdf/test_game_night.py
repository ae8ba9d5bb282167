from manager.changes.in_force.rulebooks import set_rulebook
from manager.rulebooks.files import document_from
from tests.support.tabletop import Tabletop

RULEBOOK = 'format = 1\nbase = "wdf"\n[tallies.kills]\n'


def test_a_shared_kill_counts_for_each_sharer_until_it_is_taken_back(sample):
    campaign = sample("wdf")
    campaign.apply(set_rulebook(document_from(RULEBOOK)))
    game = Tabletop(campaign, scenario="Overdue")
    first, second, third, *_ = game.board.line_up

    def kills():
        return [game.button(each.name, "Kills").cost for each in (first, second, third)]

    game.do("Ghoul", "Bring on")
    game.do("Ghoul", "Shared kill", **{first.id: True, second.id: True})
    assert kills() == ["1", "1", "0"]
    game.do(second.name, "Take back the shared kill")
    assert kills() == ["0", "0", "0"]


def test_a_shared_kill_counts_once_for_a_crew(sample):
    campaign = sample("wdf")
    campaign.apply(set_rulebook(document_from(RULEBOOK + 'of = "crew"')))
    game = Tabletop(campaign, scenario="Overdue")
    game.do("Ghoul", "Bring on")
    game.do("Ghoul", "Shared kill", **{each.id: True for each in game.board.line_up})
    assert game.button("The Library Club", "Kills").cost == "1"


def test_a_scenarios_monster_can_be_marked_as_a_visitation(sample):
    game = Tabletop(sample("wdf"), scenario="Overdue")
    game.do("Ghoul", "Bring on")
    assert not game.due
    game.do("Ghoul", "It is a Visitation")
    assert "must test to remain" in game.due
